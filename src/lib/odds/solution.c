/* Solving a game, and asking about the solution. */
#include "odds/solution.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "game/alternate.h"
#include "number/view.h"
#include "record/claim.h"
#include "selvage/show.h"

static void check_strategy(const sv_strategy *strategy, sv_game game)
{
    if (!strategy->function)
        return;
    sv_rules_of(strategy->book, game);
    if (!game->traits.has_play)
        sv_refuse("a strategy chooses among labelled actions, and %s has none", game->name);
}

static sv_number value_of(struct sv_solved *solved, uint32_t position)
{
    mpq_t q;
    mpq_init(q);
    sv_position_value(q, solved->values, position);
    sv_number value = sv_num(q);
    mpq_clear(q);
    return value;
}

static const char *solve(struct sv_solved *solved, const sv_position *starts, size_t count,
                         size_t limit)
{
    bool explored = sv_graph_explore(&solved->graph, starts, count, solved->strategies, limit);
    const char *cycle = explored ? sv_levels_find(&solved->levels, &solved->graph) : NULL;
    if (!explored || cycle) {
        sv_levels_clear(&solved->levels);
        sv_graph_clear(&solved->graph);
        return cycle ? sv_text("it has a cycle, %s", cycle)
                     : sv_text("it has more than %s", sv_counted((long)limit, "position"));
    }
    solved->values = sv_values_new(&solved->graph, &solved->levels);
    solved->value = value_of(solved, 0);
    solved->positions = (long)solved->graph.store.count;
    return NULL;
}

static struct sv_solved *unsolved(sv_position root, sv_strategies strategies)
{
    static struct sv_solved *latest;
    check_strategy(&strategies.left, root.game);
    check_strategy(&strategies.right, root.game);
    struct sv_solved *solved = sv_allocate(1, sizeof *solved);
    *solved = (struct sv_solved){sv_keep(root.game, root.at), strategies, .earlier = latest};
    return latest = solved;
}

const char *sv_solve_all(sv_solution *solution, const sv_position *roots, size_t count,
                         size_t limit)
{
    struct sv_solved *solved = unsolved(roots[0], (sv_strategies){0});
    sv_position *starts = sv_allocate(2 * count, sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        starts[2 * i] = sv_with_turn(roots[i], SV_LEFT);
        starts[2 * i + 1] = sv_with_turn(roots[i], SV_RIGHT);
    }
    const char *problem = solve(solved, starts, 2 * count, limit);
    free(starts);
    *solution = (sv_solution){solved->value, solved->positions, solved};
    return problem;
}

sv_solution sv_solve_from(sv_domain from, sv_strategies strategies)
{
    struct sv_solved *solved = unsolved(sv_root(from), strategies);
    sv_position start = sv_with_turn(solved->root, SV_LEFT);
    const char *problem = solve(solved, &start, 1, SIZE_MAX);
    if (problem)
        sv_refuse("cannot find the odds of %s: %s", from.game->description, problem);
    return (sv_solution){solved->value, solved->positions, solved};
}

void sv_release(sv_solution solution)
{
    struct sv_solved *solved = solution.solved;
    if (!solved || !solved->values)
        return;
    sv_values_free(solved->values);
    sv_levels_clear(&solved->levels);
    sv_graph_clear(&solved->graph);
    solved->values = NULL;
}

sv_number sv_odds_from(sv_domain from, sv_strategies strategies)
{
    sv_solution solution = sv_solve_from(from, strategies);
    sv_release(solution);
    return solution.value;
}

struct sv_solved *sv_solved_of(sv_solution solution)
{
    if (!solution.solved || !solution.solved->values)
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

static uint32_t number_of(struct sv_solved *solved, sv_position position, sv_player who)
{
    uint32_t number;
    if (!find(solved, position, who, &number))
        sv_refuse("play from %s does not reach %s; sv_reaches tells",
                  sv_position_text(solved->root), sv_position_text(position));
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
    return value_of(solved, number_of(solved, position, SV_LEFT));
}

sv_choices sv_choices_for(sv_solution solution, sv_position position, sv_player who)
{
    struct sv_solved *solved = sv_solved_of(solution);
    uint32_t number = number_of(solved, position, who);
    const sv_turn *turn = sv_graph_turn(&solved->graph, number);
    uint32_t count = turn->player <= SV_RIGHT ? turn->action_count : 0;
    sv_choice *list = sv_allocate(count, sizeof *list);
    sv_number best = value_of(solved, number);
    mpq_t value;
    mpq_init(value);
    for (uint32_t a = 0; a < count; a++) {
        sv_action_value(value, solved->values, number, a);
        list[a].label = turn->actions[a].label;
        if (position.game->traits.has_moves)
            list[a].label = sv_position_text(
                sv_stored_position(&solved->graph.store,
                                   sv_graph_successors(&solved->graph, number)[a], position.game));
        list[a].value = sv_num(value);
        list[a].best = sv_equal(list[a].value, best);
    }
    sv_choices choices = {turn->player, count, sv_intern(list, count * sizeof *list)};
    mpq_clear(value);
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

static const char *play_text(sv_strategies strategies)
{
    const char *text = NULL;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        const sv_strategy *s = who == SV_LEFT ? &strategies.left : &strategies.right;
        if (s->function)
            text = sv_joined(text, ", ",
                             sv_text("%s follows %s%s", sv_player_name(who), s->name,
                                     s->with_setting ? sv_text("(%ld)", s->setting) : ""));
    }
    return text ? text : "best play";
}

static bool stands_in(const char *relation, int order)
{
    static const struct {
        const char *sign;
        bool below, equal, above;
    } relations[] = {{"==", 0, 1, 0}, {"!=", 1, 0, 1}, {"<", 1, 0, 0},
                     {"<=", 1, 1, 0}, {">", 0, 0, 1},  {">=", 0, 1, 1}};
    for (size_t i = 0; i < sizeof relations / sizeof *relations; i++)
        if (strcmp(relations[i].sign, relation) == 0)
            return order < 0   ? relations[i].below
                   : order > 0 ? relations[i].above
                               : relations[i].equal;
    sv_refuse("sv_claim_odds takes ==, !=, <, <=, > or >=, not %s", relation);
}

sv_status sv_claim_solved(const sv_site *site, const char *id, sv_solution solution,
                          const char *relation, sv_number number, const char *statement)
{
    const struct sv_solved *solved = solution.solved;
    if (!solved)
        sv_refuse("this claim needs the result of sv_solve");
    int order = sv_cmp(solved->value, number);
    sv_finding finding = {.witness = sv_fraction(solved->value), .count = solved->positions};
    finding.range = sv_text("%s: from %s, %s", solved->root.game->description,
                            sv_position_text(solved->root), play_text(solved->strategies));
    finding.detail = sv_text("%s; the value is %s", sv_counted(solved->positions, "position"),
                             sv_brief(solved->value));
    if (order)
        finding.detail = sv_text("%s, which is %s than %s", finding.detail,
                                 order < 0 ? "less" : "more", sv_brief(number));
    return sv_record_claim(site, id, statement, stands_in(relation, order) ? SV_HOLDS : SV_FAILS,
                           finding);
}
