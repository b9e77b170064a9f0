/* MPFR gives an estimate v, and a time t that falls on every action which is nearly best. The
 * bounds are v - t and v + t, with t scaled to at most 1, rounded outwards. Then comes the proof,
 * in fractions: if the minimiser's choices and all of the maximiser's actions are strictly below
 * the upper bound, then play ends, and is worth no more; and likewise for the lower. */
#include "odds/enclose.h"

#include <stdlib.h>

#include "base/memory.h"

enum { SPARE_BITS = 96, NEAR = 4, ATTEMPTS = 3 };

static void mark_near(sv_valuer *v, sv_component *c)
{
    MPFR_DECL_INIT(gap, 32);
    for (size_t a = 0; a < c->moves.count; a++) {
        mpfr_sub(gap, sv_worth(v, c, a), sv_entry(&v->values, c->actions[a].state), MPFR_RNDN);
        c->actions[a].is_tight = mpfr_cmpabs_ui(gap, NEAR) < 0;
    }
}

static bool lengthens(sv_valuer *v, sv_component *c, const sv_vector *times)
{
    mpfr_ptr time = sv_entry(times, c->count);
    bool any = false;
    for (uint32_t a = 0; a < c->moves.count; a++) {
        if (!c->actions[a].is_tight)
            continue;
        mpfr_set_d(time, 0.5, MPFR_RNDN);
        sv_add_staying(v, c, a, times, time);
        if (sv_reals.compare(time, sv_entry(times, c->actions[a].state)) > 0) {
            c->states[c->actions[a].state].choice = a;
            any = true;
        }
    }
    return any;
}

/* The longest that play can be expected to stay by near actions; false if it can for ever. */
static bool find_times(sv_valuer *v, sv_component *c, sv_vector *times)
{
    uint32_t *choices = sv_allocate(c->count, sizeof *choices);
    bool sticks;
    size_t rounds = c->count;
    mark_near(v, c);
    sv_vector_reserve(times, c->count + 1);
    for (size_t i = 0; i < c->count; i++)
        choices[i] = c->states[i].choice;
    for (bool is_new = false;; is_new = true) {
        if (is_new)
            sv_follow_choices(v, c);
        for (size_t i = 0; i < c->count; i++)
            sv_reals.set(sv_entry(times, i), SV_ONE);
        if ((sticks = sv_chain_sticks(&v->chain)))
            break;
        sv_chain_values(&v->chain, times);
        if (!rounds-- || !lengthens(v, c, times))
            break;
    }
    for (size_t i = 0; i < c->count; i++)
        c->states[i].choice = choices[i];
    free(choices);
    return !sticks;
}

/* `side` is the one that the bound holds back. */
static bool bounds(sv_valuer *exact, const sv_component *c, const sv_vector *estimates,
                   const sv_vector *times, int side)
{
    mpfr_ptr bound = sv_entry(times, c->count);
    for (size_t i = 0; i < c->count; i++) {
        (side > 0 ? mpfr_add : mpfr_sub)(bound, sv_entry(estimates, i), sv_entry(times, i),
                                         side > 0 ? MPFR_RNDU : MPFR_RNDD);
        mpfr_get_q(sv_entry(&exact->values, i), bound);
    }
    for (size_t a = 0; a < c->moves.count; a++) {
        const sv_state *s = &c->states[c->actions[a].state];
        if ((s->side == side || a == s->choice) &&
            sv_fractions.compare(sv_worth(exact, c, a),
                                 sv_entry(&exact->values, c->actions[a].state)) != -side)
            return false;
    }
    return true;
}

static mpfr_exp_t greatest_exponent(const sv_vector *x, size_t count)
{
    mpfr_exp_t greatest = 0;
    for (size_t i = 0; i < count; i++) {
        mpfr_srcptr entry = sv_entry(x, i);
        if (mpfr_regular_p(entry) && mpfr_get_exp(entry) > greatest)
            greatest = mpfr_get_exp(entry);
    }
    return greatest;
}

/* The precision must cover the values' size and the times', and so keeps each rounding below 1/2.
 */
bool sv_enclose(sv_valuer *exact, sv_component *c)
{
    bool is_proved = false, ends = true;
    mpfr_prec_t precision = c->scale + SPARE_BITS + 32;
    sv_vector_reserve(&exact->values, c->count);
    for (int attempt = 0; attempt < ATTEMPTS && ends && !is_proved; attempt++) {
        sv_valuer v;
        sv_vector times = {&sv_reals};
        sv_real_precision = precision;
        sv_valuer_init(&v, &sv_reals);
        sv_improve(&v, c);
        ends = find_times(&v, c, &times);
        mpfr_exp_t longest = greatest_exponent(&times, c->count),
                   largest = greatest_exponent(&v.values, c->count);
        for (size_t i = 0; i < c->count; i++)
            mpfr_div_2si(sv_entry(&times, i), sv_entry(&times, i), longest, MPFR_RNDN);
        is_proved = ends && largest + 2 < precision &&
                    bounds(exact, c, &v.values, &times, SV_MAXIMISER) &&
                    bounds(exact, c, &v.values, &times, SV_MINIMISER);
        precision = (precision > largest ? precision : largest) + 2 * longest + SPARE_BITS;
        sv_vector_clear(&times);
        sv_valuer_clear(&v);
    }
    return is_proved;
}
