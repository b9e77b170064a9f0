/* A cycle of stored positions, in words. */
#ifndef SV_WALK_CYCLE_H
#define SV_WALK_CYCLE_H

#include "game/game.h"
#include "walk/store.h"

/* "a -> b -> a", given a path from whose end there is a move to `repeated`, which is on it. */
const char *sv_cycle_text(sv_game game, const sv_store *store, const uint32_t *path, size_t length,
                          uint32_t repeated);

#endif
