/* The list of some reports, with the counts of their claims. */
#ifndef TOOL_WEAVE_INDEX_H
#define TOOL_WEAVE_INDEX_H

#include "weave/report.h"

/* A phrase with no links: its title, or else its first heading or its name. */
GPtrArray *title_of_report(const report *r);

typedef struct {
    GPtrArray *title;
    const char *link; /* without an extension */
    guint counts[4]; /* claims; those that hold; those that do not; theorems that are not checked */
} index_row;

index_row index_row_of(const report *r);

#endif
