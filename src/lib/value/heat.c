#include "value/heat.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stack.h"
#include "value/algebra.h"
#include "value/memo.h"

static struct {
    sv_memo index; /* into `at`, by form */
    sv_heat *at;
    size_t count, room;
} known;

static sv_memo cooled;

typedef struct {
    sv_corner *at;
    size_t count, room;
} draft;

static void add_corner(draft *d, sv_number t, sv_number x)
{
    SV_RESERVE(d->at, d->room, d->count + 1);
    d->at[d->count++] = (sv_corner){t, x};
}

static sv_number slope(sv_corner from, sv_corner to)
{
    return sv_div(sv_sub(to.x, from.x), sv_sub(to.t, from.t));
}

/* Keeps only the corners at which the wall bends. Frees the draft. */
static sv_wall wall_of(draft d)
{
    size_t kept = 1;
    for (size_t i = 1; i < d.count; i++) {
        sv_number after = i + 1 < d.count ? slope(d.at[i], d.at[i + 1]) : sv_num(0);
        if (!sv_equal(slope(d.at[kept - 1], d.at[i]), after))
            d.at[kept++] = d.at[i];
    }
    sv_wall wall = {sv_intern(d.at, kept * sizeof *d.at), kept};
    free(d.at);
    return wall;
}

static sv_number wall_at(sv_wall wall, sv_number t)
{
    size_t i = wall.count - 1;
    while (sv_less(t, wall.at[i].t))
        i--;
    sv_corner below = wall.at[i];
    return i + 1 == wall.count
               ? below.x
               : sv_add(below.x, sv_mul(slope(below, wall.at[i + 1]), sv_sub(t, below.t)));
}

/* Moves t up to the next corner of either wall, if there is one. */
static bool next_corner(const sv_wall walls[2], sv_number *t)
{
    const sv_corner *next = NULL;
    for (int w = 0; w < 2; w++)
        for (const sv_corner *c = walls[w].at; c < walls[w].at + walls[w].count; c++)
            if (sv_less(*t, c->t) && (!next || sv_less(c->t, next->t)))
                next = c;
    if (next)
        *t = next->t;
    return next;
}

static sv_number gap_at(const sv_wall walls[2], sv_number t)
{
    return sv_sub(wall_at(walls[0], t), wall_at(walls[1], t));
}

/* Where a quantity that is straight from t to u, and goes from a to b, is 0. */
static sv_number crossing(sv_number t, sv_number u, sv_number a, sv_number b)
{
    return sv_add(t, sv_div(sv_mul(sv_sub(u, t), a), sv_sub(a, b)));
}

/* At each height, the wall that `who` prefers. */
static sv_wall better_of(sv_player who, const sv_wall walls[2])
{
    draft d = {0};
    for (sv_number t = sv_num(0), u = t;; t = u) {
        sv_number gap = gap_at(walls, t);
        add_corner(&d, t, wall_at(walls[sv_less(gap, 0) == (who == SV_LEFT)], t));
        if (!next_corner(walls, &u))
            return wall_of(d);
        if (sv_cmp(gap, 0) * sv_cmp(gap_at(walls, u), 0) < 0) {
            sv_number meeting = crossing(t, u, gap, gap_at(walls, u));
            add_corner(&d, meeting, wall_at(walls[0], meeting));
        }
    }
}

/* Each player pays a tax of t to move, so the walls close in until they meet. */
static sv_heat closed_in(const sv_wall untaxed[2])
{
    sv_number t = sv_num(0), u = t, gap = gap_at(untaxed, t), later = gap;
    while (sv_less(0, later) && next_corner(untaxed, &u))
        if (sv_less(0, later = sv_sub(gap_at(untaxed, u), sv_mul(2, u)))) {
            t = u;
            gap = later;
        }
    sv_heat heat = {.temperature = sv_less(0, later) || !gap.bits ? sv_add(t, sv_div(gap, 2))
                                                                  : crossing(t, u, gap, later)};
    heat.mean = sv_sub(wall_at(untaxed[SV_LEFT], heat.temperature), heat.temperature);
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        draft d = {0};
        for (const sv_corner *c = untaxed[who].at;
             c < untaxed[who].at + untaxed[who].count && sv_less(c->t, heat.temperature); c++)
            add_corner(&d, c->t, who == SV_LEFT ? sv_sub(c->x, c->t) : sv_add(c->x, c->t));
        add_corner(&d, heat.temperature, heat.mean);
        heat.walls[who] = wall_of(d);
    }
    return heat;
}

static sv_heat mast_at(sv_number x, bool is_number)
{
    sv_wall mast = {sv_intern(&(sv_corner){.x = x}, sizeof(sv_corner)), 1};
    return (sv_heat){{mast, mast}, is_number ? sv_div(-1, sv_denominator(x)) : sv_num(0), x};
}

static uint32_t find_heat(sv_form g, uint32_t unused)
{
    SV_DEEPEN(find_heat, g, unused);
    uint32_t index = sv_recall(&known.index, g, 1);
    if (index != SV_NO_FORM)
        return index;
    sv_heat heat = mast_at(sv_forms[g].stops[0], sv_forms[g].is_number);
    /* A game whose stops are equal is within an infinitesimal of a number. */
    if (!sv_equal(sv_forms[g].stops[SV_LEFT], sv_forms[g].stops[SV_RIGHT])) {
        sv_wall untaxed[2];
        for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
            sv_options options = sv_options_of(g, who);
            untaxed[who] = sv_heat_of(options.at[0]).walls[!who];
            for (size_t i = 1; i < options.count; i++)
                untaxed[who] = better_of(
                    who, (sv_wall[]){untaxed[who], sv_heat_of(options.at[i]).walls[!who]});
        }
        heat = closed_in(untaxed);
    }
    SV_RESERVE(known.at, known.room, known.count + 1);
    known.at[known.count] = heat;
    return sv_remember(&known.index, g, 1, (uint32_t)known.count++);
}

sv_heat sv_heat_of(sv_form g)
{
    uint32_t index = find_heat(g, 0);
    return known.at[index];
}

sv_form sv_form_cooled(sv_form g, sv_form t)
{
    if (!t || sv_forms[g].is_number)
        return g;
    SV_DEEPEN(sv_form_cooled, g, t);
    sv_heat heat = sv_heat_of(g);
    if (sv_less(heat.temperature, sv_forms[t].stops[0]))
        return sv_number_form(heat.mean);
    sv_form result = sv_recall(&cooled, g, t);
    return result != SV_NO_FORM ? result
                                : sv_remember(&cooled, g, t, sv_rebuilt(g, sv_form_cooled, t, t));
}
