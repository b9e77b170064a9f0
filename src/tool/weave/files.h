/* The files that reports come to. */
#ifndef TOOL_WEAVE_FILES_H
#define TOOL_WEAVE_FILES_H

#include "weave/report.h"

typedef struct {
    bool markdown, latex, html, pdf;
    bool only_sources; /* leave out what is not committed */
    char *templates;   /* a folder that the command line names, or NULL */
    GPtrArray *outputs, *renderings, *woven;
} report_files;

report_files no_files(void);

/* The folder of a document's own templates, or NULL. Refuses one that is not there. */
const char *templates_for(const report_files *files, const document *d);

/* Adds a report's files, and returns the text of its claims file. */
const char *add_report(report_files *files, const report *r);

/* Adds a list of the reports so far. */
void add_index(report_files *files);

/* Draws the figures, and makes the HTML and the PDF. Until then those outputs have no bytes. */
void finish_files(report_files *files);

#endif
