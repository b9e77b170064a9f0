/* A win is proved by its count of moves, which falls along the winner's play. What is left is
 * drawn: a mover there has a move that is drawn too, and none that wins. */
#include "check/fates.h"

#include "check/tour.h"

static sv_destiny look_up(sv_tour *t, const sv_fate_certificate *c, const void *at, sv_player who)
{
    sv_destiny d = {SV_NOBODY};
    if (!c->look_up(c->context, at, who, &d))
        sv_reject(t->recheck, "%s was left out", sv_text_at(t->game, at));
    return d;
}

static sv_destiny by_the_moves(sv_tour *t, const sv_fate_certificate *c, sv_player mover)
{
    if (mover == SV_NOBODY)
        return (sv_destiny){sv_equal(t->turn->payoff, 1)   ? SV_LEFT
                            : sv_equal(t->turn->payoff, 0) ? SV_RIGHT
                                                           : SV_NOBODY};
    sv_player other = mover == SV_LEFT ? SV_RIGHT : SV_LEFT;
    long quickest = 0, slowest = 0;
    bool may_draw = false;
    SV_EACH_MOVE (i, t, mover) {
        sv_destiny next = look_up(t, c, sv_out_at(&t->out, i), other);
        may_draw |= next.winner == SV_NOBODY;
        if (next.winner == mover && (!quickest || next.moves < quickest))
            quickest = next.moves + 1;
        if (next.winner != mover && next.moves >= slowest)
            slowest = next.moves + 1;
    }
    return quickest ? (sv_destiny){mover, quickest}
                    : (sv_destiny){may_draw ? SV_NOBODY : other, slowest};
}

void sv_check_fates(sv_recheck *r, const sv_fate_certificate *c)
{
    sv_tour t;
    sv_tour_init(&t, r, c->domain.game, false);
    sv_tour_enrol(&t, c->domain);
    while (sv_tour_next(&t) && sv_tour_ask(&t)) {
        for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
            sv_destiny said = look_up(&t, c, t.at, who),
                       found = by_the_moves(&t, c, t.turn ? t.turn->player : who);
            if (said.winner != found.winner ||
                (said.winner != SV_NOBODY && said.moves != found.moves))
                sv_reject(r, "the fate of %s does not follow from its moves", sv_tour_text(&t));
        }
        sv_tour_follow(&t);
    }
    if ((size_t)c->positions != t.roll.count)
        sv_reject(r, "there are %zu positions, not %ld", t.roll.count, c->positions);
    sv_tour_clear(&t);
}
