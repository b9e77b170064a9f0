/* Numbers to and from text. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "number/kind.h"
#include "number/view.h"
#include "selvage/show.h"

enum { MOST_PLACES = 1000000, LONGEST_BRIEF = 24, BRIEF_DIGITS = 12 };

const char *sv_number_text(sv_number a)
{
    /* Strategies name their actions by small integers, at every position. */
    static const char *known[256];
    size_t n =
        sv_is_small(a) && sv_small_denominator(a) == 1 ? (size_t)sv_small_numerator(a) : SIZE_MAX;
    if (n < sizeof known / sizeof *known)
        return known[n] ? known[n] : (known[n] = sv_text("%zu", n));
    if (sv_kind_of(a))
        return sv_kind_of(a)->ascii(a);
    sv_writer text;
    sv_writer_open(&text);
    mpq_out_str(text.to, 10, SV_MPQ(a));
    return sv_writer_close(&text);
}

/* An irrational number is never on a tie, so its bounds come to round alike. */
static const char *decimal_within(sv_number a, long places)
{
    for (long more = 2;; more *= 2) {
        sv_bounds b = sv_kind_of(a)->bounds(a, places + more);
        if (sv_decimal(b.lower, places) == sv_decimal(b.upper, places))
            return sv_decimal(b.lower, places);
        if (sv_is_vague(a))
            sv_refuse("%ld places are not proved of a number that is %s; ask for more digits",
                      places, sv_fraction(a));
    }
}

/* Rounds in integers: through a binary float, a tie such as 0.15 would not be seen as one. */
const char *sv_number_decimal(sv_number a, long places)
{
    if (places < 0 || places > MOST_PLACES)
        sv_refuse("a decimal has from 0 to %d places, not %ld", MOST_PLACES, places);
    if (sv_kind_of(a) && sv_kind_of(a)->bounds)
        return decimal_within(a, places);
    if (sv_kind_of(a) && sv_kind_of(a) == sv_kind_of(SV_INFINITY))
        return sv_brief(a);
    mpq_srcptr q = SV_MPQ(a);
    mpz_t unit, whole, rest;
    mpz_inits(unit, whole, rest, NULL);
    mpz_ui_pow_ui(unit, 10, (unsigned long)places);
    mpz_mul(whole, mpq_numref(q), unit);
    mpz_abs(whole, whole);
    mpz_tdiv_qr(whole, rest, whole, mpq_denref(q));
    mpz_mul_2exp(rest, rest, 1);
    int past_half = mpz_cmp(rest, mpq_denref(q));
    if (past_half > 0 || (past_half == 0 && mpz_odd_p(whole)))
        mpz_add_ui(whole, whole, 1);
    const char *sign = mpq_sgn(q) < 0 && mpz_sgn(whole) ? "-" : "";
    mpz_tdiv_qr(whole, rest, whole, unit);
    sv_writer text;
    sv_writer_open(&text);
    gmp_fprintf(text.to, places ? "%s%Zd.%0*Zd" : "%s%Zd", sign, whole, (int)places, rest);
    mpz_clears(unit, whole, rest, NULL);
    return sv_writer_close(&text);
}

sv_number sv_rounded(sv_number a, long places, int sign)
{
    sv_number unit = sv_mul(-sign, sv_pow(10, places));
    return sv_div(sv_floor(sv_mul(sign > 0 ? sv_upper(a) : sv_lower(a), unit)), unit);
}

static const char *cut_short(sv_number a, long places)
{
    return sv_decimal(sv_rounded(a, places, sv_less(a, 0) ? 1 : -1), places);
}

sv_shown sv_show_within(sv_bounds bounds, long places)
{
    for (long fewer = 0; fewer < 2 && fewer < places; fewer++) {
        const char *digits = cut_short(bounds.lower, places - fewer);
        if (digits == cut_short(bounds.upper, places - fewer))
            return (sv_shown){sv_text("%s…", digits), sv_text("%s\\ldots", digits),
                              .is_formula = true};
    }
    const char *digits = sv_decimal(bounds.lower, places);
    return (sv_shown){sv_text("≈%s", digits), sv_text("{\\approx}%s", digits), .is_formula = true};
}

const char *sv_number_percent(sv_number a, long places)
{
    return sv_text("%s%%", sv_decimal(sv_mul(a, 100), places));
}

const char *sv_number_commas(sv_number a)
{
    const char *digits = sv_fraction(a);
    if (!sv_is_integer(a))
        sv_refuse("sv_commas takes an integer, not %s", digits);
    sv_writer text;
    sv_writer_open(&text);
    for (size_t left = strlen(digits); left--; digits++) {
        putc(*digits, text.to);
        if (left && left % 3 == 0 && *digits != '-')
            putc(',', text.to);
    }
    return sv_writer_close(&text);
}

const char *sv_brief(sv_number a)
{
    if (sv_kind_of(a))
        return sv_is_vague(a) ? sv_fraction(a) : sv_kind_of(a)->show(a).text;
    mpq_srcptr q = SV_MPQ(a);
    if (mpz_sizeinbase(mpq_numref(q), 10) + mpz_sizeinbase(mpq_denref(q), 10) < LONGEST_BRIEF)
        return sv_fraction(a);
    mpfr_t x;
    mpfr_init2(x, 128);
    mpfr_set_q(x, q, MPFR_RNDN);
    char digits[2 * LONGEST_BRIEF];
    mpfr_snprintf(digits, sizeof digits, "%.*RNg", BRIEF_DIGITS, x);
    mpfr_clear(x);
    return sv_text("about %s", digits);
}

static const char *none_ascii(sv_number a)
{
    (void)a;
    return "none";
}

static sv_shown show_none(sv_number a)
{
    return (sv_shown){.text = none_ascii(a)};
}

sv_number sv_no_number(void)
{
    static const sv_kind none = {"no number", none_ascii, show_none};
    return sv_box(&(const sv_kind *){&none}, sizeof(const sv_kind *));
}

const char *sv_counted(long count, const char *noun)
{
    return sv_text("%s %s%s", sv_commas(count), noun, count == 1 ? "" : "s");
}

/* Appends a run of digits to *value, and returns how many there were. */
static long scan_digits(const char **text, sv_number *value)
{
    size_t count = strspn(*text, "0123456789");
    if (count) {
        mpz_t z;
        mpz_init_set_str(z, sv_intern(*text, count), 10);
        *value = sv_add(sv_mul(*value, sv_pow(10, count)), z);
        mpz_clear(z);
    }
    *text += count;
    return (long)count;
}

static bool scan_decimal(const char **text, sv_number *value)
{
    bool negative = sv_skip(text, "-");
    *text += !negative && **text == '+';
    *value = sv_num(0);
    long digits = scan_digits(text, value), places = 0, exponent = 0;
    if (**text == '.') {
        ++*text;
        places = scan_digits(text, value);
    }
    if (**text == 'e' || **text == 'E') {
        ++*text;
        if (!sv_scan_long(text, &exponent) || exponent < -MOST_PLACES || exponent > MOST_PLACES)
            return false;
    }
    *value = sv_mul(sv_mul(*value, negative ? -1 : 1), sv_pow(10, exponent - places));
    return digits + places > 0;
}

const char *sv_read_number(sv_number *out, const char *text)
{
    text = sv_plain_spelling(text);
    if (strchr(text, ','))
        return "a number has no comma: write 0.45 or 1000";
    sv_number bottom = SV_ONE;
    if (!scan_decimal(&text, out) || (sv_skip(&text, "/") && !scan_decimal(&text, &bottom)) ||
        *text)
        return "a number is written as 3, 3/5 or 0.6";
    if (sv_equal(bottom, 0))
        return "its denominator is 0";
    *out = sv_div(*out, bottom);
    return NULL;
}

sv_number sv_exact(const char *text)
{
    sv_number value;
    const char *problem = sv_read_number(&value, text);
    if (problem)
        sv_refuse("cannot read '%s': %s", text, problem);
    return value;
}
