#include "search/random.h"

#include "number/view.h"

static uint64_t splitmix(uint64_t *x)
{
    uint64_t z = *x += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

sv_random sv_random_of(uint64_t seed, uint64_t stream)
{
    uint64_t x = splitmix(&seed) ^ stream;
    x = splitmix(&x);
    sv_random r;
    for (int i = 0; i < 4; i++)
        r.state[i] = splitmix(&x);
    return r;
}

static uint32_t by_large_weights(sv_random *r, const sv_turn *turn, uint32_t outcome)
{
    mpz_srcptr all = mpq_numref(SV_MPQ(turn->denominator));
    size_t bits = mpz_sizeinbase(all, 2);
    mpz_t draw;
    mpz_init(draw);
    do {
        for (size_t had = 0; had < bits; had += 64) {
            mpz_mul_2exp(draw, draw, 64);
            mpz_add_ui(draw, draw, sv_random_bits(r));
        }
        mpz_fdiv_r_2exp(draw, draw, bits);
    } while (mpz_cmp(draw, all) >= 0);
    for (; mpz_cmp(draw, turn->weights[outcome]) >= 0; outcome++)
        mpz_sub(draw, draw, turn->weights[outcome]);
    mpz_clear(draw);
    return outcome;
}

uint32_t sv_random_outcome(sv_random *r, const sv_turn *turn, uint32_t action)
{
    uint32_t outcome = turn->actions[action].first;
    if (outcome + 1 == turn->actions[action].end)
        return outcome;
    if (!sv_is_small(turn->denominator))
        return by_large_weights(r, turn, outcome);
    uint64_t draw = sv_random_below(r, (uint64_t)sv_small_numerator(turn->denominator));
    for (; draw >= mpz_get_ui(turn->weights[outcome]); outcome++)
        draw -= mpz_get_ui(turn->weights[outcome]);
    return outcome;
}
