#include "odds/dense.h"

#include <assert.h>

#include <flint/fmpq_mat.h>

#include "base/stop.h"
#include "number/view.h"

/* A matrix of fractions, with FLINT's copies of it, takes about so many bytes an entry. */
enum { ENTRY_BYTES = 48 };

void sv_solve_densely(const sv_chain *chain, sv_vector *x, bool backwards)
{
    const sv_digraph *g = &chain->moves;
    slong count = (slong)g->count;
    sv_progress("solving for positions together", g->count, 0);
    sv_check_memory(g->count * g->count * ENTRY_BYTES);
    fmpq_mat_t matrix, known, unknown;
    fmpq_mat_init(matrix, count, count);
    fmpq_mat_init(known, count, 1);
    fmpq_mat_init(unknown, count, 1);
    fmpq_mat_one(matrix);
    fmpq_t probability;
    fmpq_init(probability);
    for (slong v = 0; v < count; v++) {
        for (uint32_t move = g->bounds[v]; move < g->bounds[v + 1] && !chain->states[v].is_stuck;
             move++) {
            slong to = g->targets[move];
            fmpq *entry = fmpq_mat_entry(matrix, backwards ? to : v, backwards ? v : to);
            fmpq_set_mpq(probability, SV_MPQ(chain->probabilities[move]));
            fmpq_sub(entry, entry, probability);
        }
        mpq_canonicalize(sv_entry(x, (size_t)v));
        fmpq_set_mpq(fmpq_mat_entry(known, v, 0), sv_entry(x, (size_t)v));
    }
    bool is_regular = fmpq_mat_solve(unknown, matrix, known);
    assert(is_regular);
    for (slong v = 0; v < count && is_regular; v++)
        fmpq_get_mpq(sv_entry(x, (size_t)v), fmpq_mat_entry(unknown, v, 0));
    fmpq_clear(probability);
    fmpq_mat_clear(matrix);
    fmpq_mat_clear(known);
    fmpq_mat_clear(unknown);
}
