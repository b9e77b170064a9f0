/* Game number i is played from stream i of the seed, and sums are exact, so it does not matter
 * which process plays it. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/alternate.h"
#include "game/measure.h"
#include "number/view.h"
#include "record/audit.h"
#include "search/playout.h"
#include "selvage/search.h"
#include "selvage/show.h"
#include "walk/workers.h"

enum { TASK_GAMES = 1 << 12, PRECISION = 80 };

typedef struct {
    sv_number sum, squares;
    long cut_off;
    bool passes_unit; /* some result is not from 0 to 1 */
} totals;

typedef struct {
    sv_simulation_options options;
    sv_objective objective;
    sv_position root, start; /* without turns, and with */
    sv_playout playout;
    long round_begins;
} simulation;

static sv_number play_one(simulation *s, totals *t)
{
    sv_playout *p = &s->playout;
    sv_number gained = sv_num(0);
    long steps = 0;
    memcpy(p->position, s->start.at, s->start.game->size);
    for (p->payoff = sv_num(0);; steps++) {
        if (s->objective.kind == SV_BY_FUNCTION)
            gained = sv_add(gained, sv_reading_at(s->root.game, s->objective.measure, p->position));
        if (!sv_take_step(p))
            break;
        if (steps == s->options.steps) {
            t->cut_off++;
            break;
        }
    }
    return s->objective.kind == SV_BY_PAYOFF   ? p->payoff
           : s->objective.kind == SV_BY_LENGTH ? sv_num(steps)
                                               : gained;
}

static void play_task(void *context, size_t task, void *result)
{
    simulation *s = context;
    totals t = {0};
    long first = s->round_begins + (long)task * TASK_GAMES;
    for (long game = first; game < first + TASK_GAMES && game < s->options.games; game++) {
        s->playout.random = sv_random_of((uint64_t)s->options.seed, (uint64_t)game);
        sv_number x = play_one(s, &t);
        t.sum = sv_add(t.sum, x);
        t.squares = sv_add(t.squares, sv_mul(x, x));
        t.passes_unit |= sv_less(x, 0) || sv_less(1, x);
    }
    sv_progress("playing games", (uint64_t)first, (uint64_t)s->options.games);
    *(totals *)result = t;
}

/* A number that a worker interned is not in this process, so its task is played again. */
static totals play_all(simulation *s)
{
    totals all = {0}, *parts = NULL;
    uint64_t count = ((uint64_t)s->options.games + TASK_GAMES - 1) / TASK_GAMES;
    for (size_t done = 0, tasks; done < count; done += tasks) {
        s->round_begins = (long)done * TASK_GAMES;
        parts = sv_resize(parts, tasks = sv_round_size(done, count), sizeof *parts);
        sv_run_tasks(play_task, s, tasks, parts, sizeof *parts);
        for (size_t task = 0; task < tasks; task++) {
            totals *t = &parts[task];
            if (tasks > 1 && !(sv_is_small(t->sum) && sv_is_small(t->squares)))
                play_task(s, task, t);
            all = (totals){sv_add(all.sum, t->sum), sv_add(all.squares, t->squares),
                           all.cut_off + t->cut_off, all.passes_unit || t->passes_unit};
        }
    }
    free(parts);
    return all;
}

/* The square of the z at which a normal variable is within z deviations so often: erf(z / sqrt 2).
 */
static sv_number z_squared(sv_number confidence)
{
    static sv_number known_for, known;
    if (known_for.bits == confidence.bits)
        return known;
    MPFR_DECL_INIT(x, PRECISION);
    sv_number low = sv_num(0);
    for (sv_number step = sv_num(8); sv_less(sv_pow(2, -40), step); step = sv_div(step, 2)) {
        sv_get_mpfr(x, sv_add(low, step), MPFR_RNDN);
        mpfr_erf(x, x, MPFR_RNDN);
        if (mpfr_cmp_q(x, SV_MPQ(confidence)) < 0)
            low = sv_add(low, step);
    }
    known_for = confidence;
    return known = sv_mul(2, sv_mul(low, low));
}

/* For a chance, this is Wilson's score interval, with the sample's own variance if there are draws.
 * For anything else it is the normal one. */
static void find_interval(sv_estimate *e, const totals *t, sv_number confidence, bool is_chance)
{
    sv_number n = sv_num(e->games), zz = z_squared(confidence), extra = is_chance ? zz : sv_num(0);
    sv_number scatter = sv_sub(t->squares, sv_mul(t->sum, e->value));
    sv_number centre = sv_div(sv_add(t->sum, sv_div(extra, 2)), sv_add(n, extra));
    sv_number variance = is_chance
                             ? sv_div(sv_add(scatter, sv_div(zz, 4)), sv_pow(sv_add(n, zz), 2))
                             : sv_div(scatter, sv_mul(n, sv_sub(n, 1)));
    MPFR_DECL_INIT(radius, PRECISION);
    sv_get_mpfr(radius, sv_mul(zz, variance), MPFR_RNDU);
    mpfr_sqrt(radius, radius, MPFR_RNDU);
    e->low = sv_sub(centre, radius);
    e->high = sv_add(centre, radius);
    if (is_chance) {
        e->low = sv_less(e->low, 0) ? sv_num(0) : e->low;
        e->high = sv_less(1, e->high) ? SV_ONE : e->high;
    }
}

static sv_estimate simulate(sv_domain from, sv_simulation_options options)
{
    options.confidence = options.confidence.bits ? options.confidence : sv_ratio(19, 20);
    if (options.games < 2 || options.games > LONG_MAX / 2 || options.steps < 1)
        sv_refuse("a simulation needs at least 2 games, of at least 1 step");
    if (!sv_less(0, options.confidence) || !sv_less(options.confidence, 1))
        sv_refuse("a confidence is between 0 and 1, as 0.95 is; not %s",
                  sv_brief(options.confidence));
    sv_check_strategy(&options.left, from.game);
    sv_check_strategy(&options.right, from.game);
    simulation s = {options, sv_objective_named(from.game, options.objective), sv_root(from)};
    s.start = sv_with_turn(s.root, SV_LEFT);
    sv_playout_init(&s.playout, s.start.game);
    s.playout.strategies[SV_LEFT] = options.left;
    s.playout.strategies[SV_RIGHT] = options.right;
    totals t = play_all(&s);
    sv_playout_clear(&s.playout);
    sv_estimate e = {sv_div(t.sum, options.games), .games = options.games, t.cut_off};
    find_interval(&e, &t, options.confidence, s.objective.kind == SV_BY_PAYOFF && !t.passes_unit);
    e.range = sv_text("%s: %s from %s, %s, seed %ld, confidence %s", from.game->description,
                      sv_counted(options.games, "game"), sv_position_text(s.root),
                      sv_aim_text(&options.left, &options.right, &s.objective, "random play"),
                      options.seed, sv_fraction(options.confidence));
    return e;
}

static void rerun(sv_recheck *r, sv_domain from, sv_simulation_options options, sv_estimate first)
{
    sv_estimate again = simulate(from, options);
    r->count = again.games;
    if (!sv_equal(again.value, first.value) || !sv_equal(again.low, first.low) ||
        again.cut_off != first.cut_off)
        sv_reject(r, "the same seed gave another estimate");
}

sv_estimate sv_simulate_from(sv_domain from, sv_simulation_options options)
{
    sv_estimate e = simulate(from, options);
    SV_AUDIT("samples", from.game->description, rerun, from, options, e);
    return e;
}
