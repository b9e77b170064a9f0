#include "bench/yardstick.h"

#include <gmp.h>

enum { FLIPS = 2000, LEVEL = 2 * FLIPS, SCORES = 2 * LEVEL + 1 };

/* With n flips left, each chance is an integer over 10^n. */
void run_yardstick(void)
{
    static mpz_t chances[2][SCORES];
    mpz_t with_b;
    mpz_init(with_b);
    for (int score = 0; score < SCORES; score++) {
        mpz_init_set_ui(chances[0][score], score > LEVEL);
        mpz_init(chances[1][score]);
    }
    for (int left = 1; left <= FLIPS; left++) {
        mpz_t *after = chances[(left - 1) % 2], *now = chances[left % 2];
        for (int score = 2 * left; score < SCORES - 2 * left; score++) {
            mpz_mul_ui(now[score], after[score + 1], 6);
            mpz_addmul_ui(now[score], after[score - 1], 4);
            mpz_add(with_b, after[score + 2], after[score - 2]);
            mpz_mul_ui(with_b, with_b, 5);
            if (mpz_cmp(with_b, now[score]) >= 0)
                mpz_swap(with_b, now[score]);
        }
    }
    mpq_t chance;
    mpq_init(chance);
    mpq_set_num(chance, chances[FLIPS % 2][LEVEL]);
    mpz_ui_pow_ui(mpq_denref(chance), 10, FLIPS);
    mpq_canonicalize(chance);
    gmp_printf("\"exact\":\"%Qd\"", chance);
}
