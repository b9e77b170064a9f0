/* The values that a measure may take: naturals, ordinals, and tuples of those. */
#ifndef SV_MEASURE_ORDER_H
#define SV_MEASURE_ORDER_H

#include "game/game.h"
#include "selvage/ordinal.h"

/* Whether a value, or an entry of a tuple, is below 0. */
bool sv_is_negative(sv_number value);

/* Refuses a value that lies in no order without infinite descent. `at` is where it was taken. */
void sv_require_order(sv_number value, sv_measure measure, sv_game game, const void *at);

/* The place of a tuple of naturals among those of its length. Any other value is its own. */
sv_ordinal sv_as_ordinal(sv_number value);

#endif
