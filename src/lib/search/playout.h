/* One play of a game with turns, a step at a time. */
#ifndef SV_SEARCH_PLAYOUT_H
#define SV_SEARCH_PLAYOUT_H

#include "game/aim.h"
#include "search/random.h"

typedef struct {
    sv_random random;
    sv_strategy strategies[2]; /* a player who has none picks at random */
    unsigned char *position;
    sv_number payoff; /* once play is over */
    sv_out out;
    const sv_turn *recent[2];
} sv_playout;

void sv_playout_init(sv_playout *p, sv_game game);
void sv_playout_clear(sv_playout *p);

/* Moves on from the position, or sets the payoff and returns false. */
bool sv_take_step(sv_playout *p);

#endif
