/* A cycle of positions, in words. */
#ifndef SV_WALK_CYCLE_H
#define SV_WALK_CYCLE_H

#include "walk/store.h"

enum { SV_BRIEF_CYCLE = 12 };

/* "a -> b -> a", with ... after the first `most`, and no others need be given. */
const char *sv_loop_text(const sv_position *positions, size_t length, size_t most);

/* The same in brief, given a path from whose end there is a move to `repeated`, which is on it. */
const char *sv_cycle_text(sv_game game, const sv_store *store, const uint32_t *path, size_t length,
                          uint32_t repeated);

#endif
