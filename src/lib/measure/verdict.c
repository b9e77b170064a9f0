/* Claims about sweeps. */
#include "measure/verdict.h"

#include "base/text.h"
#include "measure/order.h"
#include "number/view.h"
#include "record/claim.h"
#include "selvage/show.h"
#include "walk/walk.h"

const char *sv_falls_text(sv_tally tally)
{
    if (!sv_is_finite(tally.least_fall))
        return "falls";
    const char *least = sv_brief(tally.least_fall), *greatest = sv_brief(tally.greatest_fall);
    return sv_equal(tally.least_fall, tally.greatest_fall)
               ? sv_text("falls by %s", least)
               : sv_text("falls by %s to %s", least, greatest);
}

const char *sv_counterexample_text(const sv_swept *swept)
{
    const sv_counterexample *c = &swept->counterexample;
    if (c->player == SV_NOBODY)
        return sv_text("%s is negative, %s, at %s", swept->measure.name, sv_brief(c->before),
                       sv_position_text(c->from));
    return sv_text("%s moves from %s to %s, and %s goes from %s to %s", sv_player_name(c->player),
                   sv_position_text(c->from), sv_position_text(c->to), swept->measure.name,
                   sv_brief(c->before), sv_brief(c->after));
}

static const char *counts_text(const sv_swept *swept)
{
    const sv_tally *tallies[] = {&swept->left, &swept->right, &swept->chance};
    const char *text = sv_counted(swept->positions, "position");
    for (sv_player who = SV_LEFT; who <= SV_CHANCE; who++)
        if (tallies[who]->moves)
            text =
                sv_joined(text, ", ",
                          sv_counted(tallies[who]->moves, sv_text("%s move", sv_player_name(who))));
    return swept->all.moves
               ? sv_text("%s; %s %s", text, swept->measure.name, sv_falls_text(swept->all))
               : sv_text("%s, no moves", text);
}

const char *sv_swept_text(const sv_swept *swept)
{
    return swept->status == SV_HOLDS   ? counts_text(swept)
           : swept->status == SV_FAILS ? sv_counterexample_text(swept)
                                       : swept->reason;
}

static sv_finding finding_of(const sv_swept *swept)
{
    sv_finding finding = {sv_swept_range(*swept), sv_swept_text(swept), .count = swept->positions};
    if (swept->status == SV_FAILS)
        finding.witness = sv_position_text(swept->counterexample.from);
    return finding;
}

sv_status sv_claim_swept(const sv_site *site, const char *id, sv_swept swept, const char *statement)
{
    return sv_record_claim(site, id, statement, swept.status, finding_of(&swept));
}

/* Asks the rules and the measure again, apart from the sweep. */
static bool replays(const sv_swept *swept)
{
    const sv_counterexample *c = &swept->counterexample;
    if (!sv_equal(sv_measure_at(c->from, swept->measure), c->before))
        return false;
    if (c->player == SV_NOBODY)
        return sv_is_negative(c->before);
    return sv_is_move(c->from, c->player, c->to) &&
           sv_equal(sv_measure_at(c->to, swept->measure), c->after) &&
           (!sv_less(c->after, c->before) || sv_is_negative(c->after));
}

sv_status sv_claim_refutation(const sv_site *site, const char *id, sv_swept swept,
                              const char *statement)
{
    sv_finding finding = finding_of(&swept);
    sv_status status = SV_UNKNOWN;
    if (swept.status == SV_HOLDS) {
        status = SV_FAILS;
        finding.detail = sv_text("no counterexample in %s", finding.detail);
    } else if (swept.status == SV_FAILS && replays(&swept)) {
        status = SV_HOLDS;
    } else if (swept.status == SV_FAILS) {
        finding.detail = sv_text("this did not happen again when replayed: %s", finding.detail);
    }
    return sv_record_claim(site, id, statement, status, finding);
}
