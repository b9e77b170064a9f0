/* Times selvage as a user runs it, beside its peers on the same work, and checks the answers.
 * Usage: run-bench PATH-OF-SELVAGE, from the top of the source tree. Exits 1 if a goal is missed.
 */
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <glib.h>

#include "bench/spin.h"
#include "bench/writeups.h"
#include "bench/yardstick.h"

enum { RUNS = 3 };

typedef struct {
    double seconds;
    long megabytes;
    char *printed;
} timing;

static timing run_once(const char *command)
{
    gint64 began = g_get_monotonic_time();
    pid_t child = fork();
    if (child == 0) {
        dup2(open("printed", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "bench: this failed: %s\n", command);
        exit(2);
    }
    timing t = {(double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC, usage.ru_maxrss >> 10};
    g_file_get_contents("printed", &t.printed, NULL, NULL);
    return t;
}

/* The first run, which may compile the game, does not count. */
static timing best_after(const char *before, const char *command)
{
    timing best = run_once(command);
    best.seconds = G_MAXDOUBLE;
    for (int i = 0; i < RUNS; i++) {
        if (before)
            g_free(run_once(before).printed);
        timing t = run_once(command);
        g_free(t.printed);
        best.megabytes = t.megabytes;
        best.seconds = MIN(best.seconds, t.seconds);
    }
    return best;
}

static timing best_of(const char *command)
{
    return best_after(NULL, command);
}

static long number_in(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *digits =
        g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    return digits ? strtol(digits, NULL, 10) : -1;
}

static void print_row(const char *work, timing own, const timing *peer, double goal)
{
    printf("%-44s %7.3f %5ld", work, own.seconds, own.megabytes);
    if (peer)
        printf(" %7.3f %5.0ld %7.2fx", peer->seconds, peer->megabytes, peer->seconds / own.seconds);
    if (peer && goal > 0)
        printf("  goal %.4gx %s", goal, peer->seconds / own.seconds >= goal ? "met" : "MISSED");
    printf("\n");
    fflush(stdout);
}

typedef struct {
    const char *work, *operands;
    int squares, pieces; /* no pieces for every strip */
    double goal;
} sweep;

static timing time_spin(const sweep *s)
{
    FILE *model = fopen("model.pml", "w");
    write_spin_model(model, s->squares, s->pieces);
    fclose(model);
    g_free(run_once("spin -a model.pml && gcc -O3 -march=native -w -DSAFETY -DNOREDUCE "
                    "-DNOBOUNDCHECK -DNOFAIR -DNOCOMP -DSFH pan.c -o pan")
               .printed);
    return best_of(s->pieces ? "./pan -n -E -m1000 -w24" : "./pan -n -E -m1000 -w10");
}

/* Spin counts one state before the first position, and two transitions besides one for each strip.
 */
static bool compare_sweep(const sweep *s)
{
    timing spin = time_spin(s);
    long positions = s->pieces ? number_in(spin.printed, "(\\d+) states, stored") - 1
                               : number_in(spin.printed, "(\\d+) transitions") - 2;
    bool met = true;
    for (int plain = 0; plain < 2; plain++) {
        g_autofree char *command = g_strdup_printf(
            "\"$SELVAGE\" sweep %s %s --json",
            plain ? "\"$TREE/tests/bench/plain-toads.md\"" : "toads-and-frogs", s->operands);
        timing own = best_of(command);
        if (number_in(spin.printed, "errors: (\\d+)") != 0 ||
            number_in(own.printed, "\"positions\":(\\d+)") != positions) {
            fprintf(stderr, "bench: the answers differ:\n%s%s", spin.printed, own.printed);
            exit(2);
        }
        print_row(plain ? "  the same, on a plain array" : s->work, own, &spin,
                  plain ? 0 : s->goal);
        met &= plain || spin.seconds / own.seconds >= s->goal;
        g_free(own.printed);
    }
    g_free(spin.printed);
    return met;
}

/* A peer that is not packaged was timed on another machine, where the yardstick took so long. Its
 * time here is estimated in proportion, and its memory is as it was there. */
#define YARDSTICK_THERE 0.76

typedef struct {
    const char *heading; /* where a new peer begins */
    const char *work, *query, *answer;
    timing there;
    double goal;
    const char *before; /* each run, and not timed */
} estimated;

#define FORGET "rm -rf .selvage reports figures"

static const estimated estimates[] = {
    {"CGSuite, estimated",
     "Values of all 3^14 strips",
     "value toads-and-frogs --all -P squares=14",
     "4,782,969 positions",
     {6.29, 496},
     1},
    {NULL, "Value of TTTTT......FFFFF", "value toads-and-frogs TTTTT......FFFFF", "0\n", {2.29}, 1},
    {NULL, "Domineering 5x6", "value domineering 5x6", "-3/2\n", {5.87}, 1},
    {NULL, "+-1 +-2 ... +-20", "simplify \"$(seq -f +-%g 20)\"", "{210|208||206|204|||", {2.33}, 1},
    {"PRISM -exact, estimated",
     "Coin game, 100 flips",
     "odds coin-flips",
     " 811698796376000066208208781649/",
     {46},
     1000},
    {"OpenSpiel, estimated",
     "Search Connect Four, 300,000 iterations",
     "search connect-four --iterations 300000",
     "picks 4",
     {1.69},
     5},
    {NULL,
     "Search tic-tac-toe, 1,000,000 iterations",
     "search tic-tac-toe --iterations 1000000",
     "picks 5",
     {0.74},
     2},
    {"knitr with pandoc, estimated",
     "A page with a cell and a graph, from nothing",
     "build page.md",
     "no claims",
     {0.40},
     2,
     FORGET},
    {NULL,
     "  after a prose edit",
     "build page.md",
     "no claims",
     {0.34},
     15,
     "sed -i '2i More.' page.md"},
    {NULL, "  after no change", "build page.md", "no claims", {0.34}, 15},
    {"noweb, estimated",
     "Weave 20,000 chunks as LaTeX",
     "build chunks.md --to tex",
     "no claims",
     {0.80},
     2,
     FORGET},
    {NULL,
     "Tangle them",
     "tangle chunks.md && tail -n 3 all.c",
     "19999 * 4",
     {0.085},
     0.5,
     "rm all.c"},
    {"the yardstick itself",
     "Coin game, 2000 flips, p = 3/5",
     "odds coin-flips -P flips=2000 -P p=3/5",
     "about 1.0000000000",
     {YARDSTICK_THERE, 10},
     1 / 1.5},
    {NULL,
     "Pig to 60, exact",
     "odds pig -P goal=60",
     " 5437881587919567702574591174122246",
     {YARDSTICK_THERE},
     1 / 5.0},
    {NULL,
     "Pig to 100, 30 digits",
     "odds pig --digits 30",
     "between 0.5305927252",
     {YARDSTICK_THERE},
     1 / 5.0},
};

static bool compare_by_yardstick(void)
{
    double yardstick = G_MAXDOUBLE;
    for (int i = 0; i < RUNS; i++) {
        gint64 began = g_get_monotonic_time();
        run_yardstick();
        double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
        yardstick = MIN(yardstick, seconds);
    }
    printf("\nThe yardstick takes %.3f s.\n", yardstick);
    bool met = true;
    for (const estimated *row = estimates; row < estimates + G_N_ELEMENTS(estimates); row++) {
        g_autofree char *command = g_strconcat("\"$SELVAGE\" ", row->query, NULL);
        timing own = best_after(row->before, command), peer = row->there;
        if (!strstr(own.printed, row->answer)) {
            fprintf(stderr, "bench: %s gave %.200s\n", row->work, own.printed);
            exit(2);
        }
        if (row->heading)
            printf("\nAgainst %s:\n", row->heading);
        peer.seconds *= yardstick / YARDSTICK_THERE;
        print_row(row->work, own, &peer, row->goal);
        met &= peer.seconds / own.seconds >= row->goal;
        g_free(own.printed);
    }
    return met;
}

int main(int count, char **words)
{
    static const sweep sweeps[] = {
        {"Sweep all 3^15 Toads and Frogs strips", "-P squares=15", 15, 0, 2},
        {"Sweep from TTTTTT.....FFFFFF", "TTTTTT.....FFFFFF", 17, 6, 2},
    };
    static const char *const alone[][2] = {
        {"Sweep Cutcake from 6x6", "\"$SELVAGE\" sweep cutcake 6x6"},
        {"Sweep Sylver Coinage to 32 (ordinals)", "\"$SELVAGE\" sweep sylver-coinage -P limit=32"},
        {"Sweep hydras of 16 nodes (ordinals)", "\"$SELVAGE\" sweep hydra -P nodes=16"},
        {"Find weights on 3^14 strips, retest on 3^15",
         "\"$SELVAGE\" find toads-and-frogs -P squares=14"},
        {"Find weights for Sylver Coinage to 24", "\"$SELVAGE\" find sylver-coinage"},
        {"Ranks of all 3^14 strips", "\"$SELVAGE\" rank toads-and-frogs -P squares=14"},
        {"Simulate 100,000 games of Pig", "\"$SELVAGE\" simulate pig --games 100000"},
        {"Coin game, 30 flips, as a formula",
         "\"$SELVAGE\" odds coin-flips -P flips=30 --symbol p"},
        {"Build every writeup, from nothing", FORGET " && \"$SELVAGE\" build \"$TREE\"/lit/*.md"},
        {"  after no change", "\"$SELVAGE\" build \"$TREE\"/lit/*.md"},
    };
    if (count != 2) {
        fputs("usage: run-bench PATH-OF-SELVAGE\n", stderr);
        return 2;
    }
    g_autofree char *tree = g_get_current_dir();
    g_autofree char *selvage = g_canonicalize_filename(words[1], NULL);
    g_autofree char *folder = g_dir_make_tmp("selvage-bench-XXXXXX", NULL);
    if (!folder || chdir(folder) != 0)
        return 2;
    write_writeups();
    g_setenv("TREE", tree, true);
    g_setenv("SELVAGE", selvage, true);
    g_setenv("XDG_CACHE_HOME", folder, true);
    printf("%-44s %7s %5s %7s %5s %7s\nAgainst Spin:\n", "", "seconds", "MB", "peer", "MB",
           "ratio");
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(sweeps); i++)
        met &= compare_sweep(&sweeps[i]);
    met &= compare_by_yardstick();
    printf("\nWith no peer:\n");
    for (size_t i = 0; i < G_N_ELEMENTS(alone); i++) {
        timing own = best_of(alone[i][1]);
        print_row(alone[i][0], own, NULL, 0);
        g_free(own.printed);
    }
    g_spawn_sync(NULL, (char *[]){"rm", "-rf", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                 NULL, NULL, NULL, NULL);
    return !met;
}
