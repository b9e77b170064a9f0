/* Ranges made of integers: tuples, structs of ints, and subsets. */
#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "selvage/show.h"
#include "walk/product.h"

enum { SUBSET_BITS = 64 };

const char *sv_read_integers(const char *text, int *to, long room, int *count)
{
    const char *closer = sv_skip(&text, "(")   ? ")"
                         : sv_skip(&text, "[") ? "]"
                         : sv_skip(&text, "{") ? "}"
                                               : "";
    bool after_comma = false;
    long value;
    for (*count = 0; sv_scan_long(&text, &value); after_comma = *text == ',', text += after_comma) {
        if (value < INT_MIN || value > INT_MAX)
            return sv_text("%ld is too large", value);
        if (*count == room)
            return sv_text("there is room for only %ld numbers", room);
        to[(*count)++] = (int)value;
        if (*text && !strchr(" ,)]}", *text))
            break;
        sv_skip(&text, "");
    }
    return after_comma || !sv_skip(&text, closer) || *text
               ? "it must be integers with commas between"
               : NULL;
}

static void print_list(const int *list, long count, FILE *to)
{
    for (long i = 0; i < count; i++)
        fprintf(to, "%s%d", i ? "," : "", list[i]);
}

/* Bounds mostly come from a parameter that only sizes the sweep, so a position may pass them. But
 * rules that were written for heaps should never see a negative one. */
static const char *check_sign(int value, long low)
{
    return value < 0 && low >= 0 ? "its numbers cannot be negative" : NULL;
}

static void add_bounded(sv_range *range, long count, long low, long high)
{
    if (low < INT_MIN || low > INT_MAX || high < INT_MIN || high > INT_MAX)
        range->problem = "its bounds do not fit an int";
    else
        sv_add_places(range, count, high - low + 1);
}

static long tuple_room(const sv_range *range)
{
    return (long)(range->size / sizeof(int)) - 1;
}

static void nth_tuple(const sv_range *range, uint64_t index, void *position)
{
    int *tuple = position;
    tuple[0] = (int)range->length;
    for (long i = range->length; i > 0; i--)
        tuple[i] = (int)(range->low + sv_take_digit(&index, range->high - range->low + 1));
}

static void print_tuple(const sv_range *range, const void *position, FILE *to)
{
    const int *tuple = position;
    if (tuple[0] == 0)
        fputs("()", to);
    print_list(tuple + 1, tuple[0] < tuple_room(range) ? tuple[0] : tuple_room(range), to);
}

static const char *read_tuple(const sv_range *range, const char *text, void *position)
{
    int *tuple = position;
    int count;
    const char *problem = sv_read_integers(text, tuple + 1, tuple_room(range), &count);
    tuple[0] = (int)count;
    for (long i = 1; i <= count && !problem; i++)
        problem = check_sign(tuple[i], range->low);
    return problem;
}

static size_t tuple_used(const sv_range *range, const void *tuple)
{
    (void)range;
    return ((size_t) * (const unsigned *)tuple + 1) * sizeof(int);
}

sv_range sv_range_tuples(size_t size, long length, long low, long high)
{
    static const sv_range_kind kind = {nth_tuple, print_tuple, read_tuple, tuple_used};
    sv_range range =
        sv_product(&kind, size, sv_text("%ld-tuples of %ld to %ld", length, low, high));
    range.length = length;
    range.low = low;
    range.high = high;
    add_bounded(&range, length, low, high);
    if (length > tuple_room(&range))
        range.problem =
            sv_text("the position type has room for only %ld numbers", tuple_room(&range));
    return range;
}

static void nth_fields(const sv_range *range, uint64_t index, void *position)
{
    const long *bounds = range->data;
    for (long i = range->length; i--;)
        ((int *)position)[i] =
            (int)(bounds[2 * i] + sv_take_digit(&index, bounds[2 * i + 1] - bounds[2 * i] + 1));
}

static void print_fields(const sv_range *range, const void *position, FILE *to)
{
    print_list(position, range->length, to);
}

static const char *read_fields(const sv_range *range, const char *text, void *position)
{
    const long *bounds = range->data;
    int count;
    const char *problem = sv_read_integers(text, position, range->length, &count);
    for (long i = 0; bounds && i < count && !problem; i++)
        problem = check_sign(((int *)position)[i], bounds[2 * i]);
    return problem || count == range->length ? problem
                                             : sv_text("it must have %ld numbers", range->length);
}

sv_range sv_range_fields(size_t size, const long (*bounds)[2])
{
    static const sv_range_kind kind = {nth_fields, print_fields, read_fields, NULL};
    sv_range range = sv_product(&kind, size, NULL);
    range.length = (long)(size / sizeof(int));
    range.data = sv_intern(bounds, (size_t)range.length * sizeof *bounds);
    for (long i = 0; i < range.length; i++) {
        const long *last = bounds[range.length - 1 - i];
        add_bounded(&range, 1, last[0], last[1]);
        range.description =
            sv_joined(range.description, " by ", sv_text("%ld to %ld", bounds[i][0], bounds[i][1]));
    }
    return range;
}

sv_range sv_range_notation(size_t size, int count)
{
    static const sv_range_kind none, fields = {.print = print_fields, .read = read_fields};
    if (count && size != (size_t)count * sizeof(int))
        sv_refuse(".fields = %d needs a struct of %d ints", count, count);
    return (sv_range){count ? &fields : &none, size, .length = count};
}

static void nth_subset(const sv_range *range, uint64_t index, void *position)
{
    uint64_t bits = index << range->low;
    memcpy(position, &bits, sizeof bits);
}

static void print_subset(const sv_range *range, const void *position, FILE *to)
{
    (void)range;
    int members[SUBSET_BITS], count = 0;
    for (int i = 0; i < SUBSET_BITS; i++)
        if (*(const uint64_t *)position >> i & 1)
            members[count++] = i;
    putc('{', to);
    print_list(members, count, to);
    putc('}', to);
}

static const char *read_subset(const sv_range *range, const char *text, void *position)
{
    int members[SUBSET_BITS];
    int count;
    const char *problem = sv_read_integers(text, members, SUBSET_BITS, &count);
    for (long i = 0; i < count && !problem; i++) {
        if (members[i] < range->low || members[i] >= SUBSET_BITS)
            return sv_text("its members must be from %ld to %d", range->low, SUBSET_BITS - 1);
        *(uint64_t *)position |= (uint64_t)1 << members[i];
    }
    return problem;
}

sv_range sv_range_subsets(long low, long high)
{
    static const sv_range_kind kind = {nth_subset, print_subset, read_subset, NULL};
    if (low < 0 || low >= SUBSET_BITS)
        sv_refuse("the members of a subset must be from 0 to %d", SUBSET_BITS - 1);
    sv_range range =
        sv_product(&kind, sizeof(uint64_t), sv_text("subsets of %ld to %ld", low, high));
    range.low = low;
    if (high >= SUBSET_BITS)
        range.problem = "a subset's members must be below 64";
    else
        sv_add_places(&range, high < low ? 0 : high - low + 1, 2);
    return range;
}
