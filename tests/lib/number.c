#include "lib/games.h"
#include "number/view.h"

/* Near the edge of the handle's 32 bits as often as not, and sometimes far beyond. */
static void random_integer(mpz_ptr z, GRand *random)
{
    static const int bits[] = {0, 3, 15, 30, 31, 32, 63, 64, 200};
    mpz_ui_pow_ui(z, 2, bits[g_rand_int_range(random, 0, G_N_ELEMENTS(bits))]);
    mpz_add_ui(z, z, g_rand_int_range(random, 0, 5));
    mpz_sub_ui(z, z, 2);
    if (g_rand_boolean(random))
        mpz_neg(z, z);
}

static void random_fraction(mpq_ptr q, GRand *random)
{
    random_integer(mpq_numref(q), random);
    do
        random_integer(mpq_denref(q), random);
    while (mpz_sgn(mpq_denref(q)) == 0);
    mpq_canonicalize(q);
}

static void assert_is(sv_number a, mpq_srcptr q)
{
    ck_assert(mpq_equal(SV_MPQ(a), q));
    ck_assert_msg(sv_equal(a, q), "%s has two handles", sv_fraction(a));
}

TEST_EACH(arithmetic_agrees_with_gmp, 4)
{
    GRand *random = seeded(_i);
    mpq_t a, b, c;
    mpq_inits(a, b, c, NULL);
    for (int trial = 0; trial < 2000; trial++) {
        random_fraction(a, random);
        random_fraction(b, random);
        mpq_add(c, a, b);
        assert_is(sv_add(a, b), c);
        mpq_sub(c, a, b);
        assert_is(sv_sub(a, b), c);
        mpq_mul(c, a, b);
        assert_is(sv_mul(a, b), c);
        ck_assert_int_eq(sv_cmp(a, b), CLAMP(mpq_cmp(a, b), -1, 1));
        ck_assert(sv_equal(sv_not(sv_num(a)), sv_sub(1, a)));
        assert_is(sv_exact(sv_fraction(a)), a);
        if (mpq_sgn(b)) {
            mpq_div(c, a, b);
            assert_is(sv_div(a, b), c);
            ck_assert(sv_equal(sv_mul(sv_pow(b, -3), sv_mul(b, sv_pow(b, 2))), 1));
        }
    }
    mpq_clears(a, b, c, NULL);
}

/* MPFR rounds to nearest with ties to even too, and holds a dyadic number exactly. */
TEST_EACH(decimals_agree_with_mpfr, 2)
{
    GRand *random = seeded(_i);
    mpfr_t x;
    mpfr_init2(x, 128);
    for (int trial = 0; trial < 3000; trial++) {
        sv_number a =
            sv_div(g_rand_int_range(random, 0, 100000), sv_pow(2, g_rand_int_range(random, 0, 12)));
        int places = g_rand_int_range(random, 0, 12);
        char expected[64];
        sv_get_mpfr(x, a, MPFR_RNDN);
        mpfr_snprintf(expected, sizeof expected, "%.*RNf", places, x);
        ck_assert_str_eq(sv_decimal(a, places), expected);
        ck_assert(sv_equal(x, a));
    }
    mpfr_clear(x);
}

TEST(ties_that_binary_cannot_hold_go_to_even)
{
    ck_assert_str_eq(sv_decimal(sv_exact("0.15"), 1), "0.2");
    ck_assert_str_eq(sv_decimal(sv_exact("0.65"), 1), "0.6");
    ck_assert_str_eq(sv_decimal(sv_exact("-2.675"), 2), "-2.68");
    ck_assert_str_eq(sv_decimal(sv_exact("-0.004"), 2), "0.00");
    ck_assert_str_eq(sv_decimal(sv_exact("9.996"), 2), "10.00");
    ck_assert_str_eq(sv_percent(sv_ratio(2, 3), 1), "66.7%");
}

TEST(integers_of_every_width_convert)
{
    ck_assert_str_eq(sv_commas(LONG_MIN), "-9,223,372,036,854,775,808");
    ck_assert_str_eq(sv_commas(-123), "-123");
    ck_assert_str_eq(sv_fraction(ULONG_MAX), "18446744073709551615");
    ck_assert(sv_equal(~(unsigned __int128)0, sv_sub(sv_pow(2, 128), 1)));
    ck_assert_int_eq(sv_get_long(sv_num(INT32_MIN)), INT32_MIN);
    ck_assert_str_eq(sv_fraction(sv_binomial(52, 5)), "2598960");
}

TEST(a_fraction_out_of_lowest_terms_is_reduced)
{
    mpq_t q;
    mpq_init(q);
    mpq_set_ui(q, 2, 4);
    ck_assert(sv_equal(q, SV_HALF));
    mpq_clear(q);
}

static const char *const spellings[][2] = {
    {"0.45", "9/20"},      {" −3 / 6 ", "-1/2"}, {".5", "1/2"},
    {"1e3", "1000"},       {"2.5E-2", "1/40"},   {"+010", "10"},
    {"0,45", NULL},        {"1/0", NULL},        {"", NULL},
    {"1.2.3", NULL},       {"1e", NULL},         {"--1", NULL},
    {"1e999999999", NULL}, {"0x10", NULL}};

TEST_ROWS(numbers_are_read_exactly_or_refused, spellings)
{
    sv_number a;
    const char *problem = sv_read_number(&a, spellings[_i][0]);
    ck_assert_pstr_eq(problem ? NULL : sv_fraction(a), spellings[_i][1]);
}

/* Keeping the number after each digit would take gigabytes. */
TEST(long_runs_of_digits_are_read_in_one_go)
{
    enum { DIGITS = 200000 };
    setenv("SELVAGE_MEMORY", "1000", true);
    sv_number ones = sv_div(sv_sub(sv_pow(10, DIGITS), 1), 9);
    sv_ordinal power = sv_omega_to(ones);
    ck_assert(sv_equal(sv_ordinal_of(sv_show_number(power).text), power));
    const char *ninth = sv_text("0.%s", sv_fraction(ones));
    ck_assert_int_eq(sv_compare_figure("a ninth", ninth, "division", sv_div(1, 9)).is_rounded,
                     SV_HOLDS);
}
