/* Running a query's program, and showing what it answers. */
#ifndef TOOL_CLI_ANSWER_H
#define TOOL_CLI_ANSWER_H

#include "run/jobs.h"

/* Returns the program's records, or exits if it came to no answer. A crash is laid at `rules`. */
GPtrArray *ask(job *j, place rules);

void print_answer(const job *j, bool json);

#endif
