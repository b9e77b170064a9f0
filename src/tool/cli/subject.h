/* The game that a query is about. */
#ifndef TOOL_CLI_SUBJECT_H
#define TOOL_CLI_SUBJECT_H

#include "run/jobs.h"
#include "tangle/program.h"

typedef struct {
    const tangled *tangled;
    const game *game;
} subject;

/* A shipped name, PATH or PATH:NAME. */
subject find_game(const char *asked);

/* The job that puts a query to it. It is given those of `settings` that it has parameters for. */
job *query_job(subject s, const char *query, char **settings, double seconds);

#endif
