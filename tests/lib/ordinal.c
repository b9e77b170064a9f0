/* The laws of ordinal arithmetic, on seeded random ordinals. */
#include "lib/games.h"

static sv_ordinal random_ordinal(GRand *random, int height)
{
    sv_ordinal total = sv_num(g_rand_int_range(random, 0, 3));
    for (int terms = height ? g_rand_int_range(random, 0, 4) : 0; terms--;)
        total = sv_natural_sum(total, sv_mul(sv_omega_to(random_ordinal(random, height - 1)),
                                             g_rand_int_range(random, 1, 4)));
    return total;
}

#define THREE(height)                                                                           \
    GRand *random = seeded(_i);                                                                 \
    for (int round = 0; round < 100; round++)                                                   \
        for (sv_ordinal a = random_ordinal(random, height), b = random_ordinal(random, height), \
                        c = random_ordinal(random, height), *once = &a;                         \
             once; once = NULL)

#define assert_same(x, y) ck_assert_str_eq(sv_fraction(x), sv_fraction(y))

TEST_EACH(sums_and_products_keep_their_laws, 5)
{
    THREE (3) {
        assert_same(sv_add(sv_add(a, b), c), sv_add(a, sv_add(b, c)));
        assert_same(sv_mul(sv_mul(a, b), c), sv_mul(a, sv_mul(b, c)));
        assert_same(sv_mul(a, sv_add(b, c)), sv_add(sv_mul(a, b), sv_mul(a, c)));
        assert_same(sv_mul(a, 3), sv_add(a, sv_add(a, a)));
        ck_assert_int_eq(sv_cmp(sv_add(a, b), sv_add(a, c)), sv_cmp(b, c));
        ck_assert_int_eq(sv_cmp(sv_mul(a, b), sv_mul(a, c)), sv_equal(a, 0) ? 0 : sv_cmp(b, c));
        ck_assert(!sv_less(a, b) || !sv_less(sv_add(b, c), sv_add(a, c)));
    }
}

TEST_EACH(natural_sums_and_products_keep_theirs, 5)
{
    THREE (3) {
        assert_same(sv_natural_sum(a, b), sv_natural_sum(b, a));
        assert_same(sv_natural_sum(sv_natural_sum(a, b), c),
                    sv_natural_sum(a, sv_natural_sum(b, c)));
        assert_same(sv_natural_product(a, b), sv_natural_product(b, a));
        assert_same(sv_natural_product(a, sv_natural_sum(b, c)),
                    sv_natural_sum(sv_natural_product(a, b), sv_natural_product(a, c)));
        ck_assert_int_eq(sv_cmp(sv_natural_sum(b, a), sv_natural_sum(c, a)), sv_cmp(b, c));
        ck_assert(!sv_less(sv_natural_sum(a, b), sv_add(a, b)));
    }
}

TEST_EACH(powers_keep_theirs, 5)
{
    THREE (2) {
        assert_same(sv_pow(SV_OMEGA, a), sv_omega_to(a));
        assert_same(sv_omega_to(sv_add(a, b)), sv_mul(sv_omega_to(a), sv_omega_to(b)));
        assert_same(sv_pow(a, sv_add(b, c)), sv_mul(sv_pow(a, b), sv_pow(a, c)));
        assert_same(sv_pow(sv_pow(a, b), c), sv_pow(a, sv_mul(b, c)));
        ck_assert_int_eq(sv_cmp(sv_omega_to(a), sv_omega_to(b)), sv_cmp(a, b));
        ck_assert(sv_less(a, sv_omega_to(a)));
    }
}

/* With a base above every coefficient, ordinals are in the order of the numbers that they spell. */
static sv_number in_base(sv_ordinal a, long base)
{
    sv_terms terms = sv_terms_of(a);
    sv_number total = sv_num(0);
    for (long i = 0; i < terms.count; i++)
        total = sv_add(total, sv_mul(sv_pow(base, in_base(terms.at[i].exponent, base)),
                                     terms.at[i].coefficient));
    return total;
}

TEST_EACH(order_and_natural_sum_are_those_of_numerals, 3)
{
    THREE (2) {
        ck_assert_int_eq(sv_cmp(a, b), sv_cmp(in_base(a, 12), in_base(b, 12)));
        ck_assert(
            sv_equal(in_base(sv_natural_sum(a, c), 12), sv_add(in_base(a, 12), in_base(c, 12))));
    }
}

TEST_EACH(every_spelling_reads_back, 5)
{
    THREE (4) {
        sv_shown shown = sv_show(b);
        ck_assert(sv_equal(sv_ordinal_of(sv_fraction(a)), a));
        ck_assert(sv_equal(sv_ordinal_of(shown.text), b));
        ck_assert(sv_equal(sv_ordinal_of(shown.math ? shown.math : shown.text), b));
        ck_assert(!sv_read_ordinal(&b, sv_text("%s + %s", sv_fraction(a), sv_fraction(c))));
        assert_same(b, sv_natural_sum(a, c));
    }
}

static const char *const readings[][2] = {
    {"1 + w", "w"},         {"2*w", "w"},
    {"(w+1)*2", "w*2+1"},   {"(w+1)*w", "w^2"},
    {"(w+1)^2", "w^2+w+1"}, {"2^w", "w"},
    {"2^(w^2+3)", "w^w*8"}, {"ω²·3 + ω2", "w^2*3+w*2"},
    {"w^w^2", "w^w^2"},     {"(w^w)^2", "w^(w*2)"},
    {"0^w + 1^w", "1"},     {"w^2*3+w*0+0", "w^2*3"},
};

TEST_ROWS(known_values, readings)
{
    ck_assert_str_eq(sv_fraction(sv_ordinal_of(readings[_i][0])), readings[_i][1]);
}

static const char *const unreadable[] = {"",   "w+",  "w^",  "(w",  "w)",
                                         "-1", "1/2", "w 2", "2^3", "e0"};

TEST_ROWS(nonsense_is_not_read, unreadable)
{
    sv_ordinal a;
    ck_assert_ptr_nonnull(sv_read_ordinal(&a, unreadable[_i]));
}

TEST_EACH(tuples_are_ordered_as_ordinals_are, 3)
{
    GRand *random = seeded(_i);
    for (int round = 0; round < 200; round++) {
        sv_number tuples[2], ordinals[2];
        for (int i = 0; i < 2; i++) {
            int k = g_rand_int_range(random, 0, 3), h = g_rand_int_range(random, 0, 3);
            tuples[i] = sv_lex(k, h);
            ordinals[i] = sv_add(sv_mul(SV_OMEGA, k), h);
        }
        ck_assert_int_eq(sv_cmp(tuples[0], tuples[1]), sv_cmp(ordinals[0], ordinals[1]));
        ck_assert_int_eq(sv_equal(tuples[0], tuples[1]), sv_equal(ordinals[0], ordinals[1]));
    }
}

TEST(a_vast_power_of_a_limit_takes_no_more_room_than_its_exponent)
{
    sv_number n = sv_pow(66, 69661);
    ck_assert(sv_equal(sv_ordinal_of("(w^2+w)^(66^69661)"),
                       sv_add(sv_omega_to(sv_mul(2, n)), sv_omega_to(sv_sub(sv_mul(2, n), 1)))));
}
