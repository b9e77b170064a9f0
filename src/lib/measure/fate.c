/* A state is a position with the player to move. Wins spread back from the ends of play, nearest
 * first: a state is won by its mover once one move wins, and by the other player once all do. */
#include "measure/fate.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/turn.h"
#include "number/view.h"
#include "record/audit.h"
#include "record/claim.h"
#include "selvage/show.h"
#include "walk/reach.h"

typedef struct {
    uint32_t moves; /* to the end, once it has a winner; until then, that are not known to lose */
    uint8_t mover, winner;
} state;

struct sv_fated {
    sv_reach reach;
    bool alternates; /* then state 2i + p is position i with player p to move */
    sv_digraph graph;
    state *states;
    struct sv_fated *earlier; /* they last, as games and positions do */
};

static void alternate(struct sv_fated *f)
{
    sv_digraph *g = &f->graph;
    g->count *= 2;
    g->shift = 0;
    f->states = sv_allocate(g->count, sizeof *f->states);
    for (uint32_t v = 0; v < g->count; v++) {
        for (uint32_t edge = g->bounds[v]; edge < g->bounds[v + 1]; edge++)
            g->targets[edge] = 2 * g->targets[edge] + !(v % 2);
        uint32_t moves = g->bounds[v + 1] - g->bounds[v];
        f->states[v] = (state){moves, v % 2, moves ? SV_NOBODY : !(v % 2)};
    }
}

static void take_turns(struct sv_fated *f)
{
    sv_game game = f->reach.domain.game;
    f->states = sv_allocate(f->graph.count, sizeof *f->states);
    void *at = sv_allocate(1, game->size);
    const sv_turn *turn = NULL;
    sv_out out;
    sv_out_init(&out, game);
    for (uint32_t v = 0; v < f->graph.count; v++) {
        sv_store_get(&f->reach.store, v, 1, at);
        sv_out_truncate(&out, 0);
        turn = sv_play(&out, at, turn);
        state *s = &f->states[v];
        *s = (state){(uint32_t)(sv_end_of_targets(&f->graph, v) - sv_first_target(&f->graph, v)),
                     (uint8_t)turn->player, SV_NOBODY};
        bool is_over = turn->player == SV_NOBODY;
        if (is_over && (sv_equal(turn->payoff, 0) || sv_equal(turn->payoff, 1)))
            s->winner = sv_equal(turn->payoff, 1) ? SV_LEFT : SV_RIGHT;
        else if (is_over ? !sv_equal(turn->payoff, SV_HALF)
                         : turn->outcome_count > turn->action_count)
            sv_out_fault(&out, "there is chance, or a payoff other than 0, 1/2 and 1, so the game "
                               "has odds and not wins, losses and draws");
    }
    sv_out_clear(&out);
    free(at);
}

static void spread(struct sv_fated *f)
{
    sv_digraph back = sv_reversed(&f->graph, f->graph.count);
    uint32_t *queue = sv_allocate(back.count, sizeof *queue);
    size_t queued = 0;
    for (uint32_t v = 0; v < back.count; v++)
        if (f->states[v].winner != SV_NOBODY)
            queue[queued++] = v;
    for (size_t done = 0; done < queued; done++) {
        state won = f->states[queue[done]];
        SV_EACH_TARGET (from, &back, queue[done]) {
            state *s = &f->states[*from];
            if (s->winner == SV_NOBODY && (s->mover == won.winner || --s->moves == 0)) {
                *s = (state){won.moves + 1, s->mover, won.winner};
                queue[queued++] = *from;
            }
        }
    }
    free(queue);
    sv_digraph_clear(&back);
}

static uint32_t state_of(const struct sv_fated *f, uint32_t position, sv_player who)
{
    return f->alternates ? 2 * position + who : position;
}

static sv_result result_of(state s, sv_player who)
{
    return s.winner == SV_NOBODY ? SV_DRAW : s.winner == who ? SV_WIN : SV_LOSS;
}

static bool look_up(void *context, const void *at, sv_player who, sv_destiny *destiny)
{
    struct sv_fated *f = context;
    uint32_t position;
    if (!sv_store_find(&f->reach.store, at, &position))
        return false;
    state s = f->states[state_of(f, position, who)];
    *destiny = (sv_destiny){s.winner, s.moves};
    return true;
}

sv_fate_certificate sv_certify_fates(sv_fates fates)
{
    return (sv_fate_certificate){fates.fated->reach.domain, fates.positions, look_up, fates.fated};
}

sv_fates sv_retrograde(sv_domain domain)
{
    static struct sv_fated *latest;
    struct sv_fated *f = sv_allocate(1, sizeof *f);
    *f = (struct sv_fated){.alternates = domain.game->traits.has_moves, .earlier = latest};
    latest = f;
    sv_reach_init(&f->reach, domain, SV_ALL_MOVES);
    f->graph = f->reach.moves;
    (f->alternates ? alternate : take_turns)(f);
    spread(f);
    sv_fates fates = {(long)f->reach.store.count, .fated = f};
    for (uint32_t i = 0; i < fates.positions; i++)
        for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
            sv_results *r = who == SV_LEFT ? &fates.left : &fates.right;
            sv_result result = result_of(f->states[state_of(f, i, who)], who);
            ++*(result == SV_WIN ? &r->wins : result == SV_LOSS ? &r->losses : &r->draws);
        }
    sv_fate_certificate certificate = sv_certify_fates(fates);
    SV_AUDIT("outcomes", domain.game->description, sv_check_fates, &certificate);
    return fates;
}

sv_fate sv_fate_at(sv_fates fates, sv_position position, sv_player who)
{
    static const char *const words[] = {"draw", "win", "loss"};
    struct sv_fated *f = fates.fated;
    if (!f || who > SV_RIGHT)
        sv_refuse("a fate needs the result of sv_fates_of, and SV_LEFT or SV_RIGHT");
    uint32_t v = state_of(f, sv_number_in(&f->reach, position), who);
    state s = f->states[v];
    size_t count = 0;
    sv_position *best = sv_allocate(
        (size_t)(sv_end_of_targets(&f->graph, v) - sv_first_target(&f->graph, v)), sizeof *best);
    SV_EACH_TARGET (to, &f->graph, v)
        if (f->states[*to].winner == s.winner &&
            (s.winner == SV_NOBODY || f->states[*to].moves + 1 == s.moves))
            best[count++] = sv_reached(&f->reach, *to >> f->alternates);
    sv_result result = result_of(s, who);
    sv_fate fate = {result,
                    words[result],
                    result == SV_DRAW ? 0 : s.moves,
                    {(long)count, sv_intern(best, count * sizeof *best)}};
    free(best);
    return fate;
}

sv_status sv_claim_result(const sv_site *site, const char *id, sv_fates fates, sv_position position,
                          sv_player who, sv_result result, const char *statement)
{
    sv_fate fate = sv_fate_at(fates, position, who);
    sv_finding finding = {.witness = fate.word, .count = (long)fates.fated->reach.store.count};
    finding.range =
        sv_text("%s: from %s, best play", position.game->description, sv_position_text(position));
    finding.detail = sv_text("%s; a %s for %s%s", sv_counted(finding.count, "position"), fate.word,
                             sv_player_name(who), fates.fated->alternates ? ", moving first" : "");
    return sv_record_claim(site, id, statement, fate.result == result ? SV_HOLDS : SV_FAILS,
                           finding);
}
