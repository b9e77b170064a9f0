/* The value of a game whose probabilities are functions of a symbol. */
#include "selvage/formula.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"
#include "odds/chain.h"
#include "record/audit.h"
#include "symbol/function.h"
#include "symbol/pieces.h"
#include "symbol/root.h"

typedef struct {
    sv_number from, to;
    const char *symbol;
} span;

/* From 0 to 1, or less if the parameter that is the symbol is bounded so. */
static span span_of(sv_game game)
{
    span s = {sv_num(0), SV_ONE};
    for (const sv_param *param = game->book->params; param->name; param++) {
        sv_number value = sv_param_of(game, param);
        const char *symbol = sv_symbol_of(value);
        if (symbol && s.symbol && symbol != s.symbol)
            sv_refuse("a formula has only one symbol, but %s has two", game->description);
        s.symbol = symbol ? symbol : s.symbol;
        if (!symbol || !sv_equal(value, sv_symbol(symbol)))
            continue;
        if (param->least && sv_less(s.from, sv_exact(param->least)))
            s.from = sv_exact(param->least);
        if (param->greatest && sv_less(sv_exact(param->greatest), s.to))
            s.to = sv_exact(param->greatest);
    }
    if (!s.symbol || !sv_less(s.from, s.to))
        sv_refuse("a formula needs a parameter that is a symbol, and may vary between 0 and 1; %s "
                  "has none",
                  game->description);
    return s;
}

/* Where a probability is 0 a move vanishes, and the graph is no longer the game's. */
static bool is_regular(sv_number a, span s, bool is_probability)
{
    if (!sv_symbol_of(a))
        return true;
    fmpz_poly_q_t f;
    fmpz_poly_q_init(f);
    sv_get_function(f, a);
    sv_roots roots = {0};
    sv_add_roots(&roots, f->den, s.from, s.to);
    if (is_probability)
        sv_add_roots(&roots, f->num, s.from, s.to);
    fmpz_poly_q_clear(f);
    free(roots.at);
    return sv_symbol_of(a) == s.symbol && !roots.count &&
           (!is_probability || sv_less(0, sv_substitute(a, sv_between(s.from, s.to))));
}

/* Returns whether anybody has a choice. */
static bool check_turns(const sv_graph *graph, span s)
{
    sv_store checked;
    sv_store_init(&checked, 2 * sizeof(uint64_t));
    bool has_choice = false;
    for (uint32_t v = 0; v < graph->expanded; v++) {
        const sv_turn *turn = sv_graph_turn(graph, v);
        size_t known = checked.count;
        sv_store_add(&checked, (uint64_t[]){turn->id, (uintptr_t)sv_graph_gain(graph, v).bits}, 1,
                     NULL);
        has_choice |= turn->action_count > 1;
        for (uint32_t i = 0; i <= turn->outcome_count && checked.count > known; i++) {
            bool is_probability = i < turn->outcome_count;
            sv_number a = is_probability ? turn->probabilities[i] : sv_graph_gain(graph, v);
            if (!is_regular(a, s, is_probability))
                sv_refuse("in %s at position %s, %s is not %s for every %s between %s and %s",
                          graph->plain->description, sv_position_text(sv_graph_position(graph, v)),
                          sv_fraction(a), is_probability ? "a positive probability" : "finite",
                          s.symbol, sv_fraction(s.from), sv_fraction(s.to));
        }
    }
    sv_store_clear(&checked);
    return has_choice;
}

/* Play has some chance of reaching every class that it cannot leave. */
static int sign_of_endless_gain(const sv_graph *graph, const sv_chain *chain)
{
    bool *is_closed = sv_allocate(graph->expanded, sizeof *is_closed);
    int found = 0;
    for (uint32_t v = 0; v < graph->expanded; v++)
        is_closed[chain->components.of[v]] |= chain->states[v].is_stuck;
    for (uint32_t v = 0; v < graph->expanded; v++) {
        int sign = is_closed[chain->components.of[v]] ? sv_cmp(sv_graph_gain(graph, v), 0) : 0;
        if (sign && sign == -found)
            sv_refuse_mixed(graph, 0);
        found = sign ? sign : found;
    }
    free(is_closed);
    return found;
}

static sv_number chain_value(const sv_graph *graph, const char *symbol)
{
    sv_chain chain;
    sv_vector values = {&sv_functions};
    sv_chain_init(&chain, &sv_functions);
    sv_vector_reserve(&values, graph->expanded);
    for (uint32_t v = 0; v < graph->expanded; v++) {
        const sv_turn *turn = sv_graph_turn(graph, v);
        for (uint32_t i = 0; i < turn->outcome_count; i++)
            sv_chain_add_move(&chain, sv_target(sv_graph_outcomes(graph, v), i),
                              turn->probabilities[i]);
        sv_chain_end_state(&chain, sv_num(!turn->outcome_count));
        sv_get_function(sv_entry(&values, v), sv_graph_gain(graph, v));
    }
    int sign = sv_chain_sticks(&chain) ? sign_of_endless_gain(graph, &chain) : 0;
    if (!sign)
        sv_chain_values(&chain, &values);
    sv_number value = sign ? sv_infinity(sign) : sv_from_function(sv_entry(&values, 0), symbol);
    sv_vector_clear(&values);
    sv_chain_clear(&chain);
    return value;
}

sv_formula sv_formula_from(sv_domain from, sv_odds_options options)
{
    sv_admit_unchecked("formulas");
    span s = span_of(from.game);
    sv_graph graph;
    sv_graph_explore(&graph, from, options);
    bool has_choice = check_turns(&graph, s), has_cycles = false;
    sv_digraph moves = sv_graph_moves(&graph);
    sv_components components = sv_components_of(&moves);
    for (size_t v = 0; v < moves.count; v++)
        SV_EACH_TARGET (next, &moves, v)
            has_cycles |= components.of[*next] == components.of[v];
    sv_digraph_clear(&moves);
    if (has_cycles && has_choice)
        sv_refuse("%s has both cycles and choices, so a formula needs a strategy for each player "
                  "who chooses",
                  from.game->description);
    sv_formula formula = {1, .has_cycles = true};
    if (has_cycles)
        formula.at =
            sv_intern(&(sv_piece){s.from, s.to, chain_value(&graph, s.symbol)}, sizeof(sv_piece));
    else
        formula = sv_best_pieces(&graph, components.order, s.from, s.to, s.symbol);
    sv_components_clear(&components);
    sv_graph_clear(&graph);
    return formula;
}

sv_number sv_evaluate_formula(sv_formula formula, sv_number x)
{
    if (!formula.count)
        sv_refuse("this needs the result of sv_formula_of");
    sv_number from = formula.at->from, to = formula.at[formula.count - 1].to;
    int margin = formula.has_cycles;
    if (sv_cmp(x, from) < margin || sv_cmp(to, x) < margin)
        sv_refuse("the formula holds %s %s and %s, and not at %s",
                  margin ? "strictly between" : "between", sv_fraction(from), sv_fraction(to),
                  sv_brief(x));
    const sv_piece *piece = formula.at;
    while (sv_less(piece->to, x))
        piece++;
    return sv_substitute(piece->value, x);
}
