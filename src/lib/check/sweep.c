#include <string.h>

#include "check/measures.h"
#include "check/reading.h"
#include "check/tour.h"
#include "number/view.h"
#include "selvage/show.h"

enum { SHORT_LIST = 32 };

typedef struct {
    sv_tour tour;
    const sv_swept *swept;
    long moves[3];
    mpq_t fall, least[3], greatest[3];
    sv_number top;
    const char *failure; /* where the measure first fails */
} recount;

static sv_number measure_at(recount *c, const void *at)
{
    return sv_plain_reading(c->tour.recheck, c->tour.game, c->swept->measure, at);
}

static bool falls(recount *c, sv_number before, sv_number after)
{
    return sv_plain_order(c->tour.recheck, after, before) < 0 && !sv_plainly_negative(after);
}

/* A short list is scanned, and a long one enrolled. */
static bool is_repeat(const sv_tour *t, sv_player who, size_t index, sv_roll *seen)
{
    size_t count = seen->count;
    if (t->out.count > SHORT_LIST)
        return sv_roll_add(seen, sv_out_at(&t->out, index)) != count;
    for (size_t i = 0; i < index; i++)
        if (memcmp(sv_out_at(&t->out, i), sv_out_at(&t->out, index), t->game->size) == 0 &&
            sv_tour_moves(t, who, i))
            return true;
    return false;
}

static void count_move(recount *c, sv_player who, sv_number before, const void *to)
{
    sv_tour *t = &c->tour;
    sv_number after = measure_at(c, to);
    if (!falls(c, before, after) && !c->failure)
        c->failure = sv_text("on the move from %s to %s", sv_tour_text(t), sv_text_at(t->game, to));
    if (sv_is_finite(before) && sv_is_finite(after)) {
        mpz_sub(mpq_numref(c->fall), mpq_numref(SV_MPQ(before)), mpq_numref(SV_MPQ(after)));
        if (!c->moves[who] || mpq_cmp(c->fall, c->least[who]) < 0)
            mpq_set(c->least[who], c->fall);
        if (!c->moves[who] || mpq_cmp(c->fall, c->greatest[who]) > 0)
            mpq_set(c->greatest[who], c->fall);
    }
    c->moves[who]++;
    if (t->is_range && !t->recheck->note && sv_roll_find(&t->roll, to) == SV_ABSENT)
        t->recheck->note = sv_text(
            "the range is not closed under moves: %s leads to %s, whose own moves were not swept",
            sv_tour_text(t), sv_text_at(t->game, to));
}

static void count_position(recount *c)
{
    sv_tour *t = &c->tour;
    sv_number value = measure_at(c, t->at);
    if (sv_plainly_negative(value) && !c->failure)
        c->failure = sv_text("at %s, where it is negative", sv_tour_text(t));
    if (t->taken == 1 || sv_plain_order(t->recheck, value, c->top) > 0)
        c->top = value;
    for (sv_player who = SV_LEFT; who <= SV_CHANCE; who++) {
        sv_roll seen = {t->game->size};
        SV_EACH_MOVE (i, t, who)
            if (!is_repeat(t, who, i, &seen))
                count_move(c, who, value, sv_out_at(&t->out, i));
        if (seen.count)
            sv_roll_clear(&seen);
    }
    if (!t->is_range)
        sv_tour_follow(t);
}

static bool is_within(sv_tally part, sv_tally all)
{
    return !part.moves || !sv_is_finite(all.least_fall) ||
           (sv_cmp(part.least_fall, all.least_fall) >= 0 &&
            sv_cmp(part.greatest_fall, all.greatest_fall) <= 0);
}

static void compare_counts(recount *c)
{
    const sv_swept *s = c->swept;
    sv_recheck *r = c->tour.recheck;
    const sv_tally *tallies[] = {&s->left, &s->right, &s->chance};
    if (c->failure && s->status != SV_FAILS)
        sv_reject(r, "%s fails %s", s->measure.name, c->failure);
    if ((size_t)s->positions != c->tour.roll.count)
        sv_reject(r, "there are %zu positions, not %ld", c->tour.roll.count, s->positions);
    for (sv_player who = SV_LEFT; who <= SV_CHANCE; who++) {
        const sv_tally *tally = tallies[who];
        if (tally->moves != c->moves[who])
            sv_reject(r, "%s has %ld moves, not %ld", sv_player_name(who), c->moves[who],
                      tally->moves);
        if (sv_is_finite(tally->least_fall) &&
            !(mpq_equal(SV_MPQ(tally->least_fall), c->least[who]) &&
              mpq_equal(SV_MPQ(tally->greatest_fall), c->greatest[who]) &&
              is_within(*tally, s->all)))
            sv_reject(r, "the least or greatest fall of %s is wrong", sv_player_name(who));
    }
    if (s->all.moves != c->moves[SV_LEFT] + c->moves[SV_RIGHT] + c->moves[SV_CHANCE])
        sv_reject(r, "the moves do not add up to %ld", s->all.moves);
    bool all_move =
        c->tour.game->traits.players == 1 ? s->all.moves : s->left.moves && s->right.moves;
    if (s->status == SV_HOLDS && c->tour.is_range && !all_move)
        sv_reject(r, "a player never moves in the range, so it shows nothing");
    if (s->cut.any != c->tour.out.cut.any)
        sv_reject(r, "it is wrong about whether moves were left out");
    if (s->status == SV_HOLDS && (!s->positions || sv_plain_order(r, s->greatest, c->top)))
        sv_reject(r, "the greatest value of %s is wrong", s->measure.name);
}

static void replay(recount *c)
{
    const sv_counterexample *e = &c->swept->counterexample;
    sv_tour *t = &c->tour;
    if (!sv_tour_seek(t, e->from.at))
        return;
    bool is_move = e->player != SV_NOBODY;
    if (is_move && !sv_tour_has_move(t, e->player, e->to.at))
        sv_reject(t->recheck, "the counterexample is not a move");
    else if (measure_at(c, t->at).bits != e->before.bits ||
             (is_move && measure_at(c, e->to.at).bits != e->after.bits))
        sv_reject(t->recheck, "the counterexample has other values than it says");
    else if (!sv_plainly_negative(e->before) && (!is_move || falls(c, e->before, e->after)))
        sv_reject(t->recheck, "the measure does not fail at the counterexample");
}

void sv_check_sweep(sv_recheck *r, const sv_swept *swept)
{
    recount c = {.swept = swept};
    mpq_inits(c.fall, c.least[0], c.least[1], c.least[2], c.greatest[0], c.greatest[1],
              c.greatest[2], NULL);
    sv_tour_init(&c.tour, r, swept->domain.game, true);
    sv_tour_enrol(&c.tour, swept->domain);
    if (swept->complete || swept->status != SV_FAILS) {
        while (sv_tour_next(&c.tour) && sv_tour_ask(&c.tour))
            count_position(&c);
        compare_counts(&c);
    }
    if (swept->status == SV_FAILS)
        replay(&c);
    sv_tour_clear(&c.tour);
    mpq_clears(c.fall, c.least[0], c.least[1], c.least[2], c.greatest[0], c.greatest[1],
               c.greatest[2], NULL);
}
