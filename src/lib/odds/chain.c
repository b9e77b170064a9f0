/* States are eliminated in the order in which a depth-first search finishes them. Then a row refers
 * only to states on the search's path, and in most games there are few of those that matter. */
#include "odds/chain.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"

enum { FIRST_BUDGET = 40, GROWTH = 3 };

/* The entries of a row run from the end of the one before. Those up to `middle` are multiples of
 * earlier rows; the rest, divided by the pivot, are the chances of going next to each later one. */
typedef struct {
    size_t middle, end;
    bool has_pivot; /* otherwise it is 1 */
} row;

/* Rows and columns are in the order of elimination, and the last column stands for leaving. */
struct sv_factors {
    size_t done, count, work;
    row *rows;
    uint32_t *place, *columns, *heap;
    bool *is_held; /* by column, in the row at hand */
    size_t row_room, column_room, heap_size;
    sv_vector entries, pivots, sums, guess;
};

void sv_chain_init(sv_chain *chain, const sv_field *field)
{
    *chain = (sv_chain){{.bounds = sv_allocate(1, sizeof(uint32_t))},
                        .bound_room = 1,
                        .scalars = {{field}},
                        .factors = sv_allocate(1, sizeof *chain->factors)};
    *chain->factors = (struct sv_factors){.entries = {field}, {field}, {field}, {field}};
}

void sv_chain_restart(sv_chain *chain)
{
    if (chain->is_ordered)
        sv_components_clear(&chain->components);
    chain->is_ordered = false;
    chain->moves.count = chain->move_count = 0;
}

void sv_chain_add_move(sv_chain *chain, uint32_t to, sv_number probability)
{
    size_t move = chain->move_count++;
    SV_RESERVE(chain->moves.targets, chain->target_room, move + 1);
    SV_RESERVE(chain->probabilities, chain->probability_room, move + 1);
    chain->moves.targets[move] = to;
    chain->probabilities[move] = probability;
}

void sv_chain_end_state(sv_chain *chain, sv_number leak)
{
    size_t state = chain->moves.count++;
    SV_RESERVE(chain->moves.bounds, chain->bound_room, state + 2);
    SV_RESERVE(chain->states, chain->state_room, state + 1);
    SV_RESERVE(chain->moves.targets, chain->target_room, 1);
    chain->moves.bounds[state + 1] = (uint32_t)chain->move_count;
    chain->states[state] = (sv_chain_state){leak};
}

void sv_chain_clear(sv_chain *chain)
{
    struct sv_factors *f = chain->factors;
    sv_vector *vectors[] = {&f->entries, &f->pivots, &f->sums, &f->guess, &chain->scalars.elements};
    void *arrays[] = {f->rows,    f->place, f->columns,           f->heap,
                      f->is_held, f,        chain->probabilities, chain->states};
    sv_chain_restart(chain);
    sv_digraph_clear(&chain->moves);
    for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++)
        sv_vector_clear(vectors[i]);
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
}

static void prepare_factors(sv_chain *chain)
{
    struct sv_factors *f = chain->factors;
    size_t count = chain->moves.count;
    if (count >= f->row_room) {
        f->row_room = 2 * count + 1;
        f->rows = sv_resize(f->rows, f->row_room, sizeof *f->rows);
        f->place = sv_resize(f->place, f->row_room, sizeof *f->place);
        f->heap = sv_resize(f->heap, f->row_room, sizeof *f->heap);
        free(f->is_held);
        f->is_held = sv_allocate(f->row_room, sizeof *f->is_held);
    }
    sv_vector_reserve(&f->sums, count + 1);
    sv_vector_reserve(&f->pivots, count);
    for (uint32_t i = 0; i < count; i++)
        f->place[chain->components.finished[i]] = i;
    f->done = f->count = f->work = 0;
}

bool sv_chain_sticks(sv_chain *chain)
{
    const sv_digraph *g = &chain->moves;
    if (!chain->is_ordered) {
        chain->components = sv_components_of(g);
        prepare_factors(chain);
    }
    chain->is_ordered = true;
    const uint32_t *of = chain->components.of, *order = chain->components.order;
    bool any = false, is_left = false;
    for (size_t i = 0; i < g->count; i++) {
        uint32_t v = order[i];
        is_left |= chain->states[v].leak.bits != NULL;
        for (const uint32_t *to = sv_first_target(g, v); !is_left && to < sv_end_of_targets(g, v);
             to++)
            is_left = of[*to] != of[v];
        if (i + 1 == g->count || of[order[i + 1]] != of[v]) {
            any |= chain->states[v].is_stuck = !is_left;
            is_left = false;
        }
    }
    return any;
}

static uint32_t take_least(struct sv_factors *f)
{
    uint32_t least = f->heap[0], last = f->heap[--f->heap_size];
    size_t hole = 0;
    for (size_t child; (child = 2 * hole + 1) < f->heap_size; hole = child) {
        child += child + 1 < f->heap_size && f->heap[child + 1] < f->heap[child];
        if (last < f->heap[child])
            break;
        f->heap[hole] = f->heap[child];
    }
    f->heap[hole] = last;
    f->is_held[least] = false;
    return least;
}

/* The sum in a column of the row at hand. */
static void *sum_in(struct sv_factors *f, uint32_t column)
{
    void *sum = sv_entry(&f->sums, column);
    if (!f->is_held[column]) {
        size_t hole = f->heap_size++;
        for (; hole && f->heap[(hole - 1) / 2] > column; hole = (hole - 1) / 2)
            f->heap[hole] = f->heap[(hole - 1) / 2];
        f->heap[hole] = column;
        f->is_held[column] = true;
        f->sums.field->set(sum, sv_num(0));
    }
    return sum;
}

static const void *keep_entry(struct sv_factors *f, uint32_t column)
{
    const sv_field *field = f->entries.field;
    SV_RESERVE(f->columns, f->column_room, f->count + 1);
    sv_vector_reserve(&f->entries, f->count + 1);
    void *entry = sv_entry(&f->entries, f->count);
    f->columns[f->count++] = column;
    field->copy(entry, sv_entry(&f->sums, column));
    if (field->settle)
        field->settle(entry);
    return entry;
}

/* With rounding, 1 less the chance of coming back would cancel, so the pivot is then the sum of the
 * chances of not doing so, as in the method of Grassmann, Taksar and Heyman. */
static void find_pivot(sv_chain *chain, uint32_t i)
{
    struct sv_factors *f = chain->factors;
    const sv_field *field = f->entries.field;
    void *pivot = sv_entry(&f->pivots, i);
    field->set(pivot, sv_num(field->is_exact));
    if (field->is_exact)
        field->add_product(pivot, sv_scalar(&chain->scalars, sv_num(-1)), sv_entry(&f->sums, i));
    for (size_t e = f->rows[i].middle; e < f->count && !field->is_exact; e++)
        field->add_product(pivot, sv_scalar(&chain->scalars, SV_ONE), sv_entry(&f->entries, e));
    for (size_t e = f->rows[i].middle; e < f->count; e++)
        field->divide(sv_entry(&f->entries, e), pivot);
}

static void add_to_row(sv_chain *chain, uint32_t column, sv_number probability)
{
    struct sv_factors *f = chain->factors;
    const sv_field *field = f->entries.field;
    bool is_new = !f->is_held[column];
    void *sum = sum_in(f, column);
    if (is_new) {
        field->copy(sum, sv_scalar(&chain->scalars, probability));
    } else {
        void *one = sv_entry(&f->pivots, f->done);
        field->set(one, SV_ONE);
        field->add_product(sum, sv_scalar(&chain->scalars, probability), one);
    }
}

static void eliminate(sv_chain *chain, uint32_t i)
{
    struct sv_factors *f = chain->factors;
    const sv_digraph *g = &chain->moves;
    const sv_field *field = f->entries.field;
    uint32_t v = chain->components.finished[i];
    sv_chain_state state = chain->states[v];
    for (uint32_t move = g->bounds[v]; move < g->bounds[v + 1] && !state.is_stuck; move++)
        add_to_row(chain, f->place[g->targets[move]], chain->probabilities[move]);
    if (!field->is_exact && (state.leak.bits || state.is_stuck))
        add_to_row(chain, (uint32_t)g->count, state.is_stuck ? SV_ONE : state.leak);
    while (f->heap_size && f->heap[0] < i) {
        const row *earlier = &f->rows[f->heap[0]];
        const void *times = keep_entry(f, take_least(f));
        for (size_t e = earlier->middle; e < earlier->end; e++)
            field->add_product(sum_in(f, f->columns[e]), times, sv_entry(&f->entries, e));
        f->work += earlier->end - earlier->middle;
    }
    row *r = &f->rows[i];
    *r = (row){f->count, .has_pivot = f->is_held[i]};
    if (r->has_pivot)
        take_least(f);
    while (f->heap_size)
        keep_entry(f, take_least(f));
    r->end = f->count;
    if (r->has_pivot)
        find_pivot(chain, i);
}

static bool factor_within(sv_chain *chain, size_t budget)
{
    struct sv_factors *f = chain->factors;
    for (; f->done < chain->moves.count && f->work <= budget; f->done++) {
        size_t before = f->work + f->count;
        eliminate(chain, (uint32_t)f->done);
        if ((f->work + f->count) >> 14 != before >> 14)
            sv_progress("eliminating states", f->done, chain->moves.count);
    }
    return f->done == chain->moves.count;
}

#define OF_ROW(x, i) sv_entry(x, chain->components.finished[i])

static void finish(const sv_chain *chain, void *x, size_t i, bool divides)
{
    const struct sv_factors *f = chain->factors;
    if (divides && f->rows[i].has_pivot)
        f->entries.field->divide(x, sv_entry(&f->pivots, i));
    else if (f->entries.field->settle)
        f->entries.field->settle(x);
}

static void substitute(const sv_chain *chain, sv_vector *x)
{
    const struct sv_factors *f = chain->factors;
    size_t count = chain->moves.count;
    for (size_t i = 0; i < count; i++) {
        for (size_t e = i ? f->rows[i - 1].end : 0; e < f->rows[i].middle; e++)
            x->field->add_product(OF_ROW(x, i), sv_entry(&f->entries, e), OF_ROW(x, f->columns[e]));
        finish(chain, OF_ROW(x, i), i, true);
    }
    for (size_t i = count; i--;)
        for (size_t e = f->rows[i].middle; e < f->rows[i].end && f->columns[e] < count; e++) {
            x->field->add_product(OF_ROW(x, i), sv_entry(&f->entries, e), OF_ROW(x, f->columns[e]));
            if (e + 1 == f->rows[i].end)
                finish(chain, OF_ROW(x, i), i, false);
        }
}

static void substitute_backwards(const sv_chain *chain, sv_vector *x)
{
    const struct sv_factors *f = chain->factors;
    size_t count = chain->moves.count;
    for (size_t i = 0; i < count; i++) {
        finish(chain, OF_ROW(x, i), i, false);
        for (size_t e = f->rows[i].middle; e < f->rows[i].end && f->columns[e] < count; e++)
            x->field->add_product(OF_ROW(x, f->columns[e]), sv_entry(&f->entries, e), OF_ROW(x, i));
    }
    for (size_t i = count; i--;) {
        finish(chain, OF_ROW(x, i), i, true);
        for (size_t e = i ? f->rows[i - 1].end : 0; e < f->rows[i].middle; e++)
            x->field->add_product(OF_ROW(x, f->columns[e]), sv_entry(&f->entries, e), OF_ROW(x, i));
    }
}

/* One round of Gauss and Seidel's iteration. Returns whether it changed the guess. */
static bool iterate(sv_chain *chain, const sv_vector *b)
{
    const sv_digraph *g = &chain->moves;
    const sv_vector *guess = &chain->factors->guess;
    void *next = sv_entry(guess, g->count);
    bool changes = false;
    for (size_t i = 0; i < g->count; i++) {
        uint32_t v = chain->components.finished[i];
        b->field->copy(next, sv_entry(b, v));
        for (uint32_t move = g->bounds[v]; move < g->bounds[v + 1] && !chain->states[v].is_stuck;
             move++)
            b->field->add_product(next, sv_scalar(&chain->scalars, chain->probabilities[move]),
                                  sv_entry(guess, g->targets[move]));
        changes = changes || b->field->compare(next, sv_entry(guess, v));
        b->field->copy(sv_entry(guess, v), next);
    }
    return changes;
}

static bool converges_within(sv_chain *chain, sv_vector *x, size_t rounds, bool is_first)
{
    sv_vector *guess = &chain->factors->guess;
    sv_vector_reserve(guess, chain->moves.count + 1);
    for (size_t v = 0; v < chain->moves.count && is_first; v++)
        x->field->copy(sv_entry(guess, v), sv_entry(x, v));
    while (rounds && iterate(chain, x))
        sv_progress("iterating", --rounds, 0);
    for (size_t v = 0; v < chain->moves.count && rounds; v++)
        x->field->copy(sv_entry(x, v), sv_entry(guess, v));
    return rounds;
}

/* Where elimination fills the rows, an exact field has a dense solver. An estimate may come sooner
 * by iteration, so the two take turns, with equal budgets. */
static void solve(sv_chain *chain, sv_vector *x, bool backwards)
{
    size_t count = chain->moves.count, size = count + chain->move_count;
    sv_chain_sticks(chain);
    for (size_t v = 0; v < count && !backwards; v++)
        if (chain->states[v].is_stuck)
            x->field->set(sv_entry(x, v), sv_num(0));
    if (x->field->solve_densely && !factor_within(chain, count * count / 8 + 4 * size)) {
        x->field->solve_densely(chain, x, backwards);
        return;
    }
    for (size_t rounds = FIRST_BUDGET; !factor_within(chain, rounds * size); rounds *= GROWTH)
        if (x->field->import && !backwards &&
            converges_within(chain, x, rounds, rounds == FIRST_BUDGET))
            return;
    (backwards ? substitute_backwards : substitute)(chain, x);
}

void sv_chain_values(sv_chain *chain, sv_vector *x)
{
    solve(chain, x, false);
}

void sv_chain_visits(sv_chain *chain, sv_vector *x)
{
    solve(chain, x, true);
}
