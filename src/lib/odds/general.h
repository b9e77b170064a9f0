/* Solves any finite game under any objective, a strongly connected component at a time.
 *
 * Values are integers over a common denominator, which grows as it must. For bounds it is a fixed
 * power of 2, and each component's values are rounded down to it. That is sound because a value
 * moves by no more than those that it is made from. */
#ifndef SV_ODDS_GENERAL_H
#define SV_ODDS_GENERAL_H

#include "odds/graph.h"

typedef struct sv_general sv_general;

/* Exact if `digits` is 0. The graph must outlast the result. */
sv_general *sv_general_new(const sv_graph *graph, long digits);
void sv_general_free(sv_general *g);

/* A fraction, an enclosure or an infinity. */
sv_number sv_general_value(sv_general *g, uint32_t position);

/* As sv_ledger_bound; and the denominator of bounds. */
int sv_general_bound(sv_general *g, uint32_t position, int way, mpq_ptr to);
mpz_srcptr sv_general_unit(const sv_general *g);

/* The index of an action by which the position's player makes sure of that. */
uint32_t sv_general_choice(const sv_general *g, uint32_t position);

#endif
