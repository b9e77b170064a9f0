/* Checks a measure on every move. */
#include "selvage/sweep.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "check/measures.h"
#include "measure/tally.h"
#include "record/audit.h"
#include "selvage/show.h"
#include "walk/workers.h"

/* A range is swept in rounds of tasks. Neither depends on the number of workers, so neither do the
 * counts of a sweep that stops early. */
enum { TASK_POSITIONS = 1 << 16 };

typedef struct {
    sv_tallier tallier;
    uint64_t round_begins;
} sweep;

/* Walks on to the end, or to the first counterexample and no further. */
static sv_summary sweep_until_failure(sv_tallier *t, sv_counterexample *found)
{
    sv_summary sum = {0};
    while (!sum.fails && sv_measure_next(t)) {
        sv_summary so_far = sum;
        sv_tally_batch(t, t->walk.count, &sum);
        if (sum.fails) {
            sum = so_far;
            sv_tally_batch(t, sv_first_failure(t, found) + 1, &sum);
        }
    }
    return sum;
}

static void go_to_task(sweep *s, size_t task)
{
    sv_walk *walk = &s->tallier.walk;
    uint64_t count = walk->game->range.count;
    walk->next = s->round_begins + task * TASK_POSITIONS;
    walk->end = count - walk->next < TASK_POSITIONS ? count : walk->next + TASK_POSITIONS;
}

static void sweep_task(void *context, size_t task, void *result)
{
    sweep *s = context;
    sv_summary sum = {0};
    for (go_to_task(s, task); sv_measure_next(&s->tallier);)
        sv_tally_batch(&s->tallier, s->tallier.walk.count, &sum);
    *(sv_summary *)result = sum;
}

/* A number that a worker interned is not in this process, so its batch is measured again. */
static void recover_extremes(sweep *s, size_t task, sv_summary *part)
{
    for (size_t place = 0; place < SV_EXTREMES; place++) {
        sv_extreme *e = &part->extremes[place];
        if (sv_is_small(e->value))
            continue;
        sv_summary again = {0};
        go_to_task(s, task);
        s->tallier.walk.next = e->batch;
        if (!(part->passes_integers && place < SV_GREATEST_VALUE) && sv_measure_next(&s->tallier))
            sv_tally_batch(&s->tallier, s->tallier.walk.count, &again);
        *e = again.extremes[place];
    }
}

static sv_summary sweep_range(sweep *s, sv_swept *swept)
{
    sv_game game = s->tallier.walk.game;
    uint64_t count = game->range.count;
    uint64_t done = 0, all = count / TASK_POSITIONS + (count % TASK_POSITIONS > 0);
    sv_summary sum = {0}, *parts = NULL;
    for (size_t tasks; done < all && !sum.fails; done += tasks) {
        s->round_begins = done * TASK_POSITIONS;
        parts = sv_resize(parts, tasks = sv_round_size(done, all), sizeof *parts);
        sv_run_tasks(sweep_task, s, tasks, parts, sizeof *parts);
        for (size_t task = 0; task < tasks; task++) {
            if (parts[task].fails && !sum.fails) {
                go_to_task(s, task);
                if (!sweep_until_failure(&s->tallier, &swept->counterexample).fails)
                    sv_refuse("the rules or measure of %s gave two answers for one position",
                              game->name);
            }
            recover_extremes(s, task, &parts[task]);
            sv_merge_summary(&sum, &parts[task]);
        }
    }
    free(parts);
    swept->complete = done == all;
    return sum;
}

/* A declared range is the author's choice, and one in which a rule never fires shows nothing about
 * that rule. All that a position reaches is the whole truth about it, however few the moves. */
static const char *why_unknown(const sv_swept *swept)
{
    if (!sv_is_range(swept->domain))
        return swept->cut.any && !swept->all.moves ? "every move is beyond the limit" : NULL;
    if (!swept->positions)
        return "the range is empty";
    if (!swept->all.moves)
        return "nobody ever moves in the range";
    if (swept->domain.game->traits.players == 1 || (swept->left.moves && swept->right.moves))
        return NULL;
    return sv_text("%s never moves in the range (a game for one says .players = 1)",
                   sv_player_name(swept->left.moves ? SV_RIGHT : SV_LEFT));
}

sv_swept sv_sweep_domain(sv_domain domain, sv_measure measure)
{
    sweep s = {0};
    sv_tallier_init(&s.tallier, domain, measure);
    sv_swept swept = {.domain = domain, .measure = s.tallier.measure};
    sv_summary sum = sv_is_range(domain) ? sweep_range(&s, &swept)
                                         : sweep_until_failure(&s.tallier, &swept.counterexample);
    if (!sv_is_range(domain))
        swept.complete = !sum.fails;
    if (domain.at)
        swept.domain = sv_keep(domain.game, domain.at);
    swept.positions = sum.positions;
    swept.left = sv_tally_of(&sum, SV_LEFT, SV_LEFT);
    swept.right = sv_tally_of(&sum, SV_RIGHT, SV_RIGHT);
    swept.chance = sv_tally_of(&sum, SV_CHANCE, SV_CHANCE);
    swept.all = sv_tally_of(&sum, SV_LEFT, SV_CHANCE);
    if (domain.game->traits.is_impartial) {
        swept.right = swept.left;
        swept.all.moves *= 2;
    }
    swept.greatest = sum.extremes[SV_GREATEST_VALUE].value;
    swept.cut = sum.cut;
    swept.reason = sum.fails ? NULL : why_unknown(&swept);
    swept.status = sum.fails ? SV_FAILS : swept.reason ? SV_UNKNOWN : SV_HOLDS;
    sv_tallier_clear(&s.tallier);
    SV_AUDIT("sweeps", domain.game->description, sv_check_sweep, &swept);
    return swept;
}

const char *sv_swept_range(sv_swept swept)
{
    if (!swept.domain.game)
        sv_refuse("this needs the result of sv_sweep");
    return sv_domain_text(swept.domain, swept.cut);
}
