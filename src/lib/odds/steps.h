/* A game as a Markov chain, whether or not it is finite or ever ends. */
#ifndef SV_ODDS_STEPS_H
#define SV_ODDS_STEPS_H

#include "odds/graph.h"

typedef struct {
    sv_graph graph; /* each of whose positions has at most one action */
    sv_position root;
    sv_odds_options given;
    sv_solution solution; /* once a player without a strategy has had a choice */
} sv_process;

/* The process must not be moved. */
void sv_process_init(sv_process *p, sv_domain from, sv_odds_options options);
void sv_process_clear(sv_process *p);

typedef struct {
    uint32_t to;
    sv_number probability;
} sv_transition;

/* A row of the matrix without its zeros, which the caller frees. A final position stays put. */
sv_transition *sv_transitions_from(const sv_graph *graph, uint32_t position, size_t *count);

#endif
