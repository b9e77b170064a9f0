/* Positions that must be solved together, as a small game of their own. Play that leaves them has a
 * known worth, and play that never does is worth what it gains on the way. */
#ifndef SV_ODDS_COMPONENT_H
#define SV_ODDS_COMPONENT_H

#include "odds/field.h"
#include "walk/digraph.h"

/* A side is the sign of what it wants. Chance has one action, so either will do for it. */
enum { SV_MINIMISER = -1, SV_NEITHER, SV_MAXIMISER };

/* What is known of a value without arithmetic. Zero and one are told apart only for probabilities.
 */
typedef enum {
    SV_UNSOLVED,
    SV_FINITE,
    SV_ZERO,
    SV_CERTAIN,
    SV_PLUS_INFINITY,
    SV_MINUS_INFINITY
} sv_standing;

typedef struct {
    uint32_t position;
    uint32_t first, end, choice, safe; /* among the component's actions */
    int8_t side;
    uint8_t standing;
    bool is_in, is_lost; /* for searches */
    uint32_t waiting;
} sv_state;

typedef struct {
    uint32_t state, index; /* the latter among the actions of its turn */
    sv_number leak;        /* its chance of leaving the component */
    int8_t gain_sign, infinite_sign;
    bool may_score, may_miss;         /* it may leave for a value above 0; for one below 1 */
    bool is_tight;                    /* it is worth as much as its state */
    bool is_open, is_allowed, is_hit; /* for searches */
} sv_branch;

typedef struct {
    size_t count;
    sv_state *states;
    sv_branch *actions;
    sv_digraph moves; /* from actions, to the states that they may stay in */
    sv_number *probabilities;
    sv_vector
        constants;     /* by action, as fractions: its gain, and its share of what it leaves for */
    long scale;        /* those are about 2^scale times the true values */
    sv_digraph causes; /* the moves turned round, once a search has needed them */
    uint32_t *queue;
    bool can_stay; /* for ever */
    int8_t eager;  /* the side that could gain without end by staying, or SV_NEITHER */
    size_t state_room, action_room, bound_room, target_room, probability_room, queue_room;
} sv_component;

#define SV_EACH_STATE(s, c) for (sv_state *s = (c)->states; s < (c)->states + (c)->count; s++)
#define SV_EACH_ACTION(a, c) \
    for (sv_branch *a = (c)->actions; a < (c)->actions + (c)->moves.count; a++)

#endif
