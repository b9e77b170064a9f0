#include "odds/graph.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/alternate.h"
#include "game/measure.h"
#include "walk/walk.h"

/* Keeps only the outcomes of the action that the strategy takes at the position just played. */
static const sv_turn *follow(const sv_strategy *strategy, sv_out *out, const sv_turn *turn)
{
    uint32_t taken = sv_action_taken(strategy, out, turn);
    sv_turn_action action = turn->actions[taken];
    size_t count = action.end - action.first;
    memmove(sv_out_at(out, out->first), sv_out_at(out, out->first + action.first),
            count * out->size);
    sv_out_truncate(out, out->first + count);
    return sv_turn_narrowed(turn, taken);
}

static void link_batch(sv_graph *graph, size_t first, const sv_turn *const *turns, size_t count,
                       const sv_out *out)
{
    size_t needed = graph->cell_count + count + out->count;
    if (needed > UINT32_MAX)
        sv_give_up("%s has more than 2^32 moves, after %zu positions", graph->game->description,
                   graph->store.count);
    SV_RESERVE(graph->begins, graph->begin_room, first + count + 1);
    SV_RESERVE(graph->cells, graph->cell_room, needed);
    /* The numbers are put at the far end of the batch's cells, and moved down as turns go in. */
    uint32_t *numbers = graph->cells + graph->cell_count + count,
             *cell = graph->cells + graph->cell_count;
    sv_store_add(&graph->store, out->successors, out->count, numbers);
    for (size_t i = 0; i < count; i++) {
        graph->begins[first + i] = (uint32_t)(cell - graph->cells);
        *cell++ = turns[i]->id;
        for (uint32_t left = turns[i]->outcome_count; left--;)
            *cell++ = *numbers++;
    }
    graph->begins[first + count] = (uint32_t)(graph->cell_count = needed);
}

void sv_graph_init(sv_graph *graph, sv_game plain, const sv_position *roots, size_t count,
                   sv_odds_options options)
{
    enum { MOST_DIGITS = 100000 };
    sv_check_strategy(&options.left, plain);
    sv_check_strategy(&options.right, plain);
    if (options.digits < 0 || options.digits > MOST_DIGITS)
        sv_refuse("bounds can have from 1 to %d digits, not %ld", MOST_DIGITS, options.digits);
    *graph = (sv_graph){plain, roots->game, options, sv_objective_named(plain, options.objective)};
    sv_store_init(&graph->store, graph->game->size);
    for (size_t i = 0; i < count; i++)
        sv_store_add(&graph->store, roots[i].at, 1, NULL);
}

static void expand_batch(sv_graph *graph, unsigned char *batch, size_t count, sv_out *out)
{
    sv_game game = graph->game;
    const sv_turn *turns[SV_BATCH], *turn = NULL;
    sv_store_get(&graph->store, graph->expanded, count, batch);
    sv_out_truncate(out, 0);
    for (size_t i = 0; i < count; i++) {
        turn = sv_play(out, batch + i * game->size, turn);
        const sv_strategy *strategy =
            turn->player == SV_LEFT ? &graph->options.left : &graph->options.right;
        turns[i] =
            turn->player <= SV_RIGHT && strategy->function ? follow(strategy, out, turn) : turn;
    }
    sv_tidy(game, out->successors, out->count);
    link_batch(graph, graph->expanded, turns, count, out);
    for (size_t i = 0; i < count && graph->objective.kind == SV_BY_FUNCTION; i++) {
        SV_RESERVE(graph->gains, graph->gain_room, graph->expanded + count);
        graph->gains[graph->expanded + i] =
            sv_reading_at(graph->plain, graph->objective.measure, batch + i * game->size);
    }
    graph->expanded += count;
}

bool sv_graph_expand(sv_graph *graph, size_t count)
{
    unsigned char *batch = sv_allocate(SV_BATCH, graph->game->size);
    sv_out out;
    sv_out_init(&out, graph->game);
    for (size_t end;
         graph->expanded < (end = count < graph->store.count ? count : graph->store.count);) {
        expand_batch(graph, batch,
                     end - graph->expanded < SV_BATCH ? end - graph->expanded : SV_BATCH, &out);
        sv_progress("finding positions", graph->store.count, 0);
    }
    sv_out_clear(&out);
    free(batch);
    if (graph->expanded == graph->store.count)
        sv_store_rest(&graph->store);
    return graph->expanded == graph->store.count;
}

void sv_graph_explore(sv_graph *graph, sv_domain from, sv_odds_options options)
{
    sv_position start = sv_with_turn(sv_root(from), SV_LEFT);
    sv_graph_init(graph, from.game, &start, 1, options);
    sv_graph_expand(graph, SIZE_MAX);
}

void sv_graph_clear(sv_graph *graph)
{
    sv_store_clear(&graph->store);
    free(graph->begins);
    free(graph->cells);
    free(graph->gains);
}

void sv_refuse_mixed(const sv_graph *graph, uint32_t number)
{
    sv_refuse("in %s, play from %s could both gain and lose without end, so the objective %s has "
              "no value",
              graph->plain->description, sv_position_text(sv_graph_position(graph, number)),
              graph->objective.measure.name);
}
