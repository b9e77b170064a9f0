/* All that some positions of a game with turns reach, held as numbers. */
#ifndef SV_ODDS_GRAPH_H
#define SV_ODDS_GRAPH_H

#include "game/turn.h"
#include "selvage/odds.h"
#include "walk/store.h"

typedef struct {
    sv_game game;
    sv_store store; /* numbers the positions, the roots first */
    /* Position i has the id of its turn at cells[begins[i]], and then its successors. */
    uint32_t *begins, *cells;
    size_t begin_room, cell_count, cell_room;
} sv_graph;

/* A player with a strategy has only the action that it takes. Returns false if there are more than
 * `limit` positions. The graph must be cleared in either case. */
bool sv_graph_explore(sv_graph *graph, const sv_position *roots, size_t count,
                      sv_strategies strategies, size_t limit);
void sv_graph_clear(sv_graph *graph);

static inline const sv_turn *sv_graph_turn(const sv_graph *graph, uint32_t number)
{
    return sv_turns()[graph->cells[graph->begins[number]]];
}

static inline const uint32_t *sv_graph_successors(const sv_graph *graph, uint32_t number)
{
    return graph->cells + graph->begins[number] + 1;
}

#endif
