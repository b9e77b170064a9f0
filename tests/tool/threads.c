/* Work that is large enough to take a second thread gives the same answer with any -j. The thread
 * sanitizer runs this file. */
#include "harness.h"

/* Layers of 300 positions, until a move from layer `jump` skips one, or goes back. */
static const char ladder[] = "---\ngames:\n  ladder: {jump: 1000, by: 2}\n---\n" DEFINE(
    "typedef struct { int layer, place; } position;\n"
    "static void play(const rules *r, const position *s, sv_out *out)\n{\n"
    "    if (s->layer >= 330) { sv_payoff(out, sv_ratio(s->place % 7 - 1, 5)); return; }\n"
    "    for (int a = 1; a <= 2; a++) {\n"
    "        int step = s->layer == r->jump && s->place == 5 && a == 2 ? r->by : 1;\n"
    "        sv_action(out, s->layer % 3 ? SV_LEFT : SV_RIGHT, a);\n"
    "        sv_outcome(out, sv_ratio(a, 1009), &(position){s->layer + step, (s->place * 3 + a) % "
    "300});\n"
    "        sv_outcome(out, sv_not(sv_ratio(a, 1009)), &(position){s->layer + 1, (s->place + 1) % "
    "300});\n"
    "    }\n}\n"
    "SV_GAME(ladder, position, .play = play, .fields = 2);");

/* Its rules use values, and a static buffer, while the values of its own positions are being found.
 */
static const char meddler[] =
    DEFINE("typedef struct { int a, b; } position;\nstatic position next;\n"
           "static void moves(const rules *r, const position *s, sv_player who, sv_out *out)\n{\n"
           "    int step = s->a % 50 ? 1 : 1 + sv_nim_value(sv_sum(sv_nimber(s->b), "
           "sv_text(\"{%d|-%d}+{%d|-%d}\", s->b, s->b, s->b, s->b))) % 2;\n"
           "    next = (position){s->a - (who == SV_LEFT) * step, s->b - (who == SV_RIGHT)};\n"
           "    if (next.a >= 0 && next.b >= 0) sv_move(out, &next);\n}\n"
           "SV_GAME(meddler, position, .moves = moves, .fields = 2);");

static const char *const queries[][2] = {
    {"odds coin-flips -P flips=420 -P p=3/5", "\"positions\":354060"},
    {"odds ladder.md 0,0", "\"exact\""},
    {"odds ladder.md 0,0 -P jump=250", "\"exact\""},
    {"odds ladder.md 0,0 -P jump=325 -P by=-1 --digits 9", "\"lower\""},
    {"sweep toads-and-frogs TTTTT....FFFFF", "\"holds\":true"},
    {"sweep cutcake 5x5", "\"positions\":18685"},
    {"sweep hydra -P nodes=13", "\"holds\":true"},
    {"value toads-and-frogs --all -P squares=11", "\"distinct\":4272"},
    {"value domineering 4x5", "\"value\":\"1\""},
    {"value meddler.md 200,150", "\"value\""},
    {"simulate pig -P goal=10 --games 10000", "\"mean\""},
};

TEST_ROWS(an_answer_is_the_same_with_any_number_of_processors, queries)
{
    put_file("ladder.md", ladder);
    put_file("meddler.md", meddler);
    const char *alone = expect(0, textf("selvage %s --json -j 1", queries[_i][0])).out;
    assert_has(alone, queries[_i][1]);
    for (int jobs = 2; jobs <= 3; jobs++) {
        outcome shared = expect(0, textf("selvage %s --json -j %d", queries[_i][0], jobs));
        ck_assert_str_eq(shared.err, "");
        ck_assert_msg(strcmp(shared.out, alone) == 0, "%.900s\nis not\n%.900s", shared.out, alone);
    }
}
