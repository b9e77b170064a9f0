/* The distribution of the final position: probability is passed forward along best actions, from
 * each position as soon as all that lead to it have been dealt with. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"
#include "odds/solution.h"

static sv_turn_action first_best(struct sv_solved *solved, uint32_t position)
{
    const sv_turn *turn = sv_graph_turn(&solved->graph, position);
    uint32_t action = 0;
    mpq_t best, value;
    mpq_inits(best, value, NULL);
    for (; action + 1 < turn->action_count; action++) {
        sv_position_value(best, solved->values, position);
        sv_action_value(value, solved->values, position, action);
        if (mpq_equal(best, value))
            break;
    }
    mpq_clears(best, value, NULL);
    return turn->actions[action];
}

static void pass_on(struct sv_solved *solved, uint32_t position, mpq_t *chances)
{
    const sv_turn *turn = sv_graph_turn(&solved->graph, position);
    const uint32_t *successors = sv_graph_successors(&solved->graph, position);
    sv_turn_action action = first_best(solved, position);
    mpq_t share;
    mpq_init(share);
    for (uint32_t i = action.first; i < action.end; i++) {
        mpq_mul(share, chances[position], SV_MPQ(turn->probabilities[i]));
        mpq_add(chances[successors[i]], chances[successors[i]], share);
    }
    mpq_clears(share, chances[position], NULL);
    mpq_init(chances[position]);
}

/* Leaves the probability on the final positions, and 0 on all others. */
static void spread(struct sv_solved *solved, mpq_t *chances)
{
    const sv_graph *graph = &solved->graph;
    size_t count = graph->store.count, queued = 1;
    uint32_t *waiting = sv_allocate(count, sizeof *waiting),
             *queue = sv_allocate(count, sizeof *queue);
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < sv_graph_turn(graph, i)->outcome_count; j++)
            waiting[sv_graph_successors(graph, i)[j]]++;
    mpq_set_ui(chances[0], 1, 1);
    for (size_t done = 0; done < queued; done++) {
        uint32_t position = queue[done], outcomes = sv_graph_turn(graph, position)->outcome_count;
        if (outcomes && mpq_sgn(chances[position]))
            pass_on(solved, position, chances);
        for (uint32_t j = 0; j < outcomes; j++)
            if (--waiting[sv_graph_successors(graph, position)[j]] == 0)
                queue[queued++] = sv_graph_successors(graph, position)[j];
        sv_progress("following play", done, count);
    }
    free(waiting);
    free(queue);
}

sv_endings sv_endings_of(sv_solution solution)
{
    struct sv_solved *solved = sv_solved_of(solution);
    size_t count = solved->graph.store.count, found = 0, room = 0;
    mpq_t *chances = sv_allocate(count, sizeof *chances);
    for (size_t i = 0; i < count; i++)
        mpq_init(chances[i]);
    spread(solved, chances);
    sv_ending *list = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (mpq_sgn(chances[i])) {
            SV_RESERVE(list, room, found + 1);
            list[found++] =
                (sv_ending){sv_stored_position(&solved->graph.store, i, solved->root.game),
                            sv_num(chances[i]), sv_graph_turn(&solved->graph, i)->payoff};
        }
        mpq_clear(chances[i]);
    }
    sv_endings endings = {(long)found, sv_intern(list, found * sizeof *list)};
    free(list);
    free(chances);
    return endings;
}
