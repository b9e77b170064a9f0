/* The files that reports come to. */
#ifndef TOOL_WEAVE_FILES_H
#define TOOL_WEAVE_FILES_H

#include "weave/report.h"

typedef struct {
    bool markdown, latex;
    bool pdf;        /* of figures */
    char *templates; /* a folder that the command line names, or NULL */
    GPtrArray *outputs, *renderings;
} report_files;

/* The folder of a document's own templates, or NULL. Refuses one that is not there. */
const char *templates_for(const report_files *files, const document *d);

/* Adds a report's files, and returns the text of its claims file. A figure has no bytes until it is
 * rendered. */
const char *add_report(report_files *files, const report *r);

#endif
