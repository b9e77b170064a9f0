#include <errno.h>
#include <stdio.h>

#include "cli/command.h"
#include "run/ranks.h"

static const command commands[] = {
    {"build", "DOC...", "Run documents, and write their reports.",
     "selvage build my-game.md\nselvage build my-game.md --to html,pdf\nselvage build "
     "--check lit/*.md",
     build_command},
    {"watch", "DOC...", "Build again whenever anything that a document depends on is saved.",
     "selvage watch my-game.md --draft\nselvage watch my-game.md --to html", watch_command},
    {"audit", "DOC...", "Check documents again, trusting no cache and no engine.",
     "selvage audit my-game.md\nselvage audit my-game.md --against old.claims.json", audit_command},
    {"tangle", "DOC...", "Write the files and programs that documents hold. Runs nothing.",
     "selvage tangle my-game.md --out src\nselvage tangle my-game.md --no-line", tangle_command},
    {"new", "FILE", "Start a document that already builds.", "selvage new my-game.md", new_command},
    {"games", "", "List the shipped games, with their parameters and measures.", "selvage games",
     games_command},
    {"odds", "GAME [POSITION]", "Find the first player's best expected payoff, exactly.",
     "selvage odds coin-flips -P flips=10 -P p=3/5\nselvage odds pig -P goal=30 --digits 20",
     query_command},
    {"chain", "GAME [POSITION]",
     "Give a chain's transitions, or its distribution after some steps.",
     "selvage chain coin-flips -P flips=4 --steps 3", query_command},
    {"sweep", "GAME [POSITION]", "Check that a measure falls on every move.",
     "selvage sweep cutcake 4x5 --measure cells-less-pieces\nselvage sweep toads-and-frogs -P "
     "squares=12 --json",
     query_command},
    {"rank", "GAME [POSITION]", "Find the longest play and how tight a measure is, or a cycle.",
     "selvage rank toads-and-frogs TT.FF --measure distance", query_command},
    {"find", "GAME [POSITION]", "Find weights that make features into a measure.",
     "selvage find cutcake 4x4 --features cells,pieces --retest 6x6", query_command},
    {"outcome", "GAME [POSITION]", "Find who wins, where play that never ends is a draw.",
     "selvage outcome pong-hau-ki", query_command},
    {"value", "GAME [POSITION...]", "Find canonical forms. A POSITION of - reads standard input.",
     "selvage value toads-and-frogs T.TFF TT.FF\nselvage value toads-and-frogs --all -P squares=8",
     query_command},
    {"simplify", "EXPRESSION", "Find the canonical form of an expression.",
     "selvage simplify --steps '{^|v}'\nselvage simplify '1/2 + * + ^'", simplify_command},
    {"search", "GAME [POSITION]", "Pick a move by Monte Carlo tree search.",
     "selvage search connect-four 4453 --iterations 100000 --seed 7\nselvage search tic-tac-toe "
     "x...o.... --prove",
     query_command},
    {"simulate", "GAME [POSITION]", "Estimate the expected payoff by playing many games.",
     "selvage simulate pig -P goal=30 --best left --games 100000", query_command},
    {"moves", "GAME [POSITION]", "List the moves from a position.",
     "selvage moves toads-and-frogs TT.FF", query_command},
    {"compare", "GAME GAME [POSITION]", "Find the first position where two games' moves differ.",
     "selvage compare toads-and-frogs my-toads.md -P squares=10", compare_command},
    {"tree", "GAME [POSITION] -o FILE", "Draw a game tree as SVG, PDF, PNG or DOT.",
     "selvage tree toads-and-frogs TT.FF -o tree.svg\nselvage tree cutcake 2x3 --measure "
     "cells-less-pieces -o tree.pdf",
     query_command},
};

static void print_usage(FILE *to)
{
    fputs("Usage: selvage COMMAND [OPTION...] ...\n\nVerified reports about games, from Markdown "
          "with the rules in C.\n\n",
          to);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(to, "  %-9s %s\n", commands[i].name, commands[i].summary);
    fputs(
        "\nGAME is a shipped game, or a document that defines one (PATH:NAME if it has several).\n"
        "'selvage COMMAND --help' lists a command's options.\n",
        to);
}

/* A follower must not end the job with the status of a claim that fails, before the first rank has
 * said so. */
static int run_command(const command *c, char **words)
{
    if (!is_follower()) {
        if (is_launched() && !shares_work(c))
            warn(NOWHERE, "only the first rank does this%s",
                 c->run == build_command ? "; see --launcher" : "");
        return c->run(c, words);
    }
    follow_quietly();
    int status = shares_work(c) ? c->run(c, words) : STATUS_HOLDS;
    return status == STATUS_FAILS ? STATUS_HOLDS : status;
}

static int run(char **words)
{
    static const command launched = {"launched", "FOLDER FOLDER",
                                     "Run one rank, for build --launcher.", "", launched_command};
    const char *names[G_N_ELEMENTS(commands) + 1] = {0};
    if (!words[0]) {
        print_usage(stderr);
        return STATUS_BAD_INPUT;
    }
    if (same(words[0], "help") && words[1])
        return run((char *[]){words[1], "--help", NULL});
    if (same(words[0], "--help") || same(words[0], "-h") || same(words[0], "help")) {
        print_usage(stdout);
        return STATUS_HOLDS;
    }
    if (same(words[0], "--version")) {
        puts("selvage " SELVAGE_VERSION);
        return STATUS_HOLDS;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (same(words[0], names[i] = commands[i].name))
            return run_command(&commands[i], words);
    if (same(words[0], launched.name))
        return run_command(&launched, words);
    refuse(NOWHERE, "there is no command '%s'%s", words[0],
           *suggestion(words[0], names) ? suggestion(words[0], names) : "; see 'selvage --help'");
}

int main(int count, char **words)
{
    int status = run(words + (count > 0));
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE)
        refuse(NOWHERE, "cannot write to standard output");
    return status;
}
