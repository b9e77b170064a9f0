/* selvage games, odds, sweep, moves and tree, on the shipped games and on an author's. */
#include "harness.h"

static const struct {
    const char *command;
    int status;
    const char *members[6][2];
} answers[] = {
    /* From Josh Silverman's solution of the puzzle (joshmaxsilverman.github.io, 2020-02-21). */
    {"odds coin-flips",
     0,
     {{"exact", "811698796376000066208208781649/1267650600228229401496703205376"},
      {"actions.0.best", "true"},
      {"actions.1.best", "true"}}},
    /* With two flips left: A gives p p + (1 - p) / 2, and B gives 1/2. */
    {"odds coin-flips 2,0 -P p=0.6 --digits 1",
     0,
     {{"exact", "14/25"},
      {"lower", "0.5"},
      {"upper", "0.6"},
      {"actions.1",
       "{\"action\":\"B\",\"exact\":\"1/2\",\"lower\":\"0.5\",\"upper\":\"0.5\",\"best\":false}"}}},
    {"odds coin-flips -P flips=0", 0, {{"exact", "0"}, {"actions", "[]"}}},
    /* By the nim-sum. */
    {"odds nim 1,2,3", 0, {{"exact", "0"}}},
    {"odds nim 3,4,5",
     0,
     {{"exact", "1"}, {"actions.1.action", "1,4,5"}, {"actions.1.best", "true"}}},
    {"sweep nim",
     0,
     {{"holds", "true"},
      {"positions", "343"},
      {"moves", "{\"left\":3087,\"right\":3087}"},
      {"counterexample", "null"},
      {"fall.greatest", "6"}}},
    /* 3^n strips, and (4n - 5) 3^(n - 3) moves. */
    {"sweep toads-and-frogs -Psquares=12 -j3",
     0,
     {{"positions", "531441"}, {"moves.left", "846369"}, {"moves.right", "846369"}}},
    {"sweep toads-and-frogs -P squares=2 --measure toads-only",
     1,
     {{"holds", "false"},
      {"counterexample",
       "{\"player\":\"right\",\"from\":\".F\",\"to\":\"F.\",\"before\":\"0\",\"after\":\"0\"}"}}},
    {"sweep toads-and-frogs -P squares=1", 1, {{"holds", "false"}, {"status", "unknown"}}},
    /* The partitions of 5, each with one cut for each way to split a distinct part. */
    {"sweep cutcake 1×5", 0, {{"positions", "7"}, {"moves", "{\"left\":9,\"right\":0}"}}},
    {"sweep cutcake '1x1 + 2x3' --measure pieces",
     1,
     {{"counterexample.from", "2x3+1x1"},
      {"counterexample.to", "2x2+2x1+1x1"},
      {"counterexample.after", "3"}}},
    /* Coin A cannot show tails: three scores after one flip, and six after two. */
    {"sweep coin-flips -P flips=2 -P p=1", 0, {{"positions", "10"}, {"moves.left", "12"}}},
    {"moves toads-and-frogs TF.",
     0,
     {{"player", "left"},
      {"to", ".FT"},
      {"measures", "{\"distance\":\"1\",\"toads-only\":\"0\"}"}}},
    {"moves toads-and-frogs 'F^30 T.'", 0, {{"to", "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFF.T"}}},
};

TEST_ROWS(queries_answer_in_json, answers)
{
    assert_answers(answers[_i].command, answers[_i].status, answers[_i].members);
}

TEST(games_lists_parameters_and_measures)
{
    const char *list = expect(0, "selvage games").out;
    assert_has(list, "coin-flips\n  parameters: flips=100 (0 to 1000000), p=1/2 (0 to 1)\n  "
                     "measures: flips-left\n");
    assert_has(list, "cutcake\n  measures: cells-less-pieces, cells, pieces\n");
}

TEST(the_shipped_strip_plays_as_a_plain_array_does)
{
    put_file(
        "doc.md",
        textf("---\nuses: [toads-and-frogs, '%s/tests/bench/plain-toads.md']\n---\n%s",
              g_getenv("TREE"),
              DEFINE("static bool agree(sv_position s)\n{\n"
                     "sv_position t = sv_at(plain_toads(), sv_position_text(s));\n"
                     "bool all = sv_equal(sv_measure_at(s, NULL), sv_measure_at(t, NULL));\n"
                     "for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {\n"
                     "sv_positions a = sv_successors(s, who), b = sv_successors(t, who);\nlong "
                     "shared = 0;\n"
                     "for (long i = 0; i < a.count; i++) for (long j = 0; j < b.count; j++)\n"
                     "shared += !strcmp(sv_position_text(a.at[i]), sv_position_text(b.at[j]));\n"
                     "all &= shared == a.count && shared == b.count;\n}\nreturn all;\n}")
                  CELL("sv_for_all_positions(\"same\", s, toads_and_frogs(.squares = 8), agree(s), "
                       "\"s\");")));
    expect(0, "selvage build doc.md");
    ck_assert_str_eq(claim_member("same", "count"), "6561");
}

#define PAYING(name, amount)                                                                    \
    "static void " #name "_play(const " #name "_rules *r, const position *s, sv_out *out)\n"    \
    "{ if (s->n) sv_payoff(out, " amount "); else for (int i = 0; i < 3; i++) sv_outcome(out, " \
    "sv_ratio(1, 3), &(position){1 + i / 2}); }\n"                                              \
    "SV_GAME(" #name ", position, .play = " #name "_play, .fields = 1);\n"
#define TWO_GAMES                                                                                 \
    DEFINE("#include \"amount.h\"\ntypedef struct { int n; } position;\n" PAYING(first, "AMOUNT") \
               PAYING(second_one, "7"))

static const char *odds_of(const char *game)
{
    return member(parsed(expect(0, textf("selvage odds %s 0 --json", game)).out), "exact");
}

TEST(a_query_takes_an_authors_game_and_is_never_stale)
{
    put_file("sub/doc.md", TWO_GAMES);
    put_file("sub/amount.h", "#define AMOUNT 1\n");
    assert_has(expect(2, "selvage odds sub/doc.md 0").err, "defines first, second-one");
    ck_assert_str_eq(odds_of("sub/doc.md:second-one"), "7");
    ck_assert_str_eq(odds_of("sub/doc.md:first"), "1");
    expect(
        0,
        "touch -r sub/amount.h stamp && sed -i s/1/2/ sub/amount.h && touch -r stamp sub/amount.h");
    ck_assert_str_eq(odds_of("sub/doc.md:first"), "2");
    expect(0, "sed -i 's/(out, 7)/(out, 8)/' sub/doc.md");
    ck_assert_str_eq(odds_of("sub/doc.md:second-one"), "8");
    assert_has(expect(0, "selvage moves sub/doc.md:first 0").out,
               "chance with probability 2/3  to 1\n");
}

TEST(a_game_is_compiled_once_and_needs_no_cache)
{
    put_file("cc", "#!/bin/sh\necho >> calls\nexec gcc \"$@\"\n");
    expect(0, "chmod +x cc && export SELVAGE_CC=./cc && selvage sweep nim && sed -i d calls && "
              "selvage sweep nim -P size=2");
    ck_assert_uint_le(strlen(file_text("calls")), g_getenv("SELVAGE_CFLAGS") ? 1 : 0);
    expect(0, "XDG_CACHE_HOME=/dev/null/none selvage sweep nim");
}

TEST(a_successor_that_does_not_fit_is_an_error)
{
    assert_has(expect(3, "selvage sweep cutcake $(printf '1x1+%.0s' {1..99})1x2").err,
               "does not fit");
}

TEST(a_tree_merges_positions_and_marks_players_best_moves_and_cuts)
{
    expect(0, "for type in dot svg pdf png; do selvage tree nim 1,1,1 -o t.$type || exit; done; "
              "selvage tree nim 1,2 --depth 1 -o cut.dot");
    ck_assert_str_eq(
        expect(0,
               "grep -c 'label=\"[01],' t.dot; grep -c -- '->' t.dot; grep -c style=dashed t.dot")
            .out,
        "8\n24\n12\n");
    /* A move wins when it leaves an even number of counters: three from the top, and the last
     * three. */
    ck_assert_str_eq(expect(0, "grep -c penwidth=2 t.dot").out, "12\n");
    ck_assert_str_eq(expect(0, "grep -c 'rounded,dashed' cut.dot").out, "3\n");
    assert_has(file_text("t.svg"), "<svg");
    ck_assert(g_str_has_prefix(file_text("t.pdf"), "%PDF") &&
              g_str_has_prefix(file_text("t.png"), "\x89PNG"));
    assert_has(expect(0, "selvage tree coin-flips 1,0 -P p=1/3 -o c.dot && cat c.dot").out,
               "label=\" 2/3\"");
    assert_has(expect(0, "selvage tree coin-flips -P flips=5000 -o big.dot").err,
               "best moves are not marked");
}
