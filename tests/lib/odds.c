/* Odds of random games without cycles, against plain recursion in mpq_t. */
#include "lib/games.h"

enum { NODES = 60, MOST_ACTIONS = 3, MOST_OUTCOMES = 3 };

typedef struct {
    int node;
} position;

typedef struct {
    int outcomes, to[MOST_OUTCOMES];
    sv_prob p[MOST_OUTCOMES];
} action;

static struct {
    sv_player player;
    int count;
    sv_number payoff;
    action actions[MOST_ACTIONS];
} nodes[NODES];

DECLARE_GAME(dag);

static position start(const dag_rules *r)
{
    return (position){NODES - 1};
}

static void play(const dag_rules *r, const position *s, sv_out *out)
{
    if (nodes[s->node].player == SV_NOBODY)
        sv_payoff(out, nodes[s->node].payoff);
    for (int a = 0; a < nodes[s->node].count; a++) {
        const action *taken = &nodes[s->node].actions[a];
        char label[] = {(char)('a' + a), 0};
        if (nodes[s->node].player != SV_CHANCE)
            sv_action(out, nodes[s->node].player, label);
        if (taken->outcomes == 1)
            sv_move(out, &(position){taken->to[0]});
        for (int i = 0; taken->outcomes > 1 && i < taken->outcomes; i++)
            sv_outcome(out, taken->p[i], &(position){taken->to[i]});
    }
}

SV_GAME(dag, position, .start = start, .play = play, .fields = 1);

/* Outcomes may repeat, skip many levels, be impossible, or have probabilities too long for a
 * handle. */
static void make_action(action *made, int node, GRand *random)
{
    sv_number rest = SV_ONE;
    made->outcomes = g_rand_int_range(random, 1, MOST_OUTCOMES + 1);
    for (int i = 0; i < made->outcomes; i++) {
        long parts = g_rand_int_range(random, 0, 9) ? g_rand_int_range(random, 2, 8) : 1L << 40;
        made->to[i] = g_rand_int_range(random, g_rand_boolean(random) ? 0 : MAX(0, node - 4), node);
        made->p[i] = i + 1 == made->outcomes
                         ? rest
                         : sv_mul(rest, sv_ratio(g_rand_int_range(random, 0, 3), parts));
        rest = sv_sub(rest, made->p[i]);
    }
}

static void make_game(int seed)
{
    GRand *random = seeded(seed);
    for (int node = 0; node < NODES; node++) {
        nodes[node].player =
            node < 6 ? SV_NOBODY : (sv_player)g_rand_int_range(random, SV_LEFT, SV_NOBODY);
        nodes[node].payoff =
            seed % 2 ? sv_num(node % 2)
                     : sv_ratio(g_rand_int_range(random, -4, 5), g_rand_int_range(random, 1, 4));
        nodes[node].count = node < 6 ? 0
                            : nodes[node].player == SV_CHANCE
                                ? 1
                                : g_rand_int_range(random, 1, MOST_ACTIONS + 1);
        for (int a = 0; a < nodes[node].count; a++)
            make_action(&nodes[node].actions[a], node, random);
    }
}

static const char *by_turns(const dag_rules *r, const position *s, long shift)
{
    return (const char *[]){"a", "b", "c"}[(s->node + shift) % nodes[s->node].count];
}

static mpq_t values[NODES], action_values[NODES][MOST_ACTIONS];

/* `fixed` follows by_turns, unless it is SV_NOBODY. */
static void solve_plainly(sv_player fixed)
{
    mpq_t term;
    mpq_init(term);
    for (int node = 0; node < NODES; node++) {
        mpq_init(values[node]);
        sv_get_mpq(values[node], nodes[node].payoff);
        for (int a = 0; a < nodes[node].count; a++) {
            const action *taken = &nodes[node].actions[a];
            mpq_ptr sum = action_values[node][a];
            mpq_init(sum);
            for (int i = 0; i < taken->outcomes; i++) {
                sv_get_mpq(term, taken->p[i]);
                mpq_mul(term, term, values[taken->to[i]]);
                mpq_add(sum, sum, term);
            }
            int order = mpq_cmp(sum, values[node]);
            if (nodes[node].player == fixed
                    ? a == (node + 1) % nodes[node].count
                    : a == 0 || (nodes[node].player == SV_LEFT ? order > 0 : order < 0))
                mpq_set(values[node], sum);
        }
    }
    mpq_clear(term);
}

static void assert_endings_add_up(sv_solution solution)
{
    sv_endings endings = sv_endings_of(solution);
    sv_number total = sv_num(0), mean = sv_num(0);
    for (long i = 0; i < endings.count; i++) {
        ck_assert(sv_equal(endings.at[i].payoff,
                           nodes[SV_VIEW(dag, endings.at[i].position)->node].payoff));
        total = sv_add(total, endings.at[i].probability);
        mean = sv_add(mean, sv_mul(endings.at[i].probability, endings.at[i].payoff));
    }
    ck_assert(sv_equal(total, 1) && sv_equal(mean, solution.value));
}

TEST_EACH(best_play_agrees_with_plain_recursion, 40)
{
    make_game(_i);
    solve_plainly(SV_NOBODY);
    sv_solution solution = sv_solve(GAME(dag));
    ck_assert(sv_equal(solution.value, values[NODES - 1]));
    for (int node = NODES - 1; node >= 0; node--) {
        sv_position at = sv_at(GAME(dag), &(position){node});
        ck_assert(sv_equal(sv_odds(at), values[node]));
        if (!sv_reaches(solution, at))
            continue;
        ck_assert(sv_equal(sv_odds_at(solution, at), values[node]));
        sv_choices choices = sv_choices_at(solution, at);
        ck_assert_int_eq(choices.count, nodes[node].player == SV_CHANCE ? 0 : nodes[node].count);
        for (long a = 0; a < choices.count; a++) {
            ck_assert(choices.at[a].label[0] == 'a' + a &&
                      sv_equal(choices.at[a].value, action_values[node][a]));
            ck_assert(choices.at[a].best == (mpq_equal(action_values[node][a], values[node]) != 0));
        }
    }
    assert_endings_add_up(solution);
    sv_release(solution);
}

TEST_EACH(a_fixed_strategy_is_valued_against_the_best_reply, 20)
{
    make_game(_i);
    sv_strategy strategy = SV_STRATEGY(dag, by_turns, 1);
    solve_plainly(_i < 10 ? SV_LEFT : SV_RIGHT);
    sv_solution solution =
        _i < 10 ? sv_solve(GAME(dag), .left = strategy) : sv_solve(GAME(dag), .right = strategy);
    ck_assert(sv_equal(solution.value, values[NODES - 1]));
    assert_endings_add_up(solution);
}

DECLARE_GAME(ladder);

/* The long drops from the top mean that positions are not found in the order of play. */
static void climb(const ladder_rules *r, const position *s, sv_out *out)
{
    if (s->node <= 0)
        sv_payoff(out, s->node == 0);
    for (int step = 1; s->node > 0 && step <= 2; step++) {
        sv_action(out, SV_LEFT, step);
        sv_move(out, &(position){s->node - step});
    }
    if (s->node == 300000)
        for (int rung = 1; rung < 1000; rung++) {
            sv_action(out, SV_LEFT, -rung);
            sv_move(out, &(position){rung * 299});
        }
}

SV_GAME(ladder, position, .play = climb, .fields = 1);

TEST(a_deep_game_needs_no_deep_stack)
{
    sv_position top = sv_at(GAME(ladder), "300000");
    sv_solution solution = sv_solve(top);
    ck_assert(sv_equal(solution.value, 1) && solution.positions == 300002);
    ck_assert_str_eq(sv_best_at(solution, sv_at(GAME(ladder), "1")), "1");
    ck_assert_str_eq(sv_best_at(solution, sv_at(GAME(ladder), "9")), "1 or 2");
}
