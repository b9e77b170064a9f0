/* Odds with cycles, objectives, bounds and symbols, as a user meets them. */
#include "harness.h"

/* A walk from 0 to `size`, which may also wait, and has gains that depend on `mode`. */
static const char walk[] =
    "---\ngames:\n  walk: {size: 4, p: {default: 1/2, min: 0, max: 1}, waits: 0, mode: "
    "0}\n---\n" DEFINE(
        "typedef struct { int at; } position;\n"
        "static void play(const rules *r, const position *s, sv_out *out) {\n"
        "    if (s->at == 0 || s->at == r->size) { sv_payoff(out, s->at > 0); return; }\n"
        "    if (r->waits) { sv_action(out, SV_LEFT, \"wait\"); sv_move(out, s); }\n"
        "    sv_number p = r->mode == 2 ? sv_mul(2, r->p) : r->p;\n"
        "    sv_action(out, SV_LEFT, \"step\");\n"
        "    sv_outcome(out, p, &(position){s->at + 1});\n"
        "    sv_outcome(out, sv_not(p), &(position){s->at - 1});\n"
        "    if (r->mode == 3) { sv_action(out, SV_LEFT, \"stride\"); sv_move(out, "
        "&(position){s->at + 1}); }\n"
        "}\n"
        "static long height(const rules *r, const position *s) { return s->at - 2; }\n"
        "SV_GAME(walk, position, .play = play, .fields = 1, SV_OBJECTIVES(SV_MAXIMISE(height)));");

static const struct {
    const char *command;
    const char *members[5][2];
} answers[] = {
    {"odds pig -P goal=10", {{"exact", "7776/10961"}, {"choice", "roll"}}},
    {"odds pig -P goal=20 --digits 4",
     {{"exact", "null"}, {"lower", "0.6155"}, {"upper", "0.6156"}, {"evidence", "enclosed"}}},
    /* After a stake of 1, Left has 1/2 if ahead and 1/4 if behind; after 2, has 3/4 or 0. */
    {"odds coinball -P flips=2", {{"exact", "3/8"}}},
    /* The gambler's ruin: k / n, in k (n - k) steps. */
    {"odds walk.md 3 -P size=10 -P waits=1",
     {{"exact", "3/10"}, {"choice", "step"}, {"actions.0.best", "true"}}},
    {"odds walk.md 3 -P size=10 --objective length", {{"exact", "21"}}},
    {"odds walk.md 3 -P size=1000 --digits 2", {{"lower", "0.00"}, {"upper", "0.01"}}},
    {"odds walk.md 300 -P size=1000 --digits 2", {{"lower", "0.299"}, {"upper", "0.301"}}},
    {"odds walk.md 300 -P size=1000 -P waits=1 --digits 9",
     {{"choice", "step"}, {"upper", "0.3000000001"}}},
    {"odds walk.md 1 -P waits=1 --objective longest --under payoff --digits 3",
     {{"exact", "infinity"}, {"lower", "infinity"}, {"under.exact", "0"}}},
    {"odds walk.md 1 -P waits=1 --objective payoff --under length", {{"under.exact", "3"}}},
    {"odds walk.md 2 --objective height", {{"exact", "0"}}},
    {"odds walk.md 2 --symbol p", {{"pieces.0.value", "p^2/(2*p^2 - 2*p + 1)"}}},
    {"odds coin-flips -P flips=4 --symbol p --digits 20",
     {{"pieces.0.value", "(p + 4)/8"},
      {"pieces.1.root_of", "8*p^3 - 4*p^2 - 1"},
      {"pieces.1.to", "0.73278561593838401333"}}},
    {"chain walk.md 0", {{"to", "0"}, {"probability", "1"}}},
    {"chain walk.md 1 -P size=-1 -P p=1 --steps 1000", {{"position", "1001"}}},
};

TEST_ROWS(queries_about_chance_answer_in_json, answers)
{
    put_file("walk.md", walk);
    assert_answers(answers[_i].command, 0, answers[_i].members);
}

static const struct {
    const char *command;
    int status;
    const char *cause;
} refusals[] = {
    {"odds walk.md 2 -P waits=1 --objective height", 2, "both gain and lose"},
    {"odds walk.md 2 --objective heigth", 2, "it has height, payoff, length, longest"},
    {"odds walk.md 2 -P waits=1 --symbol p", 2, "both cycles and choices"},
    {"odds walk.md 2 -P mode=2 --symbol p", 2, "1 - 2*p is not a positive probability"},
    {"odds walk.md 2 --symbol size", 2, "fraction"},
    {"odds walk.md 1 -P size=-1 --memory 100", 3, "while finding positions, after "},
    {"chain walk.md 1 -P size=500 -o c.svg", 2, "too many"},
    {"value loop.md 0 --misere", 2, "can recur"},
};

TEST_ROWS(what_has_no_odds_says_why, refusals)
{
    put_file("walk.md", walk);
    put_file("loop.md", DEFINE("typedef struct { int n; } position;\n"
                               "static void moves(const rules *r, const position *s, sv_out *out) "
                               "{ sv_move(out, s); }\n"
                               "SV_GAME(loop, position, .impartial = moves, .fields = 1);"));
    assert_has(expect(refusals[_i].status, textf("selvage %s", refusals[_i].command)).err,
               refusals[_i].cause);
}

#define BOUNDED(code)                                                                     \
    "---\nuses: [pig]\n---\n" CELL("sv_solution s = sv_solve(pig(.goal = 10), .digits = " \
                                   "6);\n" code)

static const char *const claims[][2] = {
    {">, sv_exact(\"0.7094243\")", "holds"},
    {"<=, sv_exact(\"0.7094243\")", "fails"},
    {"==, sv_ratio(7776, 10961)", "unknown"},
    {"!=, sv_ratio(7776, 10961)", "unknown"},
    {">=, s.value", "unknown"},
};

TEST_ROWS(bounds_settle_only_what_they_can, claims)
{
    put_file("doc.md", textf(BOUNDED("sv_claim_odds(\"c\", s, %s, \"s\");"), claims[_i][0]));
    expect(strcmp(claims[_i][1], "holds") != 0, "selvage build doc.md --draft");
    ck_assert_str_eq(claim_member("c", "status"), claims[_i][1]);
    ck_assert_str_eq(claim_member("c", "evidence"), "enclosed");
}

static const char *const unproved[] = {"sv_decimal(s.value, 30)", "sv_equal(s.value, s.value)",
                                       "sv_less(s.value, sv_ratio(7776, 10961))",
                                       "sv_div(1, sv_sub(s.value, s.value))"};

TEST_ROWS(nothing_unproved_is_given, unproved)
{
    put_file("doc.md", textf(BOUNDED("(void)%s;"), unproved[_i]));
    assert_has(expect(2, "selvage build doc.md").err, "more digits");
}

TEST(an_enclosure_shows_its_proved_digits)
{
    const char *report =
        built(BOUNDED("") "`{c} s.value`, `{c} sv_enclosure(sv_exact(\"0.12341\"), "
                          "sv_exact(\"0.12342\"))`, `{c} sv_enclosure(sv_exact(\"0.6999\"), "
                          "sv_exact(\"0.7001\"))`, `{c} SV_INFINITY`\n");
    assert_has(report, "0.70942432");
    assert_has(report, ", 0.1234…, ≈0.700, ∞");
    assert_has(typeset("doc"), "0.70942432");
}

/* At this size, most exact values are not kept until they are asked for. */
TEST(exact_values_lie_within_the_bounds)
{
    built("---\nuses: [pig]\n---\n" CELL(
        "sv_solution exact = sv_solve(pig(.goal = 40)), bounded = sv_solve(pig(.goal = 40), "
        ".digits = 20);\n"
        "for (int score = 2; score < 30; score += 9) {\n"
        "    sv_position s = sv_at(pig(.goal = 40), &(pig_position){{score, 2}, 5, SV_RIGHT});\n"
        "    sv_number x = sv_odds_at(exact, s), b = sv_odds_at(bounded, s);\n"
        "    sv_claim(sv_text(\"c%d\", score), sv_less(sv_lower(b), x) && sv_less(x, sv_upper(b)), "
        "\"s\");\n}"));
}
