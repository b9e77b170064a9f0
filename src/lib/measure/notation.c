/* Ordinals to and from text. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "measure/ordinal.h"
#include "number/view.h"

typedef struct {
    const char *omega, *times, *plus;
    bool has_braces, has_superscripts;
} style;

static const char *const superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};

static const style ascii = {"w", "*", "+"}, unicode = {"ω", "·", "+", false, true},
                   latex = {"\\omega", " \\cdot ", " + ", true};

static void print(FILE *to, sv_ordinal a, const style *s)
{
    sv_terms terms = sv_terms_of(a);
    if (!terms.count)
        putc('0', to);
    for (const sv_term *term = terms.at; term < terms.at + terms.count; term++) {
        bool is_constant = sv_equal(term->exponent, 0);
        fprintf(to, "%s%s", term > terms.at ? s->plus : "", is_constant ? "" : s->omega);
        bool has_exponent = !is_constant && !sv_equal(term->exponent, 1);
        if (has_exponent && s->has_superscripts && sv_is_finite(term->exponent)) {
            for (const char *digit = sv_fraction(term->exponent); *digit; digit++)
                fputs(superscripts[*digit - '0'], to);
        } else if (has_exponent) {
            /* A tower is read from the top, so a bare power of ω needs no brackets. */
            sv_terms above = sv_terms_of(term->exponent);
            bool is_bare = sv_is_finite(term->exponent) ||
                           (above.count == 1 && sv_equal(above.at->coefficient, 1));
            fputs(s->has_braces ? "^{" : is_bare ? "^" : "^(", to);
            print(to, term->exponent, s);
            fputs(s->has_braces ? "}" : is_bare ? "" : ")", to);
        }
        if (is_constant || !sv_equal(term->coefficient, 1))
            fprintf(to, "%s%s", is_constant ? "" : s->times, sv_fraction(term->coefficient));
    }
}

static const char *text_of(sv_ordinal a, const style *s)
{
    sv_writer text;
    sv_writer_open(&text);
    print(text.to, a, s);
    return sv_writer_close(&text);
}

const char *sv_ordinal_ascii(sv_ordinal a)
{
    return text_of(a, &ascii);
}

sv_shown sv_show_ordinal(sv_ordinal a)
{
    return (sv_shown){text_of(a, &unicode), text_of(a, &latex), .is_formula = true,
                      .needs_math = true};
}

typedef struct {
    const char *at, *problem;
    bool is_natural;
    int depth;
} reader;

static bool skip_any(reader *r, const char *const *tokens)
{
    while (*tokens && !sv_skip(&r->at, *tokens))
        tokens++;
    return *tokens;
}

#define SKIP(r, ...) skip_any(r, (const char *const[]){__VA_ARGS__, NULL})

static sv_ordinal fail(reader *r, const char *problem)
{
    r->problem = r->problem ? r->problem : problem;
    r->at = "";
    return sv_num(0);
}

static bool read_superscript(reader *r, sv_number *n)
{
    sv_writer plain;
    sv_writer_open(&plain);
    for (int digit = 0; digit < 10; digit++)
        if (sv_skip(&r->at, superscripts[digit])) {
            putc('0' + digit, plain.to);
            digit = -1;
        }
    const char *digits = sv_writer_close(&plain);
    if (*digits)
        *n = sv_exact(digits);
    return *digits;
}

static sv_ordinal read_sum(reader *r);

static sv_ordinal read_atom(reader *r)
{
    if (SKIP(r, "w", "W", "ω", "omega", "\\omega"))
        return SV_OMEGA;
    const char *closer = SKIP(r, "(") ? ")" : SKIP(r, "{") ? "}" : NULL;
    if (closer) {
        sv_ordinal inner = read_sum(r);
        return SKIP(r, closer) ? inner : fail(r, sv_text("a %s is missing", closer));
    }
    size_t digits = strspn(r->at, "0123456789");
    if (!digits)
        return fail(r, "an ordinal is written as w^w + w*2 + 1");
    r->at += digits;
    return sv_exact(sv_intern(r->at - digits, digits));
}

static sv_ordinal read_power(reader *r)
{
    if (++r->depth > 2 * SV_TALLEST_ORDINAL + 2)
        return fail(r, "it is nested too deeply");
    sv_ordinal base = read_atom(r), exponent = sv_num(0);
    if (SKIP(r, "^"))
        exponent = read_power(r);
    else if (!read_superscript(r, &exponent))
        exponent = SV_ONE;
    r->depth--;
    if (r->is_natural && !sv_equal(exponent, 1) && !sv_equal(base, SV_OMEGA))
        return fail(r, "only w may have an exponent");
    return sv_pow(base, exponent);
}

/* The books write ω2 for ω·2. */
static sv_ordinal read_product(reader *r)
{
    sv_ordinal total = read_power(r);
    while (SKIP(r, "*", "·", "⋅", "x", "\\cdot") ||
           (*r->at >= '0' && *r->at <= '9' && !sv_is_finite(total) && r->at[-1] != ' ')) {
        sv_ordinal factor = read_power(r);
        total = r->is_natural ? sv_natural_product(total, factor) : sv_mul(total, factor);
    }
    return total;
}

static sv_ordinal read_sum(reader *r)
{
    sv_ordinal total = read_product(r);
    while (SKIP(r, "+")) {
        sv_ordinal term = read_product(r);
        total = r->is_natural ? sv_natural_sum(total, term) : sv_add(total, term);
    }
    return total;
}

static const char *read_all(sv_ordinal *out, const char *text, bool is_natural)
{
    reader r = {sv_plain_spelling(text), .is_natural = is_natural};
    *out = read_sum(&r);
    return *r.at ? sv_text("'%.20s' is left over", r.at) : r.problem;
}

const char *sv_read_ordinal(sv_ordinal *out, const char *text)
{
    return read_all(out, text, true);
}

sv_ordinal sv_ordinal_of(const char *text)
{
    sv_ordinal a;
    const char *problem = read_all(&a, text, false);
    if (problem)
        sv_refuse("cannot read '%.200s' as an ordinal: %s", text, problem);
    return a;
}
