/* What a search found, and how that stands beside the exact answer. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"
#include "odds/solution.h"
#include "record/audit.h"
#include "search/tree.h"
#include "selvage/show.h"
#include "walk/workers.h"

/* A task of fewer iterations is not worth a process. */
enum { TASK_ITERATIONS = 1 << 17, MOST_TASK_SEEDS = 1 << 10 };

static sv_number exactly(double x)
{
    mpq_t q;
    mpq_init(q);
    mpq_set_d(q, x);
    sv_number a = sv_num(q);
    mpq_clear(q);
    return a;
}

static sv_searched search(sv_domain from, sv_search_options options)
{
    sv_searcher t;
    sv_tree_init(&t, from, options);
    sv_tree_grow(&t, options.seed);
    size_t count = t.nodes->count;
    sv_tried *list = sv_allocate(count, sizeof *list);
    for (uint32_t a = 0; a < count; a++) {
        const sv_node *n = &t.nodes[t.nodes->first + a];
        list[a] = (sv_tried){sv_child_label(&t, 0, a), n->visits, exactly(n->wins),
                             n->winner == SV_NOBODY  ? NULL
                             : n->winner == n->mover ? "win"
                                                     : "loss"};
    }
    sv_searched found = {list[sv_tree_choice(&t)].label,
                         t.nodes->player,
                         (long)count,
                         sv_intern(list, count * sizeof *list),
                         (long)t.count,
                         t.cut_off,
                         t.is_full};
    found.range =
        sv_text("%s: %s from %s, seed %ld, c = %s%s", from.game->description,
                sv_counted(options.iterations, "iteration"), sv_position_text(t.root), options.seed,
                sv_decimal(exactly(options.c), 3), options.prove ? ", with proofs" : "");
    free(list);
    sv_tree_clear(&t);
    return found;
}

/* Lists of actions are interned. */
static void rerun(sv_recheck *r, sv_domain from, sv_search_options options, sv_searched first)
{
    sv_searched again = search(from, options);
    r->count = options.iterations;
    if (again.move != first.move || again.at != first.at)
        sv_reject(r, "the same seed gave another search");
}

sv_searched sv_search_from(sv_domain from, sv_search_options options)
{
    sv_searched found = search(from, options);
    SV_AUDIT("samples", from.game->description, rerun, from, options, found);
    return found;
}

typedef struct {
    sv_searcher tree;
    long seeds, task_seeds;
} trials;

static void search_task(void *context, size_t task, void *result)
{
    trials *t = context;
    long first = (long)task * t->task_seeds;
    for (long i = 0; i < t->task_seeds && first + i < t->seeds; i++) {
        sv_tree_grow(&t->tree, (long)((uint64_t)t->tree.options.seed + (uint64_t)(first + i)));
        ((uint32_t *)result)[i] = sv_tree_choice(&t->tree);
    }
}

sv_search_grade sv_grade_searches(sv_solution solution, sv_position position, long seeds,
                                  sv_search_options options)
{
    sv_admit_unchecked("grades of searches");
    const sv_graph *graph = &sv_solved_of(solution)->graph;
    if (seeds < 1 || seeds > INT32_MAX || graph->options.left.function ||
        graph->options.right.function || graph->objective.kind != SV_BY_PAYOFF)
        sv_refuse("a search is graded over at least 1 seed, against best play for the payoff");
    trials t = {.seeds = seeds};
    sv_tree_init(&t.tree, sv_present(position), options);
    sv_choices choices = sv_choices_for(solution, position, options.player);
    t.task_seeds = TASK_ITERATIONS / options.iterations + 1;
    t.task_seeds = t.task_seeds < MOST_TASK_SEEDS ? t.task_seeds : MOST_TASK_SEEDS;
    size_t tasks = (size_t)((seeds + t.task_seeds - 1) / t.task_seeds);
    uint32_t *picks = sv_allocate(tasks * (size_t)t.task_seeds, sizeof *picks);
    sv_run_tasks(search_task, &t, tasks, picks, (size_t)t.task_seeds * sizeof *picks);
    const sv_choice *best = choices.at;
    while (!best->best)
        best++;
    sv_search_grade grade = {0};
    for (long a = 0; a < choices.count; a++) {
        long times = 0;
        for (long i = 0; i < seeds; i++)
            times += picks[i] == a;
        sv_number share = sv_ratio(times, seeds);
        if (choices.at[a].best)
            grade.best = sv_add(grade.best, share);
        else
            grade.loss =
                sv_add(grade.loss, sv_mul(sv_mul(share, choices.player == SV_LEFT ? 1 : -1),
                                          sv_sub(best->value, choices.at[a].value)));
    }
    free(picks);
    sv_tree_clear(&t.tree);
    return grade;
}
