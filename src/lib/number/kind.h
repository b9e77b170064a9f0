/* What a handle may stand for besides a fraction. The engine that owns a kind gives its operations,
 * and the calls on numbers pass to them. */
#ifndef SV_NUMBER_KIND_H
#define SV_NUMBER_KIND_H

#include "selvage/show.h"

typedef struct {
    sv_number lower, upper;
} sv_bounds;

/* An operation is given at least one operand of its kind, and the other may be a fraction. One that
 * is NULL is refused. */
typedef struct {
    const char *noun;                /* "an ordinal" */
    const char *(*ascii)(sv_number); /* as it is typed */
    sv_shown (*show)(sv_number);
    int (*compare)(sv_number, sv_number);
    sv_number (*add)(sv_number, sv_number);
    sv_number (*sub)(sv_number, sv_number);
    sv_number (*mul)(sv_number, sv_number);
    sv_number (*div)(sv_number, sv_number);
    sv_number (*pow)(sv_number, sv_number);
    /* Fractions about a real number: at most 10^-places apart, if it is known so well. */
    sv_bounds (*bounds)(sv_number, long places);
    bool is_vague;    /* one handle may stand for different numbers */
    bool is_symbolic; /* it is a function of a parameter */
} sv_kind;

/* The handle of some bytes, which begin with the address of their kind, or NULL for a fraction. */
sv_number sv_box(const void *contents, size_t size);

static inline const void *sv_unbox(sv_number a)
{
    return (const char *)a.bits - 1;
}

static inline const sv_kind *sv_kind_of(sv_number a)
{
    return sv_is_small(a) ? NULL : *(const sv_kind *const *)sv_unbox(a);
}

static inline bool sv_is_symbolic(sv_number a)
{
    return sv_kind_of(a) && sv_kind_of(a)->is_symbolic;
}

/* A number within bounds, to at most so many places: cut short with an ellipsis where the bounds
 * agree in every digit, and otherwise marked as rounded. They must round alike. */
sv_shown sv_show_within(sv_bounds bounds, long places);

/* Stands where a result has no number to give. It equals none, and every operation refuses it. */
sv_number sv_no_number(void);

#endif
