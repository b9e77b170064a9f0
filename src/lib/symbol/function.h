/* Rational functions of one symbol, as handles and as FLINT's. */
#ifndef SV_SYMBOL_FUNCTION_H
#define SV_SYMBOL_FUNCTION_H

#include <flint/fmpz_poly_q.h>

#include "number/kind.h"
#include "odds/field.h"

/* Its elements are fmpz_poly_q_t. */
extern const sv_field sv_functions;

/* A constant is a plain fraction. */
sv_number sv_from_function(const fmpz_poly_q_t f, const char *symbol);
void sv_get_function(fmpz_poly_q_t f, sv_number a);

/* NULL for a fraction. */
const char *sv_symbol_of(sv_number a);

/* Refuses a pole. */
sv_number sv_value_of_function(const fmpz_poly_q_t f, sv_number x);

#endif
