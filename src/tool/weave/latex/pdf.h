/* The PDF, by pdflatex. */
#ifndef TOOL_WEAVE_LATEX_PDF_H
#define TOOL_WEAVE_LATEX_PDF_H

#include "weave/report.h"

typedef struct {
    const report *report;
    const char *templates;
    GPtrArray *figures; /* outputs, which have been rendered */
    output *output;
} printing;

/* Fills in each one's output, or refuses at the line of the source that LaTeX could not set. */
void print_pdfs(GPtrArray *printings);

#endif
