/* What the ready-made ranges share: each is a row of places that count like the digits of a number.
 */
#ifndef SV_WALK_PRODUCT_H
#define SV_WALK_PRODUCT_H

#include "selvage/range.h"

/* Starts a range as the single position with no places. */
sv_range sv_product(const sv_range_kind *kind, size_t size, const char *description);

/* Adds `count` places, each with `digits` values, that are more significant than those so far. */
void sv_add_places(sv_range *range, long count, long digits);

/* Takes the least significant digit from an index. */
static inline long sv_take_digit(uint64_t *index, long digits)
{
    long digit = (long)(*index % (uint64_t)digits);
    *index /= (uint64_t)digits;
    return digit;
}

#endif
