/* Between two breakpoints of its successors, each action is worth one function. The best changes
 * only where two of those are equal, so one fraction between each pair of such roots tells which it
 * is. */
#include "symbol/pieces.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "symbol/function.h"
#include "symbol/root.h"

typedef struct {
    sv_vector functions;
    sv_number *ends;
    size_t count, room;
    size_t uses; /* the moves to it that are still to be dealt with */
} piecewise;

typedef struct {
    const sv_graph *graph;
    piecewise *values;
    sv_vector worths; /* by action, and one to spare */
    sv_scalars scalars;
    sv_roots roots;
} solver;

static void append(piecewise *f, const void *function, sv_number end)
{
    if (!f->count || !fmpz_poly_q_equal(sv_entry(&f->functions, f->count - 1), function)) {
        f->functions.field = &sv_functions;
        sv_vector_reserve(&f->functions, ++f->count);
        SV_RESERVE(f->ends, f->room, f->count);
        fmpz_poly_q_set(sv_entry(&f->functions, f->count - 1), function);
    }
    f->ends[f->count - 1] = end;
}

static void drop(piecewise *f)
{
    sv_vector_clear(&f->functions);
    free(f->ends);
}

static void append_best(solver *s, piecewise *f, uint32_t count, int side, sv_number from,
                        sv_number to)
{
    fmpz_poly_q_struct *worths = sv_entry(&s->worths, 0), *difference = worths + count;
    s->roots.count = 0;
    for (uint32_t a = 0; a < count; a++)
        for (uint32_t b = 0; b < a; b++) {
            fmpz_poly_q_sub(difference, worths + a, worths + b);
            sv_add_roots(&s->roots, difference->num, from, to);
        }
    for (size_t i = 0; i <= s->roots.count; i++) {
        sv_number end = i < s->roots.count ? s->roots.at[i] : to;
        uint32_t best = 0;
        for (uint32_t a = 1; a < count; a++) {
            fmpz_poly_q_sub(difference, worths + a, worths + best);
            if (sv_cmp(sv_value_of_function(difference, sv_between(from, end)), 0) == side)
                best = a;
        }
        append(f, worths + best, end);
        from = end;
    }
}

static void solve_position(solver *s, uint32_t position, sv_number from, sv_number to)
{
    const sv_turn *turn = sv_graph_turn(s->graph, position);
    sv_outcomes successors = sv_graph_outcomes(s->graph, position);
    uint32_t actions = turn->action_count ? turn->action_count : 1;
    int side = (turn->player == SV_LEFT) != s->graph->objective.is_minimised ? 1 : -1;
    size_t *pieces = sv_allocate(turn->outcome_count, sizeof *pieces); /* where each successor is */
    sv_vector_reserve(&s->worths, actions + 1);
    for (sv_number end; from.bits != to.bits; from = end) {
        end = to;
        for (uint32_t a = 0; a < actions; a++)
            sv_get_function(sv_entry(&s->worths, a), sv_graph_gain(s->graph, position));
        for (uint32_t i = 0, a = 0; i < turn->outcome_count; i++) {
            const piecewise *next = &s->values[sv_target(successors, i)];
            a += i == turn->actions[a].end;
            pieces[i] += next->ends[pieces[i]].bits == from.bits;
            fmpz_poly_q_addmul(sv_entry(&s->worths, a),
                               sv_scalar(&s->scalars, turn->probabilities[i]),
                               sv_entry(&next->functions, pieces[i]));
            end = sv_less(next->ends[pieces[i]], end) ? next->ends[pieces[i]] : end;
        }
        append_best(s, &s->values[position], actions, side, from, end);
    }
    for (uint32_t i = 0; i < turn->outcome_count; i++)
        if (--s->values[sv_target(successors, i)].uses == 0)
            drop(&s->values[sv_target(successors, i)]);
    free(pieces);
}

sv_formula sv_best_pieces(const sv_graph *graph, const uint32_t *order, sv_number from,
                          sv_number to, const char *symbol)
{
    sv_digraph moves = sv_graph_moves(graph);
    solver s = {
        graph, sv_allocate(moves.count, sizeof *s.values), {&sv_functions}, {{&sv_functions}}};
    for (size_t v = 0; v < moves.count; v++)
        SV_EACH_TARGET (next, &moves, v)
            s.values[*next].uses++;
    sv_digraph_clear(&moves);
    for (size_t i = 0; i < moves.count; i++) {
        solve_position(&s, order[i], from, to);
        sv_progress("finding formulas", i, moves.count);
    }
    piecewise *root = s.values;
    sv_piece *list = sv_allocate(root->count, sizeof *list);
    for (size_t i = 0; i < root->count; i++)
        list[i] = (sv_piece){i ? root->ends[i - 1] : from, root->ends[i],
                             sv_from_function(sv_entry(&root->functions, i), symbol)};
    sv_formula formula = {(long)root->count, sv_intern(list, root->count * sizeof *list)};
    drop(root);
    sv_vector_clear(&s.worths);
    sv_vector_clear(&s.scalars.elements);
    free(s.roots.at);
    free(s.values);
    free(list);
    return formula;
}
