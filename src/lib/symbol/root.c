#include "symbol/root.h"

#include <stdlib.h>

#include <flint/fmpq_poly.h>

#include "base/memory.h"
#include "number/view.h"
#include "selvage/formula.h"
#include "symbol/function.h"

enum { FIRST_PLACES = 9, SHOWN_PLACES = 10 };

typedef struct root {
    sv_number polynomial; /* in x */
    sv_bounds bounds;
    int sign_below; /* of the polynomial, just below the root */
} root;

typedef struct {
    const sv_kind *kind;
    root *root;
} handle;

static root *root_in(sv_number a)
{
    return ((const handle *)sv_unbox(a))->root;
}

static sv_number middle_of(sv_bounds b)
{
    return sv_div(sv_add(b.lower, b.upper), 2);
}

/* No fraction is a root of an irreducible polynomial of degree 2 or more. */
static void halve(root *r)
{
    sv_number middle = middle_of(r->bounds);
    *(sv_cmp(sv_substitute(r->polynomial, middle), 0) == r->sign_below ? &r->bounds.lower
                                                                       : &r->bounds.upper) = middle;
}

static sv_bounds known_bounds(sv_number a)
{
    return sv_kind_of(a) ? root_in(a)->bounds : (sv_bounds){a, a};
}

static sv_bounds bounds_of(sv_number a, long places)
{
    root *r = root_in(a);
    for (sv_number width = sv_pow(10, -places);
         sv_less(width, sv_sub(r->bounds.upper, r->bounds.lower));)
        halve(r);
    return r->bounds;
}

/* Narrows two distinct numbers until their bounds are apart. */
static int compare(sv_number a, sv_number b)
{
    while (a.bits != b.bits) {
        sv_bounds first = known_bounds(a), second = known_bounds(b);
        if (sv_less(first.upper, second.lower) || sv_less(second.upper, first.lower))
            return sv_cmp(first.lower, second.lower);
        if (sv_kind_of(a))
            halve(root_in(a));
        if (sv_kind_of(b))
            halve(root_in(b));
    }
    return 0;
}

static const char *ascii(sv_number a)
{
    return sv_text("about %s", sv_decimal(a, SHOWN_PLACES));
}

static sv_shown show(sv_number a)
{
    sv_decimal(a, SHOWN_PLACES); /* narrows the bounds until they round alike */
    return sv_show_within(bounds_of(a, 2L * SHOWN_PLACES), SHOWN_PLACES);
}

static const sv_kind kind = {"irrational", ascii, show, compare, .bounds = bounds_of};

/* By Descartes' rule, no fewer than the roots strictly within the bounds, and as many if 0 or 1. */
static long sign_changes(const fmpz_poly_t p, sv_bounds within)
{
    fmpq_poly_t line, stretched;
    fmpz_poly_t q;
    fmpq_poly_init(line);
    fmpq_poly_init(stretched);
    fmpz_poly_init(q);
    fmpq_poly_set_coeff_mpq(line, 0, SV_MPQ(within.lower));
    fmpq_poly_set_coeff_mpq(line, 1, SV_MPQ(sv_sub(within.upper, within.lower)));
    fmpq_poly_set_fmpz_poly(stretched, p);
    fmpq_poly_compose(stretched, stretched, line);
    fmpq_poly_get_numerator(q, stretched);
    fmpz_poly_reverse(q, q, q->length);
    fmpz_poly_taylor_shift(q, q, &(fmpz){1});
    long changes = 0;
    for (slong i = 0, last = 0; i < q->length; i++) {
        int sign = fmpz_sgn(q->coeffs + i);
        changes += sign * last < 0;
        last = sign ? sign : last;
    }
    fmpq_poly_clear(line);
    fmpq_poly_clear(stretched);
    fmpz_poly_clear(q);
    return changes;
}

static void insert(sv_roots *roots, sv_number x)
{
    size_t place = roots->count;
    while (place && sv_less(x, roots->at[place - 1]))
        place--;
    if (place && roots->at[place - 1].bits == x.bits)
        return;
    SV_RESERVE(roots->at, roots->room, roots->count + 1);
    memmove(roots->at + place + 1, roots->at + place, (roots->count++ - place) * sizeof x);
    roots->at[place] = x;
}

/* Interned values and notes last, so the roots do. */
static void isolate(sv_roots *roots, const fmpz_poly_t p, sv_number polynomial, sv_bounds within)
{
    long changes = sign_changes(p, within);
    if (changes == 1) {
        const void *key[] = {&kind, polynomial.bits, within.lower.bits};
        root *r = *sv_note(sv_intern(key, sizeof key)) = sv_allocate(1, sizeof *r);
        *r = (root){polynomial, within, sv_cmp(sv_substitute(polynomial, within.lower), 0)};
        insert(roots, sv_box(&(handle){&kind, r}, sizeof(handle)));
    } else if (changes) {
        isolate(roots, p, polynomial, (sv_bounds){within.lower, middle_of(within)});
        isolate(roots, p, polynomial, (sv_bounds){middle_of(within), within.upper});
    }
}

static const sv_roots *roots_of(fmpz_poly_t irreducible)
{
    fmpz_poly_q_t f;
    fmpz_poly_q_init(f);
    fmpz_poly_primitive_part(f->num, irreducible);
    sv_number polynomial = sv_from_function(f, sv_intern_text("x"));
    const void *key[] = {&kind, polynomial.bits};
    void **known = sv_note(sv_intern(key, sizeof key));
    if (!*known) {
        sv_number at_0 = sv_substitute(polynomial, 0);
        *known = sv_allocate(1, sizeof(sv_roots));
        if (sv_degree(polynomial) == 1)
            insert(*known, sv_div(at_0, sv_sub(at_0, sv_substitute(polynomial, 1))));
        else
            isolate(*known, f->num, polynomial, (sv_bounds){sv_num(0), SV_ONE});
    }
    fmpz_poly_q_clear(f);
    return *known;
}

static sv_bounds close_bounds(sv_number a)
{
    return sv_kind_of(a) ? bounds_of(a, FIRST_PLACES) : known_bounds(a);
}

/* Most polynomials have no root where it is sought, and need not be factored. */
void sv_add_roots(sv_roots *roots, const fmpz_poly_t p, sv_number from, sv_number to)
{
    if (p->length < 2 ||
        !sign_changes(p, (sv_bounds){close_bounds(from).lower, close_bounds(to).upper}))
        return;
    fmpz_poly_factor_t factors;
    fmpz_poly_factor_init(factors);
    fmpz_poly_factor(factors, p);
    for (slong i = 0; i < factors->num; i++) {
        const sv_roots *own = roots_of(factors->p + i);
        for (size_t j = 0; j < own->count; j++)
            if (sv_less(from, own->at[j]) && sv_less(own->at[j], to))
                insert(roots, own->at[j]);
    }
    fmpz_poly_factor_clear(factors);
}

sv_number sv_between(sv_number from, sv_number to)
{
    sv_cmp(from, to); /* parts their bounds */
    sv_number low = known_bounds(from).upper, high = known_bounds(to).lower;
    for (sv_number unit = sv_num(2);; unit = sv_mul(unit, 16)) {
        sv_number x = sv_div(sv_add(sv_floor(sv_mul(low, unit)), 1), unit);
        if (sv_less(x, high))
            return x;
    }
}

sv_number sv_polynomial_of(sv_number end, const char *symbol)
{
    if (sv_kind_of(end) != &kind)
        return sv_sub(sv_mul(sv_denominator(end), sv_symbol(symbol)), sv_numerator(end));
    fmpz_poly_q_t f;
    fmpz_poly_q_init(f);
    sv_get_function(f, root_in(end)->polynomial);
    sv_number polynomial = sv_from_function(f, sv_symbol_of(sv_symbol(symbol)));
    fmpz_poly_q_clear(f);
    return polynomial;
}
