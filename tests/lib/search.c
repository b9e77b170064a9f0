/* Simulation and tree search on random games, against the exact solver. */
#include "lib/games.h"
#include "search/tree.h"

enum { LAYERS = 4, WIDTH = 3 };

typedef struct {
    int layer, column;
} position;

static struct {
    sv_player player;
    int to[2][2], odds[2], payoff;
} board[LAYERS + 1][WIDTH];

DECLARE_GAME(stairs);

/* A player may move twice running. An action has one outcome if its odds are 0. */
static void play(const stairs_rules *r, const position *s, sv_out *out)
{
    const __typeof__(**board) *n = &board[s->layer][s->column];
    if (s->layer == LAYERS)
        sv_payoff(out, sv_ratio(n->payoff, 2));
    for (int a = 0; s->layer < LAYERS && a < (n->player == SV_CHANCE ? 1 : 2); a++) {
        if (n->player != SV_CHANCE)
            sv_action(out, n->player, a);
        sv_outcome(out, sv_ratio(n->odds[a], 5), &(position){s->layer + 1, n->to[a][0]});
        sv_outcome(out, sv_ratio(5 - n->odds[a], 5), &(position){s->layer + 1, n->to[a][1]});
    }
}

SV_GAME(stairs, position, .play = play, .fields = 2);

static sv_position make_stairs(int seed, bool has_chance, bool has_draws)
{
    GRand *random = seeded(seed);
    for (int i = 0; i < (LAYERS + 1) * WIDTH; i++) {
        __typeof__(**board) *n = &board[i / WIDTH][i % WIDTH];
        n->player = (sv_player)(i ? g_rand_int_range(random, 0, 2 + has_chance) : seed % 2);
        n->payoff = has_draws ? i % WIDTH : i % WIDTH % 2 * 2;
        for (int a = 0; a < 2; a++) {
            n->odds[a] = has_chance ? g_rand_int_range(random, 0, 4) : 0;
            n->to[a][0] = g_rand_int_range(random, 0, WIDTH);
            n->to[a][1] = g_rand_int_range(random, 0, WIDTH);
        }
    }
    return sv_at(GAME(stairs), "0,0");
}

/* The first outputs from the state 1, 2, 3, 4, worked from the generator's definition. */
TEST(the_generator_is_xoshiro256_starstar)
{
    sv_random r = {{1, 2, 3, 4}};
    ck_assert_uint_eq(sv_random_bits(&r), 11520);
    ck_assert_uint_eq(sv_random_bits(&r), 0);
    ck_assert_uint_eq(sv_random_bits(&r), 1509978240);
    ck_assert_uint_eq(sv_random_bits(&r), 1215971899390074240);
}

/* Without rejection, the multiples of 3 would have half of these draws. */
TEST(draws_have_no_bias)
{
    sv_random r = sv_random_of(1, 0);
    int multiples = 0;
    for (int i = 0; i < 3000; i++)
        multiples += sv_random_below(&r, 3ULL << 62) % 3 == 0;
    ck_assert(multiples > 900 && multiples < 1100);
}

TEST_EACH(intervals_cover_as_often_as_they_promise, 4)
{
    sv_number confidence = _i < 2 ? sv_ratio(19, 20) : sv_ratio(4, 5);
    long covered = 0, trials = 0;
    for (int seed = 0; trials < 1000; seed++) {
        sv_position start = make_stairs(seed, true, _i % 2);
        sv_solution exact = sv_solve(start);
        for (int i = 0; i < 20 && sv_endings_of(exact).count == WIDTH; i++, trials++) {
            sv_estimate e =
                sv_simulate(start, .games = 300, .seed = trials, .confidence = confidence,
                            .left = sv_strategy_of(exact), .right = sv_strategy_of(exact));
            covered += !sv_less(exact.value, e.low) && !sv_less(e.high, exact.value);
        }
    }
    ck_assert(_i < 2 ? covered > 925 && covered < 975 : covered > 760 && covered < 845);
}

typedef struct {
    int flips;
} run;

DECLARE_GAME(streak);

/* Its denominator is far above 2^64. */
static sv_number nearly_a_third(void)
{
    return sv_add(sv_ratio(1, 3), sv_pow(7, -40));
}

static void flip(const streak_rules *r, const run *s, sv_out *out)
{
    static sv_number p;
    p = p.bits ? p : nearly_a_third();
    if (s->flips < 0) {
        sv_payoff(out, -100000 * s->flips);
        return;
    }
    sv_outcome(out, p, &(run){-1 - s->flips});
    sv_outcome(out, sv_not(p), &(run){s->flips + 1});
}

SV_GAME(streak, run, .play = flip, .fields = 1);

TEST(any_number_of_workers_gives_one_estimate)
{
    sv_position start = sv_at(GAME(streak), "0");
    sv_estimate estimates[2][2];
    for (int i = 0; i < 4; i++) {
        g_setenv("SELVAGE_JOBS", i / 2 ? "3" : "1", true);
        estimates[i / 2][i % 2] =
            sv_simulate(start, .games = 20000, .confidence = sv_exact("0.9999"),
                        .objective = i % 2 ? "length" : NULL);
    }
    for (int i = 0; i < 2; i++) {
        sv_estimate e = estimates[0][i];
        sv_number mean = sv_div(i ? 1 : 100000, nearly_a_third());
        ck_assert(sv_equal(e.value, estimates[1][i].value) &&
                  sv_equal(e.high, estimates[1][i].high));
        ck_assert(sv_less(e.low, mean) && sv_less(mean, e.high));
    }
    ck_assert_int_gt(sv_simulate(start, .games = 100, .steps = 2).cut_off, 20);
}

TEST_EACH(visits_and_wins_add_up, 24)
{
    sv_searcher t;
    sv_tree_init(&t, make_stairs(_i, true, true),
                 SV_SEARCH(.iterations = 10L * _i + 1, .nodes = _i % 3 ? 1000 : 20));
    sv_tree_grow(&t, _i);
    ck_assert(t.nodes->visits == 10U * _i + 1 && (_i % 3 || t.count <= 20));
    for (const sv_node *n = t.nodes; n < t.nodes + t.count; n++) {
        double visits = 0, for_left = 0, own = n->mover == SV_LEFT ? n->wins : n->visits - n->wins;
        for (const sv_node *child = t.nodes + n->first; child < t.nodes + n->first + n->count;
             child++) {
            visits += child->visits;
            for_left += child->mover == SV_LEFT ? child->wins : child->visits - child->wins;
            ck_assert(child->mover == (n->player == SV_CHANCE ? n->mover : n->player));
        }
        int rollouts = n != t.nodes && !n->is_fork;
        ck_assert(!n->count || (visits + rollouts == n->visits && own >= for_left &&
                                own <= for_left + rollouts));
    }
    sv_tree_clear(&t);
}

TEST_EACH(the_search_picks_a_best_move_for_either_player, 40)
{
    bool has_chance = _i % 4 < 2;
    sv_position start = make_stairs(_i, has_chance, true);
    sv_search_grade grade =
        sv_grade_search(sv_solve(start), start, 3, .iterations = 20000, .prove = _i % 8 < 4);
    ck_assert(has_chance ? sv_less(grade.loss, sv_ratio(1, 50)) : sv_equal(grade.best, 1));
    ck_assert(!sv_less(grade.loss, 0) && sv_equal(grade.loss, 0) == sv_equal(grade.best, 1));
}

TEST_EACH(what_is_proved_is_true, 60)
{
    sv_position start = make_stairs(_i, _i % 3 == 0, _i % 5 == 0);
    sv_choices exact = sv_choices_at(sv_solve(start), start);
    sv_searched found = sv_search(start, .iterations = 300, .prove = true);
    int proofs = 0;
    for (long a = 0; a < found.count; a++)
        if (found.at[a].proof) {
            ck_assert(sv_equal(exact.at[a].value,
                               (*found.at[a].proof == 'w') == (found.player == SV_LEFT)));
            proofs++;
        }
    ck_assert(proofs || _i % 3 == 0 || _i % 5 == 0);
}
