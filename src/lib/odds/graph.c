#include "odds/graph.h"

#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"
#include "base/stop.h"
#include "game/alternate.h"
#include "game/measure.h"
#include "walk/walk.h"

enum { FEW_POSITIONS = 1 << 15 };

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

/* The cells of a position have been written after all others. They are kept unless they are like
 * some that were written lately. */
static uint32_t share_cells(sv_graph *graph, size_t count, uint64_t hash)
{
    const uint32_t *own = graph->cells + graph->cell_count;
    uint32_t *recent = &graph->recent[hash * 0x9E3779B97F4A7C15 >> (64 - SV_RECENT_BITS)];
    size_t same = 0;
    while (*recent && same < count && graph->cells[*recent - 1 + same] == own[same])
        same++;
    if (same < count) {
        *recent = (uint32_t)graph->cell_count + 1;
        graph->cell_count += count;
    }
    return *recent - 1;
}

/* Where positions are taken from, and where their successors go; each with the number of its first.
 */
typedef struct {
    const sv_store *from;
    sv_store *into;
    size_t from_base, into_base;
    unsigned char *batch;
    sv_out out;
    uint32_t *numbers, least; /* the latter of any successor's number */
    size_t number_room;
} expansion;

static void link_batch(sv_graph *graph, expansion *e, const sv_turn *const *turns, size_t count)
{
    size_t needed = graph->cell_count + count + e->out.count;
    if (needed >= UINT32_MAX)
        sv_give_up("%s has more than 2^32 moves, after %zu positions", graph->game->description,
                   graph->expanded);
    SV_RESERVE(graph->begins, graph->begin_room, graph->expanded + count);
    SV_RESERVE(graph->cells, graph->cell_room, needed);
    SV_RESERVE(e->numbers, e->number_room, e->out.count + 1);
    sv_store_add(e->into, e->out.successors, e->out.count, e->numbers);
    const uint32_t *number = e->numbers;
    uint32_t least = e->least;
    for (size_t i = 0; i < count; i++) {
        uint32_t *cells = graph->cells + graph->cell_count, outcomes = turns[i]->outcome_count,
                 shift = (uint32_t)(e->into_base - graph->expanded - i);
        uint64_t hash = cells[0] = turns[i]->id;
        for (uint32_t j = 1; j <= outcomes; j++, number++) {
            least = *number < least ? *number : least;
            hash = hash * 1031 + (cells[j] = *number + shift);
        }
        graph->begins[graph->expanded + i] = share_cells(graph, outcomes + 1, hash);
    }
    e->least = least;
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

static void expand_batch(sv_graph *graph, expansion *e, size_t count)
{
    sv_game game = graph->game;
    unsigned char *batch = e->batch;
    sv_out *out = &e->out;
    const sv_turn *turns[SV_BATCH], *turn = NULL;
    sv_store_get(e->from, graph->expanded - e->from_base, count, batch);
    sv_out_truncate(out, 0);
    for (size_t i = 0; i < count; i++) {
        turn = sv_play(out, batch + i * game->size, turn);
        const sv_strategy *strategy =
            turn->player == SV_LEFT ? &graph->options.left : &graph->options.right;
        turns[i] =
            turn->player <= SV_RIGHT && strategy->function ? follow(strategy, out, turn) : turn;
    }
    sv_tidy(game, out->successors, out->count);
    link_batch(graph, e, turns, count);
    for (size_t i = 0; i < count && graph->objective.kind == SV_BY_FUNCTION; i++) {
        SV_RESERVE(graph->gains, graph->gain_room, graph->expanded + count);
        graph->gains[graph->expanded + i] =
            sv_reading_at(graph->plain, graph->objective.measure, batch + i * game->size);
    }
    graph->expanded += count;
}

static void expand_until(sv_graph *graph, expansion *e, size_t end)
{
    while (graph->expanded < end) {
        expand_batch(graph, e, end - graph->expanded < SV_BATCH ? end - graph->expanded : SV_BATCH);
        sv_progress("finding positions", e->into_base + e->into->count, 0);
    }
}

/* In many games every move leads from one layer to the next. Then successors need be sought only in
 * that layer, which fits the cache, while errands make sure that no position is in two. If one is,
 * this leaves the graph as it found it. */
static void try_by_layers(sv_graph *graph, expansion *e)
{
    size_t size = graph->game->size, found = graph->store.count, expanded = graph->expanded,
           cells = graph->cell_count;
    sv_store layers[2];
    sv_parcels parcels = {&graph->store};
    graph->store.is_hasty = true;
    sv_store_init(&layers[0], size);
    sv_store_init(&layers[1], size);
    for (size_t i = expanded; i < found; i++) {
        sv_store_get(&graph->store, i, 1, e->batch);
        sv_store_add(layers, e->batch, 1, NULL);
    }
    for (int now = 0; layers[now].count && !parcels.has_repeats; now = !now) {
        e->from = &layers[now];
        e->into = &layers[!now];
        e->from_base = graph->expanded;
        e->into_base = graph->expanded + e->from->count;
        sv_store_truncate(e->into, 0);
        for (size_t sent = 0; graph->expanded < e->into_base && !parcels.has_repeats;
             sent = e->into->count) {
            expand_until(graph, e,
                         e->into_base - graph->expanded < SV_BATCH ? e->into_base
                                                                   : graph->expanded + SV_BATCH);
            sv_store_get(e->into, sent, e->into->count - sent,
                         sv_pack(&parcels, e->into->count - sent, size));
        }
    }
    sv_deliver_parcels(&parcels);
    graph->store.is_hasty = false;
    if (parcels.has_repeats) {
        sv_store_truncate(&graph->store, found);
        graph->expanded = expanded;
        graph->cell_count = cells;
        memset(graph->recent, 0, sizeof graph->recent);
    }
    sv_store_clear(&layers[0]);
    sv_store_clear(&layers[1]);
    e->from = e->into = &graph->store;
    e->from_base = e->into_base = 0;
}

bool sv_graph_expand(sv_graph *graph, size_t count)
{
    expansion e = {&graph->store, &graph->store, .batch = sv_allocate(SV_BATCH, graph->game->size)};
    sv_out_init(&e.out, graph->game);
    bool seems_layered = count == SIZE_MAX && !graph->expanded && sv_processors() > 1;
    for (size_t end;
         graph->expanded < (end = count < graph->store.count ? count : graph->store.count);) {
        e.least = UINT32_MAX;
        expand_until(graph, &e, end);
        seems_layered &= e.least >= end;
        if (seems_layered && end >= FEW_POSITIONS) {
            try_by_layers(graph, &e);
            seems_layered = false;
        }
    }
    sv_out_clear(&e.out);
    free(e.batch);
    free(e.numbers);
    if (graph->expanded == graph->store.count)
        sv_store_rest(&graph->store);
    return graph->expanded == graph->store.count;
}

sv_digraph sv_graph_moves(const sv_graph *graph)
{
    sv_digraph moves = {graph->expanded, sv_allocate(graph->expanded + 1, sizeof(uint32_t))};
    for (uint32_t v = 0; v < moves.count; v++)
        if (__builtin_add_overflow(moves.bounds[v], sv_graph_turn(graph, v)->outcome_count,
                                   &moves.bounds[v + 1]))
            sv_give_up("%s has more than 2^32 moves", graph->game->description);
    moves.targets = sv_allocate(moves.bounds[moves.count], sizeof(uint32_t));
    for (uint32_t v = 0; v < moves.count; v++)
        for (uint32_t i = moves.bounds[v]; i < moves.bounds[v + 1]; i++)
            moves.targets[i] = sv_target(sv_graph_outcomes(graph, v), i - moves.bounds[v]);
    return moves;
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
