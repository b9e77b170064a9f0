/* Weighted sums of features, and tuples of them, as measures. */
#ifndef SV_MEASURE_WEIGHTING_H
#define SV_MEASURE_WEIGHTING_H

#include "selvage/find.h"

/* Every sum at a position where some feature is infinite. */
#define SV_INFINITE_SUM LONG_MAX

typedef struct {
    long width, length;
    sv_measure features[SV_MOST_MEASURES];
    long weights[SV_MOST_MEASURES][SV_MOST_MEASURES];
} sv_weighting;

sv_weighting sv_weighting_of(const sv_fit *fit, const sv_candidate *candidate);

/* Gives `length` sums for each position. Refuses a feature that is neither an integer nor an
 * ordinal, and gives up on a sum that does not fit a long. */
void sv_weigh(const sv_weighting *w, sv_game game, const void *positions, size_t count, long *sums);

/* Its name is its formula, as "2*gaps - pieces". */
sv_measure sv_weighted_measure(const sv_weighting *w);

#endif
