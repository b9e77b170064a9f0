/* Sweeps of random games, against a plain count. */
#include "lib/games.h"

enum { MOST_NODES = 700, MOST_MOVES = 20 };

/* It has padding, which the rules fill with rubbish. */
typedef struct {
    char parity;
    long node;
} position;

static struct {
    int nodes, degree[MOST_NODES][2], to[MOST_NODES][2][MOST_MOVES];
    long measure[MOST_NODES];
    position all[MOST_NODES];
} graph;

DECLARE_GAME(listed);

static void place(position *s, int node)
{
    static unsigned char rubbish;
    memset(s, ++rubbish, sizeof *s);
    s->parity = (char)(node % 2);
    s->node = node;
}

static void moves(const listed_rules *r, const position *s, sv_player who, sv_out *out)
{
    for (int i = 0; i < graph.degree[s->node][who]; i++) {
        position next;
        place(&next, graph.to[s->node][who][i]);
        sv_move(out, &next);
    }
}

static long height(const listed_rules *r, const position *s)
{
    return graph.measure[s->node];
}

static sv_range range(const listed_rules *r)
{
    return sv_listed(graph.all, graph.nodes, "nodes");
}

SV_GAME(listed, position, .moves = moves, .range = range, SV_MEASURES(height));

/* Moves go down, often twice to one node. Most seeds then spoil the measure in a place or two. */
static void make_graph(int seed)
{
    GRand *random = seeded(seed);
    graph.nodes = g_rand_int_range(random, 30, MOST_NODES);
    for (int node = 0; node < graph.nodes; node++) {
        place(&graph.all[node], node);
        graph.measure[node] = 3L * node + g_rand_int_range(random, 0, 3);
        for (int who = 0; node && who < 2; who++) {
            graph.degree[node][who] = g_rand_int_range(random, 0, node % 5 ? 4 : MOST_MOVES);
            for (int i = 0; i < graph.degree[node][who]; i++)
                graph.to[node][who][i] = g_rand_int_range(random, MAX(0, node - 15), node);
        }
    }
    for (int flaw = 0; flaw < seed % 3; flaw++) {
        int node = g_rand_int_range(random, 0, graph.nodes - 1);
        graph.measure[node] =
            (long[]){-1, graph.measure[node + 1], 5000}[g_rand_int_range(random, 0, 3)];
    }
}

typedef struct {
    long positions, moves[2], least, greatest;
    bool fails;
    int player, from, to;
} count;

static void count_node(count *c, int node)
{
    c->positions++;
    for (int who = 0; who < 2; who++) {
        bool seen[MOST_NODES] = {false};
        for (int i = 0; i < graph.degree[node][who]; i++) {
            int to = graph.to[node][who][i];
            long fall = graph.measure[node] - graph.measure[to];
            c->moves[who] += !seen[to];
            seen[to] = true;
            c->least = MIN(c->least, fall);
            c->greatest = MAX(c->greatest, fall);
            if (!c->fails && (fall <= 0 || graph.measure[to] < 0))
                *c = (count){c->positions, {c->moves[0], c->moves[1]},
                             c->least,     c->greatest,
                             true,         who,
                             node,         to};
        }
    }
    if (!c->fails && graph.measure[node] < 0) {
        c->fails = true;
        c->player = SV_NOBODY;
        c->from = node;
    }
}

static void assert_agree(sv_swept swept, count plain)
{
    ck_assert_int_eq(swept.status, plain.fails ? SV_FAILS : SV_HOLDS);
    ck_assert_int_eq(swept.positions, plain.positions);
    ck_assert_int_eq(swept.left.moves, plain.moves[SV_LEFT]);
    ck_assert_int_eq(swept.right.moves, plain.moves[SV_RIGHT]);
    ck_assert(!swept.all.moves || (sv_equal(swept.all.least_fall, plain.least) &&
                                   sv_equal(swept.all.greatest_fall, plain.greatest)));
    if (!plain.fails)
        return;
    sv_counterexample found = swept.counterexample;
    ck_assert_int_eq(found.player, plain.player);
    ck_assert_int_eq(SV_VIEW(listed, found.from)->node, plain.from);
    ck_assert(sv_equal(found.before, graph.measure[plain.from]));
    if (found.player != SV_NOBODY)
        ck_assert(SV_VIEW(listed, found.to)->node == plain.to &&
                  sv_equal(found.after, graph.measure[plain.to]));
}

TEST_EACH(a_range_is_swept_as_a_plain_count_has_it, 45)
{
    make_graph(_i);
    count plain = {.least = LONG_MAX, .greatest = LONG_MIN};
    for (int node = 0; node < graph.nodes; node++)
        count_node(&plain, node);
    assert_agree(sv_sweep(GAME(listed), NULL), plain);
}

TEST_EACH(play_is_swept_breadth_first_up_to_the_nearest_failure, 45)
{
    make_graph(_i);
    int queue[MOST_NODES] = {graph.nodes - 1}, queued = 1;
    bool seen[MOST_NODES] = {false};
    count plain = {.least = LONG_MAX, .greatest = LONG_MIN};
    for (int done = 0; done < queued && !plain.fails; done++) {
        int node = queue[done];
        count_node(&plain, node);
        for (int who = 0; who < 2; who++)
            for (int i = 0; i < graph.degree[node][who]; i++)
                if (!seen[graph.to[node][who][i]])
                    seen[queue[queued++] = graph.to[node][who][i]] = true;
    }
    assert_agree(sv_sweep(sv_at(GAME(listed), &graph.all[queue[0]]), "height"), plain);
}

/* A large range, with one flaw, and a measure that would be spoilt by sharing its static variable.
 */
typedef struct {
    int n;
} counter;

static int flaw;

DECLARE_GAME(countdown);

static void count_down(const countdown_rules *r, const counter *s, sv_player who, sv_out *out)
{
    if (s->n > 0)
        sv_move(out, &(counter){s->n - (s->n != flaw || who == SV_LEFT)});
}

static int itself(const countdown_rules *r, const counter *s)
{
    static volatile int scratch;
    scratch = s->n;
    return scratch;
}

static sv_range counters(const countdown_rules *r)
{
    return sv_fields(counter, {0, 400000});
}

SV_GAME(countdown, counter, .moves = count_down, .range = counters);

static const int flaws[] = {-1, 65535, 65536, 400000};

TEST_ROWS(any_number_of_workers_finds_the_same, flaws)
{
    flaw = flaws[_i];
    for (int workers = 1; workers <= 3; workers++) {
        g_setenv("SELVAGE_JOBS", textf("%d", workers), true);
        sv_swept swept = sv_sweep(GAME(countdown), SV_MEASURE(countdown, itself));
        ck_assert(swept.complete && swept.positions == 400001 && swept.all.moves == 800000);
        ck_assert_int_eq(swept.status, flaw < 0 ? SV_HOLDS : SV_FAILS);
        ck_assert(flaw < 0 || (swept.counterexample.player == SV_RIGHT &&
                               sv_equal(swept.counterexample.before, flaw)));
    }
}
