/* The C that a document stands for: a program for each scope, and a unit for each document used. */
#ifndef TOOL_TANGLE_PROGRAM_H
#define TOOL_TANGLE_PROGRAM_H

#include "tangle/games.h"

typedef struct {
    const document *document;
    chunk_table *chunks;
    GPtrArray *games;
    GPtrArray *linked; /* of these, matching the document's */
} tangled;

/* Checks the games of a document with these chunks, and all that it uses. */
tangled *tangle(document *d, chunk_table *chunks);

/* The definitions alone, with the headers that they need. */
const char *unit_text(const tangled *t, bool marks_lines);

/* The definitions, and a main function that runs the scope's steps, which it numbers from 0. One
 * that does not hold the document's parameters must be given their variables. */
const char *program_text(const tangled *t, const scope *s, bool marks_lines, bool holds_params);

/* Each is NAME=VALUE. A scope so depends only on the parameters that it reads, and a new value
 * needs no new program. */
#define PARAM_PREFIX "SELVAGE_PARAM_"
GPtrArray *param_variables(const document *d);

#endif
