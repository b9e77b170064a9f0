#include "odds/attract.h"

#include "base/memory.h"
#include "base/stop.h"

static void join(sv_component *c, sv_state *s, int side, size_t action, size_t *queued)
{
    s->is_in = true;
    c->queue[(*queued)++] = (uint32_t)(s - c->states);
    if (s->side == side && s->standing == SV_UNSOLVED)
        s->choice = (uint32_t)action;
}

/* An action is hit if it may lead to a state that is in. Brings in each state of `side` that has an
 * allowed action which is hit, and makes that its choice; and each other state once all its allowed
 * actions are hit. So `side` then has some chance of getting to what was marked at first. */
static void attract(sv_component *c, int side)
{
    if (!c->causes.bounds)
        c->causes = sv_reversed(&c->moves, c->count);
    SV_RESERVE(c->queue, c->queue_room, c->count);
    size_t queued = 0;
    SV_EACH_STATE (s, c) {
        size_t hit = s->end;
        s->waiting = 0;
        for (size_t a = s->end; a-- > s->first;) {
            s->waiting += c->actions[a].is_allowed && !c->actions[a].is_hit;
            hit = c->actions[a].is_allowed && c->actions[a].is_hit ? a : hit;
        }
        if (s->is_in)
            c->queue[queued++] = (uint32_t)(s - c->states);
        else if (hit < s->end && (s->side == side || !s->waiting))
            join(c, s, side, hit, &queued);
    }
    for (size_t done = 0; done < queued; done++)
        SV_EACH_TARGET (cause, &c->causes, c->queue[done]) {
            sv_branch *a = &c->actions[*cause];
            sv_state *s = &c->states[a->state];
            if (!a->is_hit && a->is_allowed && !s->is_in && (s->side == side || --s->waiting == 0))
                join(c, s, side, *cause, &queued);
            a->is_hit = true;
        }
}

/* For a state that stayed out. */
static void keep_out(const sv_component *c, sv_state *s)
{
    for (uint32_t a = s->first;
         a < s->end && (c->actions[s->choice].is_hit || !c->actions[s->choice].is_allowed); a++)
        s->choice = a;
}

static void start_search(sv_component *c)
{
    SV_EACH_STATE (s, c)
        s->is_in = false;
    SV_EACH_ACTION (a, c)
        a->is_allowed = true;
}

/* By open actions, finds where `side` can be sure of leaving for 1, if `to_score`, and otherwise of
 * gaining for ever. All other states are lost, and the other side's choices there see to it that it
 * gains only finitely often. Returns whether any is not lost. */
static bool surely(sv_component *c, int side, bool to_score)
{
    SV_EACH_STATE (s, c)
        s->is_lost = s->standing != SV_UNSOLVED;
    for (size_t round = 0;; round++) {
        SV_EACH_STATE (s, c)
            s->is_in = s->is_lost;
        SV_EACH_ACTION (a, c) {
            a->is_allowed = a->is_open;
            a->is_hit = to_score ? a->may_miss : a->leak.bits != NULL;
        }
        attract(c, -side);
        SV_EACH_ACTION (a, c) {
            a->is_allowed &= !a->is_hit && !c->states[a->state].is_in;
            a->is_hit = to_score ? a->leak.bits != NULL : a->gain_sign == side;
        }
        bool any = false, shrinks = false;
        SV_EACH_STATE (s, c) {
            any |= !(s->is_lost = s->is_in);
            s->is_in = false;
        }
        if (any)
            attract(c, side);
        SV_EACH_STATE (s, c)
            if (!s->is_lost && !s->is_in) {
                shrinks = s->is_lost = true;
                keep_out(c, s);
            }
        if (!shrinks)
            return any;
        sv_progress("searching a component", round, 0);
    }
}

static void settle_probabilities(sv_component *c)
{
    SV_EACH_ACTION (a, c)
        a->is_open = true;
    surely(c, SV_MAXIMISER, true);
    SV_EACH_STATE (s, c)
        s->standing = s->is_lost ? SV_UNSOLVED : SV_CERTAIN;
    start_search(c);
    SV_EACH_ACTION (a, c)
        a->is_hit = a->may_score;
    attract(c, SV_MAXIMISER);
    SV_EACH_STATE (s, c)
        if (!s->is_in) {
            keep_out(c, s);
            s->standing = SV_ZERO;
        }
}

/* Any chance of an infinite gain makes the value infinite. If a side has some chance of gaining for
 * ever, then somewhere it is sure to. */
static void settle_infinities(sv_component *c, int side)
{
    SV_EACH_STATE (s, c)
        s->is_lost = true;
    do {
        start_search(c);
        SV_EACH_STATE (s, c)
            s->is_in = s->standing != SV_UNSOLVED || !s->is_lost;
        SV_EACH_ACTION (a, c)
            a->is_hit = a->infinite_sign;
        attract(c, side);
        SV_EACH_STATE (s, c)
            if (s->is_in)
                s->standing = side > 0 ? SV_PLUS_INFINITY : SV_MINUS_INFINITY;
        SV_EACH_ACTION (a, c)
            a->is_open = !a->is_hit && !c->states[a->state].is_in;
    } while (c->eager && surely(c, side, false));
}

bool sv_settle_by_search(sv_component *c, bool is_probability)
{
    start_search(c);
    SV_EACH_ACTION (a, c)
        a->is_hit = a->leak.bits;
    attract(c, SV_NEITHER);
    bool signs[3] = {false};
    c->can_stay = false;
    c->eager = SV_NEITHER;
    SV_EACH_ACTION (a, c) {
        c->can_stay |= !a->is_hit;
        if (!a->is_hit && a->gain_sign)
            signs[1 + (c->eager = a->gain_sign)] = true;
        signs[1 + a->infinite_sign] = true;
    }
    if (signs[0] && signs[2])
        return false;
    if (signs[0] || signs[2])
        settle_infinities(c, signs[2] ? SV_MAXIMISER : SV_MINIMISER);
    else if (is_probability)
        settle_probabilities(c);
    return true;
}

void sv_make_safe(sv_component *c)
{
    if (!c->eager)
        return;
    SV_EACH_ACTION (a, c) {
        const sv_state *s = &c->states[a->state];
        a->is_open = s->side == c->eager || a == &c->actions[s->choice];
    }
    if (surely(c, c->eager, false))
        SV_EACH_STATE (s, c)
            s->choice = s->safe;
}

bool sv_trap(sv_component *c, int side, bool is_free)
{
    SV_EACH_ACTION (a, c) {
        const sv_state *s = &c->states[a->state];
        a->is_allowed = s->side == side || is_free ? a->is_tight : a == &c->actions[s->choice];
        a->is_hit = a->leak.bits;
    }
    attract(c, -side);
    bool any = false;
    SV_EACH_STATE (s, c)
        if (!s->is_in) {
            keep_out(c, s);
            any = true;
        }
    return any;
}
