/* Goes through a domain in its order, a batch of positions at a time. */
#ifndef SV_WALK_WALK_H
#define SV_WALK_WALK_H

#include "game/moves.h"
#include "walk/parcel.h"

enum { SV_BATCH = 256 };

typedef struct {
    sv_game game;
    bool follows_play; /* breadth first from a position, and not through a range */
    uint64_t next, end;
    unsigned char *positions; /* the batch */
    size_t count;
    sv_moves moves; /* its moves, once they have been asked for */
    bool has_moves;
    sv_store store;
    /* While the store takes in new positions, batches come from a copy of those from `first` to
     * `end`. */
    sv_parcels parcels;
    unsigned char *ahead;
    size_t first, ahead_room;
    unsigned char *changes; /* how each position of a period differs from the period's first */
} sv_walk;

/* Whether a domain is the game's declared range. */
bool sv_is_range(sv_domain domain);

/* The domain in words, for a claim. */
const char *sv_domain_text(sv_domain domain, sv_cut cut);

/* Refuses a range that cannot be counted off. To walk part of one, set `next` and `end`. Where the
 * rules' limit applies, sv_walk_cut tells what it has left out so far. */
typedef enum { SV_ALL_MOVES, SV_WITHIN_LIMIT } sv_extent;
void sv_walk_init(sv_walk *walk, sv_domain domain, sv_extent extent);
void sv_walk_clear(sv_walk *walk);

/* Loads the next batch, which is not empty, or returns false. */
bool sv_walk_next(sv_walk *walk);

/* In an impartial game, only Left's. */
const sv_moves *sv_walk_moves(sv_walk *walk);

static inline sv_cut sv_walk_cut(const sv_walk *walk)
{
    return walk->moves.out.cut;
}

#endif
