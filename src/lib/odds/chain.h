/* Solves x = b + Px for a Markov chain that may be left, by eliminating one state at a time. */
#ifndef SV_ODDS_CHAIN_H
#define SV_ODDS_CHAIN_H

#include "odds/field.h"
#include "walk/digraph.h"

typedef struct {
    sv_number leak; /* the probability of leaving the chain */
    /* One state of each class that is never left is stuck: its row counts as empty. */
    bool is_stuck;
} sv_chain_state;

struct sv_chain {
    sv_digraph moves;
    sv_number *probabilities; /* by move */
    sv_chain_state *states;
    size_t move_count, bound_room, target_room, probability_room, state_room;
    sv_scalars scalars;
    bool is_ordered;
    sv_components components;
    struct sv_factors *factors;
};

/* A chain is made a state at a time, and may be restarted any number of times. */
void sv_chain_init(sv_chain *chain, const sv_field *field);
void sv_chain_restart(sv_chain *chain);
void sv_chain_add_move(sv_chain *chain, uint32_t to, sv_number probability);
void sv_chain_end_state(sv_chain *chain, sv_number leak);
void sv_chain_clear(sv_chain *chain);

/* Marks the stuck states, and tells whether there are any. */
bool sv_chain_sticks(sv_chain *chain);

/* Each turns b into x. In the first, a stuck state is worth 0. The second solves x = b + xP: from a
 * distribution, it gives the expected visits to each state. */
void sv_chain_values(sv_chain *chain, sv_vector *x);
void sv_chain_visits(sv_chain *chain, sv_vector *x);

#endif
