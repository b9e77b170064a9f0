/* What happens at one position of a game with turns, apart from where it leads.
 *
 * Most positions of a game share a few turns. Turns are interned, so their probabilities are
 * checked and brought over one denominator once, and not at every position. */
#ifndef SV_GAME_TURN_H
#define SV_GAME_TURN_H

#include "game/out.h"

typedef struct {
    const char *label;   /* "" where chance alone moves */
    uint32_t first, end; /* its outcomes among the position's successors */
} sv_turn_action;

typedef struct {
    uint32_t id;      /* small, and distinct for distinct turns */
    sv_player player; /* SV_NOBODY when the game is over */
    sv_number payoff;
    uint32_t action_count, outcome_count;
    sv_turn_action *actions;
    sv_prob *probabilities; /* positive, with a sum of 1 for each action */
    sv_number denominator;  /* the least that they have in common, or one that is symbolic */
    mpz_t *weights;         /* the probabilities times that, if none is symbolic */
    const sv_step *steps;
    size_t step_count;
} sv_turn;

/* Asks the rules about a position, which must not lie in `out`, and appends its successors there,
 * not yet tidy. */
static inline void sv_ask(sv_out *out, const void *position)
{
    out->from = position;
    out->first = out->count;
    out->step_count = 0;
    out->game->book->play(out->game->rules, position, out);
}

/* The turn that they gave. Refuses one that is faulty. `likely` is a guess at it, or NULL. */
const sv_turn *sv_turn_given(sv_out *out, const sv_turn *likely);

static inline const sv_turn *sv_play(sv_out *out, const void *position, const sv_turn *likely)
{
    sv_ask(out, position);
    return sv_turn_given(out, likely);
}

/* The turn that is left when only one of its actions may be taken. */
const sv_turn *sv_turn_narrowed(const sv_turn *turn, uint32_t action);

/* Every turn so far, by id. The next sv_play may move the array. */
const sv_turn *const *sv_turns(void);

#endif
