/* Exact rational numbers of any size. Probabilities are numbers too. */
#ifndef SELVAGE_NUMBER_H
#define SELVAGE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include <gmp.h>
#include <mpfr.h>

/* A handle, equal for equal numbers, and all zero for 0. It is a struct so that C's operators
 * refuse it, and holds a pointer so that `.p = 0.5` and `.p = 1` do not compile.
 *
 * A fraction whose terms fit 32 bits is held in the handle: the numerator in the upper half, and
 * twice (denominator - 1) in the lower. Any other is interned, and its address has the low bit set.
 * Interned numbers are never freed, so a loop over millions of long fractions should use mpq_t. */
typedef struct {
    const struct sv_exact *bits;
} sv_number;

typedef sv_number sv_prob;

#define SV_SMALL(numerator, denominator)                                           \
    ((sv_number){(const struct sv_exact *)((uint64_t)(uint32_t)(numerator) << 32 | \
                                           ((uint64_t)(denominator)-1) << 1)})
#define SV_HALF SV_SMALL(1, 2)
#define SV_ONE SV_SMALL(1, 1)

/* The exact value of an integer, mpz_t, mpq_t, mpfr_t or sv_number. Every operation below converts
 * its arguments in this way. A double is a compile error. */
#define sv_num(x)                              \
    _Generic((x), sv_number                    \
             : sv_from_number, mpz_ptr         \
             : sv_from_mpz, mpz_srcptr         \
             : sv_from_mpz, mpq_ptr            \
             : sv_from_mpq, mpq_srcptr         \
             : sv_from_mpq, mpfr_ptr           \
             : sv_from_mpfr, mpfr_srcptr       \
             : sv_from_mpfr, unsigned __int128 \
             : sv_from_unsigned, float         \
             : sv_inexact, double              \
             : sv_inexact, long double         \
             : sv_inexact, default             \
             : sv_from_integer)(x)

/* Reads "7", "-3/5", "0.45" or "1e-6", exactly. */
sv_number sv_exact(const char *text);

#define sv_add(a, b) sv_number_add(sv_num(a), sv_num(b))
#define sv_sub(a, b) sv_number_sub(sv_num(a), sv_num(b))
#define sv_mul(a, b) sv_number_mul(sv_num(a), sv_num(b))
#define sv_div(a, b) sv_number_div(sv_num(a), sv_num(b))
#define sv_pow(a, n) sv_number_pow(sv_num(a), sv_num(n))
#define sv_ratio(a, b) sv_div(a, b)
#define sv_not(p) sv_number_not(sv_num(p))
#define sv_binomial(n, k) sv_number_binomial(sv_num(n), sv_num(k))
sv_number sv_floor(sv_number a);
sv_number sv_numerator(sv_number a);
sv_number sv_denominator(sv_number a);

/* Negative, zero or positive as a is less than, equal to or greater than b. */
#define sv_cmp(a, b) sv_number_cmp(sv_num(a), sv_num(b))
#define sv_less(a, b) (sv_cmp(a, b) < 0)
#define sv_equal(a, b) sv_number_equal(sv_num(a), sv_num(b))

/* A handle may also stand for an infinite expectation, for a number between proved bounds, or for
 * an ordinal, a tuple, a root or a function of a symbol. This is true only of a fraction. */
bool sv_is_finite(sv_number a);
#define SV_INFINITY sv_infinity(1)
sv_number sv_infinity(int sign);

/* Arithmetic on an enclosure gives another. A comparison or a decimal that its bounds do not settle
 * is refused. Any other number is its own bounds. */
sv_number sv_enclosure(sv_number lower, sv_number upper);
sv_number sv_lower(sv_number a);
sv_number sv_upper(sv_number a);

/* Conversions out. The first requires an integer that fits; the last rounds correctly. */
long sv_get_long(sv_number a);
void sv_get_mpq(mpq_ptr out, sv_number a);
void sv_get_mpfr(mpfr_ptr out, sv_number a, mpfr_rnd_t rounding);

/* Texts: "3/5"; "0.60", rounded correctly with ties to even; "60.0%"; "616,696". */
#define sv_fraction(a) sv_number_text(sv_num(a))
#define sv_decimal(a, places) sv_number_decimal(sv_num(a), places)
#define sv_percent(a, places) sv_number_percent(sv_num(a), places)
#define sv_commas(a) sv_number_commas(sv_num(a))

/* The functions behind the macros. */
sv_number sv_from_mpz(mpz_srcptr z);
sv_number sv_from_mpq(mpq_srcptr q);
sv_number sv_from_mpfr(mpfr_srcptr x);
sv_number sv_from_unsigned(unsigned __int128 n);
sv_number sv_from_wide(__int128 n);
sv_number sv_inexact(long double x) __attribute__((
    error("a double is not exact; use sv_ratio(3, 5), sv_exact(\"0.6\") or an mpq_t")));
sv_number sv_number_add(sv_number a, sv_number b);
sv_number sv_number_sub(sv_number a, sv_number b);
sv_number sv_number_mul(sv_number a, sv_number b);
sv_number sv_number_div(sv_number a, sv_number b);
sv_number sv_number_pow(sv_number a, sv_number n);
sv_number sv_number_binomial(sv_number n, sv_number k);
bool sv_boxes_equal(sv_number a, sv_number b);
int sv_number_cmp(sv_number a, sv_number b);
const char *sv_number_text(sv_number a);
const char *sv_number_decimal(sv_number a, long places);
const char *sv_number_percent(sv_number a, long places);
const char *sv_number_commas(sv_number a);

static inline bool sv_is_small(sv_number a)
{
    return !((uintptr_t)a.bits & 1);
}

static inline bool sv_number_equal(sv_number a, sv_number b)
{
    return sv_is_small(a) && sv_is_small(b) ? a.bits == b.bits : sv_boxes_equal(a, b);
}

static inline long sv_small_numerator(sv_number a)
{
    return (int32_t)((uintptr_t)a.bits >> 32);
}

static inline long sv_small_denominator(sv_number a)
{
    return (long)((uint32_t)(uintptr_t)a.bits >> 1) + 1;
}

static inline sv_number sv_from_number(sv_number a)
{
    return a;
}

static inline sv_number sv_from_integer(__int128 n)
{
    return n >= -INT32_MAX && n <= INT32_MAX ? SV_SMALL(n, 1) : sv_from_wide(n);
}

static inline sv_number sv_number_not(sv_number p)
{
    long top = sv_small_numerator(p), bottom = sv_small_denominator(p);
    return sv_is_small(p) && top >= 0 ? SV_SMALL(bottom - top, bottom) : sv_number_sub(SV_ONE, p);
}

#endif
