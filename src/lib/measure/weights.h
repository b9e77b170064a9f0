/* The weights that meet a list of demands, or the proof that none do. */
#ifndef SV_MEASURE_WEIGHTS_H
#define SV_MEASURE_WEIGHTS_H

#include "selvage/find.h"

/* Each feature's fall on a move, whose weighted sum must be positive; or its value at a position,
 * whose weighted sum must not be negative. */
typedef struct {
    sv_obstacle source;
    sv_number amounts[SV_MOST_MEASURES];
} sv_demand;

typedef struct {
    size_t width; /* the number of features */
    size_t count, room;
    sv_demand *at;
    bool is_thorough; /* otherwise, the search for the least weights is only a short one */
} sv_demands;

/* Each sets a candidate's length, weights, total and is_least. The second requires that the first
 * finds a sum. In a tuple, each sum is the lightest that rises on none of the moves that are left,
 * and falls on some. */
void sv_least_sum(const sv_demands *demands, sv_candidate *found);
void sv_light_tuple(const sv_demands *demands, sv_candidate *found);

/* For demands that have no sum. Returns how many obstacles there are: at most width + 1. */
long sv_find_obstacles(const sv_demands *demands, sv_obstacle *obstacles);

#endif
