/* Values of random games, against play by the definition on trees that are never simplified. */
#include "lib/games.h"
#include "value/algebra.h"
#include "value/heat.h"
#include "value/notation.h"
#include "value/working.h"

enum { MOST_OPTIONS = 3, TRIALS = 150 };

typedef struct tree {
    int count[2];
    const struct tree *options[2][MOST_OPTIONS];
} tree;

/* In an all-small game, either both players can move or neither can. */
static const tree *random_tree(GRand *random, int depth, bool all_small)
{
    tree *t = kept(g_new0(tree, 1));
    bool moves = depth > 0 && g_rand_int_range(random, 0, 6);
    for (int who = 0; who < 2 && moves; who++) {
        t->count[who] = g_rand_int_range(random, all_small, depth > 3 ? 3 : MOST_OPTIONS + 1);
        for (int i = 0; i < t->count[who]; i++)
            t->options[who][i] =
                random_tree(random, depth - g_rand_int_range(random, 1, 3), all_small);
    }
    return t;
}

static const char *text_of(const tree *t)
{
    const char *text = "{";
    for (int who = 0; who < 2; who++) {
        for (int i = 0; i < t->count[who]; i++)
            text = textf("%s%s%s", text, i ? "," : "", text_of(t->options[who][i]));
        text = textf("%s%s", text, who ? "}" : "|");
    }
    return text;
}

/* Whether `who`, moving first, wins a + b - c. */
static bool wins(int who, const tree *a, const tree *b, const tree *c)
{
    bool won = false;
    for (int i = 0; i < a->count[who] && !won; i++)
        won = !wins(!who, a->options[who][i], b, c);
    for (int i = 0; i < b->count[who] && !won; i++)
        won = !wins(!who, a, b->options[who][i], c);
    for (int i = 0; i < c->count[!who] && !won; i++)
        won = !wins(!who, a, b, c->options[!who][i]);
    return won;
}

static sv_relation by_play(const tree *a, const tree *b, const tree *c)
{
    bool left = wins(SV_LEFT, a, b, c), right = wins(SV_RIGHT, a, b, c);
    return left ? right ? SV_CONFUSED : SV_GREATER : right ? SV_LESS : SV_EQUAL;
}

/* Small trees seldom give fractions, ups or named values, so these are mixed in. */
static sv_value random_value(GRand *random)
{
    static const char *const extras[] = {"0",
                                         "0",
                                         "3/8",
                                         "-5/4",
                                         "^3*2",
                                         "v*",
                                         "*5",
                                         "+-2",
                                         "Tiny(1)",
                                         "^[3]",
                                         "v<2>*",
                                         "{7|1/2}",
                                         "1000000000000000000000000000000"};
    return sv_sum(text_of(random_tree(random, 4, g_rand_boolean(random))),
                  extras[g_rand_int_range(random, 0, G_N_ELEMENTS(extras))]);
}

TEST_EACH(sums_and_comparisons_agree_with_play, 8)
{
    static const tree zero;
    GRand *random = seeded(_i);
    for (int trial = 0; trial < TRIALS; trial++) {
        const tree *a = random_tree(random, 4, _i % 2), *b = random_tree(random, 3, _i % 2),
                   *c = random_tree(random, 4, _i % 2);
        ck_assert_int_eq(sv_compare(text_of(a), text_of(c)), by_play(a, &zero, c));
        ck_assert_int_eq(sv_compare(sv_sum(text_of(a), text_of(b)), text_of(c)), by_play(a, b, c));
    }
}

TEST_EACH(values_form_a_group, 4)
{
    GRand *random = seeded(_i);
    for (int trial = 0; trial < TRIALS; trial++) {
        sv_value g = random_value(random), h = random_value(random), k = random_value(random);
        ck_assert(sv_same_value(sv_difference(g, g), 0));
        ck_assert(sv_same_value(sv_difference(sv_sum(g, h), g), h));
        ck_assert(sv_same_value(sv_sum(sv_sum(g, h), k), sv_sum(sv_sum(k, h), g)));
        ck_assert(sv_same_value(sv_multiple(-3, g), sv_negative(sv_sum(g, sv_sum(g, g)))));
        ck_assert_int_eq(sv_compare(g, h), sv_compare(sv_difference(g, h), 0));
    }
}

static void assert_reads_back(sv_value g)
{
    for (sv_notation notation = SV_ASCII; notation <= SV_BOOK; notation++) {
        const char *text = sv_form_text(g.form, notation);
        ck_assert_msg(sv_same_value(text, g), "%.500s reads as %.500s", text, sv_value_text(text));
    }
}

static long depth_of(sv_form g)
{
    long deepest = 0;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_options options = sv_options_of(g, who);
        for (size_t i = 0; i < options.count; i++) {
            long depth = depth_of(options.at[i]) + 1;
            deepest = MAX(deepest, depth);
        }
    }
    return deepest;
}

TEST_EACH(what_is_printed_reads_back, 4)
{
    GRand *random = seeded(_i);
    for (int trial = 0; trial < 3 * TRIALS; trial++) {
        sv_value g = random_value(random);
        assert_reads_back(g);
        assert_reads_back(sv_value_of(sv_text("+-(%s)", sv_value_text(g))));
        assert_reads_back(sv_value_of(sv_text("-1/2Miny(%s)", sv_value_text(g))));
    }
}

TEST(closed_forms_are_what_their_options_make)
{
    for (int quarters = -9; quarters <= 9; quarters += 2 - (quarters & 1))
        for (int ups = -4; ups <= 4; ups++)
            for (int star = 0; star < 5; star++) {
                sv_value g = {sv_closed_form(sv_ratio(quarters, quarters & 1 ? 4 : 2), ups, star)};
                sv_options sides[] = {sv_options_of(g.form, SV_LEFT),
                                      sv_options_of(g.form, SV_RIGHT)};
                ck_assert(sv_same_value(sv_braces_text(sides, SV_ASCII), g));
                ck_assert(sv_equal(sv_birthday(g), depth_of(g.form)));
                assert_reads_back(g);
            }
}

/* The working asserts that its steps end at the engine's form, so this also shows that nothing in
 * that form is dominated or reversible. */
TEST_EACH(every_step_of_the_working_keeps_the_value, 4)
{
    GRand *random = seeded(_i);
    for (int trial = 0; trial < TRIALS; trial++) {
        sv_form value;
        const char *text = text_of(random_tree(random, 4, _i % 2));
        sv_work work =
            sv_work_out(textf("%s + %s", text, sv_value_text(random_value(random))), &value);
        sv_value game = {0};
        for (const sv_line_of_work *line = work.at; line < work.at + work.count; line++) {
            if (line->reason == SV_GIVEN || line->reason == SV_ADDED)
                game = sv_value_of(line->reason == SV_GIVEN
                                       ? sv_line_text(line, SV_BOOK)
                                       : sv_text("(%s) + (%s)", sv_form_text(line->option, SV_BOOK),
                                                 sv_form_text(line->other, SV_BOOK)));
            ck_assert(!sv_line_text(line, SV_BOOK) ||
                      sv_same_value(sv_line_text(line, SV_BOOK), game));
        }
        ck_assert_uint_eq(game.form, value);
        ck_assert(sv_equal(sv_birthday(text), depth_of(sv_value_of(text).form)));
        free(work.at);
    }
}

TEST_EACH(heat_agrees_with_cooling, 4)
{
    GRand *random = seeded(_i);
    for (int trial = 0; trial < TRIALS; trial++) {
        sv_value g = sv_value_of(sv_text(
                     "{%s,%s|%s}", sv_value_text(sv_sum(random_value(random), 3)),
                     sv_value_text(random_value(random)), sv_value_text(random_value(random)))),
                 h = random_value(random);
        sv_number t = sv_ratio(g_rand_int_range(random, 0, 24), 8);
        sv_heat heat = sv_heat_of(g.form);
        ck_assert(sv_equal(sv_mean(sv_sum(g, h)), sv_add(heat.mean, sv_mean(h))));
        ck_assert(
            sv_same_value(sv_cooled(sv_sum(g, h), t), sv_sum(sv_cooled(g, t), sv_cooled(h, t))));
        ck_assert(sv_is_number(sv_cooled(g, t)) == sv_less(heat.temperature, t));
        for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++)
            for (const sv_corner *c = heat.walls[who].at;
                 c < heat.walls[who].at + heat.walls[who].count; c++)
                ck_assert(sv_equal(sv_stop(sv_cooled(g, c->t), who), c->x));
    }
}

TEST_EACH(atomic_weights_add_and_two_ahead_wins, 4)
{
    GRand *random = seeded(_i);
    for (int trial = 0; trial < TRIALS; trial++) {
        sv_value g = sv_value_of(text_of(random_tree(random, 5, true))),
                 h = sv_value_of(
                     sv_text("{^%d|%s}", trial % 7, text_of(random_tree(random, 4, true))));
        sv_value sum = sv_sum(g, h), weight = sv_atomic_weight(sum);
        ck_assert(sv_same_value(weight, sv_sum(sv_atomic_weight(g), sv_atomic_weight(h))));
        ck_assert(!sv_at_most(sv_value_of(2).form, weight.form) ||
                  sv_compare(sum, 0) == SV_GREATER);
    }
    /* From CGSuite's tests. */
    ck_assert_str_eq(sv_value_text(sv_atomic_weight("{^^^|vv}")), "{1|0}");
    ck_assert_str_eq(sv_value_text(sv_atomic_weight("{1|^^||^}")), "2");
    ck_assert(!sv_has_atomic_weight("{1|0}") && !sv_has_atomic_weight(1));
}
