#include "odds/field.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "number/view.h"
#include "odds/dense.h"

void sv_vector_reserve(sv_vector *v, size_t count)
{
    if (count > v->room)
        v->at = sv_resize(v->at, v->room = count + count / 2, v->field->size);
    for (; v->ready < count; v->ready++)
        v->field->init(sv_entry(v, v->ready));
}

void sv_vector_clear(sv_vector *v)
{
    while (v->ready)
        v->field->clear(sv_entry(v, --v->ready));
    free(v->at);
    *v = (sv_vector){v->field};
}

/* A new element is 0, as a new key is. */
const void *sv_scalar(sv_scalars *scalars, sv_number a)
{
    size_t slot = (uintptr_t)a.bits * 0x9E3779B97F4A7C15 >> (64 - SV_SCALAR_BITS);
    if (!scalars->elements.ready)
        sv_vector_reserve(&scalars->elements, 1 << SV_SCALAR_BITS);
    void *x = sv_entry(&scalars->elements, slot);
    if (scalars->numbers[slot].bits != a.bits)
        scalars->elements.field->set(x, scalars->numbers[slot] = a);
    return x;
}

static void zero_double(void *x)
{
    *(double *)x = 0;
}

static void set_double(void *x, sv_number a)
{
    *(double *)x = sv_is_small(a) ? (double)sv_small_numerator(a) / (double)sv_small_denominator(a)
                                  : mpq_get_d(SV_MPQ(a));
}

static void copy_double(void *x, const void *a)
{
    *(double *)x = *(const double *)a;
}

static void add_doubles(void *x, const void *coefficient, const void *a)
{
    *(double *)x += *(const double *)coefficient * *(const double *)a;
}

static void divide_double(void *x, const void *positive)
{
    *(double *)x /= *(const double *)positive;
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b, slack = 1e-13 * (fabs(x) + fabs(y));
    return (x > y + slack) - (x < y - slack);
}

static void import_double(void *x, mpq_srcptr q, long scale)
{
    long above, below;
    double ratio = mpz_get_d_2exp(&above, mpq_numref(q)) / mpz_get_d_2exp(&below, mpq_denref(q));
    *(double *)x = scalbln(ratio, above - below - scale);
}

const sv_field sv_doubles = {sizeof(double), false,         zero_double,
                             zero_double,    set_double,    copy_double,
                             add_doubles,    divide_double, .compare = compare_doubles,
                             import_double};

/* Shorter denominators are not worth a gcd. */
enum { MOST_UNREDUCED_LIMBS = 6 };

static mpz_t common, factor, other;

static void init_fraction(void *x)
{
    static bool is_ready;
    if (!is_ready)
        mpz_inits(common, factor, other, NULL);
    is_ready = true;
    mpq_init(x);
}

static void clear_fraction(void *x)
{
    mpq_clear(x);
}

static void set_fraction(void *x, sv_number a)
{
    sv_get_mpq(x, a);
}

static void copy_fraction(void *x, const void *a)
{
    mpq_set(x, a);
}

static void add_fractions(void *x, const void *coefficient, const void *a)
{
    mpz_ptr top = mpq_numref((mpq_ptr)x), bottom = mpq_denref((mpq_ptr)x);
    mpq_srcptr c = coefficient, q = a;
    mpz_srcptr times = mpq_numref(c);
    if (!mpq_sgn(c) || !mpq_sgn(q))
        return;
    mpz_mul(other, mpq_denref(c), mpq_denref(q));
    if (!mpz_sgn(top)) {
        mpz_swap(bottom, other);
    } else if (mpz_cmp(bottom, other) != 0) {
        mpz_tdiv_qr(factor, common, bottom, other);
        if (mpz_sgn(common)) {
            mpz_gcd(common, common, other);
            mpz_divexact(factor, bottom, common);
            mpz_divexact(other, other, common);
            mpz_mul(top, top, other);
            mpz_mul(bottom, bottom, other);
        }
        mpz_mul(factor, factor, times);
        times = factor;
    }
    mpz_addmul(top, mpq_numref(q), times);
}

static void divide_fraction(void *x, const void *positive)
{
    mpq_ptr q = x;
    mpz_mul(mpq_numref(q), mpq_numref(q), mpq_denref((mpq_srcptr)positive));
    mpz_mul(mpq_denref(q), mpq_denref(q), mpq_numref((mpq_srcptr)positive));
    mpq_canonicalize(q);
}

static void settle_fraction(void *x)
{
    if (mpz_size(mpq_denref((mpq_ptr)x)) > MOST_UNREDUCED_LIMBS)
        mpq_canonicalize(x);
}

static sv_number fraction_number(const void *x)
{
    return sv_from_mpq(x);
}

/* Doubles settle all but near ties, without a pass over the limbs. */
static int compare_fractions(const void *a, const void *b)
{
    mpq_srcptr p = a, q = b;
    long scale = (long)mpz_sizeinbase(mpq_numref(p), 2) - (long)mpz_sizeinbase(mpq_denref(p), 2);
    double x, y;
    import_double(&x, p, scale);
    import_double(&y, q, scale);
    int order = compare_doubles(&x, &y);
    if (order)
        return order;
    mpz_mul(factor, mpq_numref(p), mpq_denref(q));
    mpz_mul(other, mpq_numref(q), mpq_denref(p));
    order = mpz_cmp(factor, other);
    return (order > 0) - (order < 0);
}

const sv_field sv_fractions = {sizeof(mpq_t),     true,
                               init_fraction,     clear_fraction,
                               set_fraction,      copy_fraction,
                               add_fractions,     divide_fraction,
                               settle_fraction,   fraction_number,
                               compare_fractions, .solve_densely = sv_solve_densely};
