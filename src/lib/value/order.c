#include "base/stack.h"
#include "value/algebra.h"
#include "value/memo.h"

static sv_memo comparisons;

/* g <= h unless Left has an option of g that is at least h, or Right one of h that is at most g.
 * The options of a number never decide that when the other game is not one. */
static bool by_options(sv_form g, sv_form h)
{
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_form own = who == SV_LEFT ? g : h, other = who == SV_LEFT ? h : g;
        sv_options options = sv_forms[own].is_number ? (sv_options){0} : sv_options_of(own, who);
        for (size_t i = 0; i < options.count; i++)
            if (sv_prefers(who, options.at[i], other))
                return false;
    }
    return true;
}

uint32_t sv_at_most(sv_form g, sv_form h)
{
    const sv_form_data *a = &sv_forms[g], *b = &sv_forms[h];
    if (g == h)
        return true;
    if (sv_order(a->stops[SV_LEFT], b->stops[SV_LEFT]) > 0 ||
        sv_order(a->stops[SV_RIGHT], b->stops[SV_RIGHT]) > 0)
        return false;
    if (sv_order(a->stops[SV_LEFT], b->stops[SV_RIGHT]) < 0)
        return true;
    /* The numbers are equal. One up outweighs every nimber but star, and two outweigh that too. */
    if (a->is_closed && b->is_closed)
        return (long)b->ups - a->ups > ((a->star ^ b->star) == 1);
    SV_DEEPEN(sv_at_most, g, h);
    uint32_t known = sv_recall(&comparisons, g, h);
    return known != SV_NO_FORM ? known : sv_remember(&comparisons, g, h, by_options(g, h));
}
