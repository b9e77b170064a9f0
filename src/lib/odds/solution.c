/* Solving a game, and asking about the solution. */
#include "odds/solution.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "game/alternate.h"
#include "number/view.h"
#include "odds/certificate.h"
#include "record/audit.h"
#include "selvage/show.h"

sv_number sv_solved_value(struct sv_solved *solved, uint32_t position)
{
    return solved->general ? sv_general_value(solved->general, position)
                           : sv_position_value(solved->values, position);
}

sv_number sv_solved_worth(struct sv_solved *solved, uint32_t position, uint32_t action)
{
    const sv_turn *turn = sv_graph_turn(&solved->graph, position);
    sv_outcomes successors = sv_graph_outcomes(&solved->graph, position);
    sv_number worth = sv_graph_gain(&solved->graph, position);
    for (uint32_t i = turn->actions[action].first; i < turn->actions[action].end; i++) {
        sv_number value = sv_solved_value(solved, sv_target(successors, i));
        if (!sv_is_finite(sv_lower(value)))
            return value;
        worth = sv_add(worth, sv_mul(turn->probabilities[i], value));
    }
    return worth;
}

/* With bounds, an action that they cannot tell from the best counts as best. */
static bool may_equal(sv_number a, sv_number b)
{
    return !sv_less(sv_upper(a), sv_lower(b)) && !sv_less(sv_upper(b), sv_lower(a));
}

uint32_t sv_solved_choice(struct sv_solved *solved, uint32_t position)
{
    if (solved->general)
        return sv_general_choice(solved->general, position);
    if (!solved->choices)
        solved->choices = sv_allocate(solved->graph.expanded, sizeof *solved->choices);
    if (solved->choices[position])
        return solved->choices[position] - 1;
    solved->choices[position] = sv_first_best(solved->values, position) + 1;
    return solved->choices[position] - 1;
}

static struct sv_solved *unsolved(sv_position root)
{
    static struct sv_solved *latest;
    struct sv_solved *solved = sv_allocate(1, sizeof *solved);
    *solved = (struct sv_solved){sv_keep(root.game, root.at), .earlier = latest};
    return latest = solved;
}

static sv_solution solve(struct sv_solved *solved)
{
    const sv_graph *graph = &solved->graph;
    bool is_plain = graph->objective.kind == SV_BY_PAYOFF;
    if (is_plain && !(solved->cycle = sv_levels_find(&solved->levels, graph))) {
        solved->values = sv_values_new(graph, &solved->levels);
    } else {
        sv_levels_clear(&solved->levels);
        solved->levels = (sv_levels){0};
        solved->general = sv_general_new(graph, graph->options.digits);
    }
    solved->value = sv_solved_value(solved, 0);
    solved->play =
        sv_aim_text(&graph->options.left, &graph->options.right, &graph->objective, "best play");
    solved->positions = (long)graph->store.count;
    return (sv_solution){solved->value, solved->positions, solved};
}

const char *sv_solve_all(sv_solution *solution, const sv_position *roots, size_t count,
                         size_t limit)
{
    struct sv_solved *solved = unsolved(roots[0]);
    sv_position *starts = sv_allocate(2 * count, sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        starts[2 * i] = sv_with_turn(roots[i], SV_LEFT);
        starts[2 * i + 1] = sv_with_turn(roots[i], SV_RIGHT);
    }
    sv_graph_init(&solved->graph, roots->game, starts, 2 * count, (sv_odds_options){0});
    free(starts);
    if (!sv_graph_expand(&solved->graph, limit)) {
        sv_graph_clear(&solved->graph);
        return sv_text("it has more than %s", sv_counted((long)limit, "position"));
    }
    *solution = solve(solved);
    return solved->cycle && roots->game->traits.has_moves
               ? sv_text("it has a cycle, %s", solved->cycle)
               : NULL;
}

sv_solution sv_solve_from(sv_domain from, sv_odds_options options)
{
    struct sv_solved *solved = unsolved(sv_root(from));
    sv_graph_explore(&solved->graph, solved->root, options);
    sv_solution solution = solve(solved);
    SV_AUDIT("odds", from.game->description, sv_check_solved, solved);
    return solution;
}

void sv_release(sv_solution solution)
{
    struct sv_solved *solved = solution.solved;
    if (!solved || (!solved->values && !solved->general))
        return;
    if (solved->values)
        sv_values_free(solved->values);
    else
        sv_general_free(solved->general);
    sv_levels_clear(&solved->levels);
    sv_graph_clear(&solved->graph);
    free(solved->choices);
    solved->values = NULL;
    solved->general = NULL;
}

sv_number sv_odds_from(sv_domain from, sv_odds_options options)
{
    sv_solution solution = sv_solve_from(from, options);
    sv_release(solution);
    return solution.value;
}

struct sv_solved *sv_solved_of(sv_solution solution)
{
    if (!solution.solved || (!solution.solved->values && !solution.solved->general))
        sv_refuse("this solution was released, or did not come from sv_solve");
    return solution.solved;
}

static bool find(struct sv_solved *solved, sv_position position, sv_player who, uint32_t *number)
{
    if (position.game != solved->root.game)
        sv_refuse("a solution of %s was asked about %s", solved->root.game->description,
                  position.game ? position.game->description : "no position");
    return sv_store_find(&solved->graph.store, sv_with_turn(position, who).at, number);
}

static _Noreturn void refuse_unreached(const struct sv_solved *solved, sv_position position)
{
    sv_refuse("%s, play from %s does not reach %s; sv_reaches tells", solved->play,
              sv_position_text(solved->root), sv_position_text(position));
}

static uint32_t number_of(struct sv_solved *solved, sv_position position, sv_player who)
{
    uint32_t number;
    if (!find(solved, position, who, &number))
        refuse_unreached(solved, position);
    return number;
}

bool sv_reaches(sv_solution solution, sv_position position)
{
    uint32_t number;
    return find(sv_solved_of(solution), position, SV_LEFT, &number);
}

sv_number sv_odds_at(sv_solution solution, sv_position position)
{
    struct sv_solved *solved = sv_solved_of(solution);
    return sv_solved_value(solved, number_of(solved, position, SV_LEFT));
}

const char *sv_action_label(const sv_graph *graph, uint32_t position, uint32_t action)
{
    const sv_turn *turn = sv_graph_turn(graph, position);
    if (turn->player > SV_RIGHT)
        return "";
    return graph->plain->traits.has_moves
               ? sv_position_text(sv_graph_position(
                     graph, sv_target(sv_graph_outcomes(graph, position), action)))
               : turn->actions[action].label;
}

sv_choices sv_choices_for(sv_solution solution, sv_position position, sv_player who)
{
    struct sv_solved *solved = sv_solved_of(solution);
    uint32_t number = number_of(solved, position, who);
    const sv_turn *turn = sv_graph_turn(&solved->graph, number);
    uint32_t count = turn->player <= SV_RIGHT ? turn->action_count : 0;
    sv_choice *list = sv_allocate(count, sizeof *list);
    sv_number best = sv_solved_value(solved, number);
    for (uint32_t a = 0; a < count; a++) {
        list[a].label = sv_action_label(&solved->graph, number, a);
        list[a].value = sv_solved_worth(solved, number, a);
        list[a].best = may_equal(list[a].value, best);
    }
    sv_choices choices = {turn->player, count, sv_intern(list, count * sizeof *list)};
    free(list);
    return choices;
}

sv_choices sv_choices_at(sv_solution solution, sv_position position)
{
    return sv_choices_for(solution, position, SV_LEFT);
}

const char *sv_best_at(sv_solution solution, sv_position position)
{
    sv_choices choices = sv_choices_at(solution, position);
    const char *labels = NULL;
    for (long i = 0; i < choices.count; i++)
        if (choices.at[i].best)
            labels = sv_joined(labels, " or ", choices.at[i].label);
    return labels ? labels : "";
}

const char *sv_action_at(sv_solution solution, sv_position position)
{
    struct sv_solved *solved = sv_solved_of(solution);
    uint32_t number = number_of(solved, position, SV_LEFT);
    return sv_action_label(&solved->graph, number, sv_solved_choice(solved, number));
}

/* The position may be of the same rules with other parameters. */
static const char *choose(void *context, sv_position position)
{
    struct sv_solved *solved = sv_solved_of((sv_solution){.solved = context});
    uint32_t number;
    if (position.game != solved->graph.game && position.game->book != solved->graph.game->book)
        sv_refuse("a strategy for %s was used in %s", solved->root.game->description,
                  position.game->description);
    if (!sv_store_find(&solved->graph.store, position.at, &number))
        refuse_unreached(solved, position);
    const sv_turn *turn = sv_graph_turn(&solved->graph, number);
    return turn->action_count ? turn->actions[sv_solved_choice(solved, number)].label : NULL;
}

sv_strategy sv_strategy_of(sv_solution solution)
{
    struct sv_solved *solved = sv_solved_of(solution);
    return (sv_strategy){
        sv_text("the solution of %s with %s", solved->root.game->description, solved->play),
        (void (*)(void))choose, .context = solved};
}
