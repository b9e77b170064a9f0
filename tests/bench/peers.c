#include "bench/peers.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench/spin.h"
#include "bench/timing.h"

enum { RUNS = 5, PEER_RUNS = 3 };

/* A peer that is not at hand was timed on another machine, where the yardstick took so long. Its
 * time here is estimated in proportion, and its memory is as it was there. */
#define YARDSTICK_THERE 0.76

typedef struct {
    const char *work, *command;
    double goal;         /* the least ratio of the peer's time to ours */
    double memory_share; /* the most of the peer's memory */
    const char *before;  /* each run, and not timed */
} task;

static timing yardstick;
static bool has_missed;

static void print_goal(const char *goal, bool is_met)
{
    printf("  %s %s", goal, is_met ? "met" : "MISSED");
    has_missed |= !is_met;
}

static void compare(task t, timing peer, const char *answer)
{
    timing own = best_of(RUNS, t.before, textf("selvage %s", t.command));
    expect_answer(t.work, own.printed, answer);
    double ratio = peer.seconds / own.seconds, most = t.memory_share * (double)peer.megabytes;
    printf("%-46s %7.3f %5ld %7.3f %5.0ld %8.2fx", t.work, own.seconds, own.megabytes, peer.seconds,
           peer.megabytes, ratio);
    if (t.goal > 0)
        print_goal(textf("%.4gx", t.goal), ratio >= t.goal);
    if (most > 0)
        print_goal(textf("%.0f MB", most), (double)own.megabytes <= most);
    printf("\n");
}

static timing estimated(timing there)
{
    return (timing){there.seconds * yardstick.seconds / YARDSTICK_THERE, there.megabytes};
}

/* With no pieces, every strip. Spin counts one state before the first position, and two transitions
 * besides one for each strip. */
static void compare_sweep(task t, int squares, int pieces)
{
    FILE *model = fopen("model.pml", "w");
    write_spin_model(model, squares, pieces);
    fclose(model);
    run_once("spin -a model.pml && gcc -O3 -march=native -w -DSAFETY -DNOREDUCE -DNOBOUNDCHECK "
             "-DNOFAIR -DNOCOMP -DSFH pan.c -o pan");
    timing spin = best_of(PEER_RUNS, NULL, textf("./pan -n -E -m1000 -w%d", pieces ? 24 : 10));
    expect_answer("Spin", spin.printed, "errors: 0");
    const char *counted =
        found_in(spin.printed, pieces ? "(\\d+) states, stored" : "(\\d+) transitions");
    const char *answer = textf("\"positions\":%ld,", strtol(counted, NULL, 10) - (pieces ? 1 : 2));
    const char *operands = t.command;
    t.command = textf("sweep toads-and-frogs %s --json", operands);
    compare(t, spin, answer);
    compare(
        (task){"  the same, on a plain array", textf("sweep plain-toads.md %s --json", operands)},
        spin, answer);
}

static void against_spin(void)
{
    printf("\nSpin:\n");
    compare_sweep((task){"Sweep all 3^15 Toads and Frogs strips", "-P squares=15", 4}, 15, 0);
    compare_sweep((task){"Sweep from TTTTTT.....FFFFFF", "TTTTTT.....FFFFFF", 5, 1 / 3.0}, 17, 6);
}

static void against_the_yardstick(void)
{
    printf("\nThe yardstick:\n");
    compare((task){"Coin game, 2000 flips, p = 3/5",
                   "odds coin-flips -P flips=2000 -P p=3/5 --json", 1 / 1.5,
                   300.0 / (double)yardstick.megabytes},
            yardstick, yardstick.printed);
    compare((task){"Pig to 60, exact", "odds pig -P goal=60", 1 / 5.0}, yardstick,
            " 5437881587919567702574591174122246");
    compare((task){"Pig to 100, 30 digits", "odds pig --digits 30", 1 / 5.0}, yardstick,
            "between 0.5305927252");
    printf("\nPRISM -exact, ESTIMATED:\n");
    compare((task){"Coin game, 100 flips", "odds coin-flips", 1000}, estimated((timing){46}),
            " 811698796376000066208208781649/");
}

/* A driver prints the seconds that its work took, without starting up, and then its answer. */
typedef struct {
    task own;
    const char *operands, *answer_there;
    timing there;
} driven;

static void against_a_driver(const char *peer, const char *variable, const char *compile,
                             const char *driver, const driven *rows)
{
    const char *named = g_getenv(variable);
    if (named && *named) {
        printf("\n%s:\n", peer);
        run_once(compile);
    } else {
        printf("\n%s, ESTIMATED, since %s is not set:\n", peer, variable);
    }
    for (const driven *row = rows; row->operands; row++) {
        timing best = estimated(row->there);
        const char *answer = row->answer_there;
        for (int i = 0; named && *named && i < PEER_RUNS; i++) {
            timing t = run_once(textf("%s %s", driver, row->operands));
            t.seconds = g_ascii_strtod(t.printed, NULL);
            best = i == 0 || t.seconds < best.seconds ? t : best;
            answer = found_in(t.printed, " (.*)");
        }
        compare(row->own, best, answer);
    }
}

static const driven values[] = {
    {{"Values of all 3^14 strips", "value toads-and-frogs --all -P squares=14 --json", 3, 0.5},
     "strips",
     "\"distinct\":78949,\"numbers\":2905873",
     {6.29, 496}},
    {{"Value of TTTTT......FFFFF", "value toads-and-frogs TTTTT......FFFFF --json", 3},
     "strip",
     "\"value\":\"0\"",
     {2.29}},
    {{"Domineering 5x6", "value domineering 5x6 --json", 3},
     "domineering",
     "\"value\":\"-3/2\"",
     {5.87}},
    {{"+-1 +-2 ... +-20", "simplify \"$(seq -f +-%g 20)\" --json", 20},
     "switches",
     "{210|208||206|204|||",
     {2.33}},
    {{0}},
};

static const driven searches[] = {
    {{"Search Connect Four, 300,000 iterations",
      "search connect-four --iterations 300000 -j 1 --json", 5},
     "connect_four 300000",
     "\"move\":\"4\"",
     {1.69}},
    {{"Search tic-tac-toe, 1,000,000 iterations",
      "search tic-tac-toe --iterations 1000000 -j 1 --json", 2},
     "tic_tac_toe 1000000",
     "\"move\":\"5\"",
     {0.74}},
    {{0}},
};

static void against_knitr(void)
{
    static const char knit[] =
        "Rscript -e 'invisible(knitr::knit(\"knitted.Rmd\", quiet = TRUE))' 2> knitting "
        "&& pandoc -s knitted.md -o knitted.tex && cat knitted.tex";
    static const char build[] = "build page.md && cat reports/page.tex";
    static const task tasks[] = {
        {"A page with a cell and a graph, from nothing", build, 2, 0, FORGET " cache"},
        {"  after a prose edit", build, 15, 0, "sed -i '5i More.' page.md knitted.Rmd"},
        {"  after no change", build, 15},
    };
    printf("\nknitr with pandoc:\n");
    for (const task *t = tasks; t < tasks + G_N_ELEMENTS(tasks); t++) {
        timing knitr = best_of(PEER_RUNS, t->before, knit);
        compare(*t, knitr, found_in(knitr.printed, "There are (\\d+)"));
    }
}

static void against_noweb(void)
{
    printf("\nnoweb:\n");
    timing woven = best_of(PEER_RUNS, NULL, "noweave chunks.nw > chunks.tex");
    compare((task){"Weave 20,000 chunks as LaTeX", "build chunks.md --to tex", 2, 0, FORGET}, woven,
            "no claims");
    run_once("for woven in chunks.tex reports/chunks.tex; do "
             "[ $(grep -o 'takes a total' $woven | wc -l) = 60000 ] || exit; done");
    timing tangled = best_of(PEER_RUNS, NULL, "notangle -Rall.c chunks.nw > noweb.c");
    compare((task){"Tangle them", "tangle --no-line chunks.md", 0.5, 0, "rm -f all.c"}, tangled,
            "");
    run_once("cmp all.c noweb.c");
}

bool compare_with_peers(void)
{
    yardstick = best_of(RUNS, NULL, "\"$BENCH\" yardstick");
    printf("%-46s %7s %5s %7s %5s %9s  goals\n", "", "seconds", "MB", "peer", "MB", "ratio");
    against_spin();
    against_the_yardstick();
    against_a_driver("CGSuite", "CGSUITE", "javac -d . Values.java",
                     "java -Xss64m -cp \".:$CGSUITE\" Values", values);
    against_a_driver("OpenSpiel", "OPENSPIEL",
                     "g++ -std=c++20 -O3 -DNDEBUG -I\"$OPENSPIEL\" "
                     "-I\"$OPENSPIEL/open_spiel/abseil-cpp\" search.cc -o search "
                     "-L\"$OPENSPIEL/build\" -Wl,-rpath,\"$OPENSPIEL/build\" "
                     "-Wl,--copy-dt-needed-entries -lopen_spiel",
                     "./search", searches);
    against_knitr();
    against_noweb();
    return !has_missed;
}
