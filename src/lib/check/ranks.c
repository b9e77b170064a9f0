/* Among finitely many positions, the equations for the longest play have one solution, if a
 * position has no rank just when some successor has none. */
#include "check/measures.h"
#include "check/reading.h"
#include "check/tour.h"
#include "selvage/ordinal.h"

static bool look_up(sv_tour *t, const sv_rank_certificate *c, const void *at, long plays[2])
{
    return c->look_up(c->context, at, plays) ||
           sv_reject(t->recheck, "%s was left out", sv_text_at(t->game, at));
}

/* Returns the position's rank. */
static long check_position(sv_tour *t, const sv_rank_certificate *c)
{
    long own[2] = {0}, next[2] = {0}, longest = 0, shortest = 0;
    look_up(t, c, t->at, own);
    for (size_t i = 0; i < t->out.count && look_up(t, c, sv_out_at(&t->out, i), next); i++) {
        if (longest != SV_NO_RANK && (next[0] == SV_NO_RANK || next[0] >= longest))
            longest = next[0] == SV_NO_RANK ? SV_NO_RANK : next[0] + 1;
        if (!i || next[1] < shortest)
            shortest = next[1] + 1;
    }
    if (own[0] != longest || (longest != SV_NO_RANK && own[1] != shortest))
        sv_reject(t->recheck, "the longest or shortest play from %s is wrong", sv_tour_text(t));
    return longest;
}

static bool is_rank(sv_tour *t, sv_measure measure, long rank)
{
    sv_entries e = sv_entries_of(sv_plain_reading(t->recheck, t->game, measure, t->at));
    for (long i = 0; i + 1 < e.count; i++)
        if (e.at[i].bits)
            return false;
    return e.at[e.count - 1].bits == sv_num(rank).bits;
}

void sv_check_ranks(sv_recheck *r, const sv_rank_certificate *c)
{
    const sv_cycle *cycle = &c->ranks.cycle;
    long greatest = 0, equal = 0;
    bool is_loopy = false;
    sv_tour t;
    sv_tour_init(&t, r, c->domain.game, true);
    sv_tour_enrol(&t, c->domain);
    while (sv_tour_next(&t) && sv_tour_ask(&t)) {
        long rank = check_position(&t, c);
        is_loopy |= rank == SV_NO_RANK;
        greatest = rank > greatest ? rank : greatest;
        equal += c->measure.function && is_rank(&t, c->measure, rank);
        sv_tour_follow(&t);
    }
    if ((size_t)c->ranks.positions != t.roll.count)
        sv_reject(r, "there are %zu positions, not %ld", t.roll.count, c->ranks.positions);
    if (c->ranks.longest != greatest || c->ranks.cut.any != t.out.cut.any)
        sv_reject(r, "it is wrong about the longest play, or about moves that were left out");
    if (equal != c->equal)
        sv_reject(r, "%s is the rank at %ld positions, not %ld", c->measure.name, equal, c->equal);
    if (is_loopy != (cycle->length > 0))
        sv_reject(r, "it is wrong about whether there is a cycle");
    for (long i = 0; i < cycle->length && sv_tour_seek(&t, cycle->at[i].at); i++)
        if (!sv_tour_has_move(&t, cycle->players[i], cycle->at[(i + 1) % cycle->length].at))
            sv_reject(r, "the cycle has no such move from %s", sv_tour_text(&t));
    sv_tour_clear(&t);
}
