/* A chain's equations as one matrix of integers, solved by FLINT. */
#ifndef SV_ODDS_DENSE_H
#define SV_ODDS_DENSE_H

#include "odds/chain.h"

/* For fractions: as sv_chain_values, or as sv_chain_visits if `backwards`. */
void sv_solve_densely(const sv_chain *chain, sv_vector *x, bool backwards);

#endif
