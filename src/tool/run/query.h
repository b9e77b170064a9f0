/* A query's program for one game, compiled once and then kept in the user's cache folder. */
#ifndef TOOL_RUN_QUERY_H
#define TOOL_RUN_QUERY_H

#include "tangle/program.h"

/* Returns its path, or exits with the compiler's messages. */
const char *query_program(const tangled *t, const game *g, const char *query);

#endif
