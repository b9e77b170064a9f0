#include <stdlib.h>

#include "base/memory.h"
#include "base/stack.h"
#include "base/stop.h"
#include "number/view.h"
#include "selvage/show.h"
#include "value/algebra.h"
#include "value/memo.h"
#include "value/notation.h"

enum { MOST_BARS = 4, USUAL_MEGABYTES = 64 };

typedef struct {
    const char *arrows[2][2]; /* by player: one, and two */
    const char *minus, *star, *switch_sign, *times, *open, *close, *comma;
    const char *bars[MOST_BARS];
    const char *power, *partial_sum; /* formats, for an arrow and a count */
    const char *tiny[2], *after_tiny;
} signs;

static const signs notations[] = {
    [SV_ASCII] = {{{"^", "^^"}, {"v", "vv"}},
                  "-",
                  "*",
                  "+-",
                  NULL,
                  "{",
                  "}",
                  ",",
                  {"|", "||", "|||", "||||"},
                  "%s<%ld>",
                  "%s[%ld]",
                  {"Tiny(", "Miny("},
                  ")"},
    [SV_BOOK] = {{{"↑", "⇑"}, {"↓", "⇓"}},
                 "−",
                 "∗",
                 "±",
                 "·",
                 "{",
                 "}",
                 ", ",
                 {" | ", " || ", " ||| ", " |||| "},
                 "%s⟨%ld⟩",
                 "%s[%ld]",
                 {"tiny(", "miny("},
                 ")"},
    [SV_LATEX] = {{{"{\\uparrow}", "{\\Uparrow}"}, {"{\\downarrow}", "{\\Downarrow}"}},
                  "{-}",
                  "{\\ast}",
                  "{\\pm}",
                  "{\\cdot}",
                  "\\lbrace ",
                  "\\rbrace ",
                  ", ",
                  {" \\mid ", " \\parallel ", " \\mathrel{\\vert\\vert\\vert} ",
                   " \\mathrel{\\vert\\vert\\vert\\vert} "},
                  "%s^{%ld}",
                  "%s^{[%ld]}",
                  {"{+}_{", "{-}_{"},
                  "}"},
};

/* The text in hand. */
static FILE *to;
static sv_notation notation;
static const signs *sign;
static size_t written;

static void put(const char *text)
{
    for (; *text; written++)
        putc_unlocked(*text++, to);
}

static int for_reading(const void *first, const void *second)
{
    const sv_form_data *a = &sv_forms[*(const sv_form *)first],
                       *b = &sv_forms[*(const sv_form *)second];
    long keys[] = {b->is_closed - a->is_closed,
                   sv_order(a->stops[0], b->stops[0]),
                   sv_order(a->stops[1], b->stops[1]),
                   labs(a->ups) - labs(b->ups),
                   (long)b->ups - a->ups,
                   (long)a->star - b->star,
                   (a->hash > b->hash) - (a->hash < b->hash)};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i])
            return keys[i] > 0 ? 1 : -1;
    return 0;
}

void sv_sort_for_reading(sv_form *forms, size_t count)
{
    if (count > 1)
        qsort(forms, count, sizeof *forms, for_reading);
}

static void write_number(sv_number x)
{
    static const char *const eighths[] = {"", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"};
    if (sv_less(x, 0)) {
        put(sign->minus);
        x = sv_sub(0, x);
    }

    if (notation == SV_BOOK && x.bits && sv_less(x, 1) && sv_is_integer(sv_mul(x, 8)))
        put(eighths[sv_get_long(sv_mul(x, 8))]);
    else if (notation == SV_LATEX && !sv_is_integer(x))
        put(sv_text("\\tfrac{%s}{%s}", sv_fraction(sv_numerator(x)),
                    sv_fraction(sv_denominator(x))));
    else
        put(sv_fraction(x));
}

static void write_star(long n)
{
    put(n ? sign->star : "");
    if (n > 1)
        put(sv_fraction(n));
}

static void write_closed(sv_form_data g)
{
    long ups = labs(g.ups);
    const char *const *arrows = sign->arrows[g.ups < 0];
    if (g.stops[0].bits || g.is_number)
        write_number(g.stops[0]);
    if (ups == 1 || ups == 2)
        put(arrows[ups - 1]);
    else if (ups && notation == SV_ASCII)
        put(sv_text("%s%ld", arrows[0], ups));
    else if (ups)
        put(sv_text("%s%ld%s%s%s", g.stops[0].bits ? "+" : "", ups, sign->times, arrows[0],
                    g.star ? "+" : ""));
    write_star(g.star);
}

static bool is_number_plus(sv_form g, sv_number x, long ups, long star)
{
    const sv_form_data *data = &sv_forms[g];
    return data->is_closed && data->stops[0].bits == x.bits && data->ups == ups &&
           data->star == star;
}

/* If the options are x, x* or both, as the bits 1 and 2 ask, and at most one more: that one, or x.
 */
static sv_form beside_nimbers(sv_options options, sv_number x, int wanted, size_t others)
{
    sv_form other = sv_number_form(x);
    int found = 0;
    for (size_t i = 0; i < options.count; i++) {
        int bit = wanted & (is_number_plus(options.at[i], x, 0, 0) |
                            is_number_plus(options.at[i], x, 0, 1) << 1);
        other = bit ? other : options.at[i];
        found |= bit;
    }
    return found == wanted && options.count == (size_t)__builtin_popcount((unsigned)wanted) + others
               ? other
               : SV_NO_FORM;
}

/* For Left, the n for which g is x + up^[n] = x + {up^[n-1] | *}, or with a star, x + {0, up^[n-1]*
 * | 0}; or else 0. */
static long partial_sum_length(sv_form g, sv_player who, sv_number x, int star)
{
    for (long n = 1;; n++) {
        if (sv_forms[g].is_closed)
            return is_number_plus(g, x, who == SV_LEFT ? 1 : -1, star) ? n : 0;
        if (beside_nimbers(sv_options_of(g, SV_OTHER(who)), x, star ? 1 : 2, 0) == SV_NO_FORM ||
            (g = beside_nimbers(sv_options_of(g, who), x, star, 1)) == SV_NO_FORM)
            return 0;
    }
}

/* A value that has a name: a number, plus a tiny, a power of up or a partial sum of those. */
typedef struct {
    const char *format; /* NULL for a tiny */
    sv_player who;
    long n;
    int star;
    sv_form beneath; /* of a tiny: its number, less its subscript */
} name;

static bool find_name(sv_form g, name *found)
{
    sv_number x = sv_forms[g].stops[SV_LEFT];
    for (sv_player who = SV_LEFT; who <= SV_RIGHT && sv_equal(x, sv_forms[g].stops[SV_RIGHT]);
         who++) {
        sv_options own = sv_options_of(g, who), replies = sv_options_of(g, SV_OTHER(who));
        sv_form reply = replies.at[0];
        long n;
        for (int star = 0; star < 2; star++) {
            if ((n = partial_sum_length(g, who, x, star)))
                return *found = (name){sign->partial_sum, who, n, star}, true;
            if (replies.count == 1 && beside_nimbers(own, x, star ? 3 : 1, 0) != SV_NO_FORM &&
                (n = partial_sum_length(reply, SV_OTHER(who), x, !star)))
                return *found = (name){sign->power, who, n + 1, star}, true;
        }
        if (replies.count != 1 || sv_forms[reply].is_closed ||
            beside_nimbers(own, x, 1, 0) == SV_NO_FORM ||
            beside_nimbers(sv_options_of(reply, who), x, 1, 0) == SV_NO_FORM)
            continue;
        sv_options threats = sv_options_of(reply, SV_OTHER(who));
        if (threats.count == 1 &&
            sv_cmp(sv_forms[*threats.at].stops[!who], x) == (who == SV_LEFT ? -1 : 1))
            return *found = (name){NULL, who, .beneath = *threats.at}, true;
    }
    return false;
}

static uint32_t write_form(sv_form g, uint32_t may_bare);

static void write_named(sv_number x, name n)
{
    if (x.bits)
        write_number(x);
    if (n.format) {
        put(sv_text(n.format, sign->arrows[n.who][0], n.n));
        write_star(n.star);
        return;
    }
    sv_form subscript = sv_form_sum(n.beneath, sv_number_form(sv_sub(0, x)));
    put(sign->tiny[n.who]);
    write_form(n.who == SV_LEFT ? sv_form_negative(subscript) : subscript, false);
    put(sign->after_tiny);
}

static bool needs_bars(sv_form g)
{
    name unused;
    return !sv_forms[g].is_closed && !find_name(g, &unused) && sv_form_negative(g) != g;
}

/* How many bars part the options of g. An only option is written without braces, inside more bars
 * than it has, until there would be too many. */
static uint32_t count_bars(sv_form g, uint32_t unused)
{
    static sv_memo counts;
    SV_DEEPEN(count_bars, g, unused);
    uint32_t bars = sv_recall(&counts, g, 0);
    if (bars != SV_NO_FORM)
        return bars;
    bars = 1;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_options options = sv_options_of(g, who);
        uint32_t inner =
            options.count == 1 && needs_bars(*options.at) ? count_bars(*options.at, 0) : 0;
        bars = inner < MOST_BARS && inner >= bars ? inner + 1 : bars;
    }
    return sv_remember(&counts, g, 0, bars);
}

static void write_list(sv_options options, bool may_bare)
{
    for (size_t i = 0; i < options.count; i++) {
        put(i ? sign->comma : "");
        write_form(options.at[i], may_bare && options.count == 1);
    }
}

static void write_options(sv_form g, sv_player who, bool may_bare)
{
    sv_options options = sv_options_of(g, who);
    if (options.count == 1) {
        write_list(options, may_bare);
        return;
    }
    sv_form *sorted = memcpy(sv_allocate(options.count, sizeof *sorted), options.at,
                             options.count * sizeof *sorted);
    sv_sort_for_reading(sorted, options.count);
    write_list((sv_options){sorted, options.count}, may_bare);
    free(sorted);
}

static void write_switch(sv_form g)
{
    sv_options left = sv_options_of(g, SV_LEFT);
    bool is_bare = left.count == 1 && (sv_forms[*left.at].is_number || needs_bars(*left.at));
    put(sign->switch_sign);
    put(is_bare ? "" : left.count == 1 ? "(" : sign->open);
    write_options(g, SV_LEFT, false);
    put(is_bare ? "" : left.count == 1 ? ")" : sign->close);
}

static uint32_t write_form(sv_form g, uint32_t may_bare)
{
    SV_DEEPEN(write_form, g, may_bare);
    name n;
    static long most;
    most = most ? most : sv_setting("SELVAGE_EXPANSION", USUAL_MEGABYTES);
    if ((long)(written >> 20) >= most)
        sv_give_up(
            "written out, this value would pass the limit of %ld MB; --limit expansion=N raises it",
            most);
    if (sv_forms[g].is_closed) {
        write_closed(sv_forms[g]);
    } else if (find_name(g, &n)) {
        write_named(sv_forms[g].stops[SV_LEFT], n);
    } else if (sv_form_negative(g) == g) {
        write_switch(g);
    } else {
        uint32_t bars = count_bars(g, 0);
        bool is_bare = may_bare && bars < MOST_BARS;
        put(is_bare ? "" : sign->open);
        write_options(g, SV_LEFT, true);
        put(sign->bars[bars - 1]);
        write_options(g, SV_RIGHT, true);
        put(is_bare ? "" : sign->close);
    }
    return 0;
}

static void begin(sv_writer *text, sv_notation wanted)
{
    sv_writer_open(text);
    to = text->to;
    written = 0;
    notation = wanted;
    sign = &notations[wanted];
}

const char *sv_form_text(sv_form g, sv_notation wanted)
{
    sv_writer text;
    begin(&text, wanted);
    write_form(g, false);
    return sv_writer_close(&text);
}

const char *sv_braces_text(const sv_options *sides, sv_notation wanted)
{
    sv_writer text;
    begin(&text, wanted);
    put(sign->open);
    write_list(sides[SV_LEFT], false);
    put(sign->bars[0]);
    write_list(sides[SV_RIGHT], false);
    put(sign->close);
    return sv_writer_close(&text);
}
