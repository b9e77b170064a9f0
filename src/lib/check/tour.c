#include "check/tour.h"

#include <stdlib.h>

#include "base/memory.h"

void sv_tour_init(sv_tour *t, sv_recheck *recheck, sv_game game, bool may_cut)
{
    *t = (sv_tour){recheck, game, .roll = {game->size}, .at = sv_allocate(1, game->size)};
    sv_out_init(&t->out, game);
    sv_out_init(&t->again, game);
    t->out.may_cut = t->again.may_cut = may_cut;
}

void sv_tour_clear(sv_tour *t)
{
    sv_roll_clear(&t->roll);
    sv_out_clear(&t->out);
    sv_out_clear(&t->again);
    free(t->at);
}

static bool reads_as_it_prints(const sv_tour *t, sv_writer *text, void *copy)
{
    sv_game game = t->game;
    const sv_range *range = &game->range;
    if (!(game->traits.has_print || range->kind->print) ||
        !(game->traits.has_read || range->kind->read))
        return true;

    if (game->traits.has_print)
        game->book->print(game->rules, t->at, text->to);
    else
        range->kind->print(range, t->at, text->to);
    const char *printed = sv_writer_take(text);
    memset(copy, 0, game->size);
    if (game->traits.has_read ? game->book->read(game->rules, printed, copy)
                              : range->kind->read(range, printed, copy))
        return false;
    sv_tidy(game, copy, 1);
    return memcmp(copy, t->at, game->size) == 0;
}

void sv_tour_enrol(sv_tour *t, sv_domain domain)
{
    sv_game game = t->game;
    if (!(t->is_range = !domain.at && sv_has_range(game))) {
        sv_roll_add(&t->roll, sv_root(domain).at);
        return;
    }
    sv_recheck listing = sv_new_recheck(t->recheck->budget);
    void *copy = sv_allocate(1, game->size);
    sv_writer text;
    sv_writer_open(&text);
    for (uint64_t i = 0; i < game->range.count && sv_spend(&listing); i++) {
        size_t count = t->roll.count;
        game->range.kind->nth(&game->range, i, memset(t->at, 0, game->size));
        sv_tidy(game, t->at, 1);
        if (!game->book->legal(game->rules, t->at))
            continue;
        if (sv_roll_add(&t->roll, t->at) != count)
            sv_reject(&listing, "the range has %s twice, so it is smaller than it says",
                      sv_tour_text(t));
        if (!reads_as_it_prints(t, &text, copy))
            sv_reject(&listing, "a position prints as %s, but that does not read as it",
                      sv_tour_text(t));
    }
    sv_writer_close(&text);
    free(copy);
    if (!sv_stands(&listing))
        *t->recheck = listing;
}

bool sv_tour_next(sv_tour *t)
{
    if (t->taken == t->roll.count || !sv_spend(t->recheck))
        return false;
    memcpy(t->at, sv_roll_key(&t->roll, t->taken++), t->game->size);
    return true;
}

static const sv_turn *ask(const sv_tour *t, sv_out *out, uint32_t *ends)
{
    const sv_turn *turn = NULL;
    sv_out_truncate(out, 0);
    if (t->game->traits.has_moves)
        t->game->book->moves(t->game->rules, t->at, 1, out, ends);
    else
        turn = sv_play(out, t->at, t->turn);
    sv_tidy(t->game, out->successors, out->count);
    return turn;
}

bool sv_tour_ask(sv_tour *t)
{
    uint32_t ends[2] = {0};
    t->turn = ask(t, &t->out, t->ends);
    if (ask(t, &t->again, ends) != t->turn || ends[0] != t->ends[0] ||
        t->again.count != t->out.count ||
        memcmp(t->again.successors, t->out.successors, t->out.count * t->game->size) != 0)
        sv_reject(t->recheck, "the rules give two different answers at %s", sv_tour_text(t));
    return sv_stands(t->recheck);
}

void sv_tour_follow(sv_tour *t)
{
    for (size_t i = 0; i < t->out.count; i++)
        sv_roll_add(&t->roll, sv_out_at(&t->out, i));
}

bool sv_tour_moves(const sv_tour *t, sv_player who, size_t index)
{
    if (t->turn)
        return who == t->turn->player;
    return t->game->traits.is_impartial ? who <= SV_RIGHT
                                        : who == (index < t->ends[0] ? SV_LEFT : SV_RIGHT);
}

bool sv_tour_has_move(const sv_tour *t, sv_player who, const void *to)
{
    SV_EACH_MOVE (i, t, who)
        if (memcmp(sv_out_at(&t->out, i), to, t->game->size) == 0)
            return true;
    return false;
}

bool sv_tour_seek(sv_tour *t, const void *at)
{
    while (!t->is_range && sv_roll_find(&t->roll, at) == SV_ABSENT && sv_tour_next(t) &&
           sv_tour_ask(t))
        sv_tour_follow(t);
    memcpy(t->at, at, t->game->size);
    if (sv_roll_find(&t->roll, at) == SV_ABSENT)
        return sv_reject(t->recheck, "%s is not in the domain", sv_tour_text(t));
    return sv_spend(t->recheck) && sv_tour_ask(t);
}

void sv_check_cases(sv_recheck *r, sv_domain domain, long count, uint64_t sum, const void *last)
{
    sv_tour t;
    sv_tour_init(&t, r, domain.game, true);
    sv_tour_enrol(&t, domain);
    if (last)
        sv_tour_seek(&t, last);
    while (!last && sv_tour_next(&t)) {
        sum -= sv_hash(t.at, t.game->size);
        if (!t.is_range && sv_tour_ask(&t))
            sv_tour_follow(&t);
    }
    if (!last && (sum || (size_t)count != t.roll.count))
        sv_reject(r, "the %ld cases that were tried are not the domain's %zu positions", count,
                  t.roll.count);
    sv_tour_clear(&t);
}
