#include "measure/order.h"

#include "base/stop.h"
#include "base/text.h"
#include "measure/ordinal.h"
#include "number/view.h"
#include "selvage/sweep.h"

typedef struct {
    const sv_kind *kind;
    long count;
    sv_number at[SV_MOST_MEASURES];
} tuple;

static const sv_kind tuple_kind;

/* Anything but a tuple is one of a single entry. */
static tuple entries_of(sv_number a)
{
    return sv_kind_of(a) == &tuple_kind ? *(const tuple *)sv_unbox(a) : (tuple){NULL, 1, {a}};
}

long sv_unpack(sv_number value, sv_number *entries)
{
    const tuple *t = sv_kind_of(value) == &tuple_kind ? sv_unbox(value) : NULL;
    *entries = value;
    for (long i = 0; t && i < t->count; i++)
        entries[i] = t->at[i];
    return t ? t->count : 1;
}

static const char *tuple_ascii(sv_number a)
{
    const tuple *t = sv_unbox(a);
    const char *text = NULL;
    for (long i = 0; i < t->count; i++)
        text = sv_joined(text, ",", sv_fraction(t->at[i]));
    return sv_text("(%s)", text);
}

static sv_shown show_tuple(sv_number a)
{
    const tuple *t = sv_unbox(a);
    const char *text = NULL, *math = NULL;
    for (long i = 0; i < t->count; i++) {
        sv_shown entry = sv_show(t->at[i]);
        text = sv_joined(text, ", ", entry.text);
        math = sv_joined(math, ", ", entry.math ? entry.math : entry.text);
    }
    return (sv_shown){sv_text("(%s)", text), sv_text("(%s)", math), .is_formula = true};
}

static int compare_tuples(sv_number a, sv_number b)
{
    const tuple *s = sv_kind_of(a) ? sv_unbox(a) : NULL, *t = sv_kind_of(b) ? sv_unbox(b) : NULL;
    if (!s || !t || s->count != t->count)
        sv_refuse("cannot compare %s with %s: tuples must have one length, or they could fall for "
                  "ever, as (1) > (0, 1) > (0, 0, 1) do",
                  sv_brief(a), sv_brief(b));
    long i = 0;
    while (i + 1 < s->count && s->at[i].bits == t->at[i].bits)
        i++;
    return sv_cmp(s->at[i], t->at[i]);
}

static const sv_kind tuple_kind = {"a tuple", tuple_ascii, show_tuple, compare_tuples};

sv_number sv_tuple_of(const sv_number *entries, long count)
{
    tuple t = {&tuple_kind, count};
    if (count < 1 || count > SV_MOST_MEASURES)
        sv_refuse("a tuple has from 1 to %d entries", SV_MOST_MEASURES);
    for (long i = 0; i < count; i++) {
        if (sv_kind_of(entries[i]) == &tuple_kind)
            sv_refuse("a tuple cannot hold another; list the entries of both in one");
        t.at[i] = entries[i];
    }
    return sv_box(&t, sizeof t);
}

bool sv_is_negative(sv_number value)
{
    if (sv_kind_of(value) != &tuple_kind)
        return sv_less(value, 0);
    const tuple *t = sv_unbox(value);
    bool any = false;
    for (long i = 0; i < t->count; i++)
        any |= sv_less(t->at[i], 0);
    return any;
}

static bool is_discrete(sv_number value)
{
    if (sv_kind_of(value) != &tuple_kind)
        return sv_is_integer(value) || sv_kind_of(value) == &sv_ordinal_kind;
    const tuple *t = sv_unbox(value);
    bool all = true;
    for (long i = 0; i < t->count; i++)
        all &= is_discrete(t->at[i]);
    return all;
}

void sv_require_order(sv_number value, sv_measure measure, sv_game game, const void *at)
{
    if (!is_discrete(value))
        sv_refuse("%s is %s at %s, and a measure into the rationals proves nothing: 1, 1/2, 1/4, "
                  "... falls for ever. Scale it to integers",
                  measure.name, sv_brief(value), sv_text_at(game, at));
}

sv_ordinal sv_as_ordinal(sv_number value)
{
    tuple t = entries_of(value);
    sv_ordinal place = t.at[0];
    for (long i = 1; i < t.count; i++)
        place = sv_add(sv_mul(SV_OMEGA, place), t.at[i]);
    return place;
}

sv_level sv_level_of(sv_number greatest)
{
    static const char *const once_finite = "a bound once the measure is finite",
                             *const only_ends = "only that play ends";
    tuple t = entries_of(greatest);
    if (t.count > 1)
        return (sv_level){sv_text("tuples of length %ld", t.count),
                          "a bound once all but the last entry are 0"};
    if (sv_is_finite(t.at[0]))
        return (sv_level){"naturals", "a bound before play starts"};
    sv_ordinal exponent = sv_terms_of(t.at[0]).at->exponent, ceiling = sv_omega_to(exponent);
    if (!sv_is_finite(exponent))
        return (sv_level){"ordinals below ε₀", only_ends};
    return (sv_level){sv_equal(t.at[0], ceiling)
                          ? sv_text("ordinals up to %s", sv_brief(ceiling))
                          : sv_text("ordinals below %s", sv_brief(sv_mul(ceiling, SV_OMEGA))),
                      once_finite};
}
