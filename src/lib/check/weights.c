#include "check/measures.h"
#include "check/reading.h"
#include "check/tour.h"
#include "number/view.h"

/* Adds so many times a feature, unless that is infinite. */
static bool add_feature(sv_tour *t, mpq_ptr total, sv_number times, sv_measure feature,
                        const void *at)
{
    sv_number value = sv_plain_reading(t->recheck, t->game, feature, at);
    if (sv_is_finite(value))
        mpz_addmul(mpq_numref(total), mpq_numref(SV_MPQ(times)), mpq_numref(SV_MPQ(value)));
    return sv_is_finite(value);
}

static void check_sums(sv_tour *t, const sv_fit *fit, const sv_candidate *c, mpq_ptr total)
{
    sv_entries said = sv_entries_of(sv_plain_reading(t->recheck, t->game, c->measure, t->at));
    for (long place = 0; place < c->length; place++) {
        bool is_finite = true;
        mpq_set_ui(total, 0, 1);
        for (long j = 0; j < fit->feature_count; j++)
            is_finite &=
                add_feature(t, total, sv_num(c->weights[place][j]), fit->features[j], t->at);
        if (said.count != c->length || is_finite != sv_is_finite(said.at[place]) ||
            (is_finite && !mpq_equal(total, SV_MPQ(said.at[place]))))
            sv_reject(t->recheck, "the weights do not give the measure at %s", sv_tour_text(t));
    }
}

void sv_check_weights(sv_recheck *r, const sv_fit *fit, const sv_candidate *candidate)
{
    sv_tour t;
    mpq_t total;
    mpq_init(total);
    sv_tour_init(&t, r, fit->domain.game, true);
    sv_tour_enrol(&t, fit->domain);
    while (sv_tour_next(&t)) {
        check_sums(&t, fit, candidate, total);
        if (!t.is_range && sv_tour_ask(&t))
            sv_tour_follow(&t);
    }
    sv_tour_clear(&t);
    mpq_clear(total);
}

/* A value must not be negative at a position of the domain, nor at a successor of one. */
static void find_value(sv_tour *t, const void *at)
{
    while (t->is_range && sv_roll_find(&t->roll, at) == SV_ABSENT && sv_tour_next(t) &&
           sv_tour_ask(t))
        for (sv_player who = SV_LEFT; who <= SV_CHANCE; who++)
            if (sv_tour_has_move(t, who, at)) {
                t->taken = 0;
                return;
            }
    sv_tour_seek(t, at);
}

/* Under any weights, each fall is at least 1 and each value at least 0. So with a move among them,
 * their total cannot be 0. */
void sv_check_obstacles(sv_recheck *r, const sv_fit *fit)
{
    const sv_obstacle *end = fit->obstacles + fit->obstacle_count;
    bool has_move = false;
    sv_tour t;
    sv_tour_init(&t, r, fit->domain.game, true);
    sv_tour_enrol(&t, fit->domain);
    for (const sv_obstacle *o = fit->obstacles; o < end; o++) {
        has_move |= o->to.at != NULL;
        if (!sv_is_integer(o->times) || sv_cmp(o->times, 0) <= 0)
            sv_reject(r, "a multiplier is not a positive integer");
        if (!o->to.at)
            find_value(&t, o->from.at);
        else if (sv_tour_seek(&t, o->from.at) && !sv_tour_has_move(&t, o->player, o->to.at))
            sv_reject(r, "an obstacle is not a move");
    }
    if (!has_move)
        sv_reject(r, "the certificate has no move");
    mpq_t total;
    mpq_init(total);
    for (long j = 0; j < fit->feature_count && sv_stands(r); j++) {
        bool is_finite = true;
        for (const sv_obstacle *o = fit->obstacles; o < end; o++)
            is_finite &= add_feature(&t, total, o->times, fit->features[j], o->from.at) &&
                         (!o->to.at ||
                          add_feature(&t, total, sv_sub(0, o->times), fit->features[j], o->to.at));
        if (!is_finite || mpq_sgn(total))
            sv_reject(r, "the obstacles do not cancel in %s", fit->features[j].name);
    }
    mpq_clear(total);
    sv_tour_clear(&t);
}
