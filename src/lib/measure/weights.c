#include "measure/weights.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "measure/linear.h"
#include "number/view.h"

/* The search for the least integer weights stops after so many linear programs. */
enum { MOST_BRANCHES = 5000, FEW_BRANCHES = 16, MOST_UNKNOWNS = 2 * SV_MOST_MEASURES };

/* A weight is the difference of two unknowns that are not negative, so that its size is their sum.
 */
static sv_program weights_program(size_t width)
{
    sv_program p = {2 * width};
    for (size_t j = 0; j < p.unknowns; j++)
        sv_add_row(&p)[1 + j] = SV_ONE;
    return p;
}

static void require(sv_program *p, const sv_number *amounts, sv_number least)
{
    sv_number *row = sv_add_row(p);
    row[0] = sv_sub(0, least);
    for (size_t j = 0; 2 * j < p->unknowns; j++) {
        row[1 + 2 * j] = amounts[j];
        row[2 + 2 * j] = sv_sub(0, amounts[j]);
    }
}

static sv_number ceiling(sv_number a)
{
    return sv_sub(0, sv_floor(sv_sub(0, a)));
}

/* Its parent's demands, and that sign times one weight is at least `least`. */
typedef struct {
    size_t parent, feature;
    int sign;
    sv_number least;
    bool is_open;
    sv_number bound, weights[SV_MOST_MEASURES]; /* of its best in fractions */
} branch;

static void solve_branch(sv_program *p, branch *all, size_t index)
{
    size_t rows = p->rows;
    for (size_t i = index; i; i = all[i].parent) {
        sv_number amounts[SV_MOST_MEASURES] = {0};
        amounts[all[i].feature] = sv_num(all[i].sign);
        require(p, amounts, all[i].least);
    }
    sv_number costs[MOST_UNKNOWNS], x[MOST_UNKNOWNS], total = sv_num(0);
    for (size_t j = 0; j < MOST_UNKNOWNS; j++)
        costs[j] = SV_ONE;
    branch *b = &all[index];
    b->is_open = sv_minimise(p, costs, x);
    for (size_t j = 0; b->is_open && 2 * j < p->unknowns; j++) {
        b->weights[j] = sv_sub(x[2 * j], x[2 * j + 1]);
        total = sv_add(total, sv_add(x[2 * j], x[2 * j + 1]));
    }
    b->bound = ceiling(total);
    p->rows = rows;
}

/* The open branch with the least bound, and of those the newest; or `count`. */
static size_t most_promising(const branch *all, size_t count)
{
    size_t best = count;
    for (size_t i = count; i--;)
        if (all[i].is_open && (best == count || sv_less(all[i].bound, all[best].bound)))
            best = i;
    return best;
}

/* Multiplies fractions by the least number that makes them all integers. */
static void clear_denominators(sv_number *x, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sv_number denominator = sv_denominator(x[i]);
        for (size_t j = 0; j < count && !sv_equal(denominator, 1); j++)
            x[j] = sv_mul(x[j], denominator);
    }
}

static bool are_within(const sv_number *weights, size_t width, long most)
{
    bool all = true;
    for (size_t j = 0; j < width; j++)
        all &= sv_less(-most, weights[j]) && sv_less(weights[j], most);
    return all;
}

static void add_place(sv_candidate *found, const sv_number *weights, size_t width)
{
    if (!are_within(weights, width, 1L << 52))
        sv_give_up("these features would need a weight of more than 2^52");
    for (size_t j = 0; j < width; j++)
        found->total += labs(found->weights[found->length][j] = sv_get_long(weights[j]));
    found->length++;
}

/* Branch and bound, best first. Any multiple of a solution is one, so if there is one in fractions
 * there is one in integers. Frees the program. */
static void add_lightest(sv_program *p, bool is_thorough, sv_candidate *found)
{
    size_t width = p->unknowns / 2, count = 1, next;
    branch *all = sv_allocate(MOST_BRANCHES + 2, sizeof *all);
    solve_branch(p, all, 0);
    sv_number scaled[SV_MOST_MEASURES];
    clear_denominators(memcpy(scaled, all->weights, sizeof scaled), width);
    size_t most = is_thorough || !are_within(scaled, width, INT_MAX) ? MOST_BRANCHES : FEW_BRANCHES;
    while ((next = most_promising(all, count)) < count) {
        size_t j = 0;
        while (j < width && sv_is_integer(all[next].weights[j]))
            j++;
        if (j == width || count >= most) {
            found->is_least &= j == width;
            add_place(found, j == width ? all[next].weights : scaled, width);
            break;
        }
        all[next].is_open = false;
        for (int sign = -1; sign <= 1; sign += 2) {
            all[count] = (branch){next, j, sign, ceiling(sv_mul(sign, all[next].weights[j]))};
            solve_branch(p, all, count++);
        }
        sv_progress("seeking lighter weights", count, 0);
    }
    free(all);
    free(p->at);
}

static void forget(sv_candidate *found)
{
    *found = (sv_candidate){.is_least = true};
}

void sv_least_sum(const sv_demands *demands, sv_candidate *found)
{
    sv_program p = weights_program(demands->width);
    for (const sv_demand *d = demands->at; d < demands->at + demands->count; d++)
        require(&p, d->amounts, sv_num(d->source.player != SV_NOBODY));
    forget(found);
    add_lightest(&p, demands->is_thorough, found);
}

static bool has_fallen(const sv_demand *d, const sv_candidate *so_far, size_t width)
{
    for (long place = 0; place < so_far->length && d->source.player != SV_NOBODY; place++) {
        sv_number fall = sv_num(0);
        for (size_t j = 0; j < width; j++)
            fall = sv_add(fall, sv_mul(so_far->weights[place][j], d->amounts[j]));
        if (fall.bits)
            return true;
    }
    return false;
}

/* The falls of the moves that are left span fewer dimensions after each place, so there are no more
 * places than features. */
void sv_light_tuple(const sv_demands *demands, sv_candidate *found)
{
    forget(found);
    for (bool any_left = true; any_left;) {
        sv_program p = weights_program(demands->width);
        sv_number all_falls[SV_MOST_MEASURES] = {0};
        any_left = false;
        for (const sv_demand *d = demands->at; d < demands->at + demands->count; d++) {
            if (has_fallen(d, found, demands->width))
                continue;
            require(&p, d->amounts, sv_num(0));
            any_left |= d->source.player != SV_NOBODY;
            for (size_t j = 0; j < demands->width && d->source.player != SV_NOBODY; j++)
                all_falls[j] = sv_add(all_falls[j], d->amounts[j]);
        }
        require(&p, all_falls, SV_ONE);
        long length = found->length;
        if (any_left)
            add_lightest(&p, demands->is_thorough, found);
        else
            free(p.at);
        any_left = found->length > length;
    }
}

static void require_equal(sv_program *p, const sv_number *row)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        sv_number *copy = sv_add_row(p);
        for (size_t i = 0; i <= p->unknowns; i++)
            copy[i] = sv_mul(sign, row[i]);
    }
}

/* Farkas' lemma: multiples of the demands, not negative and with those of the moves adding up to 1,
 * cancel in every feature. At a vertex, no more of them are positive than there are equations. */
long sv_find_obstacles(const sv_demands *demands, sv_obstacle *obstacles)
{
    size_t count = demands->count;
    sv_program p = {count};
    sv_number *row = sv_allocate(count + 1, sizeof *row),
              *costs = sv_allocate(count, sizeof *costs),
              *times = sv_allocate(count, sizeof *times);
    for (size_t i = 0; i < count; i++) {
        sv_add_row(&p)[1 + i] = SV_ONE;
        costs[i] = sv_num(demands->at[i].source.player == SV_NOBODY);
    }
    for (size_t j = 0; j <= demands->width; j++) {
        row[0] = sv_num(j < demands->width ? 0 : -1);
        for (size_t i = 0; i < count; i++)
            row[1 + i] = j < demands->width ? demands->at[i].amounts[j] : sv_not(costs[i]);
        require_equal(&p, row);
    }
    if (!sv_minimise(&p, costs, times))
        sv_give_up("cddlib found neither weights nor a certificate");
    clear_denominators(times, count);
    long found = 0;
    for (size_t i = 0; i < count; i++)
        if (times[i].bits) {
            assert((size_t)found <= demands->width);
            obstacles[found] = demands->at[i].source;
            obstacles[found++].times = times[i];
        }
    free(p.at);
    free(row);
    free(costs);
    free(times);
    return found;
}
