#include "game/links.h"

#include "base/memory.h"
#include "game/moves.h"
#include "game/turn.h"

static sv_links links_of_moves(sv_moves *moves, const void *from)
{
    const sv_out *out = &moves->out;
    sv_list_moves(moves, from, 1);
    sv_links links = {out->count, sv_resize(NULL, out->count, sizeof(sv_link))};
    for (uint32_t i = 0, lefts = moves->ends[SV_LEFT]; i < out->count; i++)
        links.at[i] = (sv_link){i < lefts ? SV_LEFT : SV_RIGHT,
                                i < lefts ? i : i - lefts,
                                NULL,
                                SV_ONE,
                                {out->game, sv_out_at(out, i)}};
    return links;
}

static sv_links links_of_turn(sv_out *out, const void *from)
{
    sv_out_truncate(out, 0);
    const sv_turn *turn = sv_play(out, from, NULL);
    sv_tidy(out->game, out->successors, out->count);
    sv_links links = {0, sv_allocate(out->count, sizeof(sv_link)), turn->player == SV_NOBODY,
                      turn->payoff};
    for (uint32_t a = 0; a < turn->action_count; a++) {
        const char *label = turn->player == SV_CHANCE ? NULL : turn->actions[a].label;
        size_t first = links.count;
        for (uint32_t i = turn->actions[a].first; i < turn->actions[a].end; i++) {
            sv_position to = {out->game, sv_out_at(out, i)};
            size_t same = first;
            while (same < links.count && !sv_same_bytes(links.at[same].to.at, to.at, out->size))
                same++;
            if (same == links.count)
                links.at[links.count++] = (sv_link){turn->player, a, label, sv_num(0), to};
            links.at[same].probability = sv_add(links.at[same].probability, turn->probabilities[i]);
        }
    }
    return links;
}

sv_links sv_passing_links(sv_moves *moves, const void *from)
{
    sv_out *out = &moves->out;
    out->may_cut = true;
    out->cut = (sv_cut){0};
    sv_links links =
        out->game->traits.has_moves ? links_of_moves(moves, from) : links_of_turn(out, from);
    links.cut = out->cut;
    return links;
}

sv_links sv_links_from(sv_position from)
{
    sv_moves moves;
    sv_moves_init(&moves, sv_present(from).game);
    sv_links links = sv_passing_links(&moves, from.at);
    for (sv_link *link = links.at; link < links.at + links.count; link++)
        link->to = sv_keep(from.game, link->to.at);
    sv_moves_clear(&moves);
    return links;
}
