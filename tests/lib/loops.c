/* Odds of random games with loops, ties and dead ends, against trying every pair of strategies. */
#include "lib/games.h"

enum { MOST_NODES = 400, SMALL = 7, ACTIONS = 3, OUTCOMES = 3 };

typedef struct {
    int node;
} position;

typedef struct {
    sv_player player;
    int actions, outcomes[ACTIONS], to[ACTIONS][OUTCOMES], weight[ACTIONS][OUTCOMES];
    int choice;
    sv_number payoff, gain;
} node;

static node nodes[MOST_NODES];
static int node_count;

typedef struct {
    sv_number p;
} maze_rules;
static const sv_param maze_params[] = {{"p", SV_FRACTION, "1/2"}, {NULL}};

/* Weight 1 stands for p, and 2 for 1 - p. */
static sv_number weight_of(const maze_rules *r, int weight)
{
    return weight == 1 ? r->p : weight == 2 ? sv_not(r->p) : sv_num(weight - 2);
}

static sv_number chance_of(const maze_rules *r, const node *n, int action, int outcome)
{
    sv_number total = sv_num(0);
    for (int i = 0; i < n->outcomes[action]; i++)
        total = sv_add(total, weight_of(r, n->weight[action][i]));
    return sv_div(weight_of(r, n->weight[action][outcome]), total);
}

static void play(const maze_rules *r, const position *s, sv_out *out)
{
    const node *n = &nodes[s->node];
    if (n->player == SV_NOBODY)
        sv_payoff(out, n->payoff);
    for (int a = 0; a < n->actions; a++) {
        if (n->player != SV_CHANCE)
            sv_action(out, n->player, a);
        for (int i = 0; i < n->outcomes[a]; i++)
            sv_outcome(out, chance_of(r, n, a, i), &(position){n->to[a][i]});
    }
}

static sv_number most(const maze_rules *r, const position *s)
{
    return nodes[s->node].gain;
}

static sv_number least(const maze_rules *r, const position *s)
{
    return nodes[s->node].gain;
}

static const char *chosen(const maze_rules *r, const position *s)
{
    return sv_fraction(nodes[s->node].choice);
}

SV_GAME(maze, position, .play = play, .fields = 1,
        SV_OBJECTIVES(SV_MAXIMISE(most), SV_MINIMISE(least)));

static sv_game maze_with(sv_number p)
{
    return sv_make_game(&maze_book, &(maze_rules){p});
}

static sv_position at(int number)
{
    return sv_at(maze_with(SV_HALF), &(position){number});
}

/* Odd seeds have payoffs of both signs. Gains on the way have one sign, and are mostly 0. */
static void make_maze(int seed, int count, int ends, bool is_acyclic)
{
    GRand *random = seeded(seed);
    node_count = count;
    for (int v = 0; v < count; v++) {
        node *n = &nodes[v];
        *n = (node){v < count - ends ? (sv_player)g_rand_int_range(random, 0, 3) : SV_NOBODY};
        n->actions =
            n->player <= SV_RIGHT ? g_rand_int_range(random, 2, 4) : n->player == SV_CHANCE;
        n->payoff = sv_ratio(g_rand_int_range(random, seed % 2 ? -2 : 0, 3), 2);
        n->gain = n->actions
                      ? sv_num((g_rand_int_range(random, 0, 3) == 0) * (seed % 4 < 2 ? 1 : -1))
                      : sv_mul(n->payoff, 5);
        n->choice = g_rand_int_range(random, 0, MAX(n->actions, 1));
        for (int a = 0; a < n->actions; a++) {
            n->outcomes[a] =
                count > SMALL ? OUTCOMES : (int[]){1, 1, 1, 2, 3}[g_rand_int_range(random, 0, 5)];
            for (int i = 0; i < n->outcomes[a]; i++) {
                n->to[a][i] = g_rand_int_range(random, is_acyclic ? v + 1 : 0, count);
                n->weight[a][i] = g_rand_int_range(random, 1, 5);
            }
        }
    }
}

static const char *const objectives[] = {"payoff", "most", "least", "length", "longest"};

static sv_number gain_of(int v, int objective)
{
    if (objective == 0)
        return nodes[v].actions ? sv_num(0) : nodes[v].payoff;
    return objective < 3 ? nodes[v].gain : sv_num(nodes[v].actions > 0);
}

static void find_reach(bool (*reaches)[SMALL])
{
    for (int v = 0; v < SMALL; v++)
        for (int w = 0; w < SMALL; w++) {
            reaches[v][w] = v == w;
            for (int i = 0; nodes[v].actions && i < nodes[v].outcomes[nodes[v].choice]; i++)
                reaches[v][w] |= nodes[v].to[nodes[v].choice][i] == w;
        }
    for (int via = 0; via < SMALL; via++)
        for (int i = 0; i < SMALL * SMALL; i++)
            reaches[i / SMALL][i % SMALL] |= reaches[i / SMALL][via] && reaches[via][i % SMALL];
}

static void gauss(sv_number (*rows)[SMALL + 1])
{
    for (int v = 0; v < SMALL; v++) {
        for (int j = SMALL; j >= v; j--)
            rows[v][j] = sv_div(rows[v][j], rows[v][v]);
        for (int other = 0; other < SMALL; other++)
            for (int j = SMALL; j >= v && other != v; j--)
                rows[other][j] = sv_sub(rows[other][j], sv_mul(rows[other][v], rows[v][j]));
    }
}

/* The values under the nodes' choices. A node that play always comes back to counts for 0, unless
 * it has a gain, and then all that reach it are infinite. */
static void value_choices(int objective, sv_number *values)
{
    bool reaches[SMALL][SMALL], recurs[SMALL];
    sv_number rows[SMALL][SMALL + 1] = {0};
    find_reach(reaches);
    for (int v = 0; v < SMALL; v++) {
        const node *n = &nodes[v];
        recurs[v] = n->actions;
        for (int w = 0; w < SMALL; w++)
            recurs[v] &= !reaches[v][w] || reaches[w][v];
        rows[v][v] = SV_ONE;
        rows[v][SMALL] = recurs[v] ? sv_num(0) : gain_of(v, objective);
        for (int i = 0; n->actions && !recurs[v] && i < n->outcomes[n->choice]; i++) {
            sv_number *entry = &rows[v][n->to[n->choice][i]];
            *entry = sv_sub(*entry, chance_of(&(maze_rules){SV_HALF}, n, n->choice, i));
        }
    }
    gauss(rows);
    for (int v = 0; v < SMALL; v++) {
        values[v] = rows[v][SMALL];
        for (int w = 0; w < SMALL; w++)
            if (reaches[v][w] && recurs[w] && !sv_equal(gain_of(w, objective), 0))
                values[v] = sv_infinity(sv_cmp(gain_of(w, objective), 0));
    }
}

static bool next_strategy(sv_player who)
{
    for (node *n = nodes; n < nodes + SMALL; n++)
        if (n->player == who && (n->choice = (n->choice + 1) % n->actions))
            return true;
    return false;
}

static void keep_better(sv_number *best, const sv_number *values, int side, bool is_first)
{
    for (int v = 0; v < SMALL; v++)
        best[v] = is_first || sv_cmp(values[v], best[v]) == side ? values[v] : best[v];
}

static void try_every_pair(int objective, sv_number *best)
{
    int side = objective == 2 || objective == 3 ? -1 : 1;
    for (int v = 0; v < SMALL; v++)
        nodes[v].choice = 0;
    for (bool is_first = true; is_first || next_strategy(SV_LEFT); is_first = false) {
        sv_number reply[SMALL], values[SMALL];
        for (bool is_new = true; is_new || next_strategy(SV_RIGHT); is_new = false) {
            value_choices(objective, values);
            keep_better(reply, values, -side, is_new);
        }
        keep_better(best, reply, side, is_first);
    }
}

#define assert_same(x, y) ck_assert_str_eq(sv_fraction(x), sv_fraction(y))

static void assert_encloses(sv_number bounds, sv_number exact, int digits)
{
    ck_assert(!sv_less(exact, sv_lower(bounds)) && !sv_less(sv_upper(bounds), exact));
    ck_assert(!sv_is_finite(exact) ||
              sv_less(sv_sub(sv_upper(bounds), sv_lower(bounds)), sv_pow(10, -digits - 2)));
}

TEST_EACH(values_and_strategies_agree_with_every_pair, 40)
{
    for (int round = 0; round < 15; round++) {
        int objective = round % 5;
        sv_number best[SMALL];
        make_maze(_i + 40 * round, SMALL, 2, false);
        try_every_pair(objective, best);
        for (int v = 0; v < SMALL - 2; v++) {
            const char *name = objectives[objective];
            sv_solution solution = sv_solve(at(v), .objective = name);
            assert_same(solution.value, best[v]);
            assert_same(sv_odds(at(v), .left = sv_strategy_of(solution), .objective = name),
                        best[v]);
            assert_same(sv_odds(at(v), .right = sv_strategy_of(solution), .objective = name),
                        best[v]);
            assert_encloses(sv_odds(at(v), .objective = name, .digits = 5), best[v], 5);
            sv_release(solution);
        }
    }
}

/* These are dense enough for FLINT, and large enough for MPFR. */
TEST_EACH(a_large_component_meets_its_equations_and_its_bounds, 6)
{
    make_maze(_i, MOST_NODES, _i < 4 ? 8 : 60, false);
    const char *name = objectives[_i % 4];
    sv_solution exact = sv_solve(at(0), .objective = name),
                bounded = sv_solve(at(0), .objective = name, .digits = 40);
    for (int v = 0; v < node_count; v += 7) {
        if (!sv_reaches(exact, at(v)))
            continue;
        assert_encloses(sv_odds_at(bounded, at(v)), sv_odds_at(exact, at(v)), 40);
        sv_choices choices = sv_choices_at(exact, at(v));
        int side = (choices.player == SV_LEFT) == (_i % 4 < 2) ? 1 : -1;
        for (long i = 0; i < choices.count; i++)
            ck_assert_int_ne(sv_cmp(choices.at[i].value, sv_odds_at(exact, at(v))), side);
        ck_assert(!choices.count || strstr(sv_best_at(exact, at(v)), sv_action_at(exact, at(v))));
    }
    assert_encloses(bounded.value,
                    sv_odds(at(0), .left = sv_strategy_of(bounded), .objective = name), 40);
}

#define FIXED SV_STRATEGY(maze, chosen)

TEST_EACH(mistakes_add_up_to_the_loss_and_endings_to_the_value, 60)
{
    make_maze(_i, SMALL, 2, false);
    sv_grade grade = sv_grade_of(at(0), SV_LEFT, .left = FIXED, .right = FIXED);
    sv_number total = sv_num(0), paid = sv_num(0), values[SMALL];
    value_choices(0, values);
    assert_same(grade.rule.value, values[0]);
    for (long i = 0; i < grade.count; i++) {
        ck_assert(!i || !sv_less(grade.at[i - 1].cost, grade.at[i].cost));
        total = sv_add(total, grade.at[i].cost);
    }
    assert_same(total, grade.loss);
    sv_endings endings = sv_endings_of(grade.rule),
               bounded =
                   sv_endings_of(sv_solve(at(0), .left = FIXED, .right = FIXED, .digits = 20));
    for (long i = 0; i < endings.count; i++) {
        paid = sv_add(paid, sv_mul(endings.at[i].probability, endings.at[i].payoff));
        assert_encloses(bounded.at[i].probability, endings.at[i].probability, 20);
    }
    assert_same(paid, values[0]);
}

TEST_EACH(a_distribution_is_a_power_of_the_matrix, 10)
{
    make_maze(_i, SMALL, 2, false);
    sv_number now[SMALL] = {SV_ONE};
    for (int step = 0; step < _i; step++) {
        sv_number next[SMALL] = {[SMALL - 2] = now[SMALL - 2], now[SMALL - 1]};
        for (const node *n = nodes; n->actions; n++)
            for (int i = 0; i < n->outcomes[n->choice]; i++)
                next[n->to[n->choice][i]] = sv_add(
                    next[n->to[n->choice][i]],
                    sv_mul(now[n - nodes], chance_of(&(maze_rules){SV_HALF}, n, n->choice, i)));
        memcpy(now, next, sizeof now);
    }
    sv_endings spread = sv_distribution(at(0), _i, .left = FIXED, .right = FIXED);
    sv_number total = sv_num(0);
    for (long i = 0; i < spread.count; i++) {
        assert_same(spread.at[i].probability, now[SV_VIEW(maze, spread.at[i].position)->node]);
        total = sv_add(total, spread.at[i].probability);
    }
    assert_same(total, 1);
}

TEST_EACH(a_formula_agrees_with_the_solver_at_fractions, 40)
{
    bool is_acyclic = _i % 8 < 5;
    make_maze(_i, is_acyclic ? 12 : SMALL, 3, is_acyclic);
    sv_odds_options options = {.objective = objectives[_i % 5]};
    if (!is_acyclic)
        options.left = options.right = FIXED;
    sv_formula formula = sv_formula_from(sv_at(maze_with(sv_symbol("p")), "0"), options);
    for (int k = 1; k < 23; k++)
        assert_same(sv_formula_at(formula, sv_ratio(k, 23)),
                    sv_odds_from(sv_at(maze_with(sv_ratio(k, 23)), "0"), options));
    for (const sv_piece *piece = formula.at; piece + 1 < formula.at + formula.count; piece++)
        for (int side = 0; side < 2; side++) {
            sv_number near =
                sv_add(sv_exact(sv_decimal(piece->to, 30)), sv_exact(side ? "1e-29" : "-1e-29"));
            assert_same(sv_substitute(piece[side].value, near),
                        sv_odds_from(sv_at(maze_with(near), "0"), options));
            ck_assert(!sv_equal(piece[0].value, piece[1].value));
        }
}
