/* The representation of numbers, and their arithmetic. */
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/kind.h"
#include "number/view.h"

_Static_assert(sizeof(sv_number) == 8 && sizeof(mp_limb_t) == 8, "Selvage needs a 64-bit machine");

enum { MOST_BITS = 1 << 30 };

typedef struct {
    const sv_kind *kind;                   /* NULL */
    long numerator_size, denominator_size; /* in limbs, signed as in GMP */
    mp_limb_t limbs[];
} box;

mpq_srcptr sv_view(sv_number_view *view, sv_number a)
{
    if (sv_is_small(a)) {
        long top = sv_small_numerator(a);
        view->limbs[0] = (mp_limb_t)labs(top);
        view->limbs[1] = (mp_limb_t)sv_small_denominator(a);
        mpz_roinit_n(mpq_numref(view->q), view->limbs, top < 0 ? -1 : 1);
        mpz_roinit_n(mpq_denref(view->q), view->limbs + 1, 1);
    } else {
        const box *b = sv_unbox(a);
        if (b->kind)
            sv_refuse("%s is %s, and a fraction is needed here%s", sv_brief(a), b->kind->noun,
                      b->kind->is_symbolic ? "; sv_formula_of solves a game with a symbol" : "");
        mpz_roinit_n(mpq_numref(view->q), b->limbs, b->numerator_size);
        mpz_roinit_n(mpq_denref(view->q), b->limbs + labs(b->numerator_size), b->denominator_size);
    }
    return view->q;
}

sv_number sv_box(const void *contents, size_t size)
{
    return (sv_number){(const struct sv_exact *)((const char *)sv_intern(contents, size) + 1)};
}

/* The kind that an operation on a and b belongs to, or NULL for fractions. */
static const sv_kind *kind_for(sv_number a, sv_number b)
{
    const sv_kind *first = sv_kind_of(a), *second = sv_kind_of(b);
    if (first && second && first != second)
        sv_refuse("%s is %s, but %s is %s", sv_brief(a), first->noun, sv_brief(b), second->noun);
    return first ? first : second;
}

/* Returns from the caller, if the operation belongs to a kind that has it. */
#define PASS_TO_KIND(operation, a, b)     \
    const sv_kind *kind = kind_for(a, b); \
    if (kind && kind->operation)          \
    return kind->operation(a, b)

static bool fits(long top, long bottom)
{
    return labs(top) <= INT32_MAX && bottom <= INT32_MAX;
}

static sv_number from_lowest_terms(mpz_srcptr top, mpz_srcptr bottom)
{
    if (mpz_sizeinbase(top, 2) < 32 && mpz_sizeinbase(bottom, 2) < 32)
        return SV_SMALL(mpz_get_si(top), mpz_get_si(bottom));
    size_t above = mpz_size(top), below = mpz_size(bottom);
    size_t size = sizeof(box) + (above + below) * sizeof(mp_limb_t);
    box *b = sv_allocate(1, size);
    b->numerator_size = mpz_sgn(top) * (long)above;
    b->denominator_size = (long)below;
    memcpy(b->limbs, mpz_limbs_read(top), above * sizeof(mp_limb_t));
    memcpy(b->limbs + above, mpz_limbs_read(bottom), below * sizeof(mp_limb_t));
    sv_number a = sv_box(b, size);
    free(b);
    return a;
}

/* Clears q, which is in lowest terms. */
static sv_number take(mpq_ptr q)
{
    sv_number a = from_lowest_terms(mpq_numref(q), mpq_denref(q));
    mpq_clear(q);
    return a;
}

sv_number sv_from_mpz(mpz_srcptr z)
{
    return from_lowest_terms(z, mpq_denref(SV_MPQ(SV_ONE)));
}

/* mpq_set_ui(q, 2, 4) leaves q out of lowest terms, and authors forget that. */
sv_number sv_from_mpq(mpq_srcptr q)
{
    if (mpz_sgn(mpq_denref(q)) == 0)
        sv_refuse("division by zero");
    mpq_t reduced;
    mpq_init(reduced);
    mpz_set(mpq_numref(reduced), mpq_numref(q));
    mpz_set(mpq_denref(reduced), mpq_denref(q));
    mpq_canonicalize(reduced);
    return take(reduced);
}

sv_number sv_from_mpfr(mpfr_srcptr x)
{
    if (!mpfr_number_p(x))
        sv_refuse("an mpfr_t that is infinite or not a number has no exact value");
    mpq_t q;
    mpq_init(q);
    mpfr_get_q(q, x);
    return take(q);
}

static sv_number from_magnitude(unsigned __int128 n, int sign)
{
    mp_limb_t limbs[] = {(mp_limb_t)n, (mp_limb_t)(n >> 64)};
    mpz_t z;
    return sv_from_mpz(mpz_roinit_n(z, limbs, 2L * sign));
}

sv_number sv_from_unsigned(unsigned __int128 n)
{
    return from_magnitude(n, 1);
}

sv_number sv_from_wide(__int128 n)
{
    return n < 0 ? from_magnitude(-(unsigned __int128)n, -1)
                 : from_magnitude((unsigned __int128)n, 1);
}

static sv_number by_gmp(void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), sv_number a,
                        sv_number b)
{
    mpq_t result;
    mpq_init(result);
    operation(result, SV_MPQ(a), SV_MPQ(b));
    return take(result);
}

/* Rules do arithmetic on small probabilities at every position, so it must not allocate. Terms
 * below 2^31 cannot overflow a long in one operation. */
static sv_number reduce(long top, long bottom)
{
    if (bottom == 1 && fits(top, 1))
        return SV_SMALL(top, 1);
    long divisor = labs(top);
    for (long rest = labs(bottom); rest;) {
        long remainder = divisor % rest;
        divisor = rest;
        rest = remainder;
    }
    divisor = bottom < 0 ? -divisor : divisor;
    top /= divisor;
    bottom /= divisor;
    if (fits(top, bottom))
        return SV_SMALL(top, bottom);
    mpq_t q;
    mpq_init(q);
    mpq_set_si(q, top, (unsigned long)bottom);
    return take(q);
}

#define TOP sv_small_numerator
#define BOTTOM sv_small_denominator

static bool both_small(sv_number a, sv_number b)
{
    return sv_is_small(a) && sv_is_small(b);
}

sv_number sv_number_add(sv_number a, sv_number b)
{
    PASS_TO_KIND(add, a, b);
    return both_small(a, b) ? reduce(TOP(a) * BOTTOM(b) + TOP(b) * BOTTOM(a), BOTTOM(a) * BOTTOM(b))
                            : by_gmp(mpq_add, a, b);
}

sv_number sv_number_sub(sv_number a, sv_number b)
{
    PASS_TO_KIND(sub, a, b);
    return both_small(a, b) ? reduce(TOP(a) * BOTTOM(b) - TOP(b) * BOTTOM(a), BOTTOM(a) * BOTTOM(b))
                            : by_gmp(mpq_sub, a, b);
}

sv_number sv_number_mul(sv_number a, sv_number b)
{
    PASS_TO_KIND(mul, a, b);
    return both_small(a, b) ? reduce(TOP(a) * TOP(b), BOTTOM(a) * BOTTOM(b))
                            : by_gmp(mpq_mul, a, b);
}

sv_number sv_number_div(sv_number a, sv_number b)
{
    if (!b.bits)
        sv_refuse("division by zero");
    PASS_TO_KIND(div, a, b);
    return both_small(a, b) ? reduce(TOP(a) * BOTTOM(b), BOTTOM(a) * TOP(b))
                            : by_gmp(mpq_div, a, b);
}

int sv_number_cmp(sv_number a, sv_number b)
{
    PASS_TO_KIND(compare, a, b);
    long order =
        both_small(a, b) ? TOP(a) * BOTTOM(b) - TOP(b) * BOTTOM(a) : mpq_cmp(SV_MPQ(a), SV_MPQ(b));
    return (order > 0) - (order < 0);
}

sv_number sv_number_pow(sv_number a, sv_number n)
{
    PASS_TO_KIND(pow, a, n);
    if (!sv_is_integer(n))
        sv_refuse("an exponent must be an integer, not %s", sv_brief(n));
    mpz_srcptr exponent = mpq_numref(SV_MPQ(n));
    mpq_srcptr base = SV_MPQ(mpz_sgn(exponent) < 0 ? sv_number_div(SV_ONE, a) : a);
    /* Only 0, 1 and -1 have a longer exponent within reach, and then its parity is enough. */
    unsigned long times =
        mpz_size(exponent) > 1 ? ULONG_MAX - mpz_even_p(exponent) : mpz_get_ui(exponent);
    size_t bits = mpz_sizeinbase(mpq_numref(base), 2) + mpz_sizeinbase(mpq_denref(base), 2) - 2;
    if (bits && times > MOST_BITS / bits)
        sv_give_up("%s to the power of %s is too large: it has more than 2^30 bits", sv_brief(a),
                   sv_brief(n));
    mpq_t power;
    mpq_init(power);
    mpz_pow_ui(mpq_numref(power), mpq_numref(base), times);
    mpz_pow_ui(mpq_denref(power), mpq_denref(base), times);
    return take(power);
}

sv_number sv_number_binomial(sv_number n, sv_number k)
{
    long chosen = sv_get_long(k);
    mpq_t ways;
    mpq_init(ways);
    mpq_set_si(ways, chosen < 0 ? 0 : sv_get_long(n), 1);
    if (chosen >= 0)
        mpz_bin_ui(mpq_numref(ways), mpq_numref(ways), (unsigned long)chosen);
    return take(ways);
}

sv_number sv_floor(sv_number a)
{
    if (sv_is_small(a))
        return sv_num(TOP(a) / BOTTOM(a) - (TOP(a) % BOTTOM(a) < 0));
    mpq_t whole;
    mpq_init(whole);
    mpz_fdiv_q(mpq_numref(whole), mpq_numref(SV_MPQ(a)), mpq_denref(SV_MPQ(a)));
    return take(whole);
}

sv_number sv_numerator(sv_number a)
{
    return sv_from_mpz(mpq_numref(SV_MPQ(a)));
}

sv_number sv_denominator(sv_number a)
{
    return sv_from_mpz(mpq_denref(SV_MPQ(a)));
}

bool sv_is_finite(sv_number a)
{
    return !sv_kind_of(a);
}

bool sv_is_vague(sv_number a)
{
    return sv_kind_of(a) && sv_kind_of(a)->is_vague;
}

bool sv_boxes_equal(sv_number a, sv_number b)
{
    return sv_is_vague(a) || sv_is_vague(b) ? sv_number_cmp(a, b) == 0 : a.bits == b.bits;
}

bool sv_is_integer(sv_number a)
{
    return sv_is_small(a) ? BOTTOM(a) == 1
                          : !sv_kind_of(a) && mpz_cmp_ui(mpq_denref(SV_MPQ(a)), 1) == 0;
}

long sv_get_long(sv_number a)
{
    mpq_srcptr q = SV_MPQ(a);
    if (!sv_is_integer(a) || !mpz_fits_slong_p(mpq_numref(q)))
        sv_refuse("%s is not an integer that fits a long", sv_fraction(a));
    return mpz_get_si(mpq_numref(q));
}

void sv_get_mpq(mpq_ptr out, sv_number a)
{
    mpq_set(out, SV_MPQ(a));
}

void sv_get_mpfr(mpfr_ptr out, sv_number a, mpfr_rnd_t rounding)
{
    mpfr_set_q(out, SV_MPQ(a), rounding);
}
