/* Checks a measure on every move. */
#include "selvage/sweep.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "selvage/show.h"
#include "walk/walk.h"
#include "walk/workers.h"

/* A range is swept in rounds of tasks. Neither depends on the number of workers, so neither do the
 * counts of a sweep that stops early. */
enum { TASK_POSITIONS = 1 << 16, ROUND_TASKS = 1 << 8, PLAYERS = SV_NOBODY + 1 };

typedef struct {
    long positions, moves[PLAYERS], least[PLAYERS], greatest[PLAYERS];
    bool fails;
} summary;

typedef struct {
    sv_walk walk;
    sv_measure measure;
    uint64_t round_begins;
    long before[SV_BATCH], *after;
    uint32_t *list_steps; /* at each successor, how many lists end just before it */
    size_t room;
} sweep;

static summary empty_summary(void)
{
    summary nothing = {0};
    for (int player = 0; player < PLAYERS; player++) {
        nothing.least[player] = LONG_MAX;
        nothing.greatest[player] = LONG_MIN;
    }
    return nothing;
}

static void widen(summary *sum, size_t player, long least, long greatest)
{
    sum->least[player] = least < sum->least[player] ? least : sum->least[player];
    sum->greatest[player] = greatest > sum->greatest[player] ? greatest : sum->greatest[player];
}

static void merge(summary *sum, const summary *part)
{
    sum->positions += part->positions;
    sum->fails |= part->fails;
    for (size_t player = 0; player < PLAYERS; player++) {
        sum->moves[player] += part->moves[player];
        widen(sum, player, part->least[player], part->greatest[player]);
    }
}

static void measure_batch(sweep *s)
{
    sv_game game = s->walk.game;
    const sv_out *out = &sv_walk_moves(&s->walk)->out;
    if (out->count >= s->room) {
        s->room = 2 * out->count + 1;
        s->after = sv_resize(s->after, s->room, sizeof *s->after);
        s->list_steps = sv_resize(s->list_steps, s->room, sizeof *s->list_steps);
    }
    game->book->measure(s->measure, game->rules, s->walk.positions, s->walk.count, s->before);
    game->book->measure(s->measure, game->rules, out->successors, out->count, s->after);
}

/* Adds the first `count` positions of the batch to the summary. Lists of moves are short and of
 * every length, so a loop over each would mispredict its exit; one flat loop does not. */
static void tally_batch(sweep *s, size_t count, summary *sum)
{
    const sv_moves *moves = &s->walk.moves;
    int shift = moves->shift;
    size_t lists = count << shift, players = ((size_t)1 << shift) - 1;
    uint32_t successors = moves->ends[lists - 1], *steps = s->list_steps;
    long signs = 0;
    memset(steps, 0, (successors + 1) * sizeof *steps);
    for (size_t list = 0, begin = 0; list < lists; begin = moves->ends[list++]) {
        steps[moves->ends[list]]++;
        sum->moves[list & players] += (long)(moves->ends[list] - begin);
        signs |= s->before[list >> shift];
    }
    for (size_t i = 0, list = 0; i < successors; i++) {
        list += steps[i];
        long before = s->before[list >> shift], after = s->after[i], fall;
        if (__builtin_sub_overflow(before, after, &fall))
            fall = before < 0 ? LONG_MIN : LONG_MAX;
        signs |= after;
        if (__builtin_expect(
                fall < sum->least[list & players] || fall > sum->greatest[list & players], 0))
            widen(sum, list & players, fall, fall);
    }
    sum->positions += (long)count;
    sum->fails |= signs < 0;
    for (size_t player = 0; player < PLAYERS; player++)
        sum->fails |= sum->least[player] < 1;
}

/* Finds the first counterexample of a batch that has one, and returns its position's index. */
static size_t first_failure(sweep *s, sv_counterexample *found)
{
    const sv_moves *moves = &s->walk.moves;
    sv_game game = s->walk.game;
    size_t index = 0;
    *found = (sv_counterexample){SV_NOBODY};
    for (size_t list = 0; found->player == SV_NOBODY; list++) {
        if (list >> moves->shift != index && s->before[index] < 0)
            break;
        index = list >> moves->shift;
        for (size_t i = sv_list_begin(moves, list);
             i < moves->ends[list] && found->player == SV_NOBODY; i++)
            if (s->after[i] >= s->before[index] || s->after[i] < 0)
                *found = (sv_counterexample){sv_list_player(moves, list),
                                             .to = sv_keep(game, sv_out_at(&moves->out, i)),
                                             .after = sv_num(s->after[i])};
    }
    found->from = sv_keep(game, s->walk.positions + index * game->size);
    found->before = sv_num(s->before[index]);
    return index;
}

/* Walks on to the end, or to the first counterexample and no further. */
static summary sweep_until_failure(sweep *s, sv_counterexample *found)
{
    summary sum = empty_summary();
    while (!sum.fails && sv_walk_next(&s->walk)) {
        summary so_far = sum;
        measure_batch(s);
        tally_batch(s, s->walk.count, &sum);
        if (sum.fails) {
            sum = so_far;
            tally_batch(s, first_failure(s, found) + 1, &sum);
        }
    }
    return sum;
}

static void go_to_task(sweep *s, size_t task)
{
    uint64_t count = s->walk.game->range.count;
    s->walk.next = s->round_begins + task * TASK_POSITIONS;
    s->walk.end = count - s->walk.next < TASK_POSITIONS ? count : s->walk.next + TASK_POSITIONS;
}

static void sweep_task(void *context, size_t task, void *result)
{
    sweep *s = context;
    summary sum = empty_summary();
    for (go_to_task(s, task); sv_walk_next(&s->walk);) {
        measure_batch(s);
        tally_batch(s, s->walk.count, &sum);
    }
    *(summary *)result = sum;
}

static summary sweep_range(sweep *s, sv_swept *swept)
{
    uint64_t count = s->walk.game->range.count;
    summary sum = empty_summary(), parts[ROUND_TASKS];
    for (; s->round_begins < count && !sum.fails;
         s->round_begins += (uint64_t)ROUND_TASKS * TASK_POSITIONS) {
        uint64_t tasks = (count - s->round_begins + TASK_POSITIONS - 1) / TASK_POSITIONS;
        tasks = tasks < ROUND_TASKS ? tasks : ROUND_TASKS;
        sv_run_tasks(sweep_task, s, tasks, parts, sizeof *parts);
        for (size_t task = 0; task < tasks; task++) {
            if (parts[task].fails && !sum.fails) {
                go_to_task(s, task);
                if (!sweep_until_failure(s, &swept->counterexample).fails)
                    sv_refuse("the rules or measure of %s gave two answers for one position",
                              s->walk.game->name);
            }
            merge(&sum, &parts[task]);
        }
    }
    swept->complete = s->round_begins >= count;
    return sum;
}

static sv_tally tally_of(const summary *sum, size_t first, size_t last)
{
    summary all = empty_summary();
    for (size_t player = first; player <= last; player++) {
        all.moves[0] += sum->moves[player];
        widen(&all, 0, sum->least[player], sum->greatest[player]);
    }
    return all.moves[0] ? (sv_tally){all.moves[0], sv_num(all.least[0]), sv_num(all.greatest[0])}
                        : (sv_tally){0};
}

/* A declared range is the author's choice, and one in which a rule never fires shows nothing about
 * that rule. All that a position reaches is the whole truth about it, however few the moves. */
static const char *why_unknown(const sv_swept *swept)
{
    if (!sv_is_range(swept->domain))
        return NULL;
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
    sweep s = {.measure = sv_resolve_measure(domain.game, measure)};
    sv_swept swept = {.domain = domain, .measure = s.measure};
    sv_walk_init(&s.walk, domain);
    summary sum = s.walk.follows_play ? sweep_until_failure(&s, &swept.counterexample)
                                      : sweep_range(&s, &swept);
    if (s.walk.follows_play)
        swept.complete = !sum.fails;
    if (domain.at)
        swept.domain = sv_keep(domain.game, domain.at);
    swept.positions = sum.positions;
    swept.left = tally_of(&sum, SV_LEFT, SV_LEFT);
    swept.right = tally_of(&sum, SV_RIGHT, SV_RIGHT);
    swept.chance = tally_of(&sum, SV_CHANCE, SV_CHANCE);
    swept.all = tally_of(&sum, SV_LEFT, SV_CHANCE);
    swept.reason = sum.fails ? NULL : why_unknown(&swept);
    swept.status = sum.fails ? SV_FAILS : swept.reason ? SV_UNKNOWN : SV_HOLDS;
    sv_walk_clear(&s.walk);
    free(s.after);
    free(s.list_steps);
    return swept;
}
