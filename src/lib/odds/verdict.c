/* Claims about odds. */
#include "base/stop.h"
#include "number/view.h"
#include "odds/solution.h"
#include "record/claim.h"
#include "record/relation.h"
#include "selvage/show.h"

sv_status sv_claim_solved(const sv_site *site, const char *id, sv_solution solution,
                          const char *relation, sv_number number, const char *statement)
{
    const struct sv_solved *solved = solution.solved;
    if (!solved)
        sv_refuse("this claim needs the result of sv_solve");
    sv_finding finding = {.witness = sv_fraction(solved->value), .count = solved->positions};
    if (sv_is_vague(solved->value) || sv_is_vague(number))
        finding.evidence = "enclosed";
    finding.range = sv_text("%s: from %s, %s", solved->root.game->description,
                            sv_position_text(solved->root), solved->play);
    finding.detail = sv_text("%s; the value is %s", sv_counted(solved->positions, "position"),
                             sv_brief(solved->value));
    sv_status is_equal = sv_relation_status(solved->value, "==", number);
    if (is_equal != SV_HOLDS)
        finding.detail = sv_text("%s, which %s %s", finding.detail,
                                 is_equal == SV_UNKNOWN           ? "the bounds do not tell from"
                                 : sv_less(solved->value, number) ? "is less than"
                                                                  : "is more than",
                                 sv_brief(number));
    return sv_record_claim(site, id, statement, sv_relation_status(solved->value, relation, number),
                           finding);
}
