#include "check/reading.h"

#include "game/measure.h"
#include "number/view.h"
#include "selvage/ordinal.h"

sv_entries sv_entries_of(sv_number value)
{
    sv_entries e;
    e.count = sv_unpack(value, e.at);
    return e;
}

static int sign_of(sv_number fraction)
{
    mpq_srcptr q = SV_MPQ(fraction);
    return mpq_sgn(q);
}

/* In Cantor normal form, the first term that differs decides. */
static int order(sv_number a, sv_number b)
{
    if (sv_is_finite(a) || sv_is_finite(b))
        return !sv_is_finite(a) ? 1 : !sv_is_finite(b) ? -1 : mpq_cmp(SV_MPQ(a), SV_MPQ(b));
    sv_terms s = sv_terms_of(a), t = sv_terms_of(b);
    for (long i = 0; i < s.count && i < t.count; i++) {
        int sign = order(s.at[i].exponent, t.at[i].exponent);
        if (sign || (sign = order(s.at[i].coefficient, t.at[i].coefficient)))
            return sign;
    }
    return (s.count > t.count) - (s.count < t.count);
}

static bool is_ordinal(sv_number a)
{
    if (sv_is_finite(a))
        return sv_is_integer(a) && sign_of(a) >= 0;
    sv_terms terms = sv_terms_of(a);
    for (const sv_term *t = terms.at; t < terms.at + terms.count; t++)
        if (!sv_is_integer(t->coefficient) || sign_of(t->coefficient) <= 0 ||
            !is_ordinal(t->exponent) || (t > terms.at && order(t->exponent, t[-1].exponent) >= 0))
            return false;
    return terms.count && terms.at->exponent.bits;
}

sv_number sv_plain_reading(sv_recheck *r, sv_game game, sv_measure measure, const void *at)
{
    sv_number value = sv_reading_at(game, measure, at);
    if (sv_reading_at(game, measure, at).bits != value.bits)
        sv_reject(r, "%s gives two different answers at %s", measure.name, sv_text_at(game, at));
    sv_entries e = sv_entries_of(value);
    for (long i = 0; i < e.count; i++)
        if (!sv_is_integer(e.at[i]) && !is_ordinal(e.at[i]))
            sv_reject(r, "%s is neither an integer nor an ordinal in normal form at %s",
                      measure.name, sv_text_at(game, at));
    return value;
}

int sv_plain_order(sv_recheck *r, sv_number a, sv_number b)
{
    sv_entries s = sv_entries_of(a), t = sv_entries_of(b);
    int sign = 0;
    if (s.count != t.count)
        return sv_reject(r, "the measure has tuples of different lengths");
    for (long i = 0; i < s.count && !sign; i++)
        sign = order(s.at[i], t.at[i]);
    return sign;
}

bool sv_plainly_negative(sv_number value)
{
    sv_entries e = sv_entries_of(value);
    for (long i = 0; i < e.count; i++)
        if (sv_is_finite(e.at[i]) && sign_of(e.at[i]) < 0)
            return true;
    return false;
}
