/* selvage search and simulate, and the games that are shipped for them. */
#include "harness.h"

static const struct {
    const char *command;
    const char *members[4][2];
} answers[] = {
    {"search number-race 1 -P target=2 --iterations 1000 --seed 42", {{"move", "1"}}},
    {"search number-race 5 --iterations 500 --seed 123",
     {{"move", "2"}, {"moves.1.visits", "475"}}},
    {"search number-race 1r -P target=5 --iterations 1000 --seed 456",
     {{"move", "1"}, {"player", "right"}}},
    {"search tic-tac-toe XX_O_____ --seed 9000000000", {{"move", "3"}, {"player", "right"}}},
    {"search connect-four 445566 --iterations 50 --prove",
     {{"position", "445566"}, {"moves.0.move", "1"}}},
    {"search connect-four 41424 --seed -3", {{"move", "4"}}},
    {"search nim 1,2,4 --player right --prove", {{"move", "1,2,3"}, {"moves.3.proof", "win"}}},
    {"search pong-hau-ki --steps 1 --nodes 1 --iterations 7",
     {{"full", "true"}, {"cut_off", "7"}, {"nodes", "3"}}},
    {"odds tic-tac-toe", {{"exact", "1/2"}, {"positions", "5478"}}},
    {"odds connect-four 1212121", {{"exact", "1"}}},
    {"odds connect-four 12233434474", {{"exact", "1"}}},
    {"simulate nim 1,2 --best both --games 50", {{"mean", "1"}}},
    {"simulate coin-flips -P flips=7 --objective length", {{"mean", "7"}, {"low", "7"}}},
};

TEST_ROWS(samples_answer_in_json, answers)
{
    assert_answers(answers[_i].command, 0, answers[_i].members);
}

static const char *const refusals[][2] = {
    {"search nim 1 --iterations 0", "from 1 to"},
    {"search nim 0", "Left cannot move"},
    {"search number-race 10", "the game is over"},
    {"search number-race 12", "not a legal position"},
    {"search tic-tac-toe xx.......", "not a legal position"},
    {"search tic-tac-toe xxxoo.o..", "not a legal position"},
    {"search connect-four 1111111", "column 1 is full"},
    {"search connect-four 12121212", "after the game is won"},
    {"search connect-four 8", "from 1 to 7"},
    {"search nim 1 --c -1", "not negative"},
    {"search nim 1 --seed 1.5", "integer"},
    {"search tic-tac-toe --player right", "position says"},
    {"simulate nim 1 --confidence 95", "as 0.95 is"},
    {"simulate nim 1 --best me", "left, right or both"},
};

TEST_ROWS(what_cannot_be_sampled_says_why, refusals)
{
    assert_has(expect(2, textf("selvage %s", refusals[_i][0])).err, refusals[_i][1]);
}

#define USES "---\nuses: [coin-flips, connect-four, pong-hau-ki, nim]\n---\n"
#define COINS "sv_simulate(coin_flips(.flips = 1), .games = 400)"

static const char *const claims[][2] = {
    {"sv_claim_covers(\"c\", " COINS ", SV_HALF, \"s\")", "holds"},
    {"sv_claim_covers(\"c\", " COINS ", sv_ratio(2, 3), \"s\")", "fails"},
    {"sv_claim_covers(\"c\", " COINS ", sv_enclosure(SV_HALF, SV_ONE), \"s\")", "unknown"},
    {"sv_claim_covers(\"c\", " COINS ", sv_enclosure(sv_num(0), SV_HALF), \"s\")", "unknown"},
    {"sv_claim_estimate(\"c\", " COINS ", >, sv_ratio(1, 3), \"s\")", "holds"},
    {"sv_claim_estimate(\"c\", " COINS ", >, SV_HALF, \"s\")", "unknown"},
    {"sv_claim_estimate(\"c\", sv_simulate(pong_hau_ki(), .steps = 3), <, 1, \"s\")", "unknown"},
    {"sv_claim_move(\"c\", sv_search(sv_at(nim(), \"2\")), \"1\", \"s\")", "fails"},
    {"sv_claim_move(\"c\", sv_search(sv_at(nim(), \"2\"), .nodes = 1), \"0\", \"s\")", "unknown"},
};

TEST_ROWS(a_sample_is_never_called_more, claims)
{
    put_file("doc.md", textf(USES CELL("%s;"), claims[_i][0]));
    expect(strcmp(claims[_i][1], "holds") != 0, "selvage build doc.md --draft");
    ck_assert_str_eq(claim_member("c", "status"), claims[_i][1]);
    ck_assert_str_eq(claim_member("c", "evidence"), "sampled");
}

/* There are 4,263 boards after five moves. */
TEST(connect_four_boards_are_counted_and_read_back)
{
    built(USES CELL(
        "static sv_position level[2][30000] ;\nlong count = 1;\nlevel[0][0] = "
        "sv_start(connect_four());\n"
        "for (int ply = 0; ply < 5; ply++) {\n    long next = 0;\n"
        "    for (long i = 0; i < count; i++) {\n"
        "        sv_positions to = sv_successors(level[ply % 2][i], ply % 2);\n"
        "        for (long j = 0, k; j < to.count; j++) {\n"
        "            for (k = 0; k < next && level[1 - ply % 2][k].at != to.at[j].at;) k++;\n"
        "            level[1 - ply % 2][k] = to.at[j];\n            next += k == next;\n        "
        "}\n    }\n"
        "    count = next;\n}\nsv_claim(\"count\", count == 4263, \"s\");\n"
        "sv_for_all(\"read\", i, 0, count - 1, sv_same(level[1][i], sv_at(connect_four(), "
        "sv_position_text(level[1][i]))), \"s\");"));
}
