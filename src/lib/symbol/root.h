/* Algebraic numbers between 0 and 1. An irrational one is known by its minimal polynomial and an
 * interval that holds no other root of it. Each is made once, so equal ones have equal handles. */
#ifndef SV_SYMBOL_ROOT_H
#define SV_SYMBOL_ROOT_H

#include <flint/fmpz_poly.h>

#include "selvage/number.h"

typedef struct {
    sv_number *at; /* the caller frees this */
    size_t count, room;
} sv_roots;

/* Adds the roots of a polynomial that lie strictly between two numbers from 0 to 1, keeping the
 * list in order and without repeats. The polynomial 0 has none. */
void sv_add_roots(sv_roots *roots, const fmpz_poly_t p, sv_number from, sv_number to);

/* A short fraction strictly between two numbers. */
sv_number sv_between(sv_number from, sv_number to);

#endif
