/* The values that have been found, as integers over a denominator that may grow. */
#ifndef SV_ODDS_LEDGER_H
#define SV_ODDS_LEDGER_H

#include "odds/component.h"

typedef struct {
    mpz_t denominator;
    mpz_t scale; /* what brings it up to the denominator of era `scaled_for` */
    size_t scaled_for;
} sv_era;

typedef struct {
    bool rounds;
    uint8_t *standings;
    mpz_t *numerators;
    /* With rounding, by how many units a value may be above its numerator; without, its era. */
    uint32_t *notes;
    sv_era *eras;
    size_t count, era_count, era_room;
} sv_ledger;

/* With `bits` above 0, the denominator stays 2^bits. */
void sv_ledger_init(sv_ledger *ledger, size_t count, unsigned long bits);
void sv_ledger_clear(sv_ledger *ledger);

/* The present denominator, and a finite value's numerator over it. */
mpz_srcptr sv_unit(const sv_ledger *ledger);
mpz_srcptr sv_numerator_at(sv_ledger *ledger, uint32_t position);

/* Enters a value that needed no arithmetic. */
void sv_enter_standing(sv_ledger *ledger, uint32_t position, sv_standing standing);

/* Enters the values of the states that are in, given as fractions of the present unit. With
 * rounding, the true ones may be `error` units more. Spoils the fractions. */
void sv_enter_values(sv_ledger *ledger, const sv_component *c, sv_vector *values, uint32_t error);

/* Gives a value's upper bound if `way` is positive, and otherwise its lower, and returns 0; or
 * returns the sign of an infinite value. `is_probability` keeps it from 0 to 1. */
int sv_ledger_bound(const sv_ledger *ledger, uint32_t position, int way, bool is_probability,
                    mpq_ptr to);

#endif
