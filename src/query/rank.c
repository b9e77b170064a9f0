/* selvage rank */
#include "measure/rank.h"

#include "base/stop.h"
#include "game/measure.h"
#include "game/out.h"
#include "number/view.h"
#include "query.h"

static void report_cycle(sv_cycle cycle)
{
    printf("no measure exists, as a position can recur. A shortest cycle has %s:\n",
           sv_counted(cycle.length, "move"));
    sv_emit(",'longest':null,'cycle':[");
    for (long i = 0; i < cycle.length; i++) {
        const char *from = sv_position_text(cycle.at[i]),
                   *to = sv_position_text(cycle.at[(i + 1) % cycle.length]);
        printf("  %s moves from %s to %s\n", sv_player_name(cycle.players[i]), from, to);
        sv_emit(i ? ",{'player':%s,'from':%s,'to':%s}" : "{'player':%s,'from':%s,'to':%s}",
                player_key(cycle.players[i]), from, to);
    }
    sv_emit("]");
}

/* Returns whether the measure is nowhere below the rank. */
static bool report_tightness(sv_ranks ranks, sv_measure measure)
{
    sv_tightness t = sv_tightness_of(ranks, measure);
    printf("%s\n", sv_tightness_text(t, measure.name));
    sv_emit(",'tightness':{'measure':%s,'equal':%ld,'above':%ld,'below':%ld,'slack':%s,'at':%s}",
            measure.name, t.equal, t.above, t.below, sv_fraction(t.greatest_slack),
            t.above ? sv_position_text(t.loosest) : NULL);
    return !t.below;
}

bool answer(sv_domain domain)
{
    bool has_measure = option("measure") || domain.game->traits.measures->name;
    sv_measure measure = sv_measure_named(option("measure"));
    if (has_measure)
        measure = sv_resolve_measure(domain.game, measure);
    sv_ranks ranks = sv_ranks_of(domain);
    if (!ranks.positions)
        sv_refuse("the range of %s is empty", domain.game->description);
    bool holds = !ranks.cycle.length;
    printf("%s\n%s, %s\n", sv_ranks_range(ranks), sv_counted(ranks.positions, "position"),
           sv_counted(ranks.moves, "move"));
    sv_emit("{'type':'answer','game':%s,'range':%s,'positions':%ld,'cut_off':%d", domain.game->name,
            sv_ranks_range(ranks), ranks.positions, ranks.cut.any);
    if (holds) {
        printf("the longest play has %s%s, from %s\n", ranks.cut.any ? "at least " : "",
               sv_counted(ranks.longest, "move"), sv_position_text(ranks.deepest));
        sv_emit(",'longest':%ld,'from':%s,'cycle':null", ranks.longest,
                sv_position_text(ranks.deepest));
    } else {
        report_cycle(ranks.cycle);
    }
    if (holds && has_measure && ranks.cut.any)
        printf("%s is not held against the ranks, which with %s are only lower bounds\n",
               measure.name, sv_cut_text(ranks.cut));
    else if (holds && has_measure)
        holds = report_tightness(ranks, measure);
    sv_emit("}\n");
    if (option("output") && ranks.cycle.length)
        sv_draw_cycle(ranks.cycle);
    return holds;
}
