/* Where a solution's play goes: its endings, and the mistakes of a rule of thumb. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"
#include "odds/chain.h"
#include "odds/solution.h"
#include "record/audit.h"

/* The chain of the positions that the solution's strategies reach, with their expected visits. */
typedef struct {
    sv_chain chain;
    uint32_t *positions; /* by state */
    sv_vector visits;
} tour;

static void take_tour(tour *t, struct sv_solved *solved)
{
    const sv_graph *graph = &solved->graph;
    const sv_field *field =
        solved->general && graph->options.digits ? &sv_intervals : &sv_fractions;
    uint32_t *states = sv_allocate(graph->expanded, sizeof *states), found = 1; /* from 1 */
    sv_real_precision = 4 * graph->options.digits + 64;
    *t = (tour){.positions = sv_allocate(graph->expanded, sizeof *t->positions), {field}};
    sv_chain_init(&t->chain, field);
    states[0] = 1;
    for (uint32_t done = 0; done < found; done++) {
        uint32_t position = t->positions[done];
        const sv_turn *turn = sv_graph_turn(graph, position);
        sv_turn_action action = turn->outcome_count
                                    ? turn->actions[sv_solved_choice(solved, position)]
                                    : (sv_turn_action){0};
        for (uint32_t i = action.first; i < action.end; i++) {
            uint32_t next = sv_target(sv_graph_outcomes(graph, position), i);
            if (!states[next]) {
                t->positions[found] = next;
                states[next] = ++found;
            }
            sv_chain_add_move(&t->chain, states[next] - 1, turn->probabilities[i]);
        }
        sv_chain_end_state(&t->chain, sv_num(!turn->outcome_count));
    }
    free(states);
    sv_vector_reserve(&t->visits, found);
    field->set(sv_entry(&t->visits, 0), SV_ONE);
    sv_chain_visits(&t->chain, &t->visits);
}

static sv_number visits_to(const tour *t, size_t state)
{
    return t->visits.field->number(sv_entry(&t->visits, state));
}

static void end_tour(tour *t)
{
    sv_chain_clear(&t->chain);
    sv_vector_clear(&t->visits);
    free(t->positions);
}

sv_endings sv_endings_of(sv_solution solution)
{
    sv_admit_unchecked("distributions");
    const sv_graph *graph = &sv_solved_of(solution)->graph;
    tour t;
    take_tour(&t, solution.solved);
    sv_ending *list = sv_allocate(t.chain.moves.count, sizeof *list);
    size_t count = 0;
    for (size_t state = 0; state < t.chain.moves.count; state++) {
        const sv_turn *turn = sv_graph_turn(graph, t.positions[state]);
        if (!turn->outcome_count)
            list[count++] = (sv_ending){sv_graph_position(graph, t.positions[state]),
                                        visits_to(&t, state), turn->payoff};
    }
    sv_endings endings = {(long)count, sv_intern(list, count * sizeof *list)};
    free(list);
    end_tour(&t);
    return endings;
}

typedef struct {
    sv_mistake mistake;
    size_t state;
} ranked;

static int by_cost(const void *first, const void *second)
{
    const ranked *a = first, *b = second;
    int order = sv_cmp(sv_lower(b->mistake.cost), sv_lower(a->mistake.cost));
    return order ? order : (a->state > b->state) - (a->state < b->state);
}

/* Going round for ever is a mistake too, though each step of it may tie with the best. It is
 * charged to one position of the loop. Returns whether the rule errs at this state. */
static bool find_mistake(sv_mistake *m, const tour *t, size_t state, struct sv_solved *ruled,
                         struct sv_solved *best, sv_player who)
{
    const sv_graph *graph = &ruled->graph;
    const sv_turn *turn = sv_graph_turn(graph, t->positions[state]);
    bool is_stuck = t->chain.states[state].is_stuck;
    if (turn->player != who && !is_stuck)
        return false;
    void *at = sv_allocate(1, graph->game->size);
    uint32_t number, taken = 0;
    sv_store_get(&graph->store, t->positions[state], 1, at);
    if (!sv_store_find(&best->graph.store, at, &number))
        sv_refuse("the rules of %s gave two answers for one position", graph->plain->name);
    free(at);
    const sv_turn *whole = sv_graph_turn(&best->graph, number);
    uint32_t chosen = sv_solved_choice(best, number);
    while (!is_stuck && whole->actions[taken].label != turn->actions->label)
        taken++;
    if (!is_stuck && taken == chosen)
        return false;
    sv_number ideal = sv_solved_value(best, number),
              actual = is_stuck ? sv_solved_value(ruled, t->positions[state])
                                : sv_solved_worth(best, number, taken);
    bool wants_more = (who == SV_LEFT) != graph->objective.is_minimised;
    sv_number high = wants_more ? ideal : actual, low = wants_more ? actual : ideal;
    if (!sv_less(sv_upper(low), sv_lower(high)))
        return false;
    bool is_finite = sv_is_finite(sv_lower(high)) && sv_is_finite(sv_lower(low));
    *m = (sv_mistake){sv_graph_position(graph, t->positions[state]),
                      is_stuck ? "(for ever)" : sv_action_label(&best->graph, number, taken),
                      sv_action_label(&best->graph, number, chosen), visits_to(t, state),
                      is_finite ? sv_sub(high, low) : SV_INFINITY};
    m->cost = is_finite ? sv_mul(m->visits, m->loss) : SV_INFINITY;
    return true;
}

sv_grade sv_grade_from(sv_domain from, sv_player who, sv_odds_options options)
{
    sv_admit_unchecked("the costs of mistakes");
    sv_odds_options freed = options;
    sv_strategy *graded = who == SV_LEFT ? &freed.left : &freed.right;
    if (who > SV_RIGHT || !graded->function)
        sv_refuse("a grade needs SV_LEFT or SV_RIGHT, and a strategy for that player");
    *graded = (sv_strategy){0};
    sv_grade grade = {sv_solve_from(from, freed), sv_solve_from(from, options)};
    sv_number ideal = grade.best.value, actual = grade.rule.value;
    if (sv_is_finite(sv_lower(ideal)) && sv_is_finite(sv_lower(actual)))
        grade.loss = (who == SV_LEFT) != grade.best.solved->graph.objective.is_minimised
                         ? sv_sub(ideal, actual)
                         : sv_sub(actual, ideal);
    else if (ideal.bits != actual.bits)
        grade.loss = SV_INFINITY;
    tour t;
    take_tour(&t, grade.rule.solved);
    ranked *all = sv_allocate(t.chain.moves.count, sizeof *all);
    size_t count = 0;
    for (size_t state = 0; state < t.chain.moves.count; state++) {
        all[count].state = state;
        count +=
            find_mistake(&all[count].mistake, &t, state, grade.rule.solved, grade.best.solved, who);
        sv_progress("grading positions", state, t.chain.moves.count);
    }
    qsort(all, count, sizeof *all, by_cost);
    sv_mistake *list = sv_allocate(count, sizeof *list);
    for (size_t i = 0; i < count; i++)
        list[i] = all[i].mistake;
    grade.count = (long)count;
    grade.at = sv_intern(list, count * sizeof *list);
    free(list);
    free(all);
    end_tour(&t);
    return grade;
}
