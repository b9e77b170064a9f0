#include "bench/wide.h"

#include <stdio.h>

#include "bench/timing.h"

enum { RUNS = 2 };

/* The size is $N in a command, and n in C. */
typedef struct {
    const char *work;
    int sizes[2];
    const char *query, *expression;
    const char *key; /* what precedes the expression's value in the query's JSON */
} engine;

#define CLOBBER "clobber.md -P rows=3 -P columns=$N"
#define BOARD "clobber(.rows = 3, .columns = n)"
#define RACE "race.md -P length=$N"
#define TRACK "race(.length = n)"

static const engine engines[] = {
    {"Sweep Clobber, 3 by N",
     {2, 5},
     "sweep " CLOBBER,
     "sv_sweep(" BOARD ", \"stones\").positions",
     "positions"},
    {"Sweep from the start, 2N by 3",
     {1, 3},
     "sweep clobber.md \"$(yes 'xox|oxo' | head -n $N | paste -sd '|')\"",
     "sv_sweep(sv_start(clobber(.rows = 2 * n)), \"stones\").positions",
     "positions"},
    {"Sweep balls in ordinals, up to N",
     {2, 7},
     "sweep balls.md -P kinds=6 -P most=$N",
     "sv_sweep(balls(.kinds = 6, .most = n), \"ordinal\").positions",
     "positions"},
    {"Rank Clobber, 3 by N", {2, 4}, "rank " CLOBBER, "sv_ranks_of(" BOARD ").longest", "longest"},
    {"Find weights, 3 by N",
     {2, 4},
     "find " CLOBBER " --retest rows=2,columns=$((2 * N - 1))",
     "sv_find_measure(" BOARD ", clobber(.rows = 2, .columns = 2 * n - 1)).best.measure.name",
     "measure"},
    {"Outcome of Clobber, 3 by N",
     {2, 6},
     "outcome " CLOBBER,
     "sv_fate_at(sv_fates_of(sv_start(" BOARD ")), sv_start(" BOARD "), SV_LEFT).word",
     "outcome"},
    {"Values of Clobber, 3 by N",
     {2, 4},
     "value " CLOBBER " --all",
     "sv_census_of(" BOARD ").distinct",
     "distinct"},
    {"A sum of N switches",
     {5, 22},
     "simplify \"$(seq -f +-%g $N)\"",
     "({ sv_value g = sv_value_of(0); while (n) g = sv_sum(g, sv_text(\"+-%ld\", n--)); "
     "sv_temperature(g); })",
     "temperature"},
    {"Odds of Clobber, 3 by N",
     {2, 6},
     "odds " CLOBBER,
     "sv_solve(" BOARD ").positions",
     "positions"},
    {"Cyclic odds, exact, track of N", {3, 9}, "odds " RACE, "sv_odds(" TRACK ")", "exact"},
    {"The same, to 12 digits",
     {3, 14},
     "odds " RACE " --digits 12",
     "sv_solve(" TRACK ", .digits = 12).positions",
     "positions"},
    {"A formula for N flips",
     {5, 30},
     "odds coin-flips -P flips=$N --symbol p",
     "sv_formula_of(coin_flips(.flips = n, .p = sv_symbol(\"p\"))).at[0].value",
     "value"},
    {"Simulate N races",
     {1000, 300000},
     "simulate race.md -P length=20 --games $N",
     "sv_simulate(race(.length = 20), .games = n).value",
     "mean"},
    {"Search Clobber, N iterations",
     {1000, 200000},
     "search clobber.md -P rows=5 -P columns=5 --iterations $N",
     "sv_search(clobber(.rows = 5, .columns = 5), .iterations = n).move",
     "move"},
};

static void write_document(const char *cell)
{
    g_file_set_contents(
        "wide.md",
        textf("---\nuses: [clobber.md, race.md, balls.md, coin-flips]\nparams: {n: 1}\n---\n\n"
              "```{c}\n//| echo: false\nlong n = sv_param_long(\"n\");\n%s\n```\n",
              cell),
        -1, NULL);
}

static timing time_at(int size, const char *before, const char *command)
{
    g_setenv("N", textf("%d", size), TRUE);
    return best_of(RUNS, before, command);
}

#define BUILD "selvage build wide.md -P n=$N"

void time_engines(void)
{
    printf("\n%-36s %7s %7s %8s %7s %7s %8s %5s\n", "", "N", "query", "document", "N", "query",
           "document", "MB");
    for (const engine *e = engines; e < engines + G_N_ELEMENTS(engines); e++) {
        write_document(textf("printf(\"answer=%%s\\n\", sv_show(%s).text);", e->expression));
        printf("%-36s", e->work);
        timing asked, built;
        for (int i = 0; i < 2; i++) {
            asked = time_at(e->sizes[i], NULL, textf("selvage %s --json", e->query));
            built = time_at(e->sizes[i], FORGET, BUILD " && cat reports/wide.md");
            const char *answer = found_in(asked.printed, textf("\"%s\":\"?([^\",]*)", e->key));
            expect_answer(e->work, built.printed, textf("answer=%s\n", answer));
            printf(" %7d %7.3f %8.3f", e->sizes[i], asked.seconds, built.seconds);
        }
        printf(" %5ld\n", MAX(asked.megabytes, built.megabytes));
    }
}

typedef struct {
    const char *work;
    int sizes[2];
    const char *command, *cell;
    const char *before; /* each run, after the reports are forgotten */
} chore;

#define TABLE \
    "sv_table(\"i\", \"1/i\");\nfor (long i = 1; i <= n; i++)\n    sv_row(i, sv_ratio(1, i));"

static const chore chores[] = {
    {"Compile a game for a sweep", {2}, "selvage sweep " CLOBBER, .before = "rm -rf caches"},
    {"Compile a game for odds", {3}, "selvage odds " RACE, .before = "rm -rf caches"},
    {"Start a document", {1}, "selvage new fresh.md", .before = "rm -f fresh.md"},
    {"List the games", {1}, "selvage games"},
    {"List moves, 7 by N", {2, 7}, "selvage moves clobber.md -P rows=7 -P columns=$N"},
    {"Compare two games, 3 by N", {2, 4}, "selvage compare clobber.md " CLOBBER},
    {"List outcomes, 3 by N", {2, 4}, "selvage outcome " CLOBBER " --all"},
    {"List a chain, track of N", {3, 7}, "selvage chain " RACE},
    {"Draw a tree of N positions",
     {30, 300},
     "selvage tree clobber.md --nodes $N -o tree.svg",
     .before = "rm -rf caches; selvage tree clobber.md --nodes 2 -o tree.svg"},
    {"Build a plot of N points",
     {100, 100000},
     BUILD,
     "sv_plot();\nfor (long i = 0; i < n; i++)\n    sv_line(\"\", i, i * i % 1009);"},
    {"Build a table of N rows", {100, 100000}, BUILD, TABLE},
    {"  as HTML", {100, 100000}, BUILD " --to html", TABLE},
    {"  as PDF", {100, 10000}, BUILD " --to pdf", TABLE},
    {"Audit a sweep, 3 by N",
     {2, 4},
     "selvage audit wide.md -P n=$N",
     "sv_claim_falls(\"falls\", sv_sweep(" BOARD ", \"stones\"), \"It falls.\");",
     BUILD},
    {"Audit odds, track of N",
     {3, 8},
     "selvage audit wide.md -P n=$N",
     "sv_claim_odds(\"wins\", sv_solve(" TRACK "), >, 0, \"Left may win.\");",
     BUILD},
    {"Audit values, 3 by N",
     {2, 4},
     "selvage audit wide.md -P n=$N",
     "sv_claim_value(\"value\", sv_start(" BOARD "), SV_LESS, 9, \"It is small.\");",
     BUILD},
    {"See a prose edit under watch",
     {1},
     "M=More$$; echo $M >> wide.md; until grep -q $M reports/wide.md; do sleep 0.005; done; kill "
     "$(cat watcher)",
     TABLE,
     "selvage watch wide.md 2> watching & echo $! > watcher; sleep 2"},
    {"Build every writeup", {1}, "selvage build \"$TREE\"/lit/*.md"},
};

void time_commands(void)
{
    printf("\n%-36s %7s %7s %7s %7s %5s\n", "", "N", "seconds", "N", "seconds", "MB");
    for (const chore *c = chores; c < chores + G_N_ELEMENTS(chores); c++) {
        if (c->cell)
            write_document(c->cell);
        printf("%-36s", c->work);
        timing t = {0};
        for (int i = 0; i < 2; i++) {
            if (!c->sizes[i]) {
                printf("%16s", "");
                continue;
            }
            t = time_at(c->sizes[i], textf(FORGET "; %s", c->before ? c->before : ""), c->command);
            printf(" %7d %7.3f", c->sizes[i], t.seconds);
        }
        printf(" %5ld\n", t.megabytes);
    }
}
