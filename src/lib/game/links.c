#include "game/links.h"

#include "base/memory.h"
#include "game/moves.h"
#include "game/turn.h"

static sv_links links_of_moves(sv_position from)
{
    sv_cut cut = {0};
    sv_positions lists[] = {sv_successors_noting(from, SV_LEFT, &cut),
                            sv_successors_noting(from, SV_RIGHT, &cut)};
    sv_links links = {
        .cut = cut, .at = sv_allocate((size_t)(lists[0].count + lists[1].count), sizeof(sv_link))};
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++)
        for (uint32_t i = 0; i < lists[who].count; i++)
            links.at[links.count++] = (sv_link){who, i, NULL, SV_ONE, lists[who].at[i]};
    return links;
}

static sv_links links_of_turn(sv_position from)
{
    sv_out out;
    sv_out_init(&out, from.game);
    out.may_cut = true;
    const sv_turn *turn = sv_play(&out, from.at, NULL);
    sv_tidy(from.game, out.successors, out.count);
    sv_links links = {0, sv_allocate(out.count, sizeof(sv_link)), turn->player == SV_NOBODY,
                      turn->payoff, out.cut};
    for (uint32_t a = 0; a < turn->action_count; a++) {
        const char *label = turn->player == SV_CHANCE ? NULL : turn->actions[a].label;
        size_t first = links.count;
        for (uint32_t i = turn->actions[a].first; i < turn->actions[a].end; i++) {
            sv_position to = sv_keep(from.game, sv_out_at(&out, i));
            size_t same = first;
            while (same < links.count && links.at[same].to.at != to.at)
                same++;
            if (same == links.count)
                links.at[links.count++] = (sv_link){turn->player, a, label, sv_num(0), to};
            links.at[same].probability = sv_add(links.at[same].probability, turn->probabilities[i]);
        }
    }
    sv_out_clear(&out);
    return links;
}

sv_links sv_links_from(sv_position from)
{
    return from.game->traits.has_moves ? links_of_moves(from) : links_of_turn(from);
}
