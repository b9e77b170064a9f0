/* The orders in which a measure may live, beyond the naturals: ordinals and tuples.
 *
 * Both are held as sv_numbers, so sv_equal, sv_less and sv_cmp compare them, and they print
 * themselves. A finite ordinal is the natural number itself. */
#ifndef SELVAGE_ORDINAL_H
#define SELVAGE_ORDINAL_H

#include "selvage/macro.h"
#include "selvage/number.h"

/* An ordinal below ε₀. sv_add, sv_mul and sv_pow are its sum, product and power, in which the order
 * of the operands matters: 1 + ω is ω. */
typedef sv_number sv_ordinal;

#define SV_OMEGA sv_omega_to(1)
#define sv_omega_to(a) sv_ordinal_power(sv_num(a))

/* Hessenberg's sum and product, which treat normal forms as polynomials in ω, and commute. */
#define sv_natural_sum(a, b) sv_ordinal_natural_sum(sv_num(a), sv_num(b))
#define sv_natural_product(a, b) sv_ordinal_natural_product(sv_num(a), sv_num(b))

/* Cantor normal form: the sum of ω^exponent · coefficient, with the exponents falling. */
typedef struct {
    sv_ordinal exponent;
    sv_number coefficient;
} sv_term;

typedef struct {
    long count;
    const sv_term *at;
} sv_terms;

sv_terms sv_terms_of(sv_ordinal a);

/* Reads "w^w + w*2 + 1", "ω²·3" or "\omega^{2}". sv_fraction prints the first form. */
sv_ordinal sv_ordinal_of(const char *text);

/* For a game's .read, where the order of the terms should not matter: takes sums and products as
 * natural ones, and returns NULL or the reason for refusing the text. */
const char *sv_read_ordinal(sv_ordinal *out, const char *text);

/* A tuple of up to twelve naturals or ordinals. Tuples of one length compare as words do in a
 * dictionary. */
#define sv_lex(...) \
    sv_tuple_of((const sv_number[]){SV_EACH(sv_num, __VA_ARGS__)}, SV_COUNT(__VA_ARGS__))

/* Copies out a tuple's entries, or anything else as a tuple of one, and returns how many there are.
 */
long sv_unpack(sv_number value, sv_number *entries);

/* The functions behind the macros. */
sv_ordinal sv_ordinal_power(sv_ordinal exponent);
sv_ordinal sv_ordinal_natural_sum(sv_ordinal a, sv_ordinal b);
sv_ordinal sv_ordinal_natural_product(sv_ordinal a, sv_ordinal b);
sv_number sv_tuple_of(const sv_number *entries, long count);

#endif
