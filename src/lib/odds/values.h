/* Backward induction, a level at a time.
 *
 * Nearly all the time of mpq_t arithmetic goes to gcds. So the values of a level are integers over
 * one denominator, which is that of the level below times the least common denominator of this
 * level's probabilities, and only a value that somebody asks for is reduced. */
#ifndef SV_ODDS_VALUES_H
#define SV_ODDS_VALUES_H

#include "odds/levels.h"

typedef struct sv_values sv_values;

/* Keeps only the levels that are still needed, unless a value in another is asked for later. The
 * graph and the levels must outlast the result. */
sv_values *sv_values_new(const sv_graph *graph, const sv_levels *levels);
void sv_values_free(sv_values *values);

sv_number sv_position_value(sv_values *values, uint32_t position);

/* The same, without making a number that lasts. */
void sv_position_fraction(sv_values *values, uint32_t position, mpq_ptr to);

/* The index of the first action that is worth the position's value. */
uint32_t sv_first_best(sv_values *values, uint32_t position);

#endif
