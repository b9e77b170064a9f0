/* What players play for, and the strategies by which they choose. */
#ifndef SV_GAME_AIM_H
#define SV_GAME_AIM_H

#include "game/turn.h"
#include "selvage/odds.h"

typedef struct {
    enum { SV_BY_PAYOFF, SV_BY_LENGTH, SV_BY_FUNCTION } kind;
    bool is_minimised; /* by Left */
    sv_measure measure;
} sv_objective;

/* NULL names the payoff. */
sv_objective sv_objective_named(sv_game game, const char *name);

/* The function of a strategy that the library made, which has no book. */
typedef const char *sv_chooser(void *context, sv_position position);

/* Refuses a strategy that is for another game. */
void sv_check_strategy(const sv_strategy *strategy, sv_game game);

/* The index of the action that a strategy takes at the position just played. */
uint32_t sv_action_taken(const sv_strategy *strategy, const sv_out *out, const sv_turn *turn);

/* "Left follows cautious", or `otherwise` if there is no strategy; with any objective but the
 * payoff. */
const char *sv_aim_text(const sv_strategy *left, const sv_strategy *right,
                        const sv_objective *objective, const char *otherwise);

#endif
