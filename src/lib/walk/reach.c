#include "walk/reach.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "selvage/show.h"

static void follow_moves(sv_reach *reach, sv_walk *walk)
{
    sv_digraph *g = &reach->moves;
    sv_moves *moves = &walk->moves;
    moves->omits_right = false;
    size_t bound_room = 1, target_room = 0, edges = 0;
    *g = (sv_digraph){.bounds = sv_allocate(1, sizeof *g->bounds), .shift = moves->shift};
    while (g->count < reach->store.count) {
        size_t left = reach->store.count - g->count, count = left < SV_BATCH ? left : SV_BATCH;
        size_t lists = g->count << g->shift;
        sv_store_get(&reach->store, g->count, count, walk->positions);
        sv_list_moves(moves, walk->positions, count);
        if (edges + moves->out.count > UINT32_MAX || lists + moves->list_count > UINT32_MAX)
            sv_give_up("%s has more than 2^32 moves, after %zu positions", walk->game->description,
                       reach->store.count);
        SV_RESERVE(g->bounds, bound_room, lists + moves->list_count + 1);
        SV_RESERVE(g->targets, target_room, edges + moves->out.count + 1);
        sv_store_add(&reach->store, moves->out.successors, moves->out.count, g->targets + edges);
        for (size_t list = 0; list < moves->list_count; list++)
            g->bounds[lists + list + 1] = (uint32_t)edges + moves->ends[list];
        edges += moves->out.count;
        g->count += count;
        sv_progress("finding positions", reach->store.count, 0);
    }
}

void sv_reach_init(sv_reach *reach, sv_domain domain, sv_extent extent)
{
    sv_walk walk;
    sv_walk_init(&walk, domain, extent);
    *reach = (sv_reach){domain.at ? sv_keep(domain.game, domain.at) : domain};
    sv_store_init(&reach->store, domain.game->size);
    if (walk.follows_play)
        sv_store_add(&reach->store, sv_root(domain).at, 1, NULL);
    while (!walk.follows_play && sv_walk_next(&walk))
        sv_store_add(&reach->store, walk.positions, walk.count, NULL);
    follow_moves(reach, &walk);
    reach->cut = sv_walk_cut(&walk);
    sv_walk_clear(&walk);
}

void sv_reach_clear(sv_reach *reach)
{
    sv_store_clear(&reach->store);
    sv_digraph_clear(&reach->moves);
}

sv_position sv_reached(const sv_reach *reach, uint32_t number)
{
    return sv_stored_position(&reach->store, number, reach->domain.game);
}

uint32_t sv_number_in(sv_reach *reach, sv_position position)
{
    uint32_t number;
    if (sv_present(position).game != reach->domain.game ||
        !sv_store_find(&reach->store, position.at, &number))
        sv_refuse("%s of %s is not within %s", sv_position_text(position),
                  position.game->description, sv_reach_text(reach));
    return number;
}

sv_player sv_mover(const sv_reach *reach, uint32_t from, uint32_t to)
{
    const sv_digraph *g = &reach->moves;
    const uint32_t *edge = sv_first_target(g, from),
                   *ends = g->bounds + ((size_t)from << g->shift) + 1;
    while (*edge != to)
        edge++;
    sv_player player = SV_LEFT;
    while (g->targets + ends[player] <= edge)
        player++;
    return player;
}

const char *sv_reach_text(const sv_reach *reach)
{
    return sv_text(sv_is_range(reach->domain) ? "%s, and all that they reach" : "%s",
                   sv_domain_text(reach->domain, reach->cut));
}
