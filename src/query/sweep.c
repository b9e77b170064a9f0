/* selvage sweep */
#include "measure/verdict.h"
#include "number/view.h"
#include "query.h"
#include "record/claim.h"

static void print_sweep(const sv_swept *swept)
{
    const sv_tally *tallies[] = {&swept->left, &swept->right, &swept->chance};
    printf("%s\n", sv_swept_range(*swept));
    printf("%s%s\n", sv_counted(swept->positions, "position"),
           swept->complete ? "" : " before the sweep stopped");
    for (sv_player who = SV_LEFT; who <= SV_CHANCE; who++)
        if (tallies[who]->moves)
            printf("%s: %s, on which %s %s\n", sv_player_name(who),
                   sv_counted(tallies[who]->moves, "move"), swept->measure.name,
                   sv_falls_text(*tallies[who]));
    if (swept->status == SV_HOLDS)
        printf("holds: %s falls on every move%s\n", swept->measure.name,
               swept->cut.any ? " within the limit" : "");
    else if (swept->status == SV_FAILS)
        printf("fails: %s\n", sv_counterexample_text(swept));
    else
        printf("unknown: %s\n", swept->reason);
}

static void emit_sweep(const sv_swept *swept)
{
    const sv_counterexample *c = &swept->counterexample;
    bool any = swept->all.moves && sv_is_finite(swept->all.least_fall);
    sv_emit(
        "{'type':'answer','game':%s,'measure':%s,'range':%s,'holds':%d,'status':%s,'reason':%s,",
        swept->domain.game->name, swept->measure.name, sv_swept_range(*swept),
        swept->status == SV_HOLDS, sv_status_name(swept->status), swept->reason);
    sv_emit("'complete':%d,'positions':%ld,'moves':{'left':%ld,'right':%ld", swept->complete,
            swept->positions, swept->left.moves, swept->right.moves);
    if (swept->chance.moves)
        sv_emit(",'chance':%ld", swept->chance.moves);
    sv_emit("},'greatest':%s,'cut_off':%d,'fall':{'least':%s,'greatest':%s},'counterexample':",
            sv_fraction(swept->greatest), swept->cut.any,
            any ? sv_fraction(swept->all.least_fall) : NULL,
            any ? sv_fraction(swept->all.greatest_fall) : NULL);
    if (swept->status == SV_FAILS)
        sv_emit("{'player':%s,'from':%s,'to':%s,'before':%s,'after':%s}}\n", player_key(c->player),
                sv_position_text(c->from), c->to.at ? sv_position_text(c->to) : NULL,
                sv_fraction(c->before), c->to.at ? sv_fraction(c->after) : NULL);
    else
        sv_emit("null}\n");
}

bool answer(sv_domain domain)
{
    sv_swept swept = sv_sweep(domain, option("measure"));
    print_sweep(&swept);
    emit_sweep(&swept);
    return swept.status == SV_HOLDS;
}
