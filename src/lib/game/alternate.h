/* A game of Left and Right moves, seen as a game with turns: the players alternate, and who cannot
 * move loses. Its actions are numbered as the mover's distinct successors are. */
#ifndef SV_GAME_ALTERNATE_H
#define SV_GAME_ALTERNATE_H

#include "game/game.h"

/* The position with `who` to move. In a game that has turns already, it is unchanged. */
sv_position sv_with_turn(sv_position position, sv_player who);

/* The same where who cannot move wins. */
sv_position sv_misere_with_turn(sv_position position, sv_player who);

#endif
