/* Sums, negatives and multiples. */
#include "base/stack.h"
#include "base/stop.h"
#include "number/view.h"
#include "value/algebra.h"
#include "value/memo.h"

static sv_memo sums;

/* For lists that are known to be canonical. Pops them. */
static sv_form as_they_are(size_t first, size_t middle)
{
    size_t end = sv_pile.count;
    sv_sort_forms(sv_pile.at + first, middle - first);
    sv_sort_forms(sv_pile.at + middle, end - middle);
    sv_pile.count = first;
    return sv_form_of(sv_piled(first, middle), sv_piled(middle, end));
}

static void push_each(sv_form g, sv_player who, sv_form (*each)(sv_form, sv_form), sv_form with)
{
    sv_options options = sv_options_of(g, who);
    for (size_t i = 0; i < options.count; i++)
        sv_push(each(options.at[i], with));
}

void sv_push_sum_options(sv_form g, sv_form h, sv_player who)
{
    push_each(g, who, sv_form_sum, h);
    push_each(h, who, sv_form_sum, g);
}

/* The number translation theorem: adding a number adds it to each option, and simplifies nothing.
 */
static sv_form translated(sv_form g, sv_form number)
{
    size_t first = sv_pile.count;
    push_each(g, SV_LEFT, sv_form_sum, number);
    size_t middle = sv_pile.count;
    push_each(g, SV_RIGHT, sv_form_sum, number);
    return as_they_are(first, middle);
}

static sv_form by_definition(sv_form g, sv_form h)
{
    size_t first = sv_pile.count;
    sv_push_sum_options(g, h, SV_LEFT);
    size_t middle = sv_pile.count;
    sv_push_sum_options(g, h, SV_RIGHT);
    return sv_canonical(first, middle);
}

sv_form sv_form_sum(sv_form g, sv_form h)
{
    if (g > h)
        return sv_form_sum(h, g);
    if (!g)
        return h;
    const sv_form_data *a = &sv_forms[g], *b = &sv_forms[h];
    if (a->is_closed && b->is_closed)
        return sv_closed_form(sv_add(a->stops[0], b->stops[0]), (long)a->ups + b->ups,
                              a->star ^ b->star);
    if (a->negative == h)
        return 0;
    SV_DEEPEN(sv_form_sum, g, h);
    sv_form sum = sv_recall(&sums, g, h);
    if (sum != SV_NO_FORM)
        return sum;
    sum = a->is_number ? translated(h, g) : b->is_number ? translated(g, h) : by_definition(g, h);
    return sv_remember(&sums, g, h, sum);
}

static sv_form negate(sv_form g, sv_form unused)
{
    if (sv_forms[g].negative != SV_NO_FORM)
        return sv_forms[g].negative;
    SV_DEEPEN(negate, g, unused);
    sv_form negative;
    if (sv_forms[g].is_closed) {
        negative =
            sv_closed_form(sv_sub(0, sv_forms[g].stops[0]), -sv_forms[g].ups, sv_forms[g].star);
    } else {
        size_t first = sv_pile.count;
        push_each(g, SV_RIGHT, negate, 0);
        size_t middle = sv_pile.count;
        push_each(g, SV_LEFT, negate, 0);
        negative = as_they_are(first, middle);
    }
    sv_forms[negative].negative = g;
    return sv_forms[g].negative = negative;
}

sv_form sv_form_negative(sv_form g)
{
    return negate(g, 0);
}

sv_form sv_form_multiple(sv_number integer, sv_form g)
{
    if (!sv_is_integer(integer))
        sv_refuse("a game can be multiplied only by an integer, not by %s", sv_fraction(integer));
    mpz_srcptr times = mpq_numref(SV_MPQ(sv_mul(integer, sv_cmp(integer, 0))));
    sv_form product = 0, addend = sv_less(integer, 0) ? sv_form_negative(g) : g;
    for (size_t bit = mpz_sizeinbase(times, 2); bit--;) {
        product = sv_form_sum(product, product);
        if (mpz_tstbit(times, bit))
            product = sv_form_sum(product, addend);
    }
    return product;
}

sv_form sv_rebuilt(sv_form g, sv_form (*each)(sv_form, sv_form), sv_form with, sv_form tax)
{
    size_t first = sv_pile.count;
    push_each(g, SV_LEFT, each, with);
    size_t middle = sv_pile.count;
    push_each(g, SV_RIGHT, each, with);
    for (size_t i = first; i < sv_pile.count; i++) {
        sv_form taxed = sv_form_sum(sv_pile.at[i], i < middle ? sv_form_negative(tax) : tax);
        sv_pile.at[i] = taxed;
    }
    return sv_canonical(first, middle);
}
