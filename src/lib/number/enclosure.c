/* Numbers that are known only to lie between two fractions. Whatever the bounds do not settle is
 * refused, so that no digit or comparison that comes of one is unproved. */
#include "base/stop.h"
#include "number/kind.h"
#include "number/view.h"

typedef struct {
    const sv_kind *kind;
    sv_bounds bounds;
} enclosure;

static sv_bounds bounds_of(sv_number a, long places)
{
    (void)places;
    return sv_kind_of(a) ? ((const enclosure *)sv_unbox(a))->bounds : (sv_bounds){a, a};
}

/* The most places to which the bounds round alike, or -1. */
static long proved_places(sv_bounds b)
{
    mpq_srcptr width = SV_MPQ(sv_sub(b.upper, b.lower));
    long places =
        (long)mpz_sizeinbase(mpq_denref(width), 10) - (long)mpz_sizeinbase(mpq_numref(width), 10);
    while (places >= 0 && sv_decimal(b.lower, places) != sv_decimal(b.upper, places))
        places--;
    return places;
}

static const char *ascii(sv_number a)
{
    sv_bounds b = bounds_of(a, 0);
    long places = proved_places(b);
    return places >= 0 ? sv_text("about %s", sv_decimal(b.lower, places))
                       : sv_text("between %s and %s", sv_fraction(b.lower), sv_fraction(b.upper));
}

static sv_shown show(sv_number a)
{
    long places = proved_places(bounds_of(a, 0));
    return places >= 0 ? sv_show_within(bounds_of(a, 0), places) : (sv_shown){ascii(a)};
}

static int compare(sv_number a, sv_number b)
{
    sv_bounds first = bounds_of(a, 0), second = bounds_of(b, 0);
    if (!sv_less(first.upper, second.lower) && !sv_less(second.upper, first.lower))
        sv_refuse("the bounds do not tell %s from %s; compare sv_lower and sv_upper, or ask for "
                  "more digits",
                  sv_fraction(a), sv_fraction(b));
    return sv_cmp(first.lower, second.lower);
}

/* Each operation is monotone in each operand, so its extremes are at the corners. */
static sv_number at_corners(sv_number (*operation)(sv_number, sv_number), sv_number a, sv_number b)
{
    sv_bounds first = bounds_of(a, 0), second = bounds_of(b, 0), all = {0};
    for (int corner = 0; corner < 4; corner++) {
        sv_number x = operation(corner & 1 ? first.upper : first.lower,
                                corner & 2 ? second.upper : second.lower);
        all.lower = !corner || sv_less(x, all.lower) ? x : all.lower;
        all.upper = !corner || sv_less(all.upper, x) ? x : all.upper;
    }
    return sv_enclosure(all.lower, all.upper);
}

static sv_number add(sv_number a, sv_number b)
{
    sv_bounds first = bounds_of(a, 0), second = bounds_of(b, 0);
    return sv_enclosure(sv_add(first.lower, second.lower), sv_add(first.upper, second.upper));
}

static sv_number subtract(sv_number a, sv_number b)
{
    sv_bounds first = bounds_of(a, 0), second = bounds_of(b, 0);
    return sv_enclosure(sv_sub(first.lower, second.upper), sv_sub(first.upper, second.lower));
}

static sv_number multiply(sv_number a, sv_number b)
{
    return at_corners(sv_number_mul, a, b);
}

static sv_number divide(sv_number a, sv_number b)
{
    sv_cmp(b, 0); /* refuses bounds that are not clear of 0 */
    return at_corners(sv_number_div, a, b);
}

static const sv_kind kind = {
    "known only within bounds", ascii,           show, compare, add, subtract, multiply, divide,
    .bounds = bounds_of,        .is_vague = true};

sv_number sv_enclosure(sv_number lower, sv_number upper)
{
    if (lower.bits == upper.bits)
        return lower;
    if (!sv_is_finite(lower) || !sv_is_finite(upper) || sv_less(upper, lower))
        sv_refuse("an enclosure needs two fractions, the lesser first");
    return sv_box(&(enclosure){&kind, {lower, upper}}, sizeof(enclosure));
}

sv_number sv_lower(sv_number a)
{
    return sv_kind_of(a) == &kind ? bounds_of(a, 0).lower : a;
}

sv_number sv_upper(sv_number a)
{
    return sv_kind_of(a) == &kind ? bounds_of(a, 0).upper : a;
}
