/* Jobs that turn tangled C into programs. */
#ifndef TOOL_RUN_COMPILER_H
#define TOOL_RUN_COMPILER_H

#include "run/jobs.h"
#include "tangle/program.h"

/* One translation unit. */
typedef struct {
    const tangled *owner;
    const char *text;
    const char *object; /* its path, once it has been compiled */
    job *job;
} unit;

unit *new_unit(const tangled *owner, const char *text);

/* The compiler with its flags, to which the caller adds what is to be done. */
job *compiler_job(const char *title);

/* Writes a unit, with the file= chunks that it may include, and returns the job that would compile
 * it: given "-c" to its object, or given "-E" to standard output. */
job *unit_job(unit *u, const char *stage);

/* Compiles units side by side, and relays what the compiler says of the documents behind them. */
void compile_units(GPtrArray *units);

/* Links objects, given by path, with the library. */
job *link_job(const char *title, GPtrArray *objects, const char *program);

/* A new path in the scratch folder. */
const char *scratch_path(const char *suffix);

#endif
