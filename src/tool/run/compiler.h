/* Turning tangled C into objects, by way of the cache. */
#ifndef TOOL_RUN_COMPILER_H
#define TOOL_RUN_COMPILER_H

#include "run/jobs.h"
#include "tangle/listing.h"
#include "tangle/program.h"

/* One translation unit. */
typedef struct {
    const tangled *owner;
    const char *title;
    GPtrArray *listings; /* its own, and then those of the file= chunks that it may include */
    bool keeps_marks;    /* it can tell where it stands, so it is compiled with its true lines */
    /* Once it has been compiled: */
    bool is_compiled;
    captured object;
    const char *id;       /* in the cache; NULL if it could not be kept */
    const char *unsteady; /* why not */
    const char *path;     /* of the object, if it was compiled just now */
} unit;

/* `scope` names the one whose program this is, or is NULL. */
unit *new_unit(const tangled *owner, const char *scope, const char *text);

/* Compiles units side by side, and relays what the compiler says of the documents behind them. */
void compile_units(GPtrArray *units);

/* From now on, programs are made for an audit: with sanitizers and counts of lines, and with checks
 * of so many steps. The second gives the budget, or 0. */
void instrument_programs(int steps);
int audit_budget(void);

/* The compiler with no flags; and the user's own flags, which come after Selvage's. */
job *bare_compiler(const char *title);
void add_user_flags(job *j);

#endif
