#include "odds/steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/alternate.h"
#include "number/view.h"
#include "record/audit.h"

static const char *choose_best(void *context, sv_position position)
{
    sv_process *p = context;
    if (!p->solution.solved)
        p->solution = sv_solve_from(p->root, p->given);
    sv_strategy best = sv_strategy_of(p->solution);
    return ((sv_chooser *)best.function)(best.context, position);
}

void sv_process_init(sv_process *p, sv_domain from, sv_odds_options options)
{
    sv_admit_unchecked("distributions");
    *p = (sv_process){.root = sv_root(from), options};
    sv_strategy best = {"best play", (void (*)(void))choose_best, .context = p};
    options.left = options.left.function ? options.left : best;
    options.right = options.right.function ? options.right : best;
    sv_position start = sv_with_turn(p->root, SV_LEFT);
    sv_graph_init(&p->graph, from.game, &start, 1, options);
}

void sv_process_clear(sv_process *p)
{
    sv_graph_clear(&p->graph);
    sv_release(p->solution);
}

sv_transition *sv_transitions_from(const sv_graph *graph, uint32_t position, size_t *count)
{
    const sv_turn *turn = sv_graph_turn(graph, position);
    sv_transition *row = sv_allocate(turn->outcome_count + 1, sizeof *row);
    *count = 0;
    if (!turn->outcome_count)
        row[(*count)++] = (sv_transition){position, SV_ONE};
    for (uint32_t i = 0; i < turn->outcome_count; i++) {
        size_t same = 0;
        row[*count].to = sv_target(sv_graph_outcomes(graph, position), i);
        while (row[same].to != row[*count].to)
            same++;
        row[same].probability = sv_add(row[same].probability, turn->probabilities[i]);
        *count += same == *count;
    }
    return row;
}

/* Chances are integers over one denominator. */
typedef struct {
    mpz_t *now, *next, denominator;
    size_t count;
} spread;

static void widen(spread *s, size_t count)
{
    s->now = sv_resize(s->now, count, sizeof *s->now);
    s->next = sv_resize(s->next, count, sizeof *s->next);
    for (; s->count < count; s->count++)
        mpz_inits(s->now[s->count], s->next[s->count], NULL);
}

static void take_step(spread *s, sv_graph *graph)
{
    size_t count = s->count;
    sv_graph_expand(graph, count);
    widen(s, graph->store.count);
    mpz_t common, factor;
    mpz_inits(common, factor, NULL);
    mpz_set_ui(common, 1);
    for (uint32_t i = 0; i < count; i++)
        if (mpz_sgn(s->now[i]))
            mpz_lcm(common, common, mpq_numref(SV_MPQ(sv_graph_turn(graph, i)->denominator)));
    for (uint32_t i = 0; i < count; i++) {
        const sv_turn *turn = sv_graph_turn(graph, i);
        if (!mpz_sgn(s->now[i]))
            continue;
        mpz_divexact(factor, common, mpq_numref(SV_MPQ(turn->denominator)));
        mpz_mul(s->now[i], s->now[i], factor);
        if (!turn->outcome_count)
            mpz_add(s->next[i], s->next[i], s->now[i]);
        for (uint32_t j = 0; j < turn->outcome_count; j++)
            mpz_addmul(s->next[sv_target(sv_graph_outcomes(graph, i), j)], s->now[i],
                       turn->weights[j]);
        mpz_clear(s->now[i]);
        mpz_init(s->now[i]);
    }
    mpz_mul(s->denominator, s->denominator, common);
    mpz_clears(common, factor, NULL);
    mpz_t *emptied = s->now;
    s->now = s->next;
    s->next = emptied;
}

sv_endings sv_distribution_from(sv_domain from, sv_number steps, sv_odds_options options)
{
    if (sv_get_long(steps) < 0)
        sv_refuse("a number of steps cannot be negative");
    sv_process p;
    sv_process_init(&p, from, options);
    spread s = {0};
    widen(&s, 1);
    mpz_set_ui(s.now[0], 1);
    mpz_init_set_ui(s.denominator, 1);
    for (long step = 0, all = sv_get_long(steps); step < all; step++) {
        take_step(&s, &p.graph);
        sv_progress("taking steps", (uint64_t)step, (uint64_t)all);
    }
    sv_graph_expand(&p.graph, s.count);
    sv_ending *list = sv_allocate(s.count, sizeof *list);
    size_t count = 0;
    for (uint32_t i = 0; i < s.count; i++) {
        if (mpz_sgn(s.now[i]))
            list[count++] =
                (sv_ending){sv_graph_position(&p.graph, i), sv_div(s.now[i], s.denominator),
                            sv_graph_turn(&p.graph, i)->payoff};
        mpz_clears(s.now[i], s.next[i], NULL);
    }
    sv_endings found = {(long)count, sv_intern(list, count * sizeof *list)};
    mpz_clear(s.denominator);
    free(list);
    free(s.now);
    free(s.next);
    sv_process_clear(&p);
    return found;
}
