/* The moves of many positions at once, for either kind of game: for each position and player, the
 * distinct successors in the order of the rules. */
#ifndef SV_GAME_MOVES_H
#define SV_GAME_MOVES_H

#include "game/out.h"

typedef struct {
    sv_out out; /* holds the successors */
    /* There are 1 << shift lists for each position, indexed by player. The list of position i and
     * player p ends at ends[(i << shift) + p], and begins where the one before it ends. */
    int shift;
    bool omits_right; /* then Right's lists are empty in an impartial game, where they are Left's */
    uint32_t *ends;
    size_t list_count, room;
    uint32_t *seen; /* a hash table, for dropping repeats from a long list */
    size_t seen_room;
} sv_moves;

void sv_moves_init(sv_moves *moves, sv_game game);
void sv_moves_clear(sv_moves *moves);
void sv_list_moves(sv_moves *moves, const void *positions, size_t count);

/* As sv_successors, but if `cut` is not NULL, the rules may leave moves out, and it tells. */
sv_positions sv_successors_noting(sv_position from, sv_player who, sv_cut *cut);

/* Asks the rules afresh, within their limit. For replaying what an engine found. */
bool sv_is_move(sv_position from, sv_player who, sv_position to);

static inline uint32_t sv_list_begin(const sv_moves *moves, size_t list)
{
    return list ? moves->ends[list - 1] : 0;
}

static inline sv_player sv_list_player(const sv_moves *moves, size_t list)
{
    return (sv_player)(list & (((size_t)1 << moves->shift) - 1));
}

/* Calls function(..., size) with a constant size where positions are small, so that an inline
 * function's memcmp, memcpy and hash compile to a few instructions. */
#define SV_WITH_SIZE(size, function, ...)       \
    ((size) == 4    ? function(__VA_ARGS__, 4)  \
     : (size) == 8  ? function(__VA_ARGS__, 8)  \
     : (size) == 12 ? function(__VA_ARGS__, 12) \
     : (size) == 16 ? function(__VA_ARGS__, 16) \
     : (size) == 24 ? function(__VA_ARGS__, 24) \
     : (size) == 32 ? function(__VA_ARGS__, 32) \
                    : function(__VA_ARGS__, size))

#endif
