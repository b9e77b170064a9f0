/* Goes through positions one at a time, and asks the rules about each. */
#ifndef SV_CHECK_TOUR_H
#define SV_CHECK_TOUR_H

#include "check/recheck.h"
#include "check/roll.h"
#include "game/turn.h"

typedef struct {
    sv_recheck *recheck;
    sv_game game;
    bool is_range;
    sv_roll roll;
    size_t taken; /* from the roll */
    void *at;     /* the present position */
    /* Once the rules have been asked: */
    sv_out out, again;
    const sv_turn *turn; /* NULL in a game of Left and Right moves */
    uint32_t ends[2];    /* of each player's moves, in such a game */
} sv_tour;

void sv_tour_init(sv_tour *t, sv_recheck *recheck, sv_game game, bool may_cut);
void sv_tour_clear(sv_tour *t);

/* Enrols a domain's root, or its whole range. That must have no repeats, and each of its positions
 * must read as it prints. */
void sv_tour_enrol(sv_tour *t, sv_domain domain);

/* Each returns whether the check may go on. The rules are asked twice, and must agree. */
bool sv_tour_next(sv_tour *t);
bool sv_tour_ask(sv_tour *t);

/* Enrols the successors. */
void sv_tour_follow(sv_tour *t);

/* Whether `who` has the move to the successor at this index; and to any that is `to`. */
bool sv_tour_moves(const sv_tour *t, sv_player who, size_t index);
bool sv_tour_has_move(const sv_tour *t, sv_player who, const void *to);

/* Goes through a domain as far as a position, and asks about it; or rejects it as not there. */
bool sv_tour_seek(sv_tour *t, const void *at);

static inline const char *sv_tour_text(const sv_tour *t)
{
    return sv_text_at(t->game, t->at);
}

#define SV_EACH_MOVE(i, t, who)                 \
    for (size_t i = 0; i < (t)->out.count; i++) \
        if (sv_tour_moves(t, who, i))

/* Confirms that a claim "for all" went through every position of a domain: so many, with this sum
 * of their sv_hash. If it stopped at a position, confirms only that the domain has that. */
void sv_check_cases(sv_recheck *r, sv_domain domain, long count, uint64_t sum, const void *last);

#endif
