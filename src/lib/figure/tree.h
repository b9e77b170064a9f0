/* Game trees, as nodes and edges on the results stream. */
#ifndef SV_FIGURE_TREE_H
#define SV_FIGURE_TREE_H

#include "selvage/figure.h"

/* As sv_draw_tree, but where the game has cycles or more than `limit` positions, it draws the tree
 * without best moves and returns the reason. */
const char *sv_draw_tree_within(sv_position root, sv_tree_options options, size_t limit);

/* The style of a player's edges, and a key to those of the players that a figure uses. */
const char *sv_player_style(sv_player player);
void sv_emit_player_key(const bool *uses, sv_game game);

#endif
