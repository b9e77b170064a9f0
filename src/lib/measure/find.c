/* The linear programs see only the moves that some earlier weights got wrong. Weights are tried on
 * a beginning of the domain that grows whenever they pass it, and the worst offence there becomes a
 * demand. Only when some weights pass is it worth a long search for the least. The last word is
 * always a sweep's. */
#include "selvage/find.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "check/measures.h"
#include "game/measure.h"
#include "measure/order.h"
#include "measure/weighting.h"
#include "measure/weights.h"
#include "record/audit.h"
#include "walk/walk.h"

/* In batches. A sweep uses every processor, so it takes over once weights have passed so many. */
enum { GROWTH = 8, WORTH_SWEEPING = 64, LARGEST_RETEST = 64 };

typedef struct {
    __int128 excess; /* 0 if there is no offence */
    sv_obstacle where;
} offence;

typedef struct {
    sv_weighting weighting;
    sv_walk walk;
    long before[SV_BATCH * SV_MOST_MEASURES], *after;
    size_t room;
    offence worst;
} trial;

static void note(trial *t, __int128 excess, sv_player player, const void *from, const void *to)
{
    sv_game game = t->walk.game;
    if (excess > t->worst.excess)
        t->worst = (offence){
            excess, {player, sv_keep(game, from), to ? sv_keep(game, to) : (sv_position){0}}};
}

static void try_signs(trial *t, const long *sums, const unsigned char *positions, size_t count)
{
    size_t length = (size_t)t->weighting.length;
    for (size_t i = 0; i < count * length; i++)
        if (sums[i] < 0)
            note(t, -(__int128)sums[i], SV_NOBODY, positions + i / length * t->walk.game->size,
                 NULL);
}

static void try_batch(trial *t)
{
    const sv_moves *moves = sv_walk_moves(&t->walk);
    sv_game game = t->walk.game;
    size_t length = (size_t)t->weighting.length;
    SV_RESERVE(t->after, t->room, (moves->out.count + 1) * length);
    sv_weigh(&t->weighting, game, t->walk.positions, t->walk.count, t->before);
    sv_weigh(&t->weighting, game, moves->out.successors, moves->out.count, t->after);
    for (size_t list = 0, i = 0; list < moves->list_count; list++)
        for (size_t from = list >> moves->shift; i < moves->ends[list]; i++) {
            const long *before = t->before + from * length, *after = t->after + i * length;
            size_t place = 0;
            while (place + 1 < length && before[place] == after[place])
                place++;
            if (after[place] >= before[place])
                note(t, (__int128)after[place] - before[place] + 1, sv_list_player(moves, list),
                     t->walk.positions + from * game->size, sv_out_at(&moves->out, i));
        }
    try_signs(t, t->before, t->walk.positions, t->walk.count);
    try_signs(t, t->after, moves->out.successors, moves->out.count);
}

/* Tries so many batches, and tells whether there were no more. */
static offence worst_offence(const sv_fit *fit, const sv_candidate *c, size_t batches,
                             bool *was_all)
{
    trial t = {sv_weighting_of(fit, c)};
    sv_walk_init(&t.walk, fit->domain, SV_WITHIN_LIMIT);
    while (!(*was_all = !sv_walk_next(&t.walk)) && batches--)
        try_batch(&t);
    sv_walk_clear(&t.walk);
    free(t.after);
    return t.worst;
}

static sv_number finite_feature(sv_position position, sv_measure feature)
{
    sv_number value = sv_measure_at(position, feature);
    if (!sv_is_finite(value))
        sv_refuse("a feature may be infinite only where no move leads, but %s is so at %s",
                  feature.name, sv_position_text(position));
    return value;
}

static void add_demand(sv_demands *demands, const sv_fit *fit, sv_obstacle source)
{
    sv_demand d = {source};
    for (size_t j = 0; j < demands->width; j++) {
        sv_number after = source.to.at ? finite_feature(source.to, fit->features[j]) : sv_num(0);
        d.amounts[j] = sv_sub(finite_feature(source.from, fit->features[j]), after);
    }
    for (const sv_demand *old = demands->at; old < demands->at + demands->count; old++)
        if (old->source.from.at == source.from.at && old->source.to.at == source.to.at)
            sv_refuse("the rules or features of %s gave two answers for one position",
                      fit->domain.game->name);
    SV_RESERVE(demands->at, demands->room, demands->count + 1);
    demands->at[demands->count++] = d;
}

/* A counterexample is a move that does not fall, or one from or to a negative value. */
static sv_obstacle obstacle_in(const sv_counterexample *c)
{
    if (sv_is_negative(c->before) || sv_is_negative(c->after))
        return (sv_obstacle){SV_NOBODY, sv_is_negative(c->before) ? c->from : c->to};
    return (sv_obstacle){c->player, c->from, c->to};
}

static sv_swept not_swept(sv_domain domain, const char *reason)
{
    return (sv_swept){SV_UNKNOWN, reason, .domain = domain};
}

static sv_candidate no_candidate(const sv_fit *fit)
{
    sv_swept none = not_swept(fit->domain, "there are no such weights");
    return (sv_candidate){.measure = {"none"}, .swept = none, .retest = none};
}

static sv_candidate refine(const sv_fit *fit, sv_demands *demands,
                           void (*solve)(const sv_demands *, sv_candidate *))
{
    sv_candidate c;
    size_t batches = 1;
    demands->is_thorough = false;
    for (solve(demands, &c); c.length;) {
        bool was_all;
        offence worst = worst_offence(fit, &c, batches, &was_all);
        if (!worst.excess && (was_all || batches >= WORTH_SWEEPING)) {
            sv_weighting weighting = sv_weighting_of(fit, &c);
            c.measure = sv_weighted_measure(&weighting);
            c.swept = sv_sweep(fit->domain, c.measure);
            if (c.swept.status == SV_FAILS) {
                worst.where = obstacle_in(&c.swept.counterexample);
            } else if (c.is_least || demands->is_thorough) {
                return c;
            } else {
                demands->is_thorough = true;
                solve(demands, &c);
            }
        }
        if (!worst.excess && !was_all)
            batches *= GROWTH;
        if (worst.where.from.at) {
            add_demand(demands, fit, worst.where);
            solve(demands, &c);
        }
    }
    return no_candidate(fit);
}

/* Raises integer parameters by 1: if there is a range, only those that make it grow, within reason.
 */
static sv_domain enlarged(sv_domain domain)
{
    sv_game game = domain.game, larger = game;
    for (const sv_param *param = game->book->params; param->name && !domain.at; param++) {
        sv_game next = sv_game_raised(larger, param);
        if (next && !next->range.problem &&
            (next->range.count > larger->range.count || !sv_has_range(game)) &&
            next->range.count / LARGEST_RETEST <= game->range.count + (1 << 16))
            larger = next;
    }
    return (sv_domain){larger == game ? NULL : larger};
}

static void retest(sv_candidate *c, sv_domain larger)
{
    if (c->length)
        c->retest = larger.game ? sv_sweep(larger, c->measure)
                                : not_swept(c->swept.domain, "no larger domain was named");
    if (c->retest.status == SV_HOLDS && c->retest.all.moves <= c->swept.all.moves) {
        c->retest.status = SV_UNKNOWN;
        c->retest.reason = "it has no more moves than the first";
    }
}

sv_fit sv_fit_features(sv_domain domain, sv_domain larger, const sv_measure *features)
{
    sv_game game = domain.game;
    sv_fit fit = {domain.at ? sv_keep(game, domain.at) : domain};
    if (!features->name)
        features = game->traits.features->name ? game->traits.features : game->traits.measures;
    if (!features->name)
        sv_refuse("%s lists no features; add SV_FEATURES(...) to its SV_GAME", game->name);
    for (; features->name; features++) {
        if (fit.feature_count == SV_MOST_MEASURES)
            sv_refuse("there may be at most %d features", SV_MOST_MEASURES);
        fit.features[fit.feature_count++] =
            sv_resolve_measure(game, features->book ? *features : sv_measure_named(features->name));
    }
    larger = larger.game ? larger : enlarged(domain);
    sv_demands demands = {(size_t)fit.feature_count};
    fit.sum = refine(&fit, &demands, sv_least_sum);
    fit.tuple = no_candidate(&fit);
    retest(&fit.sum, larger);
    bool is_refuted = fit.sum.retest.status == SV_FAILS;
    if (!fit.sum.length) {
        fit.obstacle_count = sv_find_obstacles(&demands, fit.obstacles);
    } else if (is_refuted || fit.sum.total > 2) {
        sv_candidate tuple = refine(&fit, &demands, sv_light_tuple);
        if (tuple.length > 1 && (is_refuted || tuple.total < fit.sum.total))
            fit.tuple = tuple;
        retest(&fit.tuple, larger);
    }
    fit.best = is_refuted && fit.tuple.length ? fit.tuple : fit.sum;
    free(demands.at);
    if (fit.obstacle_count)
        SV_AUDIT("Farkas certificates", game->description, sv_check_obstacles, &fit);
    if (fit.sum.length)
        SV_AUDIT("weights", game->description, sv_check_weights, &fit, &fit.sum);
    if (fit.tuple.length)
        SV_AUDIT("weights", game->description, sv_check_weights, &fit, &fit.tuple);
    return fit;
}
