/* Solved games, as the library's other parts use them. */
#ifndef SV_ODDS_SOLUTION_H
#define SV_ODDS_SOLUTION_H

#include "odds/values.h"

struct sv_solved {
    sv_position root; /* in the author's game; the graph's may be its alternation */
    sv_strategies strategies;
    sv_number value;
    long positions;
    sv_graph graph;
    sv_levels levels;
    sv_values *values;         /* NULL once released */
    struct sv_solved *earlier; /* solutions last, for the sake of their claims */
};

/* Solves all that some positions reach, whoever is to move in them. Returns NULL, or why it could
 * not: there are cycles, or more than `limit` positions. */
const char *sv_solve_all(sv_solution *solution, const sv_position *roots, size_t count,
                         size_t limit);

/* Refuses a solution that was released. */
struct sv_solved *sv_solved_of(sv_solution solution);

/* As sv_choices_at, with `who` to move if the game has no turns of its own. */
sv_choices sv_choices_for(sv_solution solution, sv_position position, sv_player who);

#endif
