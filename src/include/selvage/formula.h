/* Odds as a function of a parameter. */
#ifndef SELVAGE_FORMULA_H
#define SELVAGE_FORMULA_H

#include "selvage/odds.h"

/* A number that stands for any from 0 to 1: coin_flips(.p = sv_symbol("p")). Sums, differences,
 * products, quotients and integer powers of it are rational functions. Those are equal when they
 * are the same function, and are not ordered. */
sv_number sv_symbol(const char *name);

/* The function with a number in place of its symbol; and the degree of its numerator. */
#define sv_substitute(function, x) sv_function_at(sv_num(function), sv_num(x))
long sv_degree(sv_number function);

/* An end is a fraction, or else an algebraic number that compares exactly and has decimals of any
 * length. */
typedef struct {
    sv_number from, to, value;
} sv_piece;

typedef struct {
    long count;
    const sv_piece *at;
    bool has_cycles; /* then the formula may not hold at the two ends */
} sv_formula;

/* The value over all that the parameter's bounds allow. It is one piece if nobody has a choice; if
 * anybody has, the game must have no cycles. */
#define sv_formula_of(from, ...) sv_formula_from(sv_domain_of(from), (sv_odds_options){__VA_ARGS__})
#define sv_formula_at(formula, x) sv_evaluate_formula(formula, sv_num(x))

/* The least polynomial with integer coefficients of which an end is a root. */
#define sv_minimal_polynomial(end, symbol) sv_polynomial_of(sv_num(end), symbol)

/* The functions behind the macros. */
sv_number sv_function_at(sv_number function, sv_number x);
sv_formula sv_formula_from(sv_domain from, sv_odds_options options);
sv_number sv_evaluate_formula(sv_formula formula, sv_number x);
sv_number sv_polynomial_of(sv_number end, const char *symbol);

#endif
