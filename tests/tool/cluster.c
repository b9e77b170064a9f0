/* Several ranks on this machine, under Open MPI. */
#include "harness.h"

#define MPIRUN "mpirun -n 3"

/* The measure fails at one position, and the rules do something else at another. Both lie in tasks
 * of the second rank. */
static const char counter[] = "---\ngames:\n  counter: {bad: -1, odd: -1, how: 0}\n---\n" DEFINE(
    "#include <signal.h>\n#include <unistd.h>\ntypedef struct { int n; } position;\n"
    "static void moves(const rules *r, const position *s, sv_out *out)\n{\n"
    "    if (s->n == r->odd && r->how == 0) sv_too_large(out);\n"
    "    if (s->n == r->odd && r->how == 1) kill(getppid(), SIGKILL);\n"
    "    if (s->n) sv_move(out, &(position){s->n - (s->n != r->bad)});\n}\n"
    "static long size(const rules *r, const position *s) { return s->n; }\n"
    "static sv_range range(const rules *r) { return sv_fields(position, {0, 999999}); }\n"
    "SV_GAME(counter, position, .impartial = moves, .range = range, SV_MEASURES(size));");

static void prepare(void)
{
    allow_ranks();
    put_file("counter.md", counter);
}

static const struct {
    const char *query;
    int status;
} queries[] = {
    {"sweep toads-and-frogs -P squares=12", 0},
    {"sweep counter.md -P bad=300000 --json", 1},
    {"sweep counter.md -P odd=300000", 3},
    {"sweep \"$TREE/tests/bench/balls.md\" -P kinds=9 -P most=3", 0},
    {"sweep cutcake 4x4", 0},
    {"simulate pig -P goal=10 --games 30000 --json", 0},
    {"sweep nim -P heeps=2", 2},
};

TEST_ROWS(ranks_give_the_answer_of_one_process_once, queries)
{
    prepare();
    outcome alone = expect(queries[_i].status, textf("selvage %s -j 1", queries[_i].query));
    outcome shared = expect(queries[_i].status, textf(MPIRUN " selvage %s", queries[_i].query));
    ck_assert_str_eq(shared.out, alone.out);
    assert_has(shared.err, alone.err);
    if (*alone.err)
        assert_lacks(strstr(shared.err, alone.err) + 1, alone.err);
}

TEST(a_lost_rank_is_a_failure)
{
    prepare();
    outcome lost = expect(3, MPIRUN " selvage sweep counter.md -P odd=300000 -P how=1");
    assert_lacks(lost.out, "holds");
    assert_has(lost.err, "rank 1 failed");
}

TEST(ranks_with_different_work_are_refused)
{
    prepare();
    outcome mixed =
        expect(3, MPIRUN " selvage sweep counter.md : -n 1 selvage sweep counter.md -P bad=5");
    assert_has(mixed.err, "not doing the same work");
}

#define SWEEPS(game) "---\nuses: [" game "]\nparams: {n: 12}\n---\n"

TEST(a_launched_build_gives_the_same_report_and_shares_its_cache)
{
    prepare();
    built(SWEEPS("toads-and-frogs, pig") CELL(
        "puts(\"once\");\nsv_game game = toads_and_frogs(.squares = sv_param_long(\"n\"));\n"
        "sv_claim_falls(\"a\", sv_sweep(game, NULL), \"s\");\nsv_claim_refuted(\"b\", "
        "sv_sweep(game, \"toads-only\"), \"s\");") "`{c} sv_simulate(pig(.goal = 9), .games = "
                                                   "20000).value`\n");
    assert_has(expect(0, "selvage build doc.md --out far --launcher '" MPIRUN
                         "' && diff -r reports far/reports && "
                         "selvage build doc.md --out far -v && ! ls -d far/.selvage/launch-*")
                   .err,
               "doc.md is unchanged");
}

static const struct {
    const char *launcher, *cell;
    int status;
    const char *cause;
} failures[] = {
    {"sh -c 'exit 0'", "", 3, "a rank was lost or never started"},
    {"sh -c '\"$@\"; exit 1' sh", "", 3, "a rank was lost or never started"},
    {MPIRUN, "fopen(\"out.txt\", \"w\");", 2, "every rank would write out.txt"},
    {MPIRUN, "system(\"true\");", 2, "cannot be launched"},
    {MPIRUN, "*(volatile int *)0 = 0;", 3, "doc.md:5: error: "},
};

TEST_ROWS(a_launched_build_that_goes_wrong_writes_nothing, failures)
{
    prepare();
    put_file("doc.md",
             textf(SWEEPS("nim") CELL("sv_sweep(nim(.size = 60), NULL);\n%s"), failures[_i].cell));
    outcome failed =
        expect(failures[_i].status, textf("selvage build doc.md --launcher %s",
                                          (char *)kept(g_shell_quote(failures[_i].launcher))));
    assert_has(failed.err, failures[_i].cause);
    ck_assert(!exists("reports") && !exists("out.txt"));
}
