/* Sorts a graph without cycles into levels, so that every move goes to a lower one.
 *
 * Level 0 holds the settled positions: those from which every play ends with one and the same
 * payoff, so that they need no arithmetic. Any other is one above its highest successor. */
#ifndef SV_ODDS_LEVELS_H
#define SV_ODDS_LEVELS_H

#include "odds/graph.h"

typedef struct {
    uint32_t count; /* of levels */
    uint32_t *level;
    /* A position's index within its level; for a settled one, the id of a turn with its payoff. */
    uint32_t *place;
    uint32_t *order; /* the unsettled positions; level h runs from begins[h] to begins[h + 1] */
    size_t *begins;
    uint32_t *last_use; /* for each level, the highest that has a move to it */
} sv_levels;

/* Returns NULL, or a cycle in words. The levels must be cleared in either case. */
const char *sv_levels_find(sv_levels *levels, const sv_graph *graph);
void sv_levels_clear(sv_levels *levels);

#endif
