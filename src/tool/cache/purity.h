/* Whether a program can learn anything that Selvage does not see it learn.
 *
 * Watching a few calls is not enough, as there are many other ways to read a file. So a program's
 * results are kept only if its author's code imports nothing but those calls and functions that are
 * known to be pure. */
#ifndef TOOL_CACHE_PURITY_H
#define TOOL_CACHE_PURITY_H

#include "cache/inputs.h"

/* The calls that the library observes, for the linker to wrap. The list ends with NULL. */
extern const char *const observed_calls[];

/* The first symbol that ELF objects import, from none of their own, and that is not allowed; or
 * NULL. The list is of `captured`. */
const char *impure_import(GPtrArray *objects);
bool imports_any(GPtrArray *objects, const char *const *names);

/* A word of C with which code could get round its imports, or could tell where it stands; or NULL.
 */
const char *impure_word(const char *code);
const char *placed_word(const char *code);

/* What a program that has run was seen to read. */
inputs *observed_inputs(const job *run);

#endif
