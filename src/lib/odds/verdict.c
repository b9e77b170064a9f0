/* Claims about odds. */
#include <string.h>

#include "base/stop.h"
#include "number/view.h"
#include "odds/solution.h"
#include "record/claim.h"
#include "selvage/show.h"

typedef struct {
    bool below, equal, above;
} orders;

static orders allowed_by(const char *relation)
{
    static const struct {
        const char *sign;
        orders allowed;
    } relations[] = {{"==", {0, 1, 0}}, {"!=", {1, 0, 1}}, {"<", {1, 0, 0}},
                     {"<=", {1, 1, 0}}, {">", {0, 0, 1}},  {">=", {0, 1, 1}}};
    for (size_t i = 0; i < sizeof relations / sizeof *relations; i++)
        if (strcmp(relations[i].sign, relation) == 0)
            return relations[i].allowed;
    sv_refuse("sv_claim_odds takes ==, !=, <, <=, > or >=, not %s", relation);
}

/* Those that bounds leave open: just one, for exact numbers. */
static orders possible_for(sv_number a, sv_number b)
{
    int least = sv_cmp(sv_lower(a), sv_upper(b)), greatest = sv_cmp(sv_upper(a), sv_lower(b));
    return (orders){least < 0, least <= 0 && greatest >= 0, greatest > 0};
}

sv_status sv_claim_solved(const sv_site *site, const char *id, sv_solution solution,
                          const char *relation, sv_number number, const char *statement)
{
    const struct sv_solved *solved = solution.solved;
    if (!solved)
        sv_refuse("this claim needs the result of sv_solve");
    orders may = possible_for(solved->value, number), must = allowed_by(relation);
    bool may_hold =
        (may.below && must.below) || (may.equal && must.equal) || (may.above && must.above);
    bool may_fail =
        (may.below && !must.below) || (may.equal && !must.equal) || (may.above && !must.above);
    sv_finding finding = {.witness = sv_fraction(solved->value), .count = solved->positions};
    if (sv_is_vague(solved->value) || sv_is_vague(number))
        finding.evidence = "enclosed";
    finding.range = sv_text("%s: from %s, %s", solved->root.game->description,
                            sv_position_text(solved->root), solved->play);
    finding.detail = sv_text("%s; the value is %s", sv_counted(solved->positions, "position"),
                             sv_brief(solved->value));
    if (may.below || may.above)
        finding.detail = sv_text("%s, which %s %s", finding.detail,
                                 may.equal   ? "the bounds do not tell from"
                                 : may.below ? "is less than"
                                             : "is more than",
                                 sv_brief(number));
    return sv_record_claim(site, id, statement,
                           !may_fail  ? SV_HOLDS
                           : may_hold ? SV_UNKNOWN
                                      : SV_FAILS,
                           finding);
}
