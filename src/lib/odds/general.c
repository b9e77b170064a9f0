#include "odds/general.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"
#include "odds/attract.h"
#include "odds/enclose.h"
#include "odds/ledger.h"

/* For bounds, a component of up to so many positions is solved exactly, and then rounded. */
enum { LARGEST_EXACT = 256 };

/* Once the unit has more limbs, a value that only its own component uses is kept only on request.
 */
enum { LARGEST_KEPT = 16 };

struct sv_general {
    const sv_graph *graph;
    bool is_probability;
    sv_components components;
    bool *is_entry; /* another component has a move to it */
    uint32_t *choices;
    uint32_t *local; /* a position's state in the component at hand */
    uint32_t *members;
    sv_ledger ledger;
    sv_component component;
    sv_valuer estimator, exact;
};

static void add_move(sv_component *c, size_t move, uint32_t to, sv_number probability)
{
    SV_RESERVE(c->moves.targets, c->target_room, move + 1);
    SV_RESERVE(c->probabilities, c->probability_room, move + 1);
    c->moves.targets[move] = to;
    c->probabilities[move] = probability;
}

/* The end of play counts as one action, which leaves. Returns false for one that is left out. */
static bool add_action(sv_general *g, const sv_turn *turn, uint32_t index, bool omits_infinite)
{
    sv_component *c = &g->component;
    uint32_t position = c->states[c->count].position, moves = c->moves.bounds[c->moves.count];
    sv_outcomes successors = sv_graph_outcomes(g->graph, position);
    sv_number gain = sv_graph_gain(g->graph, position);
    sv_branch a = {(uint32_t)c->count, index, sv_num(!turn->outcome_count),
                   (int8_t)(gain.bits ? sv_cmp(gain, 0) : 0)};
    for (uint32_t i = turn->outcome_count ? turn->actions[index].first : 0;
         turn->outcome_count && i < turn->actions[index].end; i++) {
        sv_standing standing = g->ledger.standings[sv_target(successors, i)];
        if (standing == SV_UNSOLVED) {
            add_move(c, moves++, g->local[sv_target(successors, i)], turn->probabilities[i]);
            continue;
        }
        a.leak = a.leak.bits ? sv_add(a.leak, turn->probabilities[i]) : turn->probabilities[i];
        a.may_score |= standing != SV_ZERO;
        a.may_miss |= standing != SV_CERTAIN;
        int8_t sign = (int8_t)((standing == SV_PLUS_INFINITY) - (standing == SV_MINUS_INFINITY));
        if (sign && sign == -a.infinite_sign)
            sv_refuse_mixed(g->graph, position);
        a.infinite_sign = (int8_t)(sign ? sign : a.infinite_sign);
    }
    if (!turn->outcome_count) {
        a.may_score = gain.bits;
        a.may_miss = !sv_equal(gain, 1);
    }
    if (a.infinite_sign && omits_infinite)
        return false;
    SV_RESERVE(c->actions, c->action_room, c->moves.count + 1);
    SV_RESERVE(c->moves.bounds, c->bound_room, c->moves.count + 2);
    c->actions[c->moves.count++] = a;
    c->moves.bounds[c->moves.count] = moves;
    return true;
}

/* Makes a component of the members that are not solved. `choices` are by member, or NULL at first.
 */
static void build(sv_general *g, size_t count, const uint32_t *choices)
{
    sv_component *c = &g->component;
    sv_player maximiser = g->graph->objective.is_minimised ? SV_RIGHT : SV_LEFT;
    sv_digraph_clear(&c->causes);
    c->causes = (sv_digraph){0};
    c->count = c->moves.count = 0;
    SV_RESERVE(c->states, c->state_room, count);
    for (uint32_t i = 0, state = 0; i < count; i++)
        if (g->ledger.standings[g->members[i]] == SV_UNSOLVED)
            g->local[g->members[i]] = state++;
    for (size_t i = 0; i < count; i++) {
        if (g->ledger.standings[g->members[i]] != SV_UNSOLVED)
            continue;
        const sv_turn *turn = sv_graph_turn(g->graph, g->members[i]);
        sv_state *s = &c->states[c->count];
        *s = (sv_state){g->members[i], (uint32_t)c->moves.count, .choice = (uint32_t)c->moves.count,
                        .side = turn->player == maximiser ? SV_MAXIMISER : SV_MINIMISER};
        for (uint32_t a = 0; a == 0 || a < turn->action_count; a++)
            if (add_action(g, turn, a, choices) && choices && a == choices[i])
                s->choice = (uint32_t)c->moves.count - 1;
        s->end = (uint32_t)c->moves.count;
        c->count++;
    }
}

/* Returns the greatest error of the values that it used. */
static uint32_t find_constants(sv_general *g)
{
    sv_component *c = &g->component;
    sv_ledger *ledger = &g->ledger;
    uint32_t error = 0;
    c->scale = (long)mpz_sizeinbase(sv_unit(ledger), 2);
    sv_vector_reserve(&c->constants, c->moves.count);
    for (size_t a = 0; a < c->moves.count; a++) {
        uint32_t position = c->states[c->actions[a].state].position;
        const sv_turn *turn = sv_graph_turn(g->graph, position);
        sv_outcomes successors = sv_graph_outcomes(g->graph, position);
        mpq_ptr constant = sv_entry(&c->constants, a);
        sv_turn_action action =
            turn->outcome_count ? turn->actions[c->actions[a].index] : (sv_turn_action){0};
        mpq_set_ui(constant, 0, 1);
        for (uint32_t i = action.first; i < action.end && c->actions[a].leak.bits; i++)
            if (ledger->standings[sv_target(successors, i)] != SV_UNSOLVED) {
                mpq_set_den(constant, mpq_numref(SV_MPQ(turn->denominator)));
                mpz_addmul(mpq_numref(constant), sv_numerator_at(ledger, sv_target(successors, i)),
                           turn->weights[i]);
                if (ledger->rounds && ledger->notes[sv_target(successors, i)] > error)
                    error = ledger->notes[sv_target(successors, i)];
            }
        if (c->actions[a].gain_sign) {
            mpq_t unit = {{*sv_unit(ledger), *mpq_denref(SV_MPQ(SV_ONE))}};
            sv_fractions.add_product(constant, SV_MPQ(sv_graph_gain(g->graph, position)), unit);
        }
    }
    return error;
}

static void keep_choice(sv_general *g, const sv_state *s, bool is_again)
{
    if (!is_again)
        g->choices[s->position] = g->component.actions[s->choice].index;
}

/* Enters what a search settles, and leaves a component of the rest. */
static void settle(sv_general *g, size_t count, bool is_again)
{
    sv_component *c = &g->component;
    bool is_whole = true;
    if (!sv_settle_by_search(c, g->is_probability))
        sv_refuse_mixed(g->graph, c->states->position);
    SV_EACH_ACTION (a, c)
        is_whole &= !a->infinite_sign && c->states[a->state].standing == SV_UNSOLVED;
    if (is_whole)
        return;
    uint32_t *choices = sv_allocate(count, sizeof *choices);
    SV_EACH_STATE (s, c) {
        g->members[s - c->states] = s->position;
        choices[s - c->states] = c->actions[s->choice].index;
        keep_choice(g, s, is_again);
        sv_enter_standing(&g->ledger, s->position, s->standing);
    }
    build(g, c->count, choices);
    free(choices);
}

/* Solving again fills in the values that were not kept, and changes no choice. */
static void solve_members(sv_general *g, size_t count, bool is_again)
{
    sv_component *c = &g->component;
    build(g, count, NULL);
    settle(g, count, is_again);
    if (!c->count)
        return;
    uint32_t error = find_constants(g);
    SV_EACH_STATE (s, c)
        s->safe = s->choice;
    if (c->moves.count > c->count && c->count > 1)
        sv_improve(&g->estimator, c);
    if (g->ledger.rounds && c->count > LARGEST_EXACT && sv_enclose(&g->exact, c)) {
        error += SV_ENCLOSURE_WIDTH;
    } else {
        sv_make_safe(c);
        sv_improve(&g->exact, c);
    }
    bool keeps_all = is_again || g->ledger.rounds || mpz_size(sv_unit(&g->ledger)) <= LARGEST_KEPT;
    SV_EACH_STATE (s, c) {
        s->is_in = keeps_all || g->is_entry[s->position] || !s->position;
        keep_choice(g, s, is_again);
    }
    sv_enter_values(&g->ledger, c, &g->exact.values, error);
}

/* Gathers the component that has this place in the order, and returns its size. */
static size_t gather(sv_general *g, size_t first)
{
    const uint32_t *order = g->components.order, *of = g->components.of;
    size_t count = 0;
    for (; first + count < g->ledger.count && of[order[first + count]] == of[order[first]]; count++)
        g->members[count] = order[first + count];
    return count;
}

static void survey(sv_general *g, const sv_digraph *moves)
{
    g->is_probability = true;
    for (uint32_t v = 0; v < moves->count; v++) {
        sv_number gain = sv_graph_gain(g->graph, v);
        if (gain.bits && g->is_probability)
            g->is_probability =
                !sv_graph_turn(g->graph, v)->outcome_count && sv_less(0, gain) && !sv_less(1, gain);
        SV_EACH_TARGET (to, moves, v)
            g->is_entry[*to] |= g->components.of[*to] != g->components.of[v];
    }
}

/* Each component on a path adds at most 4 units of error, and the bounds have two digits to spare.
 */
static unsigned long bits_for(long digits, size_t count)
{
    return digits ? (unsigned long)(digits + 2) * 10 / 3 + 4 + 64 -
                        (unsigned long)__builtin_clzl(count)
                  : 0;
}

sv_general *sv_general_new(const sv_graph *graph, long digits)
{
    sv_digraph moves = sv_graph_moves(graph);
    size_t count = moves.count;
    sv_general *g = sv_allocate(1, sizeof *g);
    *g = (sv_general){graph,
                      .components = sv_components_of(&moves),
                      sv_allocate(count, sizeof(bool)),
                      sv_allocate(count, sizeof(uint32_t)),
                      sv_allocate(count, sizeof(uint32_t)),
                      sv_allocate(count, sizeof(uint32_t))};
    g->component = (sv_component){
        .moves = {.bounds = sv_allocate(1, sizeof(uint32_t)), sv_allocate(1, sizeof(uint32_t))},
        .constants = {&sv_fractions}};
    survey(g, &moves);
    sv_digraph_clear(&moves);
    sv_ledger_init(&g->ledger, count, bits_for(digits, count));
    sv_valuer_init(&g->estimator, &sv_doubles);
    sv_valuer_init(&g->exact, &sv_fractions);
    for (size_t done = 0, size; done < count; done += size) {
        solve_members(g, size = gather(g, done), false);
        sv_progress("solving positions", done, count);
    }
    return g;
}

void sv_general_free(sv_general *g)
{
    sv_component *c = &g->component;
    void *arrays[] = {c->states,   c->actions, c->probabilities, c->queue,
                      g->is_entry, g->choices, g->local,         g->members};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    sv_digraph_clear(&c->moves);
    sv_digraph_clear(&c->causes);
    sv_vector_clear(&c->constants);
    sv_valuer_clear(&g->estimator);
    sv_valuer_clear(&g->exact);
    sv_ledger_clear(&g->ledger);
    sv_components_clear(&g->components);
    free(g);
}

mpz_srcptr sv_general_unit(const sv_general *g)
{
    return sv_unit(&g->ledger);
}

int sv_general_bound(sv_general *g, uint32_t position, int way, mpq_ptr to)
{
    if (g->ledger.standings[position] == SV_UNSOLVED) {
        size_t first = 0;
        for (size_t end = g->ledger.count; first < end;) {
            size_t middle = (first + end) / 2;
            if (g->components.of[g->components.order[middle]] < g->components.of[position])
                first = middle + 1;
            else
                end = middle;
        }
        solve_members(g, gather(g, first), true);
    }
    return sv_ledger_bound(&g->ledger, position, way, g->is_probability, to);
}

sv_number sv_general_value(sv_general *g, uint32_t position)
{
    mpq_t bound;
    mpq_init(bound);
    int infinity = sv_general_bound(g, position, -1, bound);
    sv_number lower = sv_num(bound), upper = lower;
    if (g->ledger.rounds && !sv_general_bound(g, position, 1, bound))
        upper = sv_num(bound);
    mpq_clear(bound);
    return infinity ? sv_infinity(infinity) : sv_enclosure(lower, upper);
}

uint32_t sv_general_choice(const sv_general *g, uint32_t position)
{
    return g->choices[position];
}
