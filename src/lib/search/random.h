/* Blackman and Vigna's generator xoshiro256**, seeded by splitmix64, with draws that have no bias.
 */
#ifndef SV_SEARCH_RANDOM_H
#define SV_SEARCH_RANDOM_H

#include "game/turn.h"

typedef struct {
    uint64_t state[4];
} sv_random;

/* Each pair of a seed and a stream starts a sequence of its own. */
sv_random sv_random_of(uint64_t seed, uint64_t stream);

static inline uint64_t sv_rotated(uint64_t x, int by)
{
    return x << by | x >> (64 - by);
}

static inline uint64_t sv_random_bits(sv_random *r)
{
    uint64_t *s = r->state, bits = sv_rotated(s[1] * 5, 7) * 9, shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = sv_rotated(s[3], 45);
    return bits;
}

/* Lemire's method: the high half of a product, drawn again in the few cases that would tilt it. */
static inline uint64_t sv_random_below(sv_random *r, uint64_t count)
{
    for (;;) {
        unsigned __int128 product = (unsigned __int128)sv_random_bits(r) * count;
        if ((uint64_t)product >= count || (uint64_t)product >= -count % count)
            return (uint64_t)(product >> 64);
    }
}

/* One of an action's outcomes, with exactly its probability. */
uint32_t sv_random_outcome(sv_random *r, const sv_turn *turn, uint32_t action);

#endif
