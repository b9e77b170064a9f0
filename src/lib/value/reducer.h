/* Reduces positions, by a game's splits and symmetries, to terms: stored positions whose values,
 * some negated, add up to their own. */
#ifndef SV_VALUE_REDUCER_H
#define SV_VALUE_REDUCER_H

#include "game/moves.h"
#include "value/recipe.h"
#include "walk/store.h"

typedef struct {
    sv_game game;
    bool is_checker, reduces; /* a checker ignores the declarations */
    sv_store store;
    sv_direction *terms; /* a stack, on which each position's are one sum */
    size_t count, room;
    sv_moves moves;
    unsigned char *positions; /* whose moves those are */
    size_t position_room;
    /* Consecutive stored positions whose successors have been reduced ahead of need. */
    struct {
        size_t first, count, room, term_room;
        struct {
            size_t end, lefts;
        } * at;
        sv_direction *terms;
    } opened;
    sv_out parts, images, reduced;
    uint32_t *numbers;
    size_t number_room;
} sv_reducer;

void sv_reducer_init(sv_reducer *r, sv_game game, bool is_checker);

void sv_push_terms(sv_reducer *r, const void *positions, size_t count);

/* Pushes the terms of a stored position's successors, and says how many are Left's. Returns false
 * as sv_try_moves does. */
bool sv_push_successors(sv_reducer *r, uint32_t number, size_t *lefts);

/* Readies that for some of the positions from number `first` on, and for what they reach. Going
 * depth first, each would wait on memory for its own successors; this fetches many at once. */
void sv_open_ahead(sv_reducer *r, size_t first);

/* Lists the moves of r->positions. Without its splits a game may outgrow its position type, and
 * then a checker returns false. */
bool sv_try_moves(sv_reducer *r);

/* Where the terms of so many positions end. */
static inline size_t sv_past_sums(const sv_reducer *r, size_t first, size_t count)
{
    for (; count; first++)
        count -= r->terms[first].is_last;
    return first;
}

/* Returns the end of the copy. */
static inline sv_direction *sv_copy_terms(sv_direction *to, const sv_direction *from, size_t first,
                                          size_t end)
{
    while (first < end)
        *to++ = from[first++];
    return to;
}

#endif
