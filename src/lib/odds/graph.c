#include "odds/graph.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "game/alternate.h"
#include "game/measure.h"
#include "selvage/show.h"
#include "walk/walk.h"

/* Keeps only the outcomes of the action that the strategy takes at the position just played. */
static const sv_turn *follow(const sv_strategy *strategy, sv_out *out, const sv_turn *turn)
{
    sv_game game = out->game;
    if (!strategy->book && turn->action_count == 1)
        return turn;
    const char *label =
        strategy->book
            ? game->book->choose(strategy->function, strategy->with_setting, strategy->setting,
                                 game->rules, out->from)
            : ((sv_chooser *)strategy->function)(strategy->context, (sv_position){game, out->from});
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

static void check_strategy(const sv_strategy *strategy, sv_game game)
{
    if (!strategy->book)
        return;
    sv_rules_of(strategy->book, game);
    if (!game->traits.has_play)
        sv_refuse("a strategy chooses among labelled actions, and %s has none", game->name);
}

static sv_objective objective_named(sv_game game, const char *name)
{
    static const sv_objective usual[] = {{SV_BY_PAYOFF, false, {"payoff"}},
                                         {SV_BY_LENGTH, true, {"length"}},
                                         {SV_BY_LENGTH, false, {"longest"}}};
    const char *known = NULL;
    if (!name)
        return usual[0];
    for (const sv_measure *listed = game->traits.objectives; listed && listed->name; listed++) {
        sv_objective own = {SV_BY_FUNCTION, listed->is_minimised, *listed};
        own.measure.name = sv_hyphenated(listed->name);
        if (own.measure.name == sv_hyphenated(name))
            return own;
        known = sv_joined(known, ", ", own.measure.name);
    }
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        if (strcmp(usual[i].measure.name, name) == 0)
            return usual[i];
        known = sv_joined(known, ", ", usual[i].measure.name);
    }
    sv_refuse("%s has no objective '%s'; it has %s", game->name, name, known);
}

void sv_graph_init(sv_graph *graph, sv_game plain, const sv_position *roots, size_t count,
                   sv_odds_options options)
{
    enum { MOST_DIGITS = 100000 };
    check_strategy(&options.left, plain);
    check_strategy(&options.right, plain);
    if (options.digits < 0 || options.digits > MOST_DIGITS)
        sv_refuse("bounds can have from 1 to %d digits, not %ld", MOST_DIGITS, options.digits);
    *graph = (sv_graph){plain, roots->game, options, objective_named(plain, options.objective)};
    sv_store_init(&graph->store, graph->game->size);
    for (size_t i = 0; i < count; i++)
        sv_store_add(&graph->store, roots[i].at, 1, NULL);
}

static sv_number gain_at(const sv_graph *graph, const void *position)
{
    sv_reading gain;
    sv_take_readings(graph->plain, graph->objective.measure, position, 1, &gain);
    return sv_gives_numbers(graph->objective.measure) ? gain.number : sv_num(gain.integer);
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
        graph->gains[graph->expanded + i] = gain_at(graph, batch + i * game->size);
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

const char *sv_play_text(const sv_graph *graph)
{
    const char *text = NULL;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        const sv_strategy *s = who == SV_LEFT ? &graph->options.left : &graph->options.right;
        if (s->function)
            text = sv_joined(text, ", ",
                             sv_text("%s follows %s%s", sv_player_name(who), s->name,
                                     s->with_setting ? sv_text("(%ld)", s->setting) : ""));
    }
    text = text ? text : "best play";
    return graph->objective.kind == SV_BY_PAYOFF
               ? text
               : sv_text("%s, for the objective %s", text, graph->objective.measure.name);
}

void sv_refuse_mixed(const sv_graph *graph, uint32_t number)
{
    sv_refuse("in %s, play from %s could both gain and lose without end, so the objective %s has "
              "no value",
              graph->plain->description, sv_position_text(sv_graph_position(graph, number)),
              graph->objective.measure.name);
}
