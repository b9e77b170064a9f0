/* Infinite expectations. */
#include "base/stop.h"
#include "number/kind.h"

typedef struct {
    const sv_kind *kind;
    long sign;
} infinity;

/* 0 for a fraction. */
static long side_of(sv_number a)
{
    return sv_kind_of(a) ? ((const infinity *)sv_unbox(a))->sign : 0;
}

static const char *ascii(sv_number a)
{
    return side_of(a) > 0 ? "infinity" : "-infinity";
}

static sv_shown show(sv_number a)
{
    return side_of(a) > 0 ? (sv_shown){"∞", "\\infty", .is_formula = true}
                          : (sv_shown){"−∞", "-\\infty", .is_formula = true};
}

static int compare(sv_number a, sv_number b)
{
    return (side_of(a) > side_of(b)) - (side_of(a) < side_of(b));
}

static sv_number add(sv_number a, sv_number b)
{
    if (side_of(a) == -side_of(b))
        sv_refuse("infinity less infinity has no value");
    return side_of(a) ? a : b;
}

static sv_number multiply(sv_number a, sv_number b)
{
    if (!a.bits || !b.bits)
        sv_refuse("infinity times 0 has no value");
    return sv_infinity(sv_cmp(a, 0) * sv_cmp(b, 0));
}

static sv_number subtract(sv_number a, sv_number b)
{
    return add(a, sv_mul(b, -1));
}

sv_number sv_infinity(int sign)
{
    static const sv_kind kind = {"infinite", ascii, show, compare, add, subtract, multiply};
    return sv_box(&(infinity){&kind, sign < 0 ? -1 : 1}, sizeof(infinity));
}
