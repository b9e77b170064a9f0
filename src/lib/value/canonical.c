/* Simplifies a game whose options are canonical already. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stack.h"
#include "number/view.h"
#include "value/algebra.h"

/* The game in hand. Nothing that this file calls simplifies another meanwhile. */
static struct {
    size_t first[2], count[2]; /* on the pile */
    sv_number stops[2];
    /* For each form and player: twice the serial number of the game that was last compared with it,
     * plus the answer. Without this, a comparison would take time exponential in the depth. */
    uint64_t serial, (*answers)[2];
    size_t room;
} hand;

static sv_form option(sv_player who, size_t i)
{
    return sv_pile.at[hand.first[who] + i];
}

/* Where both players have the same nimbers, the value is the least that is not among them. */
static sv_form by_mex(void)
{
    size_t count = hand.count[SV_LEFT], mex = 0;
    if (count != hand.count[SV_RIGHT])
        return SV_NO_FORM;
    for (size_t i = 0; i < count; i++) {
        const sv_form_data *g = &sv_forms[option(SV_LEFT, i)];
        if (option(SV_LEFT, i) != option(SV_RIGHT, i) || !g->is_closed || g->ups ||
            g->stops[0].bits)
            return SV_NO_FORM;
    }
    bool *taken = sv_allocate(count + 1, sizeof *taken);
    for (size_t i = 0; i < count; i++)
        if ((size_t)sv_forms[option(SV_LEFT, i)].star < count)
            taken[sv_forms[option(SV_LEFT, i)].star] = true;
    while (taken[mex])
        mex++;
    free(taken);
    return sv_closed_form(sv_num(0), 0, (long)mex);
}

/* Returns how many of the list are left. They keep their order. */
static size_t drop_dominated(sv_player who, size_t first, size_t count)
{
    sv_form *list = sv_pile.at + first;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        sv_form g = list[i];
        size_t better = 0, left = 0;
        while (better < kept && !sv_prefers(who, list[better], g))
            better++;
        if (better < kept)
            continue;
        for (size_t j = 0; j < kept; j++)
            if (!sv_prefers(who, g, list[j]))
                list[left++] = list[j];
        list[left] = g;
        kept = left + 1;
    }
    return kept;
}

/* Whether `who` has no option that is as good for them as the number x. The stop settles that,
 * unless x is the stop. */
static bool beats_options(sv_player who, sv_number x)
{
    long order = hand.count[who] ? sv_order(x, hand.stops[who]) : 0;
    if (order)
        return (order > 0) == (who == SV_LEFT);
    sv_form number = hand.count[who] ? sv_number_form(x) : 0;
    for (size_t i = 0; i < hand.count[who]; i++)
        if (sv_prefers(who, option(who, i), number))
            return false;
    return true;
}

/* The nearest multiple of 1/scale to the stop that beats the options of `who`. */
static sv_number first_beyond(sv_player who, sv_number scale)
{
    sv_number x = sv_div(sv_floor(sv_mul(hand.stops[who], scale)), scale);
    return beats_options(who, x) ? x : sv_add(x, sv_div(who == SV_LEFT ? 1 : -1, scale));
}

/* The simplicity theorem: if any number beats the options of both players, the game is the simplest
 * that does. */
static sv_form as_number(void)
{
    long gap = hand.count[SV_LEFT] && hand.count[SV_RIGHT]
                   ? sv_order(hand.stops[SV_RIGHT], hand.stops[SV_LEFT])
                   : 1;
    if (gap <= 0) {
        sv_number x = hand.stops[SV_LEFT];
        return gap == 0 && beats_options(SV_LEFT, x) && beats_options(SV_RIGHT, x)
                   ? sv_number_form(x)
                   : SV_NO_FORM;
    }
    sv_player who = beats_options(SV_LEFT, sv_num(0)) ? SV_RIGHT : SV_LEFT;
    if (who == SV_RIGHT && beats_options(SV_RIGHT, sv_num(0)))
        return 0;
    for (sv_number scale = SV_ONE;; scale = sv_mul(scale, 2)) {
        sv_number x = first_beyond(who, scale);
        if (beats_options(SV_OTHER(who), x))
            return sv_number_form(x);
    }
}

/* Whether `who` likes the game in hand, which is no number, at least as well as g. */
static uint32_t hand_is_preferred(uint32_t who, sv_form g)
{
    const sv_number *stops = sv_forms[g].stops;
    long sign = who == SV_LEFT ? 1 : -1;
    if (sign * sv_order(stops[SV_LEFT], hand.stops[SV_LEFT]) > 0 ||
        sign * sv_order(stops[SV_RIGHT], hand.stops[SV_RIGHT]) > 0)
        return false;
    if (sign * sv_order(stops[who], hand.stops[!who]) < 0)
        return true;
    SV_DEEPEN(hand_is_preferred, who, g);
    if (g >= hand.room) {
        size_t old = hand.room;
        SV_RESERVE(hand.answers, hand.room, (size_t)g + 1);
        memset(hand.answers + old, 0, (hand.room - old) * sizeof *hand.answers);
    }
    if (hand.answers[g][who] >> 1 == hand.serial)
        return hand.answers[g][who] & 1;
    bool preferred = true;
    for (size_t i = 0; i < hand.count[!who] && preferred; i++)
        preferred = !sv_prefers(SV_OTHER(who), option(SV_OTHER(who), i), g);
    sv_options options =
        preferred && !sv_forms[g].is_number ? sv_options_of(g, who) : (sv_options){0};
    for (size_t i = 0; i < options.count && preferred; i++)
        preferred = !hand_is_preferred(!who, options.at[i]);
    hand.answers[g][who] = hand.serial << 1 | preferred;
    return preferred;
}

/* Pushes the option g, or, if the opponent has a reply that is as good for them as the whole game,
 * what `who` could do from there. */
static uint32_t push_bypassing(uint32_t who, sv_form g)
{
    SV_DEEPEN(push_bypassing, who, g);
    sv_options replies = sv_options_of(g, SV_OTHER(who));
    for (size_t i = 0; i < replies.count; i++)
        if (hand_is_preferred(who, replies.at[i])) {
            sv_options beyond = sv_options_of(replies.at[i], who);
            for (size_t j = 0; j < beyond.count; j++)
                push_bypassing(who, beyond.at[j]);
            return true;
        }
    sv_push(g);
    return false;
}

static sv_form simplified(void)
{
    size_t first[2], count[2];
    hand.serial++;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        bool changed = false;
        first[who] = sv_pile.count;
        for (size_t i = 0; i < hand.count[who]; i++)
            changed |= push_bypassing(who, option(who, i));
        count[who] = sv_pile.count - first[who];
        if (changed)
            count[who] =
                drop_dominated(who, first[who], sv_sort_forms(sv_pile.at + first[who], count[who]));
    }
    return sv_form_of(sv_piled(first[0], first[0] + count[0]),
                      sv_piled(first[1], first[1] + count[1]));
}

sv_form sv_canonical(size_t first, size_t middle)
{
    if (first == sv_pile.count)
        return 0;
    hand.first[SV_LEFT] = first;
    hand.first[SV_RIGHT] = middle;
    hand.count[SV_LEFT] = sv_sort_forms(sv_pile.at + first, middle - first);
    hand.count[SV_RIGHT] = sv_sort_forms(sv_pile.at + middle, sv_pile.count - middle);
    sv_form g = by_mex();
    for (sv_player who = SV_LEFT; who <= SV_RIGHT && g == SV_NO_FORM; who++) {
        hand.count[who] = drop_dominated(who, hand.first[who], hand.count[who]);
        hand.stops[who] =
            sv_stop_among(sv_piled(hand.first[who], hand.first[who] + hand.count[who]), who);
    }
    if (g == SV_NO_FORM)
        g = as_number();
    if (g == SV_NO_FORM)
        g = simplified();
    sv_pile.count = first;
    return g;
}
