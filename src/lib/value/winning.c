/* Winning moves. Values say nothing about misère play, so that is solved as a game with turns. */
#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"
#include "base/stop.h"
#include "game/alternate.h"
#include "odds/solution.h"
#include "selvage/value.h"
#include "value/form.h"

static sv_solution solve_misere(sv_position position, sv_player who)
{
    if (!sv_present(position).game->traits.has_moves)
        sv_refuse("%s has turns or chance, so it has no misère play", position.game->name);
    sv_solution solution = sv_solve(sv_misere_with_turn(position, who));
    if (solution.solved->cycle)
        sv_refuse("%s is not a short game, as a position can recur: %s", position.game->description,
                  solution.solved->cycle);
    return solution;
}

const char *sv_misere_outcome(sv_position position)
{
    bool wins[2];
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_solution solution = solve_misere(position, who);
        wins[who] = sv_equal(solution.value, who == SV_LEFT);
        sv_release(solution);
    }
    return wins[SV_LEFT] ? wins[SV_RIGHT] ? "N" : "L" : wins[SV_RIGHT] ? "R" : "P";
}

/* With the other player to move. */
static bool is_won_by(sv_player who, sv_relation to_zero)
{
    return to_zero == SV_EQUAL || to_zero == (who == SV_LEFT ? SV_GREATER : SV_LESS);
}

sv_positions sv_winning_from(sv_position position, sv_player who, sv_play_options options)
{
    sv_await_errands();
    if (who > SV_RIGHT || (options.misere && options.beside.form))
        sv_refuse(
            "winning moves are for SV_LEFT or SV_RIGHT, and a misère game has nothing beside it");
    sv_solution solution = options.misere ? solve_misere(position, who) : (sv_solution){0};
    sv_positions moves = sv_successors(sv_present(position), who);
    sv_position *winning = sv_allocate((size_t)moves.count, sizeof *winning);
    size_t count = 0;
    for (long i = 0; i < moves.count; i++)
        if (options.misere
                ? sv_equal(sv_odds_at(solution, sv_misere_with_turn(moves.at[i], SV_OTHER(who))),
                           who == SV_LEFT)
                : is_won_by(who, sv_compare(moves.at[i], sv_negative(options.beside))))
            winning[count++] = moves.at[i];
    sv_positions found = {(long)count, sv_intern(winning, count * sizeof *winning)};
    sv_release(solution);
    free(winning);
    return found;
}
