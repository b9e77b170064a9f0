#include "odds/graph.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "selvage/show.h"
#include "walk/walk.h"

/* Keeps only the outcomes of the action that the strategy takes at the position just played. */
static const sv_turn *follow(const sv_strategy *strategy, sv_out *out, const sv_turn *turn)
{
    sv_game game = out->game;
    const char *label = game->book->choose(strategy->function, strategy->with_setting,
                                           strategy->setting, game->rules, out->from);
    for (uint32_t i = 0; label && i < turn->action_count; i++) {
        sv_turn_action action = turn->actions[i];
        if (strcmp(action.label, label) == 0) {
            size_t count = action.end - action.first;
            memmove(sv_out_at(out, out->first), sv_out_at(out, out->first + action.first),
                    count * out->size);
            sv_out_truncate(out, out->first + count);
            return sv_turn_narrowed(turn, i);
        }
    }
    const char *labels = NULL;
    for (uint32_t i = 0; i < turn->action_count; i++)
        labels = sv_joined(labels, ", ", turn->actions[i].label);
    sv_out_fault(out, sv_text("the strategy %s takes '%s', but the actions are %s", strategy->name,
                              label ? label : "NULL", labels));
}

static void link_batch(sv_graph *graph, size_t first, const sv_turn *const *turns, size_t count,
                       const sv_out *out)
{
    size_t needed = graph->cell_count + count + out->count;
    if (needed > UINT32_MAX)
        sv_give_up("%s has more than 2^32 moves, after %zu positions", graph->game->description,
                   graph->store.count);
    SV_RESERVE(graph->begins, graph->begin_room, first + count);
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
    graph->cell_count = needed;
}

bool sv_graph_explore(sv_graph *graph, const sv_position *roots, size_t count,
                      sv_strategies strategies, size_t limit)
{
    sv_game game = roots[0].game;
    *graph = (sv_graph){.game = game};
    sv_store_init(&graph->store, game->size);
    for (size_t i = 0; i < count; i++)
        sv_store_add(&graph->store, roots[i].at, 1, NULL);
    unsigned char *batch = sv_allocate(SV_BATCH, game->size);
    const sv_turn *turns[SV_BATCH], *turn = NULL;
    sv_out out;
    sv_out_init(&out, game);
    for (size_t done = 0; done < graph->store.count && graph->store.count <= limit; done += count) {
        count = graph->store.count - done < SV_BATCH ? graph->store.count - done : SV_BATCH;
        sv_store_get(&graph->store, done, count, batch);
        sv_out_truncate(&out, 0);
        for (size_t i = 0; i < count; i++) {
            turn = sv_play(&out, batch + i * game->size, turn);
            const sv_strategy *strategy =
                turn->player == SV_LEFT ? &strategies.left : &strategies.right;
            turns[i] = turn->player <= SV_RIGHT && strategy->function ? follow(strategy, &out, turn)
                                                                      : turn;
        }
        sv_tidy(game, out.successors, out.count);
        link_batch(graph, done, turns, count, &out);
        sv_progress("finding positions", graph->store.count, 0);
    }
    sv_out_clear(&out);
    free(batch);
    sv_store_rest(&graph->store);
    return graph->store.count <= limit;
}

void sv_graph_clear(sv_graph *graph)
{
    sv_store_clear(&graph->store);
    free(graph->begins);
    free(graph->cells);
}
