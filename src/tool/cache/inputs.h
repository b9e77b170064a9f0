/* What a piece of work turned out to read. Its key covers what is known beforehand, and leads to
 * the list of what it read last time. The key and the present state of those inputs make its id,
 * under which its result is stored. */
#ifndef TOOL_CACHE_INPUTS_H
#define TOOL_CACHE_INPUTS_H

#include "cache/store.h"

typedef struct {
    GHashTable *seen;
    GString *list;
    const job *job;       /* whose variables are meant */
    const char *unsteady; /* why the result cannot be kept, or NULL */
} inputs;

/* Runs jobs. A file that changes from their start on makes its readers unsteady. */
void run_observed(GPtrArray *jobs);

inputs *new_inputs(const job *j);

/* An author's file is known by its content, and the toolchain's by its identity. One that is absent
 * is an input too. */
void add_file(inputs *in, const char *path);
void add_variable(inputs *in, const char *name);

/* The id, or NULL if the work was never done. `why` is set to the reason for doing it, should the
 * id not be found. */
const char *recall(const char *key, const job *j, const char **why);

/* The id of work that has just been done, or NULL if it is unsteady. */
const char *remember(const char *key, const inputs *in);

/* Whether a path is the system's or Selvage's own. */
bool is_toolchain(const char *path);

/* A text that changes with this program, and with the system's libraries. */
const char *installation_state(void);

#endif
