/* The fields of MPFR numbers. */
#include "number/view.h"
#include "odds/field.h"

/* So many of the last bits are taken to be noise. */
enum { NOISE = 24 };

mpfr_prec_t sv_real_precision = MPFR_PREC_MIN;

static void init_real(void *x)
{
    mpfr_init2(x, sv_real_precision);
    mpfr_set_zero(x, 1);
}

static void clear_real(void *x)
{
    mpfr_clear(x);
}

static void set_real(void *x, sv_number a)
{
    sv_get_mpfr(x, a, MPFR_RNDN);
}

static void copy_real(void *x, const void *a)
{
    mpfr_set((mpfr_ptr)x, (mpfr_srcptr)a, MPFR_RNDN);
}

static void add_reals(void *x, const void *coefficient, const void *a)
{
    mpfr_fma(x, coefficient, a, x, MPFR_RNDN);
}

static void divide_real(void *x, const void *positive)
{
    mpfr_div(x, x, positive, MPFR_RNDN);
}

static int compare_reals(const void *a, const void *b)
{
    mpfr_srcptr x = a, y = b;
    MPFR_DECL_INIT(difference, 32);
    mpfr_sub(difference, x, y, MPFR_RNDN);
    bool is_noise = mpfr_regular_p(x) && mpfr_regular_p(difference) &&
                    mpfr_get_exp(difference) < mpfr_get_exp(x) - mpfr_get_prec(x) + NOISE;
    return is_noise ? 0 : mpfr_sgn(difference);
}

static void import_real(void *x, mpq_srcptr q, long scale)
{
    (void)scale;
    mpfr_set_z(x, mpq_numref(q), MPFR_RNDN);
    mpfr_div_z(x, x, mpq_denref(q), MPFR_RNDN);
}

const sv_field sv_reals = {sizeof(mpfr_t), false,       init_real,
                           clear_real,     set_real,    copy_real,
                           add_reals,      divide_real, .compare = compare_reals,
                           import_real};

typedef struct {
    mpfr_t lower, upper;
} interval;

static void init_interval(void *x)
{
    init_real(((interval *)x)->lower);
    init_real(((interval *)x)->upper);
}

static void clear_interval(void *x)
{
    mpfr_clears(((interval *)x)->lower, ((interval *)x)->upper, (mpfr_ptr)NULL);
}

static void set_interval(void *x, sv_number a)
{
    sv_get_mpfr(((interval *)x)->lower, a, MPFR_RNDD);
    sv_get_mpfr(((interval *)x)->upper, a, MPFR_RNDU);
}

static void copy_interval(void *x, const void *a)
{
    mpfr_set(((interval *)x)->lower, ((const interval *)a)->lower, MPFR_RNDD);
    mpfr_set(((interval *)x)->upper, ((const interval *)a)->upper, MPFR_RNDU);
}

static void add_intervals(void *x, const void *coefficient, const void *a)
{
    interval *sum = x;
    const interval *c = coefficient, *term = a;
    mpfr_fma(sum->lower, c->lower, term->lower, sum->lower, MPFR_RNDD);
    mpfr_fma(sum->upper, c->upper, term->upper, sum->upper, MPFR_RNDU);
}

static void divide_interval(void *x, const void *positive)
{
    interval *quotient = x;
    const interval *by = positive;
    mpfr_div(quotient->lower, quotient->lower, by->upper, MPFR_RNDD);
    mpfr_div(quotient->upper, quotient->upper, by->lower, MPFR_RNDU);
}

static sv_number interval_number(const void *x)
{
    return sv_enclosure(sv_num(((const interval *)x)->lower), sv_num(((const interval *)x)->upper));
}

const sv_field sv_intervals = {sizeof(interval), false,           init_interval,
                               clear_interval,   set_interval,    copy_interval,
                               add_intervals,    divide_interval, .number = interval_number};
