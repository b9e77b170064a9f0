/* The values of a game's positions. They are kept for as long as the program runs. */
#ifndef SV_VALUE_SOLVER_H
#define SV_VALUE_SOLVER_H

#include "game/game.h"
#include "value/form.h"

/* Refuses a game with turns, a position that can recur, and a split or symmetry that is seen to be
 * wrong. */
void sv_find_forms(sv_game game, const void *positions, size_t count, sv_form *forms);

#endif
