/* Turning objects into programs, by way of the cache. */
#ifndef TOOL_RUN_LINKER_H
#define TOOL_RUN_LINKER_H

#include "run/compiler.h"

typedef struct {
    GPtrArray *units;   /* compiled; the first is the main one */
    GPtrArray *objects; /* the paths of any more, which are Selvage's own */
    const char *key, *why;
    const char *id;   /* NULL if it is not known, or cannot be kept */
    const char *path; /* NULL until it is there to be run */
} executable;

/* Finds the id that the program would have, without making it. */
executable *plan_executable(GPtrArray *units, GPtrArray *objects);

/* Gives each its path, from the cache or the linker, unless it cannot be linked. */
void make_executables(GPtrArray *executables);

#endif
