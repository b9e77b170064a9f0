#include "odds/values.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"

typedef struct {
    mpz_t *at; /* NULL once the level has been dropped */
    size_t room;
    mpz_t denominator;
    /* What brings this level over the denominator of level `scaled_for` - 1. */
    mpz_t scale;
    uint32_t scaled_for;
    uint32_t next_to_drop; /* links the levels with one last use */
} row;

struct sv_values {
    const sv_graph *graph;
    const sv_levels *levels;
    row *rows;
    row spare; /* a dropped row, whose integers are used again */
    mpz_t sum, scaled, factor;
};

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

/* A successor's value, over the denominator of the level below `level`. */
static mpz_srcptr operand(sv_values *values, uint32_t successor, uint32_t level)
{
    uint32_t own = values->levels->level[successor];
    row *r = &values->rows[own];
    mpz_srcptr common = values->rows[level - 1].denominator;
    if (own == 0) {
        mpq_srcptr payoff = SV_MPQ(settled_payoff(values, successor));
        mpz_mul(values->scaled, common, mpq_numref(payoff));
        if (mpz_cmp_ui(mpq_denref(payoff), 1) != 0)
            mpz_divexact(values->scaled, values->scaled, mpq_denref(payoff));
        return values->scaled;
    }
    if (own == level - 1)
        return r->at[values->levels->place[successor]];
    if (r->scaled_for != level)
        mpz_divexact(r->scale, common, r->denominator);
    r->scaled_for = level;
    mpz_mul(values->scaled, r->at[values->levels->place[successor]], r->scale);
    return values->scaled;
}

/* Leaves the best action's value over (the turn's denominator) * (that of the level below). */
static void best_sum(mpz_ptr best, sv_values *values, uint32_t position, const sv_turn *turn,
                     uint32_t level)
{
    const uint32_t *successors = sv_graph_successors(values->graph, position);
    for (uint32_t a = 0; a < turn->action_count; a++) {
        mpz_ptr sum = a ? values->sum : best;
        uint32_t first = turn->actions[a].first;
        mpz_mul(sum, operand(values, successors[first], level), turn->weights[first]);
        for (uint32_t i = first + 1; i < turn->actions[a].end; i++)
            mpz_addmul(sum, operand(values, successors[i], level), turn->weights[i]);
        if (a && (turn->player == SV_LEFT ? mpz_cmp(sum, best) > 0 : mpz_cmp(sum, best) < 0))
            mpz_swap(best, sum);
    }
}

static void solve_level(sv_values *values, uint32_t level)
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
    latest = sv_num(0);
    for (size_t i = 0; i < count; i++) {
        const sv_turn *turn = sv_graph_turn(values->graph, positions[i]);
        if (turn->denominator.bits != latest.bits)
            mpz_divexact(values->factor, r->denominator, mpq_numref(SV_MPQ(turn->denominator)));
        latest = turn->denominator;
        best_sum(r->at[i], values, positions[i], turn, level);
        if (mpz_cmp_ui(values->factor, 1) != 0)
            mpz_mul(r->at[i], r->at[i], values->factor);
    }
    mpz_mul(r->denominator, r->denominator, values->rows[level - 1].denominator);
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
    solve_settled(values);
    for (uint32_t level = 1; level < levels->count; level++) {
        solve_level(values, level);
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
    free(first_to_drop);
}

sv_values *sv_values_new(const sv_graph *graph, const sv_levels *levels)
{
    sv_values *values = sv_allocate(1, sizeof *values);
    *values = (sv_values){graph, levels, .rows = sv_allocate(levels->count, sizeof(row))};
    mpz_inits(values->sum, values->scaled, values->factor, NULL);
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
    mpz_clears(values->sum, values->scaled, values->factor, NULL);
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
    const uint32_t *successors = sv_graph_successors(values->graph, position);
    uint32_t action = 0;
    sv_number_view view;
    mpq_t gap;
    mpq_init(gap);
    for (; action + 1 < turn->action_count; action++) {
        mpq_set_ui(gap, 0, 1);
        for (uint32_t i = turn->actions[action].first; i < turn->actions[action].end; i++) {
            view_value(values, successors[i], &view);
            add_times(gap, turn->weights[i], view.q, values->scaled);
        }
        view_value(values, position, &view);
        mpz_neg(values->factor, mpq_numref(SV_MPQ(turn->denominator)));
        add_times(gap, values->factor, view.q, values->scaled);
        if (!mpz_sgn(mpq_numref(gap)))
            break;
    }
    mpq_clear(gap);
    return action;
}
