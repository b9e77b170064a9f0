/* Measures of every kind, with a wrong one of each, and the queries about them. */
#include "harness.h"

/* A counter that falls from 9, and a measure of it. */
static outcome sweep_with(int status, const char *type, const char *measure)
{
    put_file("g.md",
             textf(DEFINE("typedef struct { int n; } position;\n"
                          "static void moves(const rules *r, const position *s, sv_out *out)\n"
                          "{ if (s->n) sv_move(out, &(position){s->n - 1}); }\n"
                          "static %s m(const rules *r, const position *s)\n"
                          "{ long n = s->n; return %s; }\n"
                          "SV_GAME(g, position, .impartial = moves, .fields = 1, SV_MEASURES(m));"),
                   type, measure));
    return expect(status, "selvage sweep g.md 9");
}

static const struct {
    int status;
    const char *type, *measure, *said;
} measures[] = {
    {0, "sv_number", "sv_pow(10, 5 * n)", "falls by 99999 to about 9.9999e+44"},
    {1, "sv_number", "sv_pow(10, 5 * (n + (n == 7)))", "from 8 to 7"},
    {1, "sv_number", "sv_sub(sv_pow(10, 5 * n), sv_pow(10, 20))", "from 4 to 3"},
    {0, "sv_number", "sv_lex(n / 3, n % 3)", "holds"},
    {1, "sv_number", "sv_lex(n % 3, n / 3)", "from (0, 3) to (2, 2)"},
    {1, "sv_number", "sv_lex(n, n == 4 ? -1 : 0)", "from (5, 0) to (4, -1)"},
    {1, "sv_number", "sv_lex(n / 2, SV_OMEGA)", "from (4, ω) to (4, ω)"},
    {0, "sv_ordinal", "sv_add(sv_mul(SV_OMEGA, n / 3), n % 3)", "holds"},
    {1, "sv_ordinal", "sv_add(n % 3, sv_mul(SV_OMEGA, n / 3))", "from ω·2 to ω·2"},
    {1, "sv_ordinal", "n ? sv_omega_to(n) : sv_num(-1)", "from ω to -1"},
    {2, "sv_number", "sv_ratio(n, 2)", "1, 1/2, 1/4"},
    {2, "sv_number", "sv_lex(n, sv_ratio(1, 2))", "1, 1/2, 1/4"},
    {2, "double", "n", "1, 1/2, 1/4"},
    {2, "sv_number", "n > 4 ? sv_lex(n) : sv_lex(0, n)", "one length"},
    {2, "sv_number", "n > 4 ? sv_lex(n, 0) : sv_num(n)", "one length"},
    {2, "sv_number", "sv_lex(n, sv_lex(n, n))", "cannot hold another"},
    {2, "sv_ordinal", "sv_add(SV_OMEGA, n - 5)", "-1 is not an ordinal"},
    {2, "sv_ordinal", "sv_sub(SV_OMEGA, n)", "a fraction is needed"},
    {3, "sv_number", "sv_pow(3, sv_pow(n, 30))", "too large"},
};

TEST_ROWS(each_kind_of_measure_is_judged, measures)
{
    outcome swept = sweep_with(measures[_i].status, measures[_i].type, measures[_i].measure);
    assert_has(measures[_i].status < 2 ? swept.out : swept.err, measures[_i].said);
}

static const struct {
    const char *command;
    int status;
    const char *members[5][2];
} answers[] = {
    {"sweep sylver-coinage",
     0,
     {{"positions", "14930"}, {"moves.right", "223498"}, {"cut_off", "true"}, {"greatest", "w^2"}}},
    {"sweep sylver-coinage --measure shared-primes",
     1,
     {{"counterexample.from", "4"}, {"counterexample.to", "2"}, {"counterexample.after", "w"}}},
    {"sweep sylver-coinage -P limit=1", 1, {{"status", "unknown"}}},
    {"sweep sylver-coinage '{6, 4, 10}' -P limit=2", 0, {{"greatest", "w+1"}}},
    {"value sylver-coinage 6,7 -P limit=3", 0, {{"winning.left", "[\"6,7,16\"]"}}},

    {"rank sylver-coinage 5,6", 0, {{"longest", "9"}, {"tightness.slack", "1"}}},
    {"rank sylver-coinage 2 -P limit=9", 0, {{"longest", "4"}, {"cut_off", "true"}}},
    /* OEIS A000081 has 7,813 rooted trees of up to 12 nodes. */
    {"sweep hydra -P copies=3",
     0,
     {{"positions", "7813"}, {"moves", "{\"left\":25023,\"right\":0}"}}},
    {"sweep hydra --measure nodes", 1, {{"counterexample.from", "w"}, {"counterexample.to", "2"}}},
    {"moves hydra 'ω^ω' -P copies=2", 0, {{"to", "w^3"}}},
    {"moves hydra 'w @4' -P copies=turn", 0, {{"to", "5 @5"}}},
    {"moves hydra '1 + w^0'", 0, {{"from", "2"}}},
    {"rank hydra w^w", 0, {{"longest", "8"}, {"tightness.slack", "w^w"}}},
    {"rank sprouts", 0, {{"longest", "8"}}},
    {"value sprouts '0.ab | 0.ab'", 0, {{"position", "0.AB|0.AB"}}},
    {"rank toads-and-frogs --measure toads-only", 1, {{"longest", "12"}}},
    {"rank pong-hau-ki",
     1,
     {{"longest", "null"}, {"cycle.0.from", ".BBww"}, {"cycle.5.to", ".BBww"}}},
    {"outcome pong-hau-ki BBw.w", 0, {{"left", "{\"outcome\":\"loss\",\"moves\":0,\"best\":[]}"}}},
    {"outcome nim 1,2", 0, {{"right", "{\"outcome\":\"win\",\"moves\":3,\"best\":[\"1,1\"]}"}}},
    {"find cutcake 3x3 --retest 4x4",
     0,
     {{"sum.weights", "[{\"cells\":\"1\",\"pieces\":\"-1\"}]"}, {"sum.retest.status", "holds"}}},
    {"find nim --retest size=2", 0, {{"sum.retest.status", "unknown"}}},
    {"find toads-and-frogs", 0, {{"measure", "toads-only + frogs-only"}, {"tuple", "null"}}},
    {"find sylver-coinage -P limit=6 --retest limit=12",
     0,
     {{"sum.measure", "11*prime-factors + gaps"},
      {"sum.retest.status", "fails"},
      {"measure", "(prime-factors, gaps)"}}},
    {"find hydra -P nodes=2 --features nodes",
     1,
     {{"measure", "nodes"}, {"sum.retest.status", "fails"}}},
    {"find toads-and-frogs --features toads-only",
     1,
     {{"measure", "null"}, {"certificate.0.player", "right"}}},
};

TEST_ROWS(queries_about_measures_answer_in_json, answers)
{
    assert_answers(answers[_i].command, answers[_i].status, answers[_i].members);
}

static const struct {
    const char *command;
    int status;
    const char *cause;
} refusals[] = {
    {"value sylver-coinage 4,6", 2, "unless the gcd is 1"},
    {"value sylver-coinage --all", 2, "infinitely many"},
    {"odds sylver-coinage 5", 2, "infinitely many"},
    {"outcome sylver-coinage", 2, "infinitely many"},
    {"moves sylver-coinage 1,2", 2, "naming 1"},
    {"moves hydra 'w^(w'", 2, "missing"},
    {"moves hydra 'w @2'", 2, "turn"},
    {"moves hydra 'w+2147483647'", 3, "does not fit"},
    {"moves sprouts AB", 2, "twice"},
    {"outcome coin-flips -P flips=2", 2, "chance"},
    {"find nim --features heaps", 2, "it has counters"},
    {"find pong-hau-ki", 2, "no features"},
};

TEST_ROWS(what_cannot_be_answered_says_why, refusals)
{
    assert_has(expect(refusals[_i].status, textf("selvage %s", refusals[_i].command)).err,
               refusals[_i].cause);
}

TEST(a_cycle_is_drawn_and_a_cut_list_says_so)
{
    assert_has(expect(0, "selvage moves sylver-coinage 2").out, "moves beyond 24 left out");
    expect(1, "selvage rank pong-hau-ki -o cycle.svg");
    assert_has(file_text("cycle.svg"), "b.bWW");
    assert_has(expect(0, "selvage tree sylver-coinage 2 -P limit=5 -o t.dot").err, "beyond 5");
    assert_has(file_text("t.dot"), "cut off");
}

#define USES "---\nuses: [nim, toads-and-frogs, pong-hau-ki, sylver-coinage, hydra]\n---\n"

static const char *const claims[][2] = {
    {"sv_claim_tight(\"c\", sv_ranks_of(nim()), NULL, \"s\")", "holds"},
    {"sv_claim_tight(\"c\", sv_ranks_of(toads_and_frogs()), NULL, \"s\")", "fails"},
    {"sv_claim_tight(\"c\", sv_ranks_of(sylver_coinage(.limit = 5)), NULL, \"s\")", "unknown"},
    {"sv_claim_loopy(\"c\", sv_ranks_of(nim()), \"s\")", "fails"},
    {"sv_claim_loopy(\"c\", sv_ranks_of(sylver_coinage(.limit = 5)), \"s\")", "unknown"},
    {"sv_claim_fate(\"c\", sv_fates_of(pong_hau_ki()), sv_start(pong_hau_ki()), SV_LEFT, SV_WIN, "
     "\"s\")",
     "fails"},
    {"sv_claim_no_weights(\"c\", sv_find_measure(nim(), NULL), \"s\")", "fails"},
    {"sv_claim_falls(\"c\", sv_find_measure(hydra(.nodes = 5), NULL, \"nodes\").best.swept, \"s\")",
     "unknown"},
    {"sv_claim_falls(\"c\", sv_find_measure(sv_at(nim(), \"2\"), NULL).best.retest, \"s\")",
     "unknown"},
};

TEST_ROWS(claims_about_levels_have_the_status_that_they_earned, claims)
{
    put_file("doc.md", textf(USES CELL("%s;"), claims[_i][0]));
    expect(strcmp(claims[_i][1], "holds") != 0, "selvage build doc.md --draft");
    ck_assert_str_eq(claim_member("c", "status"), claims[_i][1]);
}

TEST(a_claim_states_the_limit_that_it_met)
{
    built(USES CELL(
        "sv_claim_falls(\"c\", sv_sweep(sylver_coinage(.limit = 5), NULL), \"s\");\n"
        "sv_for_all_positions(\"d\", s, sylver_coinage(.limit = 6), s.at != NULL, \"s\");\n"
        "sv_claim_falls(\"e\", sv_sweep(sv_at(sylver_coinage(), \"3,5\"), NULL), \"s\");"));
    assert_has(claim_member("c", "range"), "moves beyond 5 left out");
    assert_has(claim_member("d", "range"), "moves beyond 6 left out");
    assert_lacks(claim_member("e", "range"), "left out");
}

TEST(an_oversized_natural_stops_the_build)
{
    put_file("doc.md", USES CELL("sv_sweep(hydra(.nodes = 6), SV_MEASURE(hydra, hydra_natural));"));
    assert_has(expect(3, "selvage build doc.md").err, "too large");
}

TEST(ordinals_are_set_as_math)
{
    assert_has(built("`{c} sv_ordinal_of(\"w^(w+1)*2\")` and $x < `{c} SV_OMEGA`n$\n"),
               "$`\\omega^{\\omega + 1} \\cdot 2`$ and $x < {\\omega}n$");
    assert_has(typeset("doc"), "ω");
}

TEST(the_table_of_levels_has_every_game_with_a_measure)
{
    const char *table = strstr(file_text(textf("%s/reports/termination.md", g_getenv("TREE"))),
                               "Every shipped game");
    g_auto(GStrv) games = g_strsplit(expect(0, "selvage games --json").out, "\n", 0);
    for (char **game = games; **game; game++)
        if (strcmp(member(parsed(*game), "measures"), "[]") != 0)
            assert_has(table, textf("\n| %s", member(parsed(*game), "name")));
}
