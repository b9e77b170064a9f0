/* Ranks, cycles, outcomes and weights of random games, each against a plain computation. */
#include "lib/games.h"
#include "measure/certificate.h"

enum { NODES = 14, FAR = 1000, FEATURES = 3 };

typedef struct {
    int node;
} position;

static struct {
    bool edge[2][NODES][NODES];
    long feature[FEATURES][NODES];
} graph;

DECLARE_GAME(web);

static void moves(const web_rules *r, const position *s, sv_player who, sv_out *out)
{
    for (int to = 0; to < NODES; to++)
        if (graph.edge[who][s->node][to])
            sv_move(out, &(position){to});
}

#define FEATURE(name, j)                                    \
    static long name(const web_rules *r, const position *s) \
    {                                                       \
        return graph.feature[j][s->node];                   \
    }
FEATURE(first, 0)
FEATURE(second, 1)
FEATURE(third, 2)

static sv_range range(const web_rules *r)
{
    return sv_fields(position, {0, NODES - 1});
}

SV_GAME(web, position, .moves = moves, .range = range, SV_MEASURES(first, second, third));

static sv_position at(int node)
{
    return sv_at(GAME(web), &(position){node});
}

static bool joined(int from, int to)
{
    return graph.edge[SV_LEFT][from][to] || graph.edge[SV_RIGHT][from][to];
}

/* Moves go down, but for a few. */
static void make_graph(int seed, int upward)
{
    GRand *random = seeded(seed);
    for (int who = 0; who < 2; who++)
        for (int from = 1; from < NODES; from++)
            for (int count = g_rand_int_range(random, from == 1, 3); count--;)
                graph.edge[who][from][g_rand_int_range(random, MAX(0, from - 3), from)] = true;
    while (upward--) {
        int from = g_rand_int_range(random, 0, NODES - 1);
        graph.edge[upward % 2][from][g_rand_int_range(random, from + (seed % 8 != 0), NODES)] =
            true;
    }
}

static int play_length(int from, int sign)
{
    int best = 0;
    for (int to = 0; to < from; to++) {
        int length = joined(from, to) ? 1 + play_length(to, sign) : 0;
        if (length && (!best || sign * length > sign * best))
            best = length;
    }
    return best;
}

TEST_EACH(ranks_are_the_longest_plays, 20)
{
    make_graph(_i, 0);
    sv_ranks ranks = sv_ranks_of(GAME(web));
    long counts[3] = {0};
    ck_assert_int_eq(ranks.cycle.length, 0);
    for (int node = 0; node < NODES; node++) {
        int rank = play_length(node, 1);
        ck_assert_int_eq(sv_rank_at(ranks, at(node)), rank);
        ck_assert_int_eq(sv_shortest_play_at(ranks, at(node)), play_length(node, -1));
        sv_positions play = sv_longest_play(ranks, at(node));
        ck_assert_int_eq(play.count, rank + 1);
        for (int i = 0; i < rank; i++)
            ck_assert(joined(SV_VIEW(web, play.at[i])->node, SV_VIEW(web, play.at[i + 1])->node));
        graph.feature[0][node] = rank + node * _i % 3 - 1;
        counts[node * _i % 3]++;
    }
    sv_tightness t = sv_tightness_of(ranks, "first");
    ck_assert(t.below == counts[0] && t.equal == counts[1] && t.above == counts[2]);
}

static int girth(void)
{
    int distance[NODES][NODES], least = FAR;
    for (int i = 0; i < NODES * NODES; i++)
        distance[i / NODES][i % NODES] = joined(i / NODES, i % NODES) ? 1 : FAR;
    for (int via = 0; via < NODES; via++)
        for (int from = 0; from < NODES; from++)
            for (int to = 0; to < NODES; to++)
                distance[from][to] =
                    MIN(distance[from][to], distance[from][via] + distance[via][to]);
    for (int node = 0; node < NODES; node++)
        least = MIN(least, distance[node][node]);
    return least == FAR ? 0 : least;
}

TEST_EACH(the_cycle_is_a_shortest, 60)
{
    make_graph(_i, 1 + _i % 3);
    sv_cycle cycle = sv_ranks_of(GAME(web)).cycle;
    ck_assert_int_eq(cycle.length, girth());
    for (long i = 0; i < cycle.length; i++)
        ck_assert(graph.edge[cycle.players[i]][SV_VIEW(web, cycle.at[i])->node]
                            [SV_VIEW(web, cycle.at[(i + 1) % cycle.length])->node]);
}

/* For the mover: FAR - n for a win in n moves, its negative for a loss, and 0 for a draw. */
static void score_by_rounds(int (*score)[NODES])
{
    for (int round = 0; round < 4 * NODES; round++)
        for (int state = 0; state < 2 * NODES; state++) {
            int who = state % 2, from = state / 2, best = -FAR;
            for (int to = 0; to < NODES; to++) {
                int reply = score[!who][to];
                if (graph.edge[who][from][to])
                    best = MAX(best, -reply + (reply > 0) - (reply < 0));
            }
            score[who][from] = best;
        }
}

TEST_EACH(fates_are_what_repeated_lookahead_gives, 40)
{
    make_graph(_i, 3 + _i % 20);
    int score[2][NODES] = {0}, draws = 0;
    score_by_rounds(score);
    sv_fates fates = sv_fates_of(GAME(web));
    for (int state = 0; state < 2 * NODES; state++) {
        int who = state % 2, own = score[who][state / 2];
        sv_fate fate = sv_fate_at(fates, at(state / 2), (sv_player)who);
        ck_assert_int_eq(fate.result, own > 0 ? SV_WIN : own < 0 ? SV_LOSS : SV_DRAW);
        ck_assert_int_eq(fate.moves, own ? FAR - abs(own) : 0);
        ck_assert_int_eq(fate.best.count > 0, own != -FAR);
        for (long i = 0; i < fate.best.count; i++)
            ck_assert_int_eq(score[!who][SV_VIEW(web, fate.best.at[i])->node],
                             -own - (own > 0) + (own < 0));
        draws += !own;
    }
    ck_assert_int_eq(fates.left.draws + fates.right.draws, draws);
}

static long weighed(const long *weights, int node)
{
    long sum = 0;
    for (int j = 0; j < FEATURES; j++)
        sum += weights[j] * graph.feature[j][node];
    return sum;
}

static bool is_measure(const long (*weights)[SV_MOST_MEASURES], long length)
{
    bool all = true;
    for (int i = 0; i < NODES * NODES; i++) {
        long fall = 0;
        for (long place = 0; place < length; place++) {
            all &= weighed(weights[place], i / NODES) >= 0;
            fall = fall ? fall
                        : weighed(weights[place], i / NODES) - weighed(weights[place], i % NODES);
        }
        all &= fall > 0 || !joined(i / NODES, i % NODES);
    }
    return all;
}

/* The least total weight, among weights of at most `most`; or 0. */
static long lightest_by_trial(long most)
{
    long least = 0, w[1][SV_MOST_MEASURES];
    for (w[0][0] = -most; w[0][0] <= most; w[0][0]++)
        for (w[0][1] = -most; w[0][1] <= most; w[0][1]++)
            for (w[0][2] = -most; w[0][2] <= most; w[0][2]++) {
                long total = labs(w[0][0]) + labs(w[0][1]) + labs(w[0][2]);
                if ((!least || total < least) && is_measure(w, 1))
                    least = total;
            }
    return least;
}

/* Two seeds in three hide a measure among the features. */
TEST_EACH(the_finder_gives_the_lightest_weights_or_a_proof, 60)
{
    make_graph(_i, 0);
    GRand *random = seeded(_i + FAR);
    int a = g_rand_int_range(random, -3, 4), b = g_rand_int_range(random, -3, 4);
    for (int node = 0; node < NODES; node++) {
        long x = graph.feature[0][node] = g_rand_int_range(random, 0, 9),
             y = graph.feature[1][node] = g_rand_int_range(random, -4, 5);
        graph.feature[2][node] = _i % 3 ? (2 * node + 1 - a * x - b * y) / (_i % 3) : node / 3;
    }
    sv_fit fit = sv_find_measure(GAME(web), NULL);
    long least = lightest_by_trial(fit.sum.length ? MIN(fit.sum.total, 20) : 8);
    if (!fit.sum.length) {
        ck_assert(_i % 3 != 1 && !least && sv_certificate_replays(&fit));
        fit.obstacles[0].times = sv_num(-1);
        ck_assert(!sv_certificate_replays(&fit));
        return;
    }
    ck_assert(fit.sum.is_least && fit.sum.swept.status == SV_HOLDS &&
              is_measure(fit.sum.weights, 1));
    ck_assert(least == fit.sum.total || (fit.sum.total > 20 && (!least || least > fit.sum.total)));
    ck_assert(!fit.tuple.length || is_measure(fit.tuple.weights, fit.tuple.length));
}

/* A large range, whose weight must be set by its last move, in workers that intern their values. */
typedef struct {
    int high, low;
} pair;

DECLARE_GAME(odometer);

static void tick(const odometer_rules *r, const pair *s, sv_out *out)
{
    if (s->low || s->high)
        sv_move(out, s->low ? &(pair){s->high, s->low - 1} : &(pair){s->high - 1, s->high});
}

static int high(const odometer_rules *r, const pair *s)
{
    return s->high;
}

static int low(const odometer_rules *r, const pair *s)
{
    return s->low;
}

static sv_ordinal transfinite(const odometer_rules *r, const pair *s)
{
    return sv_add(sv_mul(SV_OMEGA, s->high), s->low);
}

static sv_number huge(const odometer_rules *r, const pair *s)
{
    return sv_add(sv_mul(1L << 40, s->high), s->low);
}

static sv_range pairs(const odometer_rules *r)
{
    return sv_fields(pair, {0, 39999}, {0, 3});
}

SV_GAME(odometer, pair, .impartial = tick, .range = pairs, SV_MEASURES(transfinite, huge),
        SV_FEATURES(high, low));

TEST_EACH(workers_report_large_values, 2)
{
    g_setenv("SELVAGE_JOBS", _i ? "3" : "1", true);
    sv_swept ordinals = sv_sweep(GAME(odometer), "transfinite"),
             naturals = sv_sweep(GAME(odometer), "huge");
    ck_assert(ordinals.status == SV_HOLDS && ordinals.left.moves == 159999 &&
              ordinals.right.moves == 159999);
    ck_assert_str_eq(sv_fraction(ordinals.greatest), "w*39999+3");
    ck_assert(!sv_equal(ordinals.all.least_fall, 0) && !sv_equal(ordinals.all.least_fall, 1));
    ck_assert(naturals.status == SV_HOLDS && sv_equal(naturals.greatest, (39999L << 40) + 3));
    ck_assert(sv_equal(naturals.all.least_fall, 1) &&
              sv_equal(naturals.all.greatest_fall, (1L << 40) - 1));
}

TEST(weights_answer_to_the_whole_range)
{
    sv_fit fit = sv_find_measure(GAME(odometer), NULL);
    ck_assert_str_eq(fit.sum.measure.name, "40000*high + low");
    ck_assert(fit.sum.swept.status == SV_HOLDS && fit.sum.retest.status == SV_UNKNOWN);
    ck_assert_str_eq(fit.tuple.measure.name, "(high, low)");
}
