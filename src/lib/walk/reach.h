/* A domain and all that it reaches, with every move, held as numbers. */
#ifndef SV_WALK_REACH_H
#define SV_WALK_REACH_H

#include "walk/digraph.h"
#include "walk/walk.h"

typedef struct {
    sv_domain domain;
    sv_store store; /* numbers the positions, those of a range first */
    /* Its vertices are the positions. With a shift of 0 they would be the lists of sv_moves. */
    sv_digraph moves;
    sv_cut cut;
} sv_reach;

void sv_reach_init(sv_reach *reach, sv_domain domain, sv_extent extent);
void sv_reach_clear(sv_reach *reach);

/* Each is the other's inverse. The second refuses a position that is not there. */
sv_position sv_reached(const sv_reach *reach, uint32_t number);
uint32_t sv_number_in(sv_reach *reach, sv_position position);

/* The first player who has the move from one position to another. */
sv_player sv_mover(const sv_reach *reach, uint32_t from, uint32_t to);

/* In words, for a claim. */
const char *sv_reach_text(const sv_reach *reach);

#endif
