/* Each checker confirms what its engine finds in random games, and rejects that when it is
 * corrupted. */
#include "base/memory.h"
#include "check/tour.h"
#include "games.h"
#include "measure/fate.h"
#include "measure/rank.h"
#include "odds/certificate.h"
#include "value/facts.h"

enum { STATES = 9, ENDS = 3, WIDTH = 3, BUDGET = 1000000 };

typedef struct {
    int at;
} spot;

static struct {
    sv_player who;
    int count, to[WIDTH][2];
} map[STATES];
static bool may_wait;

/* The first positions are ends. Without loops, every move goes down. */
static GRand *draw_map(int seed, bool loops)
{
    GRand *random = seeded(seed);
    for (int i = ENDS; i < STATES; i++) {
        map[i].who = (sv_player)g_rand_int_range(random, 0, 2);
        map[i].count = g_rand_int_range(random, 1, WIDTH + 1);
        for (int j = 0; j < 2 * WIDTH; j++)
            map[i].to[j / 2][j % 2] = g_rand_int_range(random, 0, loops ? STATES : i);
    }
    return random;
}

DECLARE_GAME(lottery);
DECLARE_GAME(tussle);

static void play(const lottery_rules *r, const spot *s, sv_out *out)
{
    if (s->at < ENDS)
        sv_payoff(out, sv_ratio(s->at + 1, 4));
    for (int a = 0; a < map[s->at].count; a++) {
        sv_action(out, map[s->at].who, a);
        sv_outcome(out, sv_ratio(1, 3), &(spot){map[s->at].to[a][0]});
        sv_outcome(out, sv_ratio(2, 3), &(spot){map[s->at].to[a][1]});
    }
    if (may_wait && s->at == STATES - 1) {
        sv_action(out, map[s->at].who, "wait");
        sv_move(out, s);
    }
}

static void moves(const tussle_rules *r, const spot *s, sv_player who, sv_out *out)
{
    for (int a = 0; a < map[s->at].count; a++)
        sv_move(out, &(spot){map[s->at].to[a][who]});
}

static long height(const tussle_rules *r, const spot *s)
{
    return s->at;
}

static long parity(const tussle_rules *r, const spot *s)
{
    return s->at % 2;
}

static sv_range spots(const tussle_rules *r)
{
    return sv_fields(spot, {0, STATES - 1});
}

SV_GAME(lottery, spot, .play = play, .fields = 1);
SV_GAME(tussle, spot, .moves = moves, .range = spots, SV_MEASURES(height, parity));

#define TOP(name) sv_at(GAME(name), &(spot){STATES - 1})

/* "" if it is confirmed. */
#define OBJECTION(check, ...)                         \
    ({                                                \
        sv_recheck found = sv_new_recheck(BUDGET);    \
        check(&found, __VA_ARGS__);                   \
        ck_assert_int_ne(found.status, SV_UNKNOWN);   \
        found.status == SV_HOLDS ? "" : found.reason; \
    })

#define assert_objects(pattern, ...)                                                    \
    do {                                                                                \
        const char *said = OBJECTION(__VA_ARGS__);                                      \
        ck_assert_msg(g_regex_match_simple(pattern, said, 0, 0), "it said '%s'", said); \
    } while (0)

#define assert_confirmed(...) assert_objects("^$", __VA_ARGS__)

static struct {
    enum { NUMERATOR, ACTION, DROPPED, ENDLESS } kind;
    int at, way;
    uint32_t action;
    sv_odds_certificate odds;
    sv_rank_certificate ranks;
    sv_fate_certificate fates;
} fault;

static bool is_hit(const void *at)
{
    return ((const spot *)at)->at == fault.at;
}

static bool corrupt_odds(void *context, const void *at, int side, sv_odds_entry *e)
{
    fault.odds.look_up(context, at, side, e);
    if (fault.kind == ENDLESS && ((const spot *)at)->at >= ENDS)
        e->infinity = 1;
    if (fault.kind == ACTION && is_hit(at))
        e->action = fault.action;
    if (fault.kind == NUMERATOR && is_hit(at)) {
        sv_get_mpq(e->bound, sv_add(e->bound, sv_ratio(fault.way, 1000)));
        mpq_set(e->claimed, e->bound);
    }
    return fault.kind != DROPPED || !is_hit(at);
}

static sv_odds_certificate corrupted(sv_solution s, int kind, int at)
{
    sv_odds_certificate c = fault.odds = sv_certify(s.solved);
    fault.kind = kind;
    fault.at = at;
    c.look_up = corrupt_odds;
    return c;
}

static int reached(GRand *random, sv_solution s)
{
    for (;;) {
        int at = g_rand_int_range(random, 0, STATES);
        if (sv_reaches(s, sv_at(GAME(lottery), &(spot){at})))
            return at;
    }
}

TEST_EACH(true_odds_are_confirmed, 60)
{
    static const char *const objectives[] = {"payoff", "length", "longest"};
    draw_map(_i, _i % 5);
    may_wait = _i % 2;
    for (int i = 0; i < 6; i++) {
        sv_solution s =
            sv_solve(TOP(lottery), .objective = objectives[i / 2], .digits = i % 2 * 5L);
        assert_confirmed(sv_check_solved, s.solved);
        sv_release(s);
    }
}

TEST_EACH(a_wrong_numerator_or_a_dropped_position_is_rejected, 40)
{
    GRand *random = draw_map(_i, _i % 4);
    sv_solution s = sv_solve(TOP(lottery), .digits = _i % 3 ? 0 : 8);
    sv_odds_certificate c = corrupted(s, NUMERATOR, reached(random, s));
    fault.way = g_rand_boolean(random) ? 1 : -1;
    assert_objects("the value at|for ever|first position", sv_check_odds, &c);
    fault.kind = DROPPED;
    assert_objects("left out", sv_check_odds, &c);
    sv_certificate_clear(&c);
}

TEST_EACH(just_the_actions_that_attain_the_value_are_confirmed, 30)
{
    draw_map(_i, false);
    map[STATES - 1].who = SV_LEFT;
    may_wait = true;
    sv_solution s = sv_solve(TOP(lottery));
    sv_choices choices = sv_choices_at(s, TOP(lottery));
    sv_odds_certificate c = corrupted(s, ACTION, STATES - 1);
    for (fault.action = 0; fault.action <= choices.count; fault.action++)
        assert_objects(fault.action == choices.count       ? "not one that it has"
                       : fault.action == choices.count - 1 ? "go round for ever"
                       : choices.at[fault.action].best     ? "^$"
                                                           : "what its action is worth",
                       sv_check_odds, &c);
    sv_certificate_clear(&c);
}

/* Every position may stay where it is, so calling all of them infinite satisfies the equations. */
TEST_EACH(a_false_infinity_is_rejected, 10)
{
    draw_map(_i, false);
    for (int i = ENDS; i < STATES; i++)
        for (int a = 0; a < WIDTH; a++)
            map[i].to[a][0] = i;
    sv_odds_certificate c = corrupted(sv_solve(TOP(lottery), .objective = "length"), ENDLESS, 0);
    c.value = SV_INFINITY;
    assert_objects("can be kept finite", sv_check_odds, &c);
    sv_certificate_clear(&c);
}

TEST_EACH(a_corrupted_sweep_is_rejected, 20)
{
    draw_map(_i, false);
    const sv_swept good = sv_sweep(_i % 2 ? TOP(tussle) : sv_domain_of(GAME(tussle)), "height"),
                   bad = sv_sweep(GAME(tussle), "parity");
    sv_swept s;
    assert_confirmed(sv_check_sweep, &good);
    assert_confirmed(sv_check_sweep, &bad);
    assert_objects("positions, not", sv_check_sweep, (s = good, s.positions--, &s));
    assert_objects("Right has", sv_check_sweep, (s = good, s.right.moves++, &s));
    assert_objects("fall of Left", sv_check_sweep,
                   (s = good, s.left.least_fall = sv_num(STATES), &s));
    assert_objects("greatest value", sv_check_sweep, (s = good, s.greatest = sv_num(1), &s));
    assert_objects("parity fails on the move", sv_check_sweep, (s = bad, s.status = SV_HOLDS, &s));
    assert_objects("not a move", sv_check_sweep,
                   (s = bad, s.counterexample.to = s.counterexample.from, &s));
    assert_objects("other values", sv_check_sweep,
                   (s = bad, s.counterexample.after = sv_num(2), &s));
    s = good;
    s.status = SV_FAILS;
    sv_position to = sv_successors(TOP(tussle), SV_LEFT).at[0];
    s.counterexample = (sv_counterexample){SV_LEFT, TOP(tussle), to, sv_num(STATES - 1),
                                           sv_measure_at(to, "height")};
    assert_objects("does not fail", sv_check_sweep, &s);
    assert_objects("cases that were tried", sv_check_cases, good.domain, good.positions,
                   (uint64_t)_i, NULL);
}

TEST_EACH(corrupted_weights_and_obstacles_are_rejected, 20)
{
    GRand *random = draw_map(_i, false);
    sv_fit fit = sv_find_measure(GAME(tussle), NULL, "height", "parity");
    assert_confirmed(sv_check_weights, &fit, &fit.sum);
    fit.sum.weights[0][g_rand_int_range(random, 0, 2)]++;
    assert_objects("do not give the measure", sv_check_weights, &fit, &fit.sum);
    const sv_fit none = sv_find_measure(GAME(tussle), NULL, "parity");
    long k = g_rand_int_range(random, 0, (int)none.obstacle_count);
    assert_confirmed(sv_check_obstacles, &none);
    assert_objects("multiplier", sv_check_obstacles,
                   (fit = none, fit.obstacles[k].times = sv_num(-1), &fit));
    assert_objects("not a move", sv_check_obstacles,
                   (fit = none, fit.obstacles[k].to = fit.obstacles[k].from, &fit));
    assert_objects("no move", sv_check_obstacles, (fit = none, fit.obstacle_count = 0, &fit));
    fit = none;
    fit.obstacles[fit.obstacle_count++] =
        (sv_obstacle){SV_NOBODY, sv_at(GAME(tussle), "1"), .times = SV_ONE};
    assert_objects("do not cancel", sv_check_obstacles, &fit);
}

static bool corrupt_rank(void *context, const void *at, long plays[2])
{
    fault.ranks.look_up(context, at, plays);
    plays[0] += is_hit(at) && fault.kind == NUMERATOR;
    return fault.kind != DROPPED || !is_hit(at);
}

static bool corrupt_fate(void *context, const void *at, sv_player who, sv_destiny *d)
{
    fault.fates.look_up(context, at, who, d);
    if (is_hit(at) && who == SV_LEFT && fault.kind == NUMERATOR)
        d->winner = d->winner == SV_NOBODY ? SV_LEFT : SV_NOBODY;
    return fault.kind != DROPPED || !is_hit(at);
}

TEST_EACH(corrupted_ranks_cycles_and_outcomes_are_rejected, 30)
{
    fault.at = g_rand_int_range(draw_map(_i, _i % 2), 0, STATES);
    sv_rank_certificate ranks = fault.ranks = sv_certify_ranks(sv_ranks_of(GAME(tussle)));
    sv_fate_certificate fates = fault.fates = sv_certify_fates(sv_fates_of(GAME(tussle)));
    assert_confirmed(sv_check_ranks, &ranks);
    assert_confirmed(sv_check_fates, &fates);
    ranks.ranks.cycle =
        (sv_cycle){1, (sv_position[]){sv_at(GAME(tussle), "0")}, (sv_player[]){SV_LEFT}};
    assert_objects(fault.ranks.ranks.cycle.length ? "no such move" : "whether there is a cycle",
                   sv_check_ranks, &ranks);
    ranks.look_up = corrupt_rank;
    fates.look_up = corrupt_fate;
    assert_objects("play from", sv_check_ranks, &ranks);
    assert_objects("does not follow", sv_check_fates, &fates);
    fault.kind = DROPPED;
    assert_objects("left out", sv_check_ranks, &ranks);
    assert_objects("left out", sv_check_fates, &fates);
}

static uint32_t corrupt_value(sv_position position)
{
    sv_value g = {sv_engines_values.value_of(position)};
    return is_hit(position.at) ? sv_sum(g, fault.way ? "^" : "1/1024").form : g.form;
}

static void check_value(sv_recheck *r, const sv_value_certificate *c, sv_position position)
{
    sv_games_begin(r, &sv_engines_forms);
    sv_check_value(r, c, position, c->value_of(position));
}

TEST_EACH(a_wrong_value_is_rejected, 30)
{
    GRand *random = draw_map(_i, false);
    fault.at = _i % 2 ? STATES - 1 : map[STATES - 1].to[0][g_rand_int_range(random, 0, 2)];
    fault.way = g_rand_boolean(random);
    assert_objects("second player does not win", check_value,
                   &(sv_value_certificate){corrupt_value}, TOP(tussle));
    assert_confirmed(check_value, &sv_engines_values, TOP(tussle));
}

static void check_form(sv_recheck *r, uint32_t form)
{
    sv_games_begin(r, &sv_engines_forms);
    sv_game_of_form(form);
}

/* Each is a form as it is written, with Left's options and then Right's. */
static const char *const forms[][4] = {{"0", "-1", "-2", "dominated"},
                                       {"^", NULL, "v", "reversible"},
                                       {"0", NULL, "1", "is a number"},
                                       {"0", "*", "0", "^$"}};

TEST_ROWS(a_form_that_is_not_canonical_is_rejected, forms)
{
    sv_form left[] = {sv_value_of(forms[_i][0]).form,
                      sv_value_of(forms[_i][1] ? forms[_i][1] : "0").form},
            right = sv_value_of(forms[_i][2]).form;
    size_t count = forms[_i][1] ? sv_sort_forms(left, 2) : 1;
    assert_objects(forms[_i][3], check_form,
                   sv_form_of((sv_options){left, count}, (sv_options){&right, 1}));
}

TEST_EACH(a_published_figure_is_told_rounded_or_truncated, 50)
{
    GRand *random = seeded(_i);
    long top = g_rand_int_range(random, 1, 1000000), sign = _i % 2 ? 1 : -1, cut = top * 100 / 7,
         near = (top * 200 / 7 + 1) / 2;
    for (long digits = cut - 1; digits <= cut + 2; digits++) {
        sv_figure f = sv_published(
            "It", textf("%s%ld.%02ld%%", sign < 0 ? "-" : "", digits / 100, digits % 100), "a book",
            sv_ratio(sign * top, 700));
        ck_assert_int_eq(f.is_truncated, digits == cut ? SV_HOLDS : SV_FAILS);
        ck_assert_int_eq(f.is_rounded, digits == near ? SV_HOLDS : SV_FAILS);
    }
}
