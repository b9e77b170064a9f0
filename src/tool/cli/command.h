/* The commands, and what they share in reading their options. */
#ifndef TOOL_CLI_COMMAND_H
#define TOOL_CLI_COMMAND_H

#include "document/document.h"

typedef struct command {
    const char *name, *operands, *summary, *example;
    int (*run)(const struct command *c, char **words); /* returns the exit status */
} command;

int build_command(const command *c, char **words);
int watch_command(const command *c, char **words);
int audit_command(const command *c, char **words);
int tangle_command(const command *c, char **words);
int new_command(const command *c, char **words);
int games_command(const command *c, char **words);
int launched_command(const command *c, char **words);
int query_command(const command *c, char **words);
int compare_command(const command *c, char **words);
int simplify_command(const command *c, char **words);

/* Whether the ranks that a launcher starts can share a command's work. */
bool shares_work(const command *c);

/* The options of every command that runs a program. */
typedef struct {
    char **params; /* each NAME=VALUE */
    double seconds;
} run_options;

/* Reads the options, and returns from `least` to `most` operands, which end with NULL. `run` is
 * NULL for a command that runs nothing, and otherwise holds the defaults. */
char **read_options(const command *c, char **words, const GOptionEntry *entries, run_options *run,
                    guint least, guint most);

/* Options take file names, which GLib passes on without converting them. */
#define TEXT_OPTION(name, letter, variable, help, operand)                 \
    {                                                                      \
        name, letter, 0, G_OPTION_ARG_FILENAME, &(variable), help, operand \
    }
#define FLAG_OPTION(name, variable, help)                      \
    {                                                          \
        name, 0, 0, G_OPTION_ARG_NONE, &(variable), help, NULL \
    }

/* The integer that an option was given, or 0 if it was not. */
int count_in(const char *option, const char *text, int least);

/* The parameter that NAME=VALUE names, or NULL. */
param *param_for(GPtrArray *params, const char *setting);

/* Refuses NAME=VALUE, whose name is none of these parameters. */
_Noreturn void refuse_param(GPtrArray *params, const char *setting, const char *owner);

#endif
