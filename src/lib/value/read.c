/* sum    = factor {("+" | "-") factor | switch}
 * factor = "-" factor | switch | integer "·" factor | "(" sum ")" | braces | named
 * switch = "+-" (factor | "{" sum {"," sum} "}")
 * named  = [number] [ups] [star] | [number] ("Tiny(" | "Miny(") sum ")"
 *
 * Within braces, the longest run of bars parts Left's options from Right's. */
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/stack.h"
#include "base/stop.h"
#include "number/view.h"
#include "selvage/show.h"
#include "value/facts.h"
#include "value/notation.h"

enum { USUAL_DEPTH = 2000, LONGEST_COUNT = 9, LONGEST_POWER = 1000000, LONGEST_QUOTED = 60 };

/* The text in hand, in ASCII, with the column at which each of its signs was typed. */
static struct {
    const char *typed, *text, *at;
    size_t *columns;
    const sv_listener *listener;
} in;

static _Noreturn void refuse_at(const char *at, const char *problem)
{
    const char *quoted =
        strlen(in.typed) <= LONGEST_QUOTED ? sv_text("'%s'", in.typed) : "the expression";
    sv_refuse("cannot read %s at column %zu: %s", quoted, in.columns[at - in.text], problem);
}

/* No plain spelling has more than twice the bytes of what it stands for. */
static char *in_ascii(const char *typed)
{
    static const char *const spellings[][2] = {
        {"↑", "^"},    {"⇑", "^^"},     {"↓", "v"},    {"⇓", "vv"},   {"∗", "*"},    {"±", "+-"},
        {"−", "-"},    {"–", "-"},      {"·", "x"},    {"⋅", "x"},    {"×", "x"},    {"∣", "|"},
        {"‖", "||"},   {"∥", "||"},     {"⟨", "<"},    {"⟩", ">"},    {"²", "<2>"},  {"³", "<3>"},
        {"½", "'1/2"}, {"¼", "'1/4"},   {"¾", "'3/4"}, {"⅛", "'1/8"}, {"⅜", "'3/8"}, {"⅝", "'5/8"},
        {"⅞", "'7/8"}, {"\u00A0", " "}, {"\t", " "},   {"\n", " "},   {"\r", " "}};
    size_t length = 0, column = 1, room = 2 * strlen(typed) + 1;
    char *text = sv_allocate(room, 1);
    in.columns = sv_allocate(room, sizeof *in.columns);
    for (; *typed; column++) {
        const char *plain = (char[]){*typed, 0};
        for (size_t i = 0;
             (*typed & 0x80 || *typed < ' ') && i < sizeof spellings / sizeof *spellings; i++)
            if (strncmp(typed, spellings[i][0], strlen(spellings[i][0])) == 0)
                plain = spellings[i][1];
        for (; *plain; plain++) {
            in.columns[length] = column;
            text[length++] = *plain;
        }
        for (typed++; (*typed & 0xC0) == 0x80;)
            typed++;
    }
    in.columns[length] = column;
    return text;
}

static bool take(const char *token)
{
    const char *at = in.at + strspn(in.at, " ");
    if (strncasecmp(at, token, strlen(token)) != 0)
        return false;
    in.at = at + strlen(token);
    return true;
}

static const char *next(void)
{
    return in.at += strspn(in.at, " ");
}

static void expect(const char *token)
{
    if (!take(token))
        refuse_at(next(), sv_text("expected '%s'", token));
}

static long read_count(long otherwise)
{
    size_t digits = strspn(in.at, "0123456789");
    if (digits > LONGEST_COUNT)
        refuse_at(in.at, "this count is too large");
    long count = digits ? strtol(in.at, NULL, 10) : otherwise;
    in.at += digits;
    return count;
}

static bool begins_number(const char *at)
{
    return isdigit((unsigned char)*at) || *at == '\'';
}

/* A fraction that was typed as one sign, as in 1½, follows a quote. */
static sv_number read_number(void)
{
    sv_number sum = sv_num(0), part;
    do {
        const char *start = in.at += *in.at == '\'';
        in.at += start > in.text && start[-1] == '\'' ? strnlen(start, 3)
                                                      : strspn(start, "0123456789./");
        const char *problem = sv_read_number(&part, sv_intern(start, (size_t)(in.at - start)));
        if (problem)
            refuse_at(start, problem);
        if (!sv_is_dyadic(part))
            refuse_at(start,
                      sv_text("no short game equals %s, as its denominator is not a power of 2",
                              sv_fraction(part)));
        sum = sv_add(sum, part);
    } while (*in.at == '\'');
    return sum;
}

static sv_form game_of(sv_form left, sv_form right)
{
    size_t first = sv_pile.count;
    sv_push(left);
    sv_push(right);
    return sv_noted_canonical(first, first + 1);
}

/* up^[n] = {up^[n-1] | *} is the sum of the powers up^<n> = {0 | * - up^[n-1]}. */
static sv_form read_uptimal(bool is_power)
{
    const char *start = in.at;
    long n = read_count(0);
    if (n < 1 || n > LONGEST_POWER)
        refuse_at(start, "expected a count from 1 to 1000000");
    expect(is_power ? ">" : "]");
    sv_form sum = 0, star = sv_closed_form(sv_num(0), 0, 1);
    for (long i = is_power; i < n; i++)
        sum = game_of(sum, star);
    return is_power ? game_of(0, sv_noted_sum(star, sv_noted_negative(sum))) : sum;
}

static sv_form read_ups(void)
{
    char arrow = *in.at;
    long count = 0;
    for (; (arrow == '^' || arrow == 'v') && *in.at == arrow; in.at++)
        count++;
    sv_form ups = count == 1 && (*in.at == '<' || *in.at == '[')
                      ? read_uptimal(*in.at++ == '<')
                      : sv_closed_form(sv_num(0), count == 1 ? read_count(1) : count, 0);
    return arrow == 'v' ? sv_noted_negative(ups) : ups;
}

static sv_form read_sum(uint32_t depth, uint32_t unused);

/* A minus sign belongs to the number alone: -1^ is -1 plus up. */
static sv_form read_named(uint32_t depth, long sign)
{
    const char *start = next();
    sv_form g = begins_number(start) ? sv_number_form(sv_mul(sign, read_number())) : 0;
    bool is_tiny = take("tiny(");
    if (is_tiny || take("miny(")) {
        sv_form tiny = game_of(0, game_of(0, sv_noted_negative(read_sum(depth + 1, 0))));
        expect(")");
        return sv_noted_sum(g, is_tiny ? tiny : sv_noted_negative(tiny));
    }
    g = sv_noted_sum(g, read_ups());
    if (*in.at == '*') {
        in.at++;
        g = sv_noted_sum(g, sv_closed_form(sv_num(0), 0, read_count(1)));
    }
    if (in.at == start)
        refuse_at(start, *start ? "expected a game, such as 1/2, *, ^ or {1|0}"
                                : "a game is missing at the end");
    return g;
}

static sv_form close_game(size_t first, size_t middle)
{
    if (in.listener)
        in.listener->braces(in.listener->context, (sv_options[]){sv_piled(first, middle),
                                                                 sv_piled(middle, sv_pile.count)});
    return sv_noted_canonical(first, middle);
}

/* Pushes a list of options, and then reads on through every run of fewer than `limit` bars. Each
 * run makes one game of what stands before it and after it. Returns the length of the last. */
static size_t read_sides(uint32_t depth, size_t limit)
{
    size_t first = sv_pile.count, latest = 0;
    if (*next() != '|' && *in.at != '}')
        do
            sv_push(read_sum(depth + 1, 0));
        while (take(","));
    for (size_t bars; (bars = strspn(next(), "|")) && bars < limit; latest = bars) {
        if (bars <= latest)
            refuse_at(in.at, "it is not clear which bars part Left's options from Right's; use "
                             "braces, or || for the outer");
        size_t middle = sv_pile.count;
        in.at += bars;
        read_sides(depth + 1, bars);
        sv_push(close_game(first, middle));
    }
    return latest;
}

static sv_form read_factor(uint32_t depth, uint32_t unused);

static sv_form read_switch(uint32_t depth)
{
    size_t first = sv_pile.count;
    if (take("{")) {
        read_sides(depth, SIZE_MAX);
        expect("}");
    } else {
        sv_push(read_factor(depth + 1, 0));
    }
    size_t middle = sv_pile.count;
    for (size_t i = first; i < middle; i++)
        sv_push(sv_noted_negative(sv_pile.at[i]));
    return close_game(first, middle);
}

static sv_form read_factor(uint32_t depth, uint32_t unused)
{
    SV_DEEPEN(read_factor, depth, unused);
    const char *start = next();
    static long most;
    most = most ? most : sv_setting("SELVAGE_VALUE_DEPTH", USUAL_DEPTH);
    if (depth > most)
        refuse_at(
            start,
            sv_text("it is nested deeper than the limit of %ld; --limit value-depth=N raises it",
                    most));
    if (take("+-"))
        return read_switch(depth);
    if (take("(")) {
        sv_form g = read_sum(depth + 1, 0);
        expect(")");
        return g;
    }
    if (take("{")) {
        if (!read_sides(depth, SIZE_MAX))
            refuse_at(next(), "expected ',' or '|'");
        expect("}");
        return sv_pile.at[--sv_pile.count];
    }
    bool is_negative = take("-");
    if (is_negative && !begins_number(next()))
        return sv_noted_negative(read_factor(depth + 1, 0));
    sv_form g = read_named(depth, is_negative ? -1 : 1);
    if (!take("x"))
        return g;
    if (!sv_forms[g].is_number || !sv_is_integer(sv_forms[g].stops[0]))
        refuse_at(start, "only an integer can multiply a game");
    sv_number times = sv_forms[g].stops[0];
    return sv_noted_multiple(times, read_factor(depth + 1, 0));
}

static sv_form read_sum(uint32_t depth, uint32_t unused)
{
    sv_form sum = read_factor(depth, unused);
    while (*next() == '+' || *in.at == '-') {
        bool is_switch = strncmp(in.at, "+-", 2) == 0, is_minus = *in.at == '-';
        in.at += !is_switch;
        sv_form term = read_factor(depth, unused);
        term = is_minus ? sv_noted_negative(term) : term;
        if (in.listener)
            in.listener->sum(in.listener->context, sum, term);
        sum = sv_noted_sum(sum, term);
    }
    return sum;
}

sv_form sv_read_form(const char *text, const sv_listener *listener)
{
    char *ascii = in_ascii(text);
    in.typed = text;
    in.text = in.at = ascii;
    in.listener = listener;
    sv_form g = read_sum(0, 0);
    if (*next())
        refuse_at(in.at, strchr("|,", *in.at) ? "options must stand within braces"
                                              : "expected '+', '-' or the end");
    free(ascii);
    free(in.columns);
    return g;
}
