#include "odds/ledger.h"

#include <stdlib.h>

#include "base/memory.h"
#include "number/view.h"

static sv_era *add_era(sv_ledger *ledger)
{
    SV_RESERVE(ledger->eras, ledger->era_room, ledger->era_count + 1);
    sv_era *era = &ledger->eras[ledger->era_count++];
    mpz_inits(era->denominator, era->scale, NULL);
    era->scaled_for = 0;
    return era;
}

void sv_ledger_init(sv_ledger *ledger, size_t count, unsigned long bits)
{
    *ledger = (sv_ledger){bits > 0, sv_allocate(count, 1), sv_allocate(count, sizeof(mpz_t)),
                          sv_allocate(count, sizeof(uint32_t)), .count = count};
    for (size_t i = 0; i < count; i++)
        mpz_init(ledger->numerators[i]);
    mpz_setbit(add_era(ledger)->denominator, bits);
}

void sv_ledger_clear(sv_ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++)
        mpz_clear(ledger->numerators[i]);
    for (size_t i = 0; i < ledger->era_count; i++)
        mpz_clears(ledger->eras[i].denominator, ledger->eras[i].scale, NULL);
    free(ledger->standings);
    free(ledger->numerators);
    free(ledger->notes);
    free(ledger->eras);
}

mpz_srcptr sv_unit(const sv_ledger *ledger)
{
    return ledger->eras[ledger->era_count - 1].denominator;
}

/* It is brought up to date in place, so that the next time there is less to multiply by. */
mpz_srcptr sv_numerator_at(sv_ledger *ledger, uint32_t position)
{
    mpz_ptr numerator = ledger->numerators[position];
    size_t now = ledger->era_count - 1;
    if (ledger->standings[position] == SV_CERTAIN)
        return sv_unit(ledger);
    if (!ledger->rounds && ledger->notes[position] != now && mpz_sgn(numerator)) {
        sv_era *era = &ledger->eras[ledger->notes[position]];
        if (era->scaled_for != now)
            mpz_divexact(era->scale, sv_unit(ledger), era->denominator);
        era->scaled_for = now;
        mpz_mul(numerator, numerator, era->scale);
        ledger->notes[position] = (uint32_t)now;
    }
    return numerator;
}

void sv_enter_standing(sv_ledger *ledger, uint32_t position, sv_standing standing)
{
    ledger->standings[position] = (uint8_t)standing;
}

/* Raises the unit until every value is a whole number of it. Returns by how much, in `growth`. */
static void make_whole(sv_ledger *ledger, const sv_component *c, sv_vector *values, mpz_ptr growth)
{
    for (size_t i = 0; i < c->count; i++)
        if (c->states[i].is_in) {
            mpq_ptr value = sv_entry(values, i);
            mpq_canonicalize(value);
            mpz_lcm(growth, growth, mpq_denref(value));
        }
    if (mpz_cmp_ui(growth, 1) != 0) {
        sv_era *era = add_era(ledger);
        mpz_mul(era->denominator, era[-1].denominator, growth);
    }
}

void sv_enter_values(sv_ledger *ledger, const sv_component *c, sv_vector *values, uint32_t error)
{
    mpz_t growth;
    mpz_init_set_ui(growth, 1);
    if (!ledger->rounds)
        make_whole(ledger, c, values, growth);
    for (size_t i = 0; i < c->count; i++) {
        uint32_t position = c->states[i].position;
        mpz_ptr top = mpq_numref((mpq_ptr)sv_entry(values, i)),
                bottom = mpq_denref((mpq_ptr)sv_entry(values, i));
        if (!c->states[i].is_in)
            continue;
        if (ledger->rounds) {
            mpz_fdiv_qr(ledger->numerators[position], top, top, bottom);
            ledger->notes[position] = error + (mpz_sgn(top) != 0);
        } else {
            mpz_divexact(bottom, growth, bottom);
            mpz_mul(ledger->numerators[position], top, bottom);
            ledger->notes[position] = (uint32_t)ledger->era_count - 1;
        }
        ledger->standings[position] = SV_FINITE;
    }
    mpz_clear(growth);
}

/* Bounds that differ are given a unit wider, so that an audit can find better ones within them. */
int sv_ledger_bound(const sv_ledger *ledger, uint32_t position, int way, bool is_probability,
                    mpq_ptr to)
{
    sv_standing standing = ledger->standings[position];
    mpq_set_ui(to, standing == SV_CERTAIN, 1);
    if (standing != SV_FINITE)
        return (standing == SV_PLUS_INFINITY) - (standing == SV_MINUS_INFINITY);
    uint32_t note = ledger->notes[position];
    mpq_set_num(to, ledger->numerators[position]);
    mpq_set_den(to, ledger->eras[ledger->rounds ? 0 : note].denominator);
    if (ledger->rounds && note)
        (way > 0 ? mpz_add_ui : mpz_sub_ui)(mpq_numref(to), mpq_numref(to),
                                            way > 0 ? note + 1UL : 1);
    mpq_canonicalize(to);
    if (is_probability && (mpq_sgn(to) < 0 || mpq_cmp_ui(to, 1, 1) > 0))
        mpq_set_ui(to, mpq_sgn(to) > 0, 1);
    return 0;
}
