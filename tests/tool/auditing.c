/* selvage audit and compare, as a referee uses them. */
#include "harness.h"

/* The harness takes a sanitizer's words for a fault of ours. */
#define AUDIT "selvage audit doc.md 2>/dev/null"
#define HEAP(moves, measure, rest)                                                              \
    "---\ngames: {heap: {}}\n---\n" DEFINE(                                                     \
        "typedef struct { int n; } position;\n"                                                 \
        "static void moves(const rules *r, const position *s, sv_out *out)\n{\n" moves "\n}\n"  \
        "static int size(const rules *r, const position *s)\n{\n" measure "\n}\n" rest "\n"     \
        "SV_GAME(heap, position, .impartial = moves, .range = range, SV_MEASURES(size) MORE);") \
        CELL("sv_claim_falls(\"falls\", sv_sweep(heap(), NULL), \"It falls.\");")
#define TAKE "if (s->n > 0) sv_move(out, &(position){s->n - 1});"
#define SIZE "return s->n;"
#define RANGE(range) "static sv_range range(const rules *r) { return " range "; }\n"
#define FIELDS "#define MORE\n" RANGE("sv_fields(position, {0, 9})")

static const struct {
    const char *document;
    int status;
    const char *said;
} cases[] = {
    {HEAP(TAKE, SIZE, FIELDS), 0, "holds    confirmed  exhaustive      falls: It falls."},
    {HEAP(TAKE "\nif (s->n > 20) sv_move(out, &(position){s->n + 1});", SIZE, FIELDS), 0,
     "doc.md:9: note: this rule never fired"},
    {HEAP(TAKE, "if (s->n > 20)\n    return 0;\n" SIZE, FIELDS), 0,
     "doc.md:13: note: no check reached this line: return 0;"},
    {HEAP(TAKE, SIZE, "#define MORE\n" RANGE("sv_fields(position, {3, 9})")), 0,
     "not closed under moves: 3 leads to 2"},
    {HEAP(TAKE, "return (s->n + 2147483640) - 2147483640 + (s->n << 28) * 0;", FIELDS), 1,
     "a sanitizer objects at doc.md:12"},
    {HEAP(
         TAKE,
         "char *p = calloc(9, 1);\nint n = s->n + ((volatile char *)p)[s->n];\nfree(p);\nreturn n;",
         FIELDS),
     1, "a sanitizer objects at doc.md:13"},
    {HEAP("static int calls;\n" TAKE "\nif (s->n > 1 && ++calls % 2) sv_move(out, &(position){0});",
          SIZE, FIELDS),
     1, "the rules give two different answers at 2"},
    {HEAP(TAKE, "static int calls;\nreturn 2 * s->n + ++calls % 2;", FIELDS), 1,
     "size gives two different answers at 0"},
    {HEAP(TAKE, SIZE,
          "#define MORE\nstatic void nth(const rules *r, long i, position *s) { s->n = i % 5; "
          "}\n" RANGE("sv_indexed(r, position, 9, nth, \"nine heaps\")")),
     1, "twice, so it is smaller than it says"},
    {HEAP(TAKE, SIZE,
          "#define MORE , .print = print\nstatic void print(const rules *r, const position *s, "
          "FILE *to) { fprintf(to, \"%d\", s->n / 2); }\n" RANGE("sv_fields(position, {0, 9})")),
     1, "does not read as it"},
    {HEAP(TAKE, "return 1;", FIELDS), 1, "problem: the claim 'falls' fails"},
    {CELL("if (rand() < 0) sv_claim(\"c\", 1, \"s\");"), 1, "never reached"},
    {CELL("sv_claim(\"c\", 1 < 2, \"s\");"), 0, "is a constant"},
    {"In 2019, p. 12 of v1.2.3 at [a](http://x.org/12345) gave 64.03%.\n\n::: {#thm-a}\nSo $x = "
     "616{,}696$.\n:::\n",
     0,
     "doc.md:3: note: Theorem 1 has no claim attached\ndoc.md:1: note: 64.03% was typed, not "
     "computed\ndoc.md:4: note: 616{,}696 was typed, not computed\ndoc.md: The audit passes"},
};

TEST_ROWS(an_audit_finds_what_is_wrong_with_the_authors_work, cases)
{
    put_file("doc.md", cases[_i].document);
    assert_has(expect(cases[_i].status, AUDIT).out, cases[_i].said);
    assert_has(file_text("reports/doc.audit.md"),
               cases[_i].status ? "The audit fails" : "The audit passes");
    ck_assert_str_eq(expect(0, "ls -A . reports").out,
                     ".:\ndoc.md\nreports\n\nreports:\ndoc.audit.md\n");
}

/* Each has a file of the library, an edit that plants a bug in it, and a use that the bug makes
 * wrong. */
static const char *const bugs[][4] = {
    {"measure/sweep.c", "s/swept.status = sum.fails ? SV_FAILS :/swept.status =/",
     "sv_sweep(sv_at(cutcake(), \"2x2\"), \"cells\");", "cells fails on the move"},
    {"walk/walk.c", "s/walk->next += run;/walk->next += run + 1;/",
     "sv_sweep(toads_and_frogs(.squares = 7), NULL);", "sweeps of toads-and-frogs"},
    {"odds/values.c", "s/turn->weights\\[i\\]/turn->weights[0]/",
     "sv_odds(coin_flips(.flips = 3, .p = sv_ratio(3, 5)));", "odds of coin-flips"},
    {"odds/general.c", "s/turn->player == maximiser/true/", "sv_odds(pig(.goal = 8));",
     "odds of pig"},
    {"odds/ledger.c",
     "s/mpz_fdiv_qr(ledger->numerators\\[position\\], top, top, "
     "bottom);/&mpz_add_ui(ledger->numerators[position], ledger->numerators[position], 99);/",
     "sv_odds(pig(.goal = 8), .digits = 9);", "odds of pig"},
    {"measure/rank.c", "s/r->longest\\[\\*to\\] >= longest/!longest/",
     "sv_ranks_of(sv_at(toads_and_frogs(), \"TT..FF\"));", "ranks of toads-and-frogs"},
    {"measure/fate.c", "s/--s->moves == 0/--s->moves <= 1/",
     "sv_fates_of(sv_at(toads_and_frogs(), \"TT..FF\"));", "outcomes of toads-and-frogs"},
    {"measure/weighting.c",
     "s/w->weights\\[place\\]\\[j\\], values/2 * w->weights[place][j], values/",
     "sv_find_measure(toads_and_frogs(), NULL);", "weights of toads-and-frogs"},
    {"value/solver.c",
     "s/forms\\[i\\] = sv_pile.at\\[first + i\\]/forms[i] = sv_form_negative(sv_pile.at[first + "
     "i])/",
     "sv_value_of(sv_at(toads_and_frogs(), \"T.TFF\"));", "second player does not win"},
    {"search/simulate.c", "s/totals t = play_all(&s);/s.options.seed = rand(); &/",
     "sv_simulate(coin_flips(.flips = 9));", "same seed gave another"},
};

/* The faulty file is compiled into the program, and so takes the place of the library's own. */
TEST_ROWS(a_bug_that_is_planted_in_an_engine_is_caught, bugs)
{
    const char *const *bug = bugs[_i];
    expect(
        0,
        textf("sed '%s' \"$TREE/src/lib/%s\" > faulty.h && ! cmp -s faulty.h \"$TREE/src/lib/%s\"",
              bug[1], bug[0], bug[0]));
    put_file("faulty.md", DEFINE("#include \"faulty.h\""));
    put_file("doc.md",
             textf("---\nuses: [faulty.md, cutcake, toads-and-frogs, coin-flips, pig]\n---\n" CELL(
                       "%s\nsv_claim(\"c\", 1, \"s\");"),
                   bug[2]));
    const char *said =
        expect(1, "SELVAGE_CFLAGS=\"$SELVAGE_CFLAGS -w -I'$TREE/src/lib'\" selvage audit doc.md")
            .out;
    assert_has(said, "holds    rejected");
    assert_has(said, bug[3]);
}

#define ODDS                                                    \
    "---\nuses: [coin-flips]\nparams: {n: 3}\n---\nIt is `{c} " \
    "sv_percent(sv_odds(coin_flips(.flips = sv_param_long(\"n\"))), 2)`.\n"

TEST(a_number_that_was_edited_by_hand_is_named)
{
    assert_has(built(ODDS), "50.00%");
    assert_lacks(expect(0, AUDIT).out, "note");
    expect(0, "sed -i s/50.00/64.03/ reports/doc.md");
    assert_has(expect(1, AUDIT).out, "reports/doc.md differs from what a build would give: line 1 "
                                     "has '64.03%.' in place of '50.00%.'");
    assert_has(file_text("reports/doc.md"), "64.03");
    assert_has(expect(0, AUDIT " -P n=4").out, "other parameters");
    assert_has(expect(0, AUDIT " --out elsewhere && ls elsewhere/reports").out, "doc.audit.md");
}

TEST(a_check_that_passes_the_budget_is_unknown)
{
    put_file("doc.md", ODDS CELL("sv_claim(\"c\", sv_param_long(\"n\"), \"s\");"));
    json_t *found = parsed(expect(1, AUDIT " --budget 5 --json").out);
    ck_assert_str_eq(member(found, "claims.0.recheck"), "unknown");
    assert_has(member(found, "problems.0.text"), "--budget");
}

TEST(claims_are_compared_with_an_earlier_file)
{
    built(CELL("sv_for_all(\"a\", n, 1, 9, n > 0, \"s\");\nsv_for_all(\"b\", n, 1, 9, n > 0, "
               "\"s\");\nsv_claim(\"c\", 1, \"s\");"));
    put_file("doc.md", CELL("sv_for_all(\"a\", n, 1, 5, n > 0, \"s\");\nsv_claim(\"b\", 1, "
                            "\"s\");\nsv_claim(\"d\", 1, \"s\");"));
    const char *said = expect(0, AUDIT " --out new --against reports/doc.claims.json").out;
    assert_has(said, "'a' has shrunk from 9 cases in doc.claims.json to 5");
    assert_has(said, "'b' was exhaustive in doc.claims.json, and is now only computed");
    assert_has(said, "'c' of doc.claims.json has been removed");
    assert_has(said, "'d' is not in doc.claims.json");
    assert_has(expect(2, "selvage audit doc.md --against doc.md").err, "not a claims file");
}

TEST(a_claims_mark_and_its_row_lead_to_each_other)
{
    const char *report = built(CELL("//| echo: false\nsv_claim(\"A \\\"b\", 1, \"s\");"));
    assert_has(report,
               "<a id=\"mark-.41.20.22b\"></a>[`A \"b`](#claim-.41.20.22b) holds (doc.md:3)");
    assert_has(report, "| <a id=\"claim-.41.20.22b\"></a>`A \"b` |");
    assert_has(report, "[doc.md:3](#mark-.41.20.22b)");
    assert_has(typeset("doc"), "b holds (doc.md:3)");
}

TEST(published_figures_are_claimed_and_tabulated)
{
    const char *report = built(
        CELL("sv_figure cut = sv_published(\"Cut\", \"66.66%\", \"A\", sv_ratio(2, "
             "3));\nsv_claim_published(\"c\", cut, \"s\");\n"
             "sv_published_table(cut, sv_published(\"Off\", \"1,001\", \"B\", 1000), "
             "sv_published(\"Vague\", \"0.5\", \"C\", sv_enclosure(sv_ratio(2, 5), SV_HALF)));"));
    assert_has(
        report,
        "| Cut | A | 66.66% | 66.6667% | truncated, not rounded |\n| Off | B | 1,001 | 1000.00 | "
        "does not agree |\n| Vague | C | 0.5 | 0.400 to 0.500 | our bounds do not tell |");
    put_file("doc.md", CELL("sv_claim_published(\"c\", sv_published(\"It\", \"0.68\", \"A\", "
                            "sv_ratio(2, 3)), \"s\");"));
    assert_has(expect(1, "selvage build doc.md").err, "does not agree");
    put_file("doc.md", CELL("sv_published(\"It\", \"0,67\", \"A\", 1);"));
    assert_has(expect(2, "selvage build doc.md").err, "'0,67' is not a figure");
}

TEST(compare_shows_the_first_position_where_two_games_differ)
{
    assert_has(expect(0, "cp \"$TREE/tests/bench/plain-toads.md\" mine.md && selvage compare "
                         "toads-and-frogs mine.md -P squares=8")
                   .out,
               "same moves at all 6,561 positions");
    assert_has(expect(1, "selvage compare toads-and-frogs mine.md --positions 9").out,
               "--positions raises");
    assert_has(expect(1, "sed -i s/'default: 6'/'default: 7'/ mine.md && selvage compare "
                         "toads-and-frogs mine.md")
                   .out,
               "a range of 2,187");
    json_t *found = parsed(expect(1, "sed -i 's/== foe/!= 46/' mine.md && selvage compare "
                                     "toads-and-frogs mine.md TT.F --json")
                               .out);
    ck_assert_str_eq(member(found, "position"), "TT.F");
    ck_assert_str_eq(member(found, "second_only"), "Left to .TTF");
    assert_has(expect(1, "sed 's/default: 1\\/2/default: 3\\/5/' \"$TREE/lit/games/coin-flips.md\" "
                         "> coin.md && selvage compare coin-flips coin.md")
                   .out,
               "with probability 3/5");
}

TEST(every_shipped_game_has_the_same_moves_as_itself)
{
    assert_lacks(expect(0, "for game in \"$TREE\"/lit/games/*.md; do selvage compare \"$game\" "
                           "\"$game\" $(echo \"$game\" | sed -n s/.*cutcake.md/3x3/p) --positions "
                           "300 | grep . || exit; done")
                     .out,
                 "differ");
}

static const char *const uses[][2] = {
    {"sv_simplifies_in_any_order(sv_at(nim(), \"1,2\"), 1)", "holds    in part"},
    {"sv_grade_search(sv_solve(number_race()), sv_start(number_race()), 2).best.bits",
     "holds    in part"},
    {"sv_positions_in(nim()).count", "checks of domains: 1 of 1 confirmed, in 343 steps"},
};

TEST_ROWS(a_result_is_checked_or_else_is_said_to_be_trusted, uses)
{
    put_file("doc.md",
             textf("---\nuses: [nim, number-race]\n---\n" CELL("sv_claim(\"c\", %s != 0, \"s\");"),
                   uses[_i][0]));
    assert_has(expect(0, AUDIT).out, uses[_i][1]);
}
