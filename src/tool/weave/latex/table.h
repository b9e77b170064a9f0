/* Tables in LaTeX, fitted to the page's width and broken between pages. */
#ifndef TOOL_WEAVE_LATEX_TABLE_H
#define TOOL_WEAVE_LATEX_TABLE_H

#include "weave/latex/inline.h"

typedef struct {
    guint columns, rows;    /* the first row has the headings */
    const char *alignments; /* l, c or r for each column */
    const char *caption;    /* LaTeX, or NULL */
    void (*write_cell)(tex *t, const void *context, guint row, guint column);
    const void *context;
} tex_grid;

void tex_table(tex *t, const tex_grid *given);

#endif
