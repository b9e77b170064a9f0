/* Seeded simulation and tree search. Nothing that they find is proved. A seed gives the same result
 * on every machine, and with any number of processes. */
#ifndef SELVAGE_SEARCH_H
#define SELVAGE_SEARCH_H

#include "selvage/odds.h"

typedef struct {
    long games, seed;
    sv_number confidence;    /* 19/20 if it is not given */
    long steps;              /* after so many, a game is cut off */
    sv_strategy left, right; /* a player who is given none picks an action at random */
    const char *objective;
} sv_simulation_options;

#define SV_SIMULATION(...) \
    ((sv_simulation_options){.games = 10000, .seed = 1, .steps = 100000, __VA_ARGS__})

typedef struct {
    sv_number value, low, high; /* the mean, and its confidence interval */
    long games, cut_off;
    const char *range; /* what was played, in words */
} sv_estimate;

#define sv_simulate(from, ...) sv_simulate_from(sv_domain_of(from), SV_SIMULATION(__VA_ARGS__))

/* The whole interval is <, <=, > or >= a number; or it covers the number. Evidence: sampled. */
#define sv_claim_estimate(id, estimate, relation, number, statement)                             \
    sv_claim_sampled(SV_SITE(id, statement, "sampled"), id, estimate, #relation, sv_num(number), \
                     statement)
#define sv_claim_covers(id, estimate, number, statement)                                    \
    sv_claim_sampled(SV_SITE(id, statement, "sampled"), id, estimate, NULL, sv_num(number), \
                     statement)

typedef struct {
    long iterations, seed;
    double c;         /* the weight of exploration */
    bool prove;       /* pass proved wins and losses up the tree */
    sv_player player; /* who moves first, in a game of Left and Right moves */
    long nodes;       /* the tree stops growing at so many */
    long steps;       /* after so many, a rollout is cut off, and counts as a draw */
    int depth;        /* of a figure, in moves */
} sv_search_options;

#define SV_SEARCH(...)                            \
    ((sv_search_options){.iterations = 10000,     \
                         .seed = 1,               \
                         .c = 1.4142135623730951, \
                         .nodes = 5000000,        \
                         .steps = 10000,          \
                         .depth = 2,              \
                         __VA_ARGS__})

typedef struct {
    const char *label;
    long visits;
    sv_number wins;    /* for the player to move, with a draw as half */
    const char *proof; /* "win", "loss" or NULL */
} sv_tried;

typedef struct {
    const char *move;
    sv_player player;
    long count;
    const sv_tried *at; /* in the order of the rules */
    long nodes, cut_off;
    bool is_full;
    const char *range; /* what was searched, in words */
} sv_searched;

#define sv_search(from, ...) sv_search_from(sv_domain_of(from), SV_SEARCH(__VA_ARGS__))

/* The search picked the action with this label. Evidence: sampled. */
#define sv_claim_move(id, searched, label, statement) \
    sv_claim_searched(SV_SITE(id, statement, "sampled"), id, searched, label, statement)

/* Over so many seeds, from the options' own upwards: the share that pick a best move, and the mean
 * of what their moves lose. The solution must reach the position. */
typedef struct {
    sv_number best, loss;
} sv_search_grade;

#define sv_grade_search(solution, position, seeds, ...) \
    sv_grade_searches(solution, position, seeds, SV_SEARCH(__VA_ARGS__))

/* Each runs the search, and draws its tree: as it ends, or with the phases of its last iteration.
 */
#define sv_search_tree(from, ...) sv_draw_search(sv_domain_of(from), SV_SEARCH(__VA_ARGS__), false)
#define sv_search_phases(from, ...) sv_draw_search(sv_domain_of(from), SV_SEARCH(__VA_ARGS__), true)

/* The functions behind the macros. */
sv_estimate sv_simulate_from(sv_domain from, sv_simulation_options options);
sv_status sv_claim_sampled(const sv_site *site, const char *id, sv_estimate estimate,
                           const char *relation, sv_number number, const char *statement);
sv_searched sv_search_from(sv_domain from, sv_search_options options);
sv_status sv_claim_searched(const sv_site *site, const char *id, sv_searched searched,
                            const char *label, const char *statement);
sv_search_grade sv_grade_searches(sv_solution solution, sv_position position, long seeds,
                                  sv_search_options options);
void sv_draw_search(sv_domain from, sv_search_options options, bool marks_phases);

#endif
