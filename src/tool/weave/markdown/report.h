/* The Markdown report: the source, with results spliced in. */
#ifndef TOOL_WEAVE_MARKDOWN_REPORT_H
#define TOOL_WEAVE_MARKDOWN_REPORT_H

#include "weave/report.h"

/* `templates` is the user's folder of them, or NULL. */
const char *weave_markdown(const report *r, const char *templates);

/* A page that lists some reports. */
const char *markdown_index(GPtrArray *reports, const char *templates);

#endif
