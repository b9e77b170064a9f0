/* selvage outcome */

#include "number/view.h"
#include "query.h"
#include "walk/walk.h"

static void report_fate(sv_fates fates, sv_position position, sv_player who)
{
    sv_fate fate = sv_fate_at(fates, position, who);
    printf("  %s%s: %s", sv_player_name(who),
           position.game->traits.has_moves ? " moving first" : "", fate.word);
    if (fate.result != SV_DRAW)
        printf(" in %s", sv_counted(fate.moves, "move"));
    sv_emit(",%s:{'outcome':%s,'moves':%ld,'best':[", player_key(who), fate.word, fate.moves);
    for (long i = 0; i < fate.best.count; i++) {
        const char *best = sv_position_text(fate.best.at[i]);
        printf(i ? " or %s" : "; best play goes to %s", best);
        sv_emit(i ? ",%s" : "%s", best);
    }
    sv_emit("]}");
    putchar('\n');
}

static void answer_for(sv_fates fates, sv_position position)
{
    printf("%s\n", sv_position_text(position));
    sv_emit("{'type':'answer','position':%s", sv_position_text(position));
    report_fate(fates, position, SV_LEFT);
    report_fate(fates, position, SV_RIGHT);
    sv_emit("}\n");
}

bool answer(sv_domain domain)
{
    if (!option("all")) {
        answer_for(sv_fates_of(sv_root(domain)), sv_root(domain));
        return true;
    }
    sv_fates fates = sv_fates_of(domain);
    sv_walk walk;
    for (sv_walk_init(&walk, domain, SV_ALL_MOVES); sv_walk_next(&walk);)
        for (size_t i = 0; i < walk.count; i++)
            answer_for(fates, (sv_position){domain.game, walk.positions + i * domain.game->size});
    sv_walk_clear(&walk);
    return true;
}
