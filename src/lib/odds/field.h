/* The arithmetic in which a chain is solved. One elimination serves doubles, fractions, MPFR
 * numbers and rational functions. */
#ifndef SV_ODDS_FIELD_H
#define SV_ODDS_FIELD_H

#include "selvage/number.h"

typedef struct sv_vector sv_vector;
typedef struct sv_chain sv_chain;

/* An element may be moved in memory. A result is never one of the operands. */
typedef struct {
    size_t size;
    bool is_exact;
    void (*init)(void *x);
    void (*clear)(void *x);
    void (*set)(void *x, sv_number a);
    void (*copy)(void *x, const void *a);
    void (*add_product)(void *x, const void *coefficient, const void *a);
    void (*divide)(void *x, const void *positive);
    /* The rest may be NULL. */
    void (*settle)(void *x); /* tidies a finished sum */
    sv_number (*number)(const void *x);
    int (*compare)(const void *a, const void *b);      /* 0 if they are too close to tell */
    void (*import)(void *x, mpq_srcptr q, long scale); /* a double takes q / 2^scale, to fit */
    void (*solve_densely)(const sv_chain *chain, sv_vector *x, bool backwards);
} sv_field;

/* Fractions are mpq_t that need not be in lowest terms: a value's numerator may be huge beside its
 * denominator, and reducing after each operation would take most of the time. */
extern const sv_field sv_doubles, sv_fractions;

/* mpfr_t, and pairs of them, rounded outwards, that enclose a number which is not negative.
 * Elements have the precision that was set when they were made. */
extern const sv_field sv_reals, sv_intervals;
extern mpfr_prec_t sv_real_precision;

/* Elements stay initialised when it shrinks, so that their memory is used again. */
struct sv_vector {
    const sv_field *field;
    unsigned char *at;
    size_t ready, room;
};

/* Makes it hold at least `count` elements, of any value. */
void sv_vector_reserve(sv_vector *v, size_t count);
void sv_vector_clear(sv_vector *v);

static inline void *sv_entry(const sv_vector *v, size_t i)
{
    return v->at + i * v->field->size;
}

/* Recent numbers, as elements. */
enum { SV_SCALAR_BITS = 6 };

typedef struct {
    sv_vector elements;
    sv_number numbers[1 << SV_SCALAR_BITS];
} sv_scalars;

/* Valid until the next call. */
const void *sv_scalar(sv_scalars *scalars, sv_number a);

#endif
