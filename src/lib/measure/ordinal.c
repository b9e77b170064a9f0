/* Arithmetic on ordinals below ε₀. An infinite one is interned as its Cantor normal form, so equal
 * ordinals have equal handles. */
#include "measure/ordinal.h"

#include <alloca.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"

enum { MOST_TERMS = 10000 };

typedef struct {
    const sv_kind *kind;
    long height, count;
    sv_term at[];
} form;

#define NEW_FORM(terms) start_form(alloca(sizeof(form) + (size_t)(terms) * sizeof(sv_term)))

static form *start_form(form *f)
{
    f->kind = &sv_ordinal_kind;
    f->count = 0;
    return f;
}

static bool is_infinite(sv_number a)
{
    return sv_kind_of(a) == &sv_ordinal_kind;
}

/* A natural's one term is put in `own`. */
static sv_terms view(sv_ordinal a, sv_term *own)
{
    if (is_infinite(a)) {
        const form *f = sv_unbox(a);
        return (sv_terms){f->count, f->at};
    }
    if (!sv_is_integer(a) || sv_less(a, 0))
        sv_refuse("%s is not an ordinal", sv_brief(a));
    *own = (sv_term){.coefficient = a};
    return (sv_terms){a.bits != NULL, own};
}

#define TERMS(a) view(a, &(sv_term){0})

/* Appends a term whose exponent is no greater than the last. */
static void append(form *f, sv_ordinal exponent, sv_number coefficient)
{
    sv_term *last = f->count ? &f->at[f->count - 1] : NULL;
    if (last && last->exponent.bits == exponent.bits)
        last->coefficient = sv_add(last->coefficient, coefficient);
    else
        f->at[f->count++] = (sv_term){exponent, coefficient};
}

static sv_ordinal finish(form *f)
{
    if (!f->count || !f->at[0].exponent.bits)
        return f->count ? f->at[0].coefficient : sv_num(0);
    sv_ordinal top = f->at[0].exponent;
    f->height = is_infinite(top) ? ((const form *)sv_unbox(top))->height + 1 : 1;
    if (f->height > SV_TALLEST_ORDINAL || f->count > MOST_TERMS)
        sv_give_up("an ordinal passes the limit of %d terms, or %d levels of exponents", MOST_TERMS,
                   SV_TALLEST_ORDINAL);
    return sv_box(f, sizeof *f + (size_t)f->count * sizeof(sv_term));
}

static int compare(sv_ordinal a, sv_ordinal b)
{
    if (a.bits == b.bits)
        return 0;
    if (!is_infinite(a) || !is_infinite(b))
        return is_infinite(a) ? 1 : is_infinite(b) ? -1 : sv_number_cmp(a, b);
    const form *f = sv_unbox(a), *g = sv_unbox(b);
    for (long i = 0; i < f->count && i < g->count; i++) {
        if (f->at[i].exponent.bits != g->at[i].exponent.bits)
            return compare(f->at[i].exponent, g->at[i].exponent);
        if (f->at[i].coefficient.bits != g->at[i].coefficient.bits)
            return sv_number_cmp(f->at[i].coefficient, g->at[i].coefficient);
    }
    return f->count < g->count ? -1 : 1;
}

static sv_ordinal monomial(sv_ordinal exponent, sv_number coefficient)
{
    form *f = NEW_FORM(1);
    append(f, exponent, coefficient);
    return finish(f);
}

sv_ordinal sv_ordinal_power(sv_ordinal exponent)
{
    TERMS(exponent);
    return monomial(exponent, SV_ONE);
}

/* The first term of b swallows the lesser terms of a. */
static sv_ordinal sum(sv_ordinal a, sv_ordinal b)
{
    sv_terms s = TERMS(a), t = TERMS(b);
    form *f = NEW_FORM(s.count + t.count);
    for (long i = 0; i < s.count && (!t.count || compare(s.at[i].exponent, t.at->exponent) >= 0);
         i++)
        append(f, s.at[i].exponent, s.at[i].coefficient);
    for (long j = 0; j < t.count; j++)
        append(f, t.at[j].exponent, t.at[j].coefficient);
    return finish(f);
}

sv_ordinal sv_ordinal_natural_sum(sv_ordinal a, sv_ordinal b)
{
    sv_terms s = TERMS(a), t = TERMS(b);
    if (!s.count || !t.count)
        return s.count ? a : b;
    form *f = NEW_FORM(s.count + t.count);
    for (long i = 0, j = 0; i < s.count || j < t.count;) {
        bool from_a =
            j == t.count || (i < s.count && compare(s.at[i].exponent, t.at[j].exponent) >= 0);
        sv_term next = from_a ? s.at[i++] : t.at[j++];
        append(f, next.exponent, next.coefficient);
    }
    return finish(f);
}

/* Times an infinite term, only a's leading exponent is left. Times a finite one, only its leading
 * coefficient changes. */
static sv_ordinal product(sv_ordinal a, sv_ordinal b)
{
    sv_terms s = TERMS(a), t = TERMS(b);
    form *f = NEW_FORM(s.count + t.count);
    for (long j = 0; s.count && j < t.count; j++) {
        sv_term by = t.at[j];
        if (by.exponent.bits)
            append(f, sum(s.at->exponent, by.exponent), by.coefficient);
        for (long i = 0; !by.exponent.bits && i < s.count; i++)
            append(f, s.at[i].exponent,
                   i ? s.at[i].coefficient : sv_mul(s.at->coefficient, by.coefficient));
    }
    return finish(f);
}

sv_ordinal sv_ordinal_natural_product(sv_ordinal a, sv_ordinal b)
{
    sv_terms s = TERMS(a), t = TERMS(b);
    sv_ordinal total = sv_num(0);
    form *f = NEW_FORM(s.count);
    for (long j = 0; j < t.count; j++) {
        f->count = 0;
        for (long i = 0; i < s.count; i++)
            append(f, sv_natural_sum(s.at[i].exponent, t.at[j].exponent),
                   sv_mul(s.at[i].coefficient, t.at[j].coefficient));
        total = sv_natural_sum(total, finish(f));
    }
    return total;
}

static sv_ordinal finite_power(sv_ordinal a, sv_number n)
{
    if (!is_infinite(a))
        return sv_pow(a, n);
    /* Of each factor but the last, a limit keeps only its greatest exponent. Any other ordinal
     * gains terms with each factor, and soon has too many. */
    sv_terms s = TERMS(a);
    if (n.bits && s.at[s.count - 1].exponent.bits)
        return product(sv_omega_to(product(s.at->exponent, sv_sub(n, 1))), a);
    sv_ordinal result = SV_ONE;
    mpz_srcptr bits = mpq_numref(SV_MPQ(n));
    for (size_t bit = mpz_sizeinbase(bits, 2); bit--;) {
        result = product(result, result);
        if (mpz_tstbit(bits, bit))
            result = product(result, a);
    }
    return result;
}

/* With b = ω·c + n, a^b is a^(ω·c) · a^n. The first is ω^c for a finite a, and otherwise ω^(e·ω·c)
 * for a's leading exponent e. */
static sv_ordinal power(sv_ordinal a, sv_ordinal b)
{
    sv_terms s = TERMS(a), t = TERMS(b);
    if (!s.count || sv_equal(a, 1))
        return a;
    form *f = NEW_FORM(t.count);
    sv_number n = sv_num(0);
    for (long j = 0; j < t.count; j++) {
        sv_ordinal e = t.at[j].exponent;
        if (e.bits)
            append(f, is_infinite(a) || is_infinite(e) ? e : sv_sub(e, 1), t.at[j].coefficient);
        else
            n = t.at[j].coefficient;
    }
    sv_ordinal exponent = is_infinite(a) ? product(s.at->exponent, finish(f)) : finish(f);
    return product(sv_omega_to(exponent), finite_power(a, n));
}

const sv_kind sv_ordinal_kind = {"an ordinal", sv_ordinal_ascii, sv_show_ordinal, compare,
                                 .add = sum,   .mul = product,   .pow = power};

sv_terms sv_terms_of(sv_ordinal a)
{
    sv_terms terms = TERMS(a);
    if (!is_infinite(a))
        terms.at = sv_intern(terms.at, sizeof *terms.at);
    return terms;
}
