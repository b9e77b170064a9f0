/* Claims that rest on a sample. */
#include "search/verdict.h"

#include <string.h>

#include "base/stop.h"
#include "number/view.h"
#include "record/claim.h"
#include "record/relation.h"
#include "selvage/show.h"

const char *sv_estimate_text(sv_estimate e)
{
    enum { MOST_PLACES = 12 };
    long places = 1;
    while (places < MOST_PLACES && sv_less(sv_sub(e.high, e.low), sv_pow(10, 1 - places)))
        places++;
    return sv_text("the mean is %s, and the interval is from %s to %s", sv_decimal(e.value, places),
                   sv_decimal(sv_rounded(e.low, places, -1), places),
                   sv_decimal(sv_rounded(e.high, places, 1), places));
}

/* A number that is known only within bounds is covered if all of them are. */
static sv_status covering_status(sv_estimate e, sv_number number)
{
    sv_status below = sv_relation_status(e.low, "<=", number),
              above = sv_relation_status(e.high, ">=", number);
    return below == SV_HOLDS || above == SV_FAILS ? above : below;
}

sv_status sv_claim_sampled(const sv_site *site, const char *id, sv_estimate estimate,
                           const char *relation, sv_number number, const char *statement)
{
    if (!estimate.range)
        sv_refuse("this claim needs the result of sv_simulate");
    if (relation && !strpbrk(relation, "<>"))
        sv_refuse("sv_claim_estimate takes <, <=, > or >=; for agreement there is sv_claim_covers");
    sv_number interval = sv_enclosure(estimate.low, estimate.high);
    sv_status status = relation ? sv_relation_status(interval, relation, number)
                                : covering_status(estimate, number);
    sv_finding finding = {estimate.range, .witness = sv_fraction(estimate.value),
                          .count = estimate.games};
    finding.detail = sv_text("%s, beside %s", sv_estimate_text(estimate), sv_brief(number));
    if (estimate.cut_off) {
        status = SV_UNKNOWN;
        finding.detail = sv_text("%s did not end; .steps raises the limit",
                                 sv_counted(estimate.cut_off, "game"));
    }
    return sv_record_claim(site, id, statement, status, finding);
}

sv_status sv_claim_searched(const sv_site *site, const char *id, sv_searched searched,
                            const char *label, const char *statement)
{
    if (!searched.range || !label)
        sv_refuse("this claim needs the result of sv_search, and a label");
    sv_finding finding = {searched.range, .witness = searched.move};
    long visits = 0;
    for (long i = 0; i < searched.count; i++) {
        finding.count += searched.at[i].visits;
        visits = searched.at[i].label == searched.move ? searched.at[i].visits : visits;
    }
    finding.detail = sv_text(
        "it picks %s, with %s%s%s", searched.move, sv_counted(visits, "visit"),
        searched.cut_off ? sv_text("; %s cut off", sv_counted(searched.cut_off, "rollout")) : "",
        searched.is_full ? "; the tree was full" : "");
    sv_status status = strcmp(label, searched.move) == 0 ? SV_HOLDS : SV_FAILS;
    return sv_record_claim(site, id, statement,
                           searched.cut_off || searched.is_full ? SV_UNKNOWN : status, finding);
}
