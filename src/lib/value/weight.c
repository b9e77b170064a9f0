#include "value/weight.h"

#include <stdlib.h>

#include "base/stack.h"
#include "number/view.h"
#include "value/algebra.h"
#include "value/memo.h"

static sv_memo birthdays, remote_stars, weights, products;

static sv_number closed_birthday(sv_form_data g)
{
    sv_number x = sv_mul(g.stops[0], sv_cmp(g.stops[0], 0));
    size_t halvings = mpz_sizeinbase(mpq_denref(SV_MPQ(x)), 2) - 1;
    /* Taking ups away one at a time flips the star, and ends at up-star or at {0 | *m}. */
    long ups = labs(g.ups), last_star = g.star ^ ((ups - 1) & 1);
    long days = !ups ? g.star : ups + (last_star == 1 ? 1 : last_star ^ 1);
    return sv_add(sv_floor(x), days + (halvings ? (long)halvings + 1 : 0));
}

/* As the form of an integer, since it may be of any size. */
static sv_form birthday(sv_form g, uint32_t unused)
{
    if (sv_forms[g].is_closed)
        return sv_number_form(closed_birthday(sv_forms[g]));
    SV_DEEPEN(birthday, g, unused);
    sv_form latest = sv_recall(&birthdays, g, 0);
    if (latest != SV_NO_FORM)
        return latest;
    latest = 0;
    for (uint32_t i = 0; i < sv_forms[g].counts[0] + sv_forms[g].counts[1]; i++) {
        sv_form day = birthday(sv_forms[g].options[i], 0);
        latest = sv_at_most(day, latest) ? latest : day;
    }
    return sv_remember(&birthdays, g, 0, sv_form_sum(latest, sv_number_form(SV_ONE)));
}

sv_number sv_form_birthday(sv_form g)
{
    sv_form day = birthday(g, 0);
    return sv_forms[day].stops[0];
}

/* An n so large that *n is no follower of g. */
static uint32_t remote_star(sv_form g, uint32_t unused)
{
    if (sv_forms[g].is_closed)
        return (uint32_t)(sv_forms[g].star | 1) + 1;
    SV_DEEPEN(remote_star, g, unused);
    uint32_t n = sv_recall(&remote_stars, g, 0);
    if (n != SV_NO_FORM)
        return n;
    n = 0;
    for (uint32_t i = 0; i < sv_forms[g].counts[0] + sv_forms[g].counts[1]; i++) {
        uint32_t own = remote_star(sv_forms[g].options[i], 0);
        n = own > n ? own : n;
    }
    return sv_remember(&remote_stars, g, 0, n);
}

static sv_form small_form(long ups, long star)
{
    return sv_closed_form(sv_num(0), ups, star);
}

static bool is_integer(sv_form g)
{
    return sv_forms[g].is_number && sv_is_integer(sv_forms[g].stops[0]);
}

static sv_form weigh(sv_form g, sv_form unused);

/* The best integer for `who` that the opponent's options, after the tax of 2, still allow. */
static sv_form eccentric_weight(sv_form g, sv_player who)
{
    sv_options replies = sv_options_of(g, SV_OTHER(who));
    long sign = who == SV_LEFT ? 1 : -1;
    sv_form best = SV_NO_FORM;
    for (size_t i = 0; i < replies.count; i++) {
        sv_form bound = sv_form_sum(weigh(replies.at[i], 0), sv_number_form(sv_num(2 * sign)));
        sv_number n = sv_add(sv_floor(sv_forms[bound].stops[who]), sign);
        while (sv_prefers(who, sv_number_form(n), bound))
            n = sv_sub(n, sign);
        if (best == SV_NO_FORM || sv_prefers(who, best, sv_number_form(n)))
            best = sv_number_form(n);
    }
    return best;
}

/* The atomic weight calculus. It is right for all-small games, and a guess for others. */
static sv_form weigh(sv_form g, sv_form unused)
{
    if (sv_forms[g].is_closed)
        return sv_number_form(sv_num(sv_forms[g].ups));
    SV_DEEPEN(weigh, g, unused);
    sv_form weight = sv_recall(&weights, g, 0);
    if (weight != SV_NO_FORM)
        return weight;
    weight = sv_rebuilt(g, weigh, 0, sv_number_form(sv_num(2)));
    if (is_integer(weight)) {
        sv_form far = small_form(0, remote_star(g, 0));
        weight = sv_at_most(far, g)   ? eccentric_weight(g, SV_LEFT)
                 : sv_at_most(g, far) ? eccentric_weight(g, SV_RIGHT)
                                      : 0;
    }
    return sv_remember(&weights, g, 0, weight);
}

/* Norton's product of a game with up. */
static sv_form times_up(sv_form g, sv_form unused)
{
    if (is_integer(g))
        return small_form(sv_get_long(sv_forms[g].stops[0]), 0);
    SV_DEEPEN(times_up, g, unused);
    sv_form product = sv_recall(&products, g, 0);
    return product != SV_NO_FORM
               ? product
               : sv_remember(&products, g, 0, sv_rebuilt(g, times_up, 0, small_form(-2, 1)));
}

/* g has the weight w just when g - w.up lies between down and up, each with a remote star. That is
 * checked, so that the calculus is never taken on trust where it does not apply. */
sv_form sv_form_weight(sv_form g)
{
    if (sv_forms[g].stops[SV_LEFT].bits || sv_forms[g].stops[SV_RIGHT].bits)
        return SV_NO_FORM;
    sv_form weight = weigh(g, 0), rest = sv_form_sum(g, sv_form_negative(times_up(weight, 0)));
    long far = remote_star(rest, 0);
    return sv_at_most(small_form(-1, far), rest) && sv_at_most(rest, small_form(1, far))
               ? weight
               : SV_NO_FORM;
}
