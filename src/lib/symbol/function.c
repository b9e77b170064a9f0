#include "symbol/function.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"
#include "selvage/formula.h"

enum { GREATEST_POWER = 1 << 16 };

/* The coefficients of the numerator, from the constant up, and then those of the denominator. */
typedef struct {
    const sv_kind *kind;
    const char *symbol;
    long lengths[2];
    sv_number coefficients[];
} quotient;

static const sv_kind kind;

static const quotient *function_in(sv_number a)
{
    return sv_kind_of(a) == &kind ? sv_unbox(a) : NULL;
}

const char *sv_symbol_of(sv_number a)
{
    return function_in(a) ? function_in(a)->symbol : NULL;
}

sv_number sv_from_function(const fmpz_poly_q_t f, const char *symbol)
{
    const fmpz_poly_struct *parts[] = {f->num, f->den};
    size_t size = sizeof(quotient) + (size_t)(f->num->length + f->den->length) * sizeof(sv_number);
    quotient *boxed = sv_allocate(1, size);
    *boxed = (quotient){&kind, symbol, {f->num->length, f->den->length}};
    sv_number *next = boxed->coefficients;
    mpz_t z;
    mpz_init(z);
    for (int part = 0; part < 2; part++)
        for (slong i = 0; i < parts[part]->length; i++) {
            fmpz_get_mpz(z, parts[part]->coeffs + i);
            *next++ = sv_num(z);
        }
    mpz_clear(z);
    sv_number a = !f->num->length                        ? sv_num(0)
                  : f->num->length + f->den->length == 2 ? sv_div(next[-2], next[-1])
                                                         : sv_box(boxed, size);
    free(boxed);
    return a;
}

void sv_get_function(fmpz_poly_q_t f, sv_number a)
{
    const quotient *boxed = function_in(a);
    if (!boxed) {
        fmpz_poly_set_mpz(f->num, mpq_numref(SV_MPQ(a)));
        fmpz_poly_set_mpz(f->den, mpq_denref(SV_MPQ(a)));
        return;
    }
    const sv_number *next = boxed->coefficients;
    for (int part = 0; part < 2; part++) {
        fmpz_poly_zero(part ? f->den : f->num);
        for (slong i = 0; i < boxed->lengths[part]; i++, next++)
            fmpz_poly_set_coeff_mpz(part ? f->den : f->num, i, mpq_numref(SV_MPQ(*next)));
    }
}

typedef struct {
    const char *times, *power, *plus, *minus;
} style;

static const style plain = {"*", "^%ld", " + ", " - "}, latex = {"", "^{%ld}", " + ", " - "};

/* From the highest power down, unless that would begin with a minus and the other way would not. */
static const char *polynomial_text(const quotient *f, int part, const style *s, bool *is_sum)
{
    const sv_number *at = f->coefficients + (part ? f->lengths[0] : 0);
    long length = f->lengths[part], lowest = 0, terms = 0;
    while (!at[lowest].bits)
        lowest++;
    bool rises = sv_less(at[length - 1], 0) && sv_less(0, at[lowest]);
    sv_writer text;
    sv_writer_open(&text);
    for (long n = 0; n < length; n++) {
        long i = rises ? n : length - 1 - n;
        bool is_negative = sv_less(at[i], 0);
        const char *size = sv_fraction(at[i]) + is_negative;
        if (!at[i].bits)
            continue;
        fputs(terms++ ? is_negative ? s->minus : s->plus : is_negative ? "-" : "", text.to);
        if (!i || strcmp(size, "1") != 0)
            fprintf(text.to, "%s%s", size, i ? s->times : "");
        if (i)
            fprintf(text.to, s == &latex && f->symbol[1] ? "\\mathit{%s}" : "%s", f->symbol);
        if (i > 1)
            fprintf(text.to, s->power, i);
    }
    *is_sum = terms > 1 || (part && length > 1 && !sv_equal(at[length - 1], 1));
    return sv_writer_close(&text);
}

static const char *ascii(sv_number a)
{
    bool is_sum, below_is_sum;
    const char *above = polynomial_text(function_in(a), 0, &plain, &is_sum),
               *below = polynomial_text(function_in(a), 1, &plain, &below_is_sum);
    if (strcmp(below, "1") == 0)
        return above;
    return sv_text("%s/%s", is_sum ? sv_text("(%s)", above) : above,
                   below_is_sum ? sv_text("(%s)", below) : below);
}

/* A polynomial stays on one line, where it can be broken. */
static sv_shown show(sv_number a)
{
    bool is_sum, unused;
    const quotient *f = function_in(a);
    const char *above = polynomial_text(f, 0, &latex, &is_sum),
               *below = polynomial_text(f, 1, &latex, &unused);
    const char *math = strcmp(below, "1") == 0        ? above
                       : f->lengths[1] == 1 && is_sum ? sv_text("\\tfrac{1}{%s}(%s)", below, above)
                                                      : sv_text("\\frac{%s}{%s}", above, below);
    return (sv_shown){ascii(a), math, .is_formula = true, .needs_math = true};
}

static int compare(sv_number a, sv_number b)
{
    sv_refuse("cannot tell which of %s and %s is greater, as that depends on the symbol",
              sv_brief(a), sv_brief(b));
}

typedef void operation(fmpz_poly_q_t, const fmpz_poly_q_t, const fmpz_poly_q_t);

/* Rules ask the same few questions at every position, so the answers are kept. */
static sv_number apply(operation *operate, sv_number a, sv_number b)
{
    const char *symbol = sv_symbol_of(a) ? sv_symbol_of(a) : sv_symbol_of(b);
    if (sv_symbol_of(b) && sv_symbol_of(b) != symbol)
        sv_refuse("a formula has only one symbol, so %s and %s cannot be mixed", symbol,
                  sv_symbol_of(b));
    const uintptr_t key[] = {(uintptr_t)operate, (uintptr_t)a.bits, (uintptr_t)b.bits};
    void **known = sv_note(sv_intern(key, sizeof key));
    if (!*known) {
        fmpz_poly_q_t f, g;
        fmpz_poly_q_init(f);
        fmpz_poly_q_init(g);
        sv_get_function(f, a);
        sv_get_function(g, b);
        operate(f, f, g);
        *known = (void *)sv_from_function(f, symbol).bits;
        fmpz_poly_q_clear(f);
        fmpz_poly_q_clear(g);
    }
    return (sv_number){*known};
}

static sv_number add(sv_number a, sv_number b)
{
    return apply(fmpz_poly_q_add, a, b);
}

static sv_number subtract(sv_number a, sv_number b)
{
    return apply(fmpz_poly_q_sub, a, b);
}

static sv_number multiply(sv_number a, sv_number b)
{
    return apply(fmpz_poly_q_mul, a, b);
}

static sv_number divide(sv_number a, sv_number b)
{
    return apply(fmpz_poly_q_div, a, b);
}

static sv_number power(sv_number a, sv_number b)
{
    long n = sv_get_long(b);
    if (n < -GREATEST_POWER || n > GREATEST_POWER)
        sv_give_up("a function's power passes the limit of %d", GREATEST_POWER);
    if (n <= 0)
        return n ? sv_div(1, sv_pow(a, -n)) : SV_ONE;
    sv_number root = sv_pow(a, n / 2);
    return sv_mul(sv_mul(root, root), n % 2 ? a : SV_ONE);
}

static const sv_kind kind = {"a function", ascii,    show,   compare, add,
                             subtract,     multiply, divide, power,   .is_symbolic = true};

sv_number sv_symbol(const char *name)
{
    for (const char *c = name; *c || c == name; c++)
        if (!isalpha((unsigned char)*c) &&
            (c == name || (!isdigit((unsigned char)*c) && *c != '-')))
            sv_refuse("a symbol has letters, digits and -, and begins with a letter; not '%s'",
                      name);
    fmpz_poly_q_t f;
    fmpz_poly_q_init(f);
    fmpz_poly_set_coeff_si(f->num, 1, 1);
    sv_number symbol = sv_from_function(f, sv_intern_text(name));
    fmpz_poly_q_clear(f);
    return symbol;
}

long sv_degree(sv_number function)
{
    return function_in(function) ? function_in(function)->lengths[0] - 1 : 0;
}

sv_number sv_value_of_function(const fmpz_poly_q_t f, sv_number x)
{
    mpq_t value;
    mpq_init(value);
    if (fmpz_poly_q_evaluate(value, f, SV_MPQ(x)))
        sv_refuse("division by zero, in a function at %s", sv_brief(x));
    sv_number found = sv_num(value);
    mpq_clear(value);
    return found;
}

sv_number sv_function_at(sv_number function, sv_number x)
{
    if (!function_in(function))
        return function;
    fmpz_poly_q_t f;
    fmpz_poly_q_init(f);
    sv_get_function(f, function);
    sv_number value = sv_value_of_function(f, x);
    fmpz_poly_q_clear(f);
    return value;
}

static void init_element(void *x)
{
    fmpz_poly_q_init(x);
}

static void clear_element(void *x)
{
    fmpz_poly_q_clear(x);
}

static void set_element(void *x, sv_number a)
{
    sv_get_function(x, a);
}

static void copy_element(void *x, const void *a)
{
    fmpz_poly_q_set(x, a);
}

static void add_elements(void *x, const void *coefficient, const void *a)
{
    fmpz_poly_q_addmul(x, coefficient, a);
}

static void divide_element(void *x, const void *positive)
{
    fmpz_poly_q_div(x, x, positive);
}

const sv_field sv_functions = {sizeof(fmpz_poly_q_t), true,         init_element, clear_element,
                               set_element,           copy_element, add_elements, divide_element};
