#include "odds/values.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/team.h"
#include "number/view.h"
#include "odds/field.h"

enum { LIMBS_OF_OVERHEAD = 16, LEAST_SHARED_LIMBS = 1 << 15, CACHE_LINE = 64 };

typedef struct {
    mpz_t *at; /* NULL once the level has been dropped */
    size_t room;
    mpz_t denominator;
    /* What brings this level over the denominator of level `scaled_for` - 1. */
    mpz_t scale;
    _Atomic uint32_t scaled_for;
    uint32_t next_to_drop; /* links the levels with one last use */
} row;

/* One thread's, apart from the next one's in the cache. */
typedef struct {
    mpz_t sum, factor;
    mpz_srcptr *operands; /* by outcome */
    size_t room;
    sv_vector scaled; /* those that had to be computed */
    char gap[CACHE_LINE];
} scratch;

struct sv_values {
    const sv_graph *graph;
    const sv_levels *levels;
    row *rows;
    row spare;      /* a dropped row, whose integers are used again */
    uint32_t level; /* in hand */
    pthread_mutex_t scaling;
    scratch scratches[SV_LARGEST_TEAM];
};

static void init_integer(void *x)
{
    mpz_init(x);
}

static void clear_integer(void *x)
{
    mpz_clear(x);
}

static const sv_field integers = {sizeof(mpz_t), .init = init_integer, clear_integer};

static void free_integers(row *r)
{
    for (size_t i = 0; i < r->room; i++)
        mpz_clear(r->at[i]);
    free(r->at);
    r->at = NULL;
    r->room = 0;
}

static void drop(sv_values *values, row *r)
{
    free_integers(&values->spare);
    values->spare.at = r->at;
    values->spare.room = r->room;
    r->at = NULL;
    r->room = 0;
    mpz_clears(r->denominator, r->scale, NULL);
    mpz_inits(r->denominator, r->scale, NULL);
}

static void take_spare(sv_values *values, row *r, size_t count)
{
    free_integers(r);
    r->at = values->spare.at;
    r->room = values->spare.room;
    values->spare = (row){0};
    if (count > r->room)
        r->at = sv_resize(r->at, count, sizeof *r->at);
    for (; r->room < count; r->room++)
        mpz_init(r->at[r->room]);
}

static sv_number settled_payoff(const sv_values *values, uint32_t position)
{
    return sv_turns()[values->levels->place[position]]->payoff;
}

/* A successor's value, over the denominator of the level below the one in hand. `spare` may hold
 * it. */
static mpz_srcptr operand(sv_values *values, uint32_t successor, mpz_ptr spare)
{
    uint32_t own = values->levels->level[successor], level = values->level;
    row *r = &values->rows[own];
    if (own && own == level - 1)
        return r->at[values->levels->place[successor]];
    mpz_srcptr common = values->rows[level - 1].denominator;
    if (own == 0) {
        mpq_srcptr payoff = SV_MPQ(settled_payoff(values, successor));
        mpz_mul(spare, common, mpq_numref(payoff));
        if (mpz_cmp_ui(mpq_denref(payoff), 1) != 0)
            mpz_divexact(spare, spare, mpq_denref(payoff));
        return spare;
    }
    if (r->scaled_for != level) {
        pthread_mutex_lock(&values->scaling);
        if (r->scaled_for != level)
            mpz_divexact(r->scale, common, r->denominator);
        r->scaled_for = level;
        pthread_mutex_unlock(&values->scaling);
    }
    mpz_mul(spare, r->at[values->levels->place[successor]], r->scale);
    return spare;
}

/* The first outcomes are often equally likely, and adding is quicker than multiplying. */
static void weigh(mpz_ptr sum, const sv_turn *turn, uint32_t action, const mpz_srcptr *operands)
{
    uint32_t first = turn->actions[action].first, i = first + 1, end = turn->actions[action].end;
    mpz_srcptr so_far = operands[first];
    for (; i < end && turn->probabilities[i].bits == turn->probabilities[first].bits; so_far = sum)
        mpz_add(sum, so_far, operands[i++]);
    mpz_mul(sum, so_far, turn->weights[first]);
    for (; i < end; i++)
        mpz_addmul(sum, operands[i], turn->weights[i]);
}

/* Leaves the best action's value over (the turn's denominator) * (that of the level below). */
static void best_sum(mpz_ptr best, sv_values *values, uint32_t position, const sv_turn *turn,
                     scratch *own)
{
    sv_outcomes successors = sv_graph_outcomes(values->graph, position);
    SV_RESERVE(own->operands, own->room, turn->outcome_count);
    if (own->scaled.ready < turn->outcome_count)
        sv_vector_reserve(&own->scaled, turn->outcome_count);
    for (uint32_t i = 0; i < turn->outcome_count; i++)
        own->operands[i] = operand(values, sv_target(successors, i), sv_entry(&own->scaled, i));
    weigh(best, turn, 0, own->operands);
    for (uint32_t a = 1; a < turn->action_count; a++) {
        weigh(own->sum, turn, a, own->operands);
        if (turn->player == SV_LEFT ? mpz_cmp(own->sum, best) > 0 : mpz_cmp(own->sum, best) < 0)
            mpz_swap(best, own->sum);
    }
}

static void solve_positions(void *context, size_t first, size_t end, size_t member)
{
    sv_values *values = context;
    const uint32_t *positions = values->levels->order + values->levels->begins[values->level];
    const row *r = &values->rows[values->level];
    scratch *own = &values->scratches[member];
    sv_number latest = sv_num(0);
    for (size_t i = first; i < end; i++) {
        const sv_turn *turn = sv_graph_turn(values->graph, positions[i]);
        if (turn->denominator.bits != latest.bits)
            mpz_divexact(own->factor, r->denominator, mpq_numref(SV_MPQ(turn->denominator)));
        latest = turn->denominator;
        best_sum(r->at[i], values, positions[i], turn, own);
        if (mpz_cmp_ui(own->factor, 1) != 0)
            mpz_mul(r->at[i], r->at[i], own->factor);
    }
}

/* `team` is made for the first level that is worth sharing. */
static void solve_level(sv_values *values, uint32_t level, sv_team **team)
{
    const uint32_t *positions = values->levels->order + values->levels->begins[level];
    size_t count = values->levels->begins[level + 1] - values->levels->begins[level];
    row *r = &values->rows[level];
    sv_number latest = SV_ONE;
    mpz_set_ui(r->denominator, 1);
    for (size_t i = 0; i < count; i++) {
        sv_number own = sv_graph_turn(values->graph, positions[i])->denominator;
        if (own.bits != latest.bits)
            mpz_lcm(r->denominator, r->denominator, mpq_numref(SV_MPQ(own)));
        latest = own;
    }
    take_spare(values, r, count);
    values->level = level;
    if (count * (LIMBS_OF_OVERHEAD + mpz_size(r[-1].denominator)) < LEAST_SHARED_LIMBS)
        solve_positions(values, 0, count, 0);
    else
        sv_share_out(*team = *team ? *team : sv_team_new(), solve_positions, values, count);
    mpz_mul(r->denominator, r->denominator, r[-1].denominator);
    r->scaled_for = 0;
}

static void solve_settled(sv_values *values)
{
    mpz_ptr common = values->rows[0].denominator;
    sv_number latest = SV_ONE;
    mpz_set_ui(common, 1);
    for (uint32_t i = 0; i < values->graph->store.count; i++)
        if (values->levels->level[i] == 0 && settled_payoff(values, i).bits != latest.bits) {
            latest = settled_payoff(values, i);
            mpz_lcm(common, common, mpq_denref(SV_MPQ(latest)));
        }
}

/* What the top level uses is never dropped, since the values of its actions are often wanted. */
static void solve(sv_values *values, bool keep_all)
{
    const sv_levels *levels = values->levels;
    uint32_t *first_to_drop = sv_allocate(levels->count, sizeof *first_to_drop);
    sv_team *team = NULL;
    solve_settled(values);
    for (uint32_t level = 1; level < levels->count; level++) {
        solve_level(values, level, &team);
        uint32_t last = levels->last_use[level];
        if (!keep_all && last && last + 1 < levels->count) {
            values->rows[level].next_to_drop = first_to_drop[last];
            first_to_drop[last] = level;
        }
        for (uint32_t used = first_to_drop[level]; used; used = values->rows[used].next_to_drop)
            drop(values, &values->rows[used]);
        sv_progress("solving positions", levels->begins[level + 1], levels->begins[levels->count]);
    }
    free_integers(&values->spare);
    sv_team_free(team);
    free(first_to_drop);
}

sv_values *sv_values_new(const sv_graph *graph, const sv_levels *levels)
{
    sv_values *values = sv_allocate(1, sizeof *values);
    *values = (sv_values){graph, levels, .rows = sv_allocate(levels->count, sizeof(row)),
                          .scaling = PTHREAD_MUTEX_INITIALIZER};
    for (scratch *s = values->scratches; s < values->scratches + SV_LARGEST_TEAM; s++) {
        mpz_inits(s->sum, s->factor, NULL);
        s->scaled.field = &integers;
    }
    for (uint32_t level = 0; level < levels->count; level++)
        mpz_inits(values->rows[level].denominator, values->rows[level].scale, NULL);
    solve(values, false);
    return values;
}

void sv_values_free(sv_values *values)
{
    for (uint32_t level = 0; level < values->levels->count; level++) {
        free_integers(&values->rows[level]);
        mpz_clears(values->rows[level].denominator, values->rows[level].scale, NULL);
    }
    for (scratch *s = values->scratches; s < values->scratches + SV_LARGEST_TEAM; s++) {
        mpz_clears(s->sum, s->factor, NULL);
        free(s->operands);
        sv_vector_clear(&s->scaled);
    }
    free(values->rows);
    free(values);
}

/* It is not in lowest terms, and is only to be read. */
static void view_value(sv_values *values, uint32_t position, sv_number_view *view)
{
    uint32_t level = values->levels->level[position];
    if (level == 0) {
        *view->q = *sv_view(view, settled_payoff(values, position));
        return;
    }
    if (!values->rows[level].at)
        solve(values, true);
    const row *r = &values->rows[level];
    *mpq_numref(view->q) = *r->at[values->levels->place[position]];
    *mpq_denref(view->q) = *r->denominator;
}

void sv_position_fraction(sv_values *values, uint32_t position, mpq_ptr to)
{
    sv_number_view view;
    view_value(values, position, &view);
    mpq_set_num(to, mpq_numref(view.q));
    mpq_set_den(to, mpq_denref(view.q));
    mpq_canonicalize(to);
}

sv_number sv_position_value(sv_values *values, uint32_t position)
{
    sv_number_view view;
    view_value(values, position, &view);
    return sv_num(view.q);
}

/* Adds to a fraction that is not kept in lowest terms. */
static void add_times(mpq_ptr sum, mpz_srcptr times, mpq_srcptr value, mpz_ptr spare)
{
    if (mpz_cmp(mpq_denref(sum), mpq_denref(value)) == 0) {
        mpz_addmul(mpq_numref(sum), times, mpq_numref(value));
        return;
    }
    mpz_mul(spare, times, mpq_denref(sum));
    mpz_mul(mpq_numref(sum), mpq_numref(sum), mpq_denref(value));
    mpz_addmul(mpq_numref(sum), spare, mpq_numref(value));
    mpz_mul(mpq_denref(sum), mpq_denref(sum), mpq_denref(value));
}

uint32_t sv_first_best(sv_values *values, uint32_t position)
{
    const sv_turn *turn = sv_graph_turn(values->graph, position);
    sv_outcomes successors = sv_graph_outcomes(values->graph, position);
    uint32_t action = 0;
    sv_number_view view;
    mpq_t gap;
    mpq_init(gap);
    for (; action + 1 < turn->action_count; action++) {
        mpq_set_ui(gap, 0, 1);
        for (uint32_t i = turn->actions[action].first; i < turn->actions[action].end; i++) {
            view_value(values, sv_target(successors, i), &view);
            add_times(gap, turn->weights[i], view.q, values->scratches->sum);
        }
        view_value(values, position, &view);
        mpz_neg(values->scratches->factor, mpq_numref(SV_MPQ(turn->denominator)));
        add_times(gap, values->scratches->factor, view.q, values->scratches->sum);
        if (!mpz_sgn(mpq_numref(gap)))
            break;
    }
    mpq_clear(gap);
    return action;
}
