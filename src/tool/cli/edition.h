/* A report beside the one that it replaces, which is known from its claims file. */
#ifndef TOOL_CLI_EDITION_H
#define TOOL_CLI_EDITION_H

#include <stdio.h>

#include "weave/report.h"

typedef struct {
    const report *report;
    GPtrArray *changes;   /* lines of text */
    GPtrArray *leftovers; /* the paths of figures that only the old report used */
} edition;

/* Call this before the new report is written. `claims` is the text of its claims file. */
edition *new_edition(const char *folder, const report *r, const char *claims);

void print_changes(const edition *e, FILE *to);
void remove_leftovers(const edition *e);

/* Complains of each. */
bool has_no_leftovers(const edition *e);

#endif
