/* Monte Carlo tree search. */
#ifndef SV_SEARCH_TREE_H
#define SV_SEARCH_TREE_H

#include "search/playout.h"
#include "selvage/search.h"

/* A position; or, as a fork, an action that has several outcomes. Children lie side by side. */
typedef struct {
    double wins;       /* for `mover` */
    float mean, doubt; /* wins / visits, at first the greatest float; and 1 / sqrt(visits) */
    uint32_t visits;
    uint32_t first; /* child; 0 until it has any */
    uint32_t turn;  /* its id, once it has children or is final; a fork has its parent's */
    uint16_t count;
    uint8_t mover : 2;  /* who moved into it */
    uint8_t player : 2; /* who moves from it, once its turn is known */
    uint8_t winner : 2; /* if that is proved; otherwise SV_NOBODY */
    bool is_fork : 1, has_turn : 1;
} sv_node;

typedef struct {
    sv_search_options options;
    sv_position root; /* in the author's game */
    sv_node *nodes;
    unsigned char *positions; /* by node */
    size_t count, node_room, position_room;
    uint32_t *path; /* of the latest iteration */
    size_t depth, path_room;
    sv_playout playout;
    /* If `records`, the positions of the latest rollout are kept, in the author's game. */
    bool records;
    sv_position *rollout;
    size_t rollout_length, rollout_room;
    double result; /* of the latest iteration, for Left */
    long cut_off;
    bool is_full;
} sv_searcher;

/* Refuses a position at which nobody chooses, and options that make no sense. */
void sv_tree_init(sv_searcher *t, sv_domain from, sv_search_options options);
void sv_tree_clear(sv_searcher *t);

/* Searches afresh from a seed. */
void sv_tree_grow(sv_searcher *t, long seed);

/* The index of the root's action that is picked. */
uint32_t sv_tree_choice(const sv_searcher *t);

sv_position sv_node_position(const sv_searcher *t, uint32_t node);

/* The label of a player's action, as the author would name it. */
const char *sv_child_label(const sv_searcher *t, uint32_t node, uint32_t action);

#endif
