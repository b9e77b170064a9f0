/* Each side in turn is shown to make sure of its bounds, which for exact odds are the values.
 *
 * 1. Its own action, and every one of the other side's, is worth the bound or better. For both
 * sides together, those are the optimality equations.
 * 2. That proves nothing if play goes round for ever without collecting what the bound promises.
 * The other side cannot take actions that are strictly worse for ever. So positions are ranked: 0
 * where nothing is owed, and otherwise above some outcome of each action that just meets the bound.
 * 3. Where the bound is infinite in its favour, the other side must be unable to stop it gaining.
 */
#include "check/odds.h"

#include <stdlib.h>

#include "base/memory.h"
#include "check/tour.h"
#include "game/measure.h"
#include "number/view.h"

typedef struct {
    uint32_t state, first, end; /* its outcomes */
    bool counts;                /* the side takes it, or must allow for it */
    bool is_waiting;            /* it just meets the bound, and has no ranked outcome yet */
} action;

typedef struct {
    uint32_t action, to, next_cause;
    sv_prob probability;
} outcome;

typedef struct {
    sv_number gain;
    uint32_t first, end, choice; /* its actions */
    uint32_t first_cause;        /* the outcomes that lead here, as a list */
    uint32_t waiting;
    int side, infinity;
    bool is_in, is_near, is_calm; /* of the sets in step 3 */
    mpq_t bound;
} state;

typedef struct {
    const sv_odds_certificate *certificate;
    sv_tour tour;
    state *states;
    action *actions;
    outcome *outcomes;
    size_t count, action_count, outcome_count, room, action_room, outcome_room;
    bool gains, loses; /* before play ends */
    mpq_t worth, term;
} chart;

static const char *text_of(const chart *c, const state *s)
{
    return sv_text_at(c->tour.game, sv_roll_key(&c->tour.roll, (size_t)(s - c->states)));
}

static void add_action(chart *c, sv_turn_action given)
{
    sv_tour *t = &c->tour;
    SV_RESERVE(c->actions, c->action_room, c->action_count + 1);
    SV_RESERVE(c->outcomes, c->outcome_room, c->outcome_count + given.end - given.first);
    uint32_t first = (uint32_t)c->outcome_count;
    for (uint32_t i = given.first; i < given.end; i++)
        c->outcomes[c->outcome_count++] =
            (outcome){(uint32_t)c->action_count, sv_roll_add(&t->roll, sv_out_at(&t->out, i)),
                      .probability = t->turn->probabilities[i]};
    c->actions[c->action_count++] = (action){(uint32_t)c->count, first, (uint32_t)c->outcome_count};
}

/* The end of play has one action, with no outcomes. */
static void add_state(chart *c)
{
    const sv_objective *aim = &c->certificate->objective;
    const sv_turn *turn = c->tour.turn;
    const sv_strategy *fixed = &c->certificate->strategies[turn->player == SV_RIGHT];
    bool is_over = turn->player == SV_NOBODY;
    state s = {.first = (uint32_t)c->action_count,
               .first_cause = SV_ABSENT,
               .side = (turn->player == SV_RIGHT) == aim->is_minimised ? 1 : -1};
    s.gain = aim->kind == SV_BY_FUNCTION
                 ? sv_reading_at(c->certificate->plain, aim->measure, c->tour.at)
             : aim->kind == SV_BY_LENGTH ? sv_num(!is_over)
             : is_over                   ? turn->payoff
                                         : sv_num(0);
    c->gains |= !is_over && sv_cmp(s.gain, 0) > 0;
    c->loses |= !is_over && sv_cmp(s.gain, 0) < 0;
    if (is_over)
        add_action(c, (sv_turn_action){0});
    else if (turn->player != SV_CHANCE && fixed->function)
        add_action(c, turn->actions[sv_action_taken(fixed, &c->tour.out, turn)]);
    else
        for (uint32_t a = 0; a < turn->action_count; a++)
            add_action(c, turn->actions[a]);
    s.end = (uint32_t)c->action_count;
    mpq_init(s.bound);
    SV_RESERVE(c->states, c->room, c->count + 1);
    c->states[c->count++] = s;
}

static void take_entries(chart *c, int side)
{
    const sv_odds_certificate *given = c->certificate;
    sv_recheck *r = c->tour.recheck;
    sv_odds_entry e = {0};
    mpq_inits(e.claimed, e.bound, NULL);
    for (state *s = c->states; s < c->states + c->count && sv_stands(r); s++) {
        if (!given->look_up(given->context, sv_roll_key(&c->tour.roll, (size_t)(s - c->states)),
                            side, &e))
            sv_reject(r, "%s was left out", text_of(c, s));
        else if (e.action >= s->end - s->first)
            sv_reject(r, "the action at %s is not one that it has", text_of(c, s));
        else if (!e.infinity && (given->is_exact ? !mpq_equal(e.bound, e.claimed)
                                                 : side * mpq_cmp(e.bound, e.claimed) < 0))
            sv_reject(r, "the bound at %s is not borne out", text_of(c, s));
        s->infinity = e.infinity;
        s->choice = s->first + e.action;
        mpq_swap(s->bound, e.bound);
    }
    mpq_clears(e.claimed, e.bound, NULL);
}

/* Positive if an action is better for the side than its position's bound, and 0 if it just meets
 * it. */
static int margin_of(chart *c, const action *a, int side)
{
    const state *s = &c->states[a->state];
    int infinity = 0;
    mpq_set(c->worth, SV_MPQ(s->gain));
    for (const outcome *o = c->outcomes + a->first; o < c->outcomes + a->end; o++) {
        const state *next = &c->states[o->to];
        if (next->infinity && infinity != -side)
            infinity = next->infinity;
        mpq_mul(c->term, SV_MPQ(o->probability), next->bound);
        mpq_add(c->worth, c->worth, c->term);
    }
    return side * (infinity || s->infinity ? infinity - s->infinity : mpq_cmp(c->worth, s->bound));
}

/* Step 1. With both gains and losses, play could go round without its bound being constant, so then
 * it is owed an ending everywhere. */
static void check_actions(chart *c, int side)
{
    for (state *s = c->states; s < c->states + c->count; s++) {
        bool is_owed = !s->infinity && (side * mpq_sgn(s->bound) > 0 || (c->gains && c->loses));
        s->waiting = 0;
        for (action *a = c->actions + s->first; a < c->actions + s->end; a++) {
            a->counts = s->side != side || a == c->actions + s->choice;
            int margin = a->counts ? margin_of(c, a, side) : 1;
            if (margin < 0)
                sv_reject(c->tour.recheck, "the value at %s is not %s", text_of(c, s),
                          s->side == side && s->end - s->first > 1 ? "what its action is worth"
                                                                   : "what the equations give");
            a->is_waiting = is_owed && !margin && a->first < a->end;
            s->waiting += a->is_waiting;
        }
    }
}

/* Step 2. A position's rank is its place in the queue. */
static void check_progress(chart *c)
{
    uint32_t *queue = sv_allocate(c->count, sizeof *queue), queued = 0;
    for (uint32_t i = 0; i < c->count; i++)
        if (!c->states[i].waiting)
            queue[queued++] = i;
    for (uint32_t done = 0; done < queued; done++)
        for (uint32_t o = c->states[queue[done]].first_cause; o != SV_ABSENT;
             o = c->outcomes[o].next_cause) {
            action *a = &c->actions[c->outcomes[o].action];
            if (a->is_waiting && --c->states[a->state].waiting == 0)
                queue[queued++] = a->state;
            a->is_waiting = false;
        }
    free(queue);
    for (const state *s = c->states; s < c->states + c->count; s++)
        if (s->waiting && c->gains && c->loses)
            sv_leave_open(c->tour.recheck,
                          "play can go on for ever, and the objective has both gains and losses");
        else if (s->waiting)
            sv_reject(c->tour.recheck,
                      "from %s, the strategy can go round for ever and never attain its value",
                      text_of(c, s));
}

/* Whether the other side has an action that keeps within the set, and, if it must, may lead nearer
 * to the end of the gains. */
static bool can_keep_in(const chart *c, const state *s, bool must_near)
{
    for (const action *a = c->actions + s->first; a < c->actions + s->end; a++) {
        bool keeps = a->counts, nears = !must_near;
        for (const outcome *o = c->outcomes + a->first; o < c->outcomes + a->end; o++) {
            keeps &= c->states[o->to].is_in;
            nears |= c->states[o->to].is_near;
        }
        if (keeps && nears)
            return true;
    }
    return false;
}

#define EACH_STATE(s, c) for (state *s = (c)->states + (c)->count; s-- > (c)->states;)

/* Drops from the set each position with an infinite bound that cannot be kept in it. */
static bool shrink(chart *c, int side, bool to_near)
{
    bool shrinks = false;
    EACH_STATE (s, c)
        if (s->is_in && s->infinity == side && !(to_near ? s->is_near : can_keep_in(c, s, false))) {
            s->is_in = false;
            shrinks = true;
        }
    return shrinks;
}

static bool spread(chart *c)
{
    bool spreads = false;
    EACH_STATE (s, c)
        if (s->is_in && !s->is_near && can_keep_in(c, s, true))
            s->is_near = spreads = true;
    return spreads;
}

/* Step 3. A position is calm if its bound is not infinite, or if the other side can keep to calm
 * ones from it with no gain. The gains end just where it can get to calm positions with
 * probability 1. */
static void check_endless_gain(chart *c, int side)
{
    EACH_STATE (s, c) {
        if (s->infinity == side && side * sv_cmp(s->gain, 0) < 0)
            sv_leave_open(c->tour.recheck, "an infinite total has both gains and losses");
        s->is_in = s->infinity != side || !s->gain.bits;
    }
    while (shrink(c, side, false))
        continue;
    EACH_STATE (s, c) {
        s->is_calm = s->is_in;
        s->is_in = true;
    }
    do {
        EACH_STATE (s, c)
            s->is_near = s->is_calm;
        while (spread(c))
            continue;
    } while (shrink(c, side, true));
    EACH_STATE (s, c)
        if (s->is_in && s->infinity == side)
            sv_reject(c->tour.recheck, "the total from %s can be kept finite", text_of(c, s));
}

void sv_check_odds(sv_recheck *r, const sv_odds_certificate *certificate)
{
    chart c = {certificate};
    mpq_inits(c.worth, c.term, NULL);
    sv_tour_init(&c.tour, r, certificate->root.game, false);
    sv_tour_enrol(&c.tour, certificate->root);
    while (sv_tour_next(&c.tour) && sv_tour_ask(&c.tour))
        add_state(&c);
    for (uint32_t o = 0; o < c.outcome_count && sv_stands(r); o++) {
        c.outcomes[o].next_cause = c.states[c.outcomes[o].to].first_cause;
        c.states[c.outcomes[o].to].first_cause = o;
    }
    for (int side = 1; side >= -1 && sv_stands(r); side -= 2) {
        if (side > 0 || !certificate->is_exact)
            take_entries(&c, side);
        if (!sv_stands(r))
            break;
        check_actions(&c, side);
        check_progress(&c);
        check_endless_gain(&c, side);
        sv_number said = (side > 0 ? sv_lower : sv_upper)(certificate->value);
        if (c.states->infinity
                ? said.bits != sv_infinity(c.states->infinity).bits
                : !sv_is_finite(said) || side * mpq_cmp(c.states->bound, SV_MPQ(said)) < 0)
            sv_reject(r, "the value is not that of the first position");
    }
    if ((size_t)certificate->positions != c.count)
        sv_reject(r, "there are %zu positions, not %ld", c.count, certificate->positions);
    for (size_t i = 0; i < c.count; i++)
        mpq_clear(c.states[i].bound);
    free(c.states);
    free(c.actions);
    free(c.outcomes);
    sv_tour_clear(&c.tour);
    mpq_clears(c.worth, c.term, NULL);
}
