/* selvage value and simplify, and values in reports. */
#include "harness.h"

/* Those with a name are from CGSuite's tests, or were computed with CGSuite 2.2. */
static const char *const answers[][2] = {
    {"simplify '{^|v}'", "*"},
    {"simplify '{↑|↓}'", "*"},
    {"simplify 1+*", "1*"},
    {"simplify -{2\\|1}", "{-1|-2}"},
    {"simplify +-1+-2", "+-{3|1}"},
    {"simplify '{|}'", "0"},
    {"simplify -v", "^"},
    {"simplify -1^", "-1^"},
    {"simplify '1½ − 0.25'", "5/4"},
    {"simplify '3+-1'", "{4|2}"},
    {"simplify +-1+-2+-3+-4", "+-{10|8||6|4|||4|2||0|-2}"},
    {"simplify '{0|*||*|||*||||*}'", "^[4]"},
    {"simplify '{0,*|v}'", "^<2>*"},
    {"simplify '{0||0|v*}'", "{0|^<2>}"},
    {"simplify '{0|^*5}'", "^^*4"},
    {"simplify '{5||3|1|||0||||0}'", "Miny({5||3|1})"},
    {"simplify '{1/8|0||0|||0}'", "Miny({1/8|0})"},
    {"simplify '{1000000000000000000000000000000*|} + 1000000000000000000000000000000·(1/2)'",
     "1500000000000000000000000000000"},
    {"value toads-and-frogs .TTFF TFT.F T.TFF TTF.F TT.FF", "0\n*\n^\nv\n*"},
    {"value toads-and-frogs TTT..FFF", "+-1/8"},
    {"value domineering 2x4 3x4 '..|#.'", "Miny(2)\n-3/2\n*"},
    {"value cutcake 8x7 2x4+4x2", "-1\n0"},
    {"value nim 3,4,5 1,2,3", "*2\n0"},
    {"value nim --misere 1 1,1 2,2 '()'", "P\nN\nP\nN"},
    {"value toads-and-frogs --misere T.", "R"},
    {"value nim 1 - 5 < <(printf '\\xEF\\xBB\\xBF2\\r\\n\\r\\n3')", "*\n*2\n*3\n*5"},
    {"value toads-and-frogs --all -P squares=4 --json",
     "{\"positions\":81,\"distinct\":14,\"numbers\":77}"},
    {"value nim 1,2 --json", "{\"position\":\"1,2\",\"value\":\"*3\",\"outcome\":\"N\",\"winning\":"
                             "{\"left\":[\"1,1\"],\"right\":[\"1,1\"]}}"},
    {"value nim 1,2 --misere --json", "{\"position\":\"1,2\",\"value\":null,\"outcome\":\"N\","
                                      "\"winning\":{\"left\":[\"1,0\"],\"right\":[\"1,0\"]}}"},
    {"simplify '{-1000000000000000000000000000000|1000000000000000000000000000000*}'", "0"},
    {"simplify --json '{3||2*|1*}'",
     "{\"value\":\"{3||2*|1*}\",\"outcome\":\"L\",\"birthday\":\"5\",\"stops\":{\"left\":\"3\","
     "\"right\":\"2\"},\"mean\":\"9/4\",\"temperature\":\"3/4\"}"},
    {"simplify --steps '{0,1,1|*}'",
     "G = {0,1|*}\n  = {1|*}    Left's 0 is dominated by 1, as 0 <= 1\n{1|*}"},
};

TEST_ROWS(values_are_printed_as_cgsuite_prints_them, answers)
{
    ck_assert_str_eq(expect(0, textf("selvage %s", answers[_i][0])).out,
                     textf("%s\n", answers[_i][1]));
}

#define COUNTER(moves, more, members)                                                          \
    DEFINE("typedef struct { int n; } position;\n#define TO(n) &(position){n}\n"               \
           "static void moves(const rules *r, const position *s, sv_player who, sv_out *out) " \
           "{ " moves " }\n"                                                                   \
           "static void more(const rules *r, const position *s, sv_out *out) { " more " }\n"   \
           "SV_GAME(g, position, .moves = moves, .fields = 1" members ");")
#define TAKE_ONE_OR_TWO "for (int k = 1; k <= 2 && k <= s->n; k++) sv_move(out, TO(s->n - k));"
#define TOWARDS_ZERO \
    "if (who == SV_LEFT ? s->n > 0 : s->n < 0) sv_move(out, TO(s->n + (s->n > 0 ? -1 : 1)));"

static const struct {
    const char *document, *position;
    int status;
    const char *answer;
} games[] = {
    {COUNTER(TAKE_ONE_OR_TWO, "", ""), "200000", 0, "*2\n"},
    /* Its canonical form is as deep as the game. */
    {COUNTER("if (s->n > 0) sv_move(out, TO(who == SV_LEFT ? s->n - 1 : -1)); else if (s->n < 0) "
             "sv_move(out, TO(0));",
             "", ""),
     "100000", 0, "^[100000]\n"},
    {COUNTER("if (who == SV_LEFT) sv_move(out, TO(s->n % 3 + 1));", "", ""), "0", 2,
     "can recur: 1 -> 2 -> 3 -> 1"},
    {COUNTER(TAKE_ONE_OR_TWO, "sv_part(out, TO(s->n % 3));", ", .split = more"), "1000", 0, "*\n"},
    {COUNTER(TAKE_ONE_OR_TWO, "sv_part(out, TO(s->n % 4));", ", .split = more"), "1000", 2,
     "by them 1000 is worth 0, but by the moves alone it is worth *"},
    {COUNTER(TAKE_ONE_OR_TWO, "sv_part(out, TO(s->n == 40 ? 0 : s->n));", ", .split = more"),
     "1000000", 2, "by them 40 is worth 0"},
    /* Too large for the check to finish, and its split skips every small position. */
    {COUNTER(TAKE_ONE_OR_TWO, "sv_part(out, TO(s->n % 4));", ", .split = more"), "0 1000000", 2,
     "must be wrong"},
    {COUNTER(TAKE_ONE_OR_TWO, "sv_part(out, TO(s->n % 3));", ", .split = more"), "1000000", 0,
     "*\n"},
    {COUNTER(TOWARDS_ZERO, "sv_negated_image(out, TO(-s->n));", ", .symmetries = more"), "200 -200",
     0, "200\n-200\n"},
    {COUNTER(TOWARDS_ZERO, "sv_image(out, TO(-s->n));", ", .symmetries = more"), "200 -200", 2,
     "must be wrong"},
};

TEST_ROWS(an_authors_game_is_valued_or_refused_with_the_reason, games)
{
    put_file("doc.md", games[_i].document);
    outcome answer = expect(games[_i].status, textf("selvage value doc.md %s", games[_i].position));
    if (games[_i].status)
        assert_has(answer.err, games[_i].answer);
    else
        ck_assert_str_eq(answer.out, games[_i].answer);
}

TEST(the_options_of_nimbers_count_towards_the_memory_limit)
{
    assert_has(expect(3, "selvage simplify 'Tiny(*13202)' --memory 100").err, "limit of 100 MB");
}

TEST(a_check_that_outgrows_the_position_type_is_no_error)
{
    ck_assert_str_eq(expect(0, "selvage value cutcake 1x255 64x64").out, "254\n0\n");
}

TEST(the_shipped_declarations_agree_with_play_by_turns)
{
    built(
        "---\nuses: [domineering, toads-and-frogs]\n---\n" DEFINE(
            "static bool agrees(sv_position s) { return sv_equal(sv_odds(s), sv_winning_moves(s, "
            "SV_LEFT).count > 0); }")
            CELL("sv_for_all_positions(\"boards\", s, domineering(.rows = 4), agrees(s), \"s\");\n"
                 "sv_for_all_positions(\"strips\", s, toads_and_frogs(.squares = 9), agrees(s), "
                 "\"s\");\n"
                 "sv_claim_falls(\"cells\", sv_sweep(domineering(), NULL), \"s\");"));
    ck_assert_str_eq(claim_member("boards", "count"), "4096");
}

TEST(values_and_workings_reach_both_reports)
{
    const char *report = built(
        "| a |\n|---|\n| `{c} sv_value_of(\"{0|*}\")` `{c} sv_value_of(\"{1/2|^^*3||-1}\")` "
        "|\n\nIn math, $G = `{c} sv_value_of(\"+-1\")`$, `{c} sv_value_of(\"Tiny(2)\")`.\n\n" CELL(
            "sv_working(\"+-1 + +-2 + +-3 + {5,4|*}\", .trees = true);\nsv_working(\"^ + "
            "*\");\nsv_working(\"-{2|1}\");\nsv_thermograph(\"*\");\nsv_thermograph(\"{3||2|1}\")"
            ";"));
    assert_has(report, "| ↑ {½ \\| ⇑∗3 \\|\\| −1} |");
    assert_has(report, "$G = {\\pm}1$, tiny(2).");
    assert_has(report, "G &= \\lbrace {-}1 \\mid {-}2\\rbrace");
    assert_has(file_text("figures/doc/3.gp"), "3 0\n2.25 0.75\n");
    assert_has(typeset("doc"), "is dominated by");
}

TEST(a_claim_about_values_fails_when_the_relation_is_another)
{
    put_file("doc.md", CELL("sv_claim_value(\"yes\", \"^\", SV_CONFUSED, \"*\", "
                            "\"s\");\nsv_claim_value(\"no\", \"^\", SV_GREATER, \"*\", \"s\");"));
    expect(1, "selvage build --draft doc.md");
    ck_assert_str_eq(claim_member("yes", "status"), "holds");
    ck_assert_str_eq(claim_member("no", "evidence"), "exact");
    ck_assert_str_eq(claim_member("no", "detail"), "↑ is confused with ∗");
}
