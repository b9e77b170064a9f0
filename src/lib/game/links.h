/* Everything that can happen at one position. */
#ifndef SV_GAME_LINKS_H
#define SV_GAME_LINKS_H

#include "game/moves.h"

/* The links of one action are adjacent, and its outcomes that lead to one position are merged. */
typedef struct {
    sv_player player;
    uint32_t action;   /* its index; among a player's moves, in a game of Left and Right moves */
    const char *label; /* of the action; NULL if there is none */
    sv_prob probability;
    sv_position to;
} sv_link;

typedef struct {
    size_t count;
    sv_link *at; /* the caller frees this */
    bool has_payoff;
    sv_number payoff;
    sv_cut cut; /* the rules' limit applies */
} sv_links;

sv_links sv_links_from(sv_position from);

/* The same for one position after another. These lead to positions within `moves`, which are not
 * kept, and last only until its next use. */
sv_links sv_passing_links(sv_moves *moves, const void *from);

#endif
