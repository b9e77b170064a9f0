/* The results stream, as JSON objects. */
#ifndef TOOL_RUN_RECORDS_H
#define TOOL_RUN_RECORDS_H

#include <jansson.h>

#include "run/jobs.h"

/* The whole lines of a job's results stream, as JSON objects. Boards and their squares are put
 * within the records that they follow. A query's answers are left out, as they may be millions. */
GPtrArray *records_of(const job *run);

/* If a line of the stream is an answer, what follows its type; otherwise NULL. */
const char *answer_in(const char *line);

/* Why a program did not run to its end, with the exit status for that; or NULL if it did. `subject`
 * names what was running. */
const char *failure_of(const job *run, GPtrArray *records, const char *subject, int *status);

/* A record's string, or NULL; and its integer, or 0. */
const char *text_in(const json_t *record, const char *key);
json_int_t integer_in(const json_t *record, const char *key);
bool has_type(const json_t *record, const char *type);

#endif
