/* All that some positions of a game with turns reach, held as numbers. */
#ifndef SV_ODDS_GRAPH_H
#define SV_ODDS_GRAPH_H

#include "game/aim.h"
#include "walk/digraph.h"
#include "walk/store.h"

enum { SV_RECENT_BITS = 8 };

typedef struct {
    sv_game plain, game; /* the author's, and the same with turns */
    sv_odds_options options;
    sv_objective objective;
    sv_store store; /* numbers the positions, the roots first */
    /* Position i has the id of its turn at cells[begins[i]], and then how far each successor's
     * number is from i. Neighbours are often alike in that, and then they share their cells. */
    uint32_t *begins, *cells;
    sv_number *gains;                     /* of an objective that is a function */
    size_t expanded;                      /* how many positions have their cells */
    uint32_t recent[1 << SV_RECENT_BITS]; /* where some cells begin, plus 1, by their hash */
    size_t begin_room, cell_count, cell_room, gain_room;
} sv_graph;

/* The roots are positions with turns. A player with a strategy has only the action that it takes.
 */
void sv_graph_init(sv_graph *graph, sv_game plain, const sv_position *roots, size_t count,
                   sv_odds_options options);
void sv_graph_clear(sv_graph *graph);

/* Finds the moves of the first `count` positions, or of all if there come to be no more. Returns
 * whether that was all. */
bool sv_graph_expand(sv_graph *graph, size_t count);

/* The graph of a domain's root, expanded in full. */
void sv_graph_explore(sv_graph *graph, sv_domain from, sv_odds_options options);

/* Refuses an objective that is infinite in both directions at once. */
_Noreturn void sv_refuse_mixed(const sv_graph *graph, uint32_t number);

static inline sv_position sv_graph_position(const sv_graph *graph, uint32_t number)
{
    return sv_stored_position(&graph->store, number, graph->plain);
}

static inline const sv_turn *sv_graph_turn(const sv_graph *graph, uint32_t number)
{
    return sv_turns()[graph->cells[graph->begins[number]]];
}

typedef struct {
    const uint32_t *offsets;
    uint32_t from;
} sv_outcomes;

static inline sv_outcomes sv_graph_outcomes(const sv_graph *graph, uint32_t number)
{
    return (sv_outcomes){graph->cells + graph->begins[number] + 1, number};
}

static inline uint32_t sv_target(sv_outcomes outcomes, size_t index)
{
    return outcomes.from + outcomes.offsets[index];
}

/* In arrays of its own, which sv_digraph_clear frees. */
sv_digraph sv_graph_moves(const sv_graph *graph);

/* What the objective counts each time that play is at a position. */
static inline sv_number sv_graph_gain(const sv_graph *graph, uint32_t number)
{
    if (graph->objective.kind == SV_BY_FUNCTION)
        return graph->gains[number];
    const sv_turn *turn = sv_graph_turn(graph, number);
    return graph->objective.kind == SV_BY_PAYOFF ? turn->payoff : sv_num(turn->outcome_count > 0);
}

#endif
