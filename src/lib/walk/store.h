/* A set of tidy positions, numbered in the order of their arrival. */
#ifndef SV_WALK_STORE_H
#define SV_WALK_STORE_H

#include "game/game.h"

typedef struct {
    size_t size; /* of a position */
    size_t count;
    /* Small positions lie side by side. Larger ones are kept without their trailing zeros, and
     * number i runs from offsets[i] to offsets[i + 1]. */
    unsigned char *bytes;
    size_t byte_room;
    size_t *offsets, offset_room;
    /* Open addressing. A slot has a number plus 1 in its low `bits` bits, and part of the hash in
     * the rest, so that a probe seldom has to read a position that does not match. */
    uint32_t *slots;
    int bits;
    bool is_hasty; /* the index grows fourfold, so it is built less often and may be larger */
} sv_store;

void sv_store_init(sv_store *store, size_t size);
void sv_store_clear(sv_store *store);

/* Adds those that are new. If `numbers` is not NULL, it receives the number of each. */
void sv_store_add(sv_store *store, const void *positions, size_t count, uint32_t *numbers);
bool sv_store_find(sv_store *store, const void *position, uint32_t *number);

/* Copies out `count` positions, from number `first` on. */
void sv_store_get(const sv_store *store, size_t first, size_t count, void *positions);

/* A lasting copy of one, or of as much of it as a position of `game` takes up. */
sv_position sv_stored_position(const sv_store *store, uint32_t number, sv_game game);

/* Keeps only the first `count`. */
void sv_store_truncate(sv_store *store, size_t count);

/* Frees the index, which is built again if it is needed. */
void sv_store_rest(sv_store *store);

#endif
