#include "walk/product.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"

enum { LONGEST_PERIOD = 1024, MOST_PLACES = 1 << 20 };

sv_range sv_product(const sv_range_kind *kind, size_t size, const char *description)
{
    return (sv_range){kind, size, .count = 1, .period = 1, .description = description};
}

void sv_add_places(sv_range *range, long count, long digits)
{
    if (count < 0 || count > MOST_PLACES)
        range->problem = "its length is negative or too large";
    for (long i = 0; i < count && !range->problem; i++) {
        bool periodic = range->period == range->count;
        if (__builtin_mul_overflow(range->count, digits < 0 ? 0 : digits, &range->count) ||
            range->count > INT64_MAX)
            range->problem = "it has more than 2^63 positions";
        else if (periodic && range->count && range->count <= LONGEST_PERIOD)
            range->period = range->count;
    }
}

static void nth_listed(const sv_range *range, uint64_t index, void *position)
{
    memcpy(position, (const char *)range->data + index * range->size, range->size);
}

sv_range sv_range_listed(size_t size, const void *array, long count, const char *description)
{
    static const sv_range_kind kind = {.nth = nth_listed};
    if (count < 0)
        sv_refuse("sv_listed was given a negative count");
    sv_range range = sv_product(&kind, size, sv_intern_text(description));
    range.count = (uint64_t)count;
    range.data = count ? sv_intern(array, (size_t)count * size) : NULL;
    return range;
}

static void nth_indexed(const sv_range *range, uint64_t index, void *position)
{
    ((void (*)(const void *, long, void *))range->function)(range->data, (long)index, position);
}

sv_range sv_range_indexed(size_t size, const void *rules, long count, void (*nth)(void),
                          const char *description)
{
    static const sv_range_kind kind = {.nth = nth_indexed};
    if (count < 0)
        sv_refuse("sv_indexed was given a negative count");
    sv_range range = sv_product(&kind, size, sv_intern_text(description));
    range.count = (uint64_t)count;
    range.data = rules;
    range.function = nth;
    return range;
}
