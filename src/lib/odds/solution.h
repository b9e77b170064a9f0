/* Solved games, as the library's other parts use them. */
#ifndef SV_ODDS_SOLUTION_H
#define SV_ODDS_SOLUTION_H

#include "odds/general.h"
#include "odds/values.h"

struct sv_solved {
    sv_position root; /* in the author's game; the graph's may be its alternation */
    sv_number value;
    const char *play; /* in words */
    long positions;
    sv_graph graph;
    const char *cycle; /* in words, or NULL; known only under the objective of payoff */
    /* Payoffs without cycles have a quicker solver of their own. Both are NULL once released. */
    sv_levels levels;
    sv_values *values;
    sv_general *general;
    uint32_t *choices;         /* with the first solver: each that has been asked for, plus 1 */
    struct sv_solved *earlier; /* solutions last, for the sake of their claims */
};

/* Solves all that some positions reach, whoever is to move in them. Returns NULL, or why it could
 * not: there are more than `limit` positions, or cycles in a game of Left and Right moves. */
const char *sv_solve_all(sv_solution *solution, const sv_position *roots, size_t count,
                         size_t limit);

/* Refuses a solution that was released. */
struct sv_solved *sv_solved_of(sv_solution solution);

/* By the numbers of the graph. */
sv_number sv_solved_value(struct sv_solved *solved, uint32_t position);
sv_number sv_solved_worth(struct sv_solved *solved, uint32_t position, uint32_t action);
uint32_t sv_solved_choice(struct sv_solved *solved, uint32_t position);

/* As the author would name it. */
const char *sv_action_label(const sv_graph *graph, uint32_t position, uint32_t action);

/* As sv_choices_at, with `who` to move if the game has no turns of its own. */
sv_choices sv_choices_for(sv_solution solution, sv_position position, sv_player who);

#endif
