/* The LaTeX report. */
#ifndef TOOL_WEAVE_LATEX_REPORT_H
#define TOOL_WEAVE_LATEX_REPORT_H

#include "weave/report.h"

/* What a traced report writes to the terminal, before a place's index in `trace`. */
#define TRACE_MARK "SELVAGE-AT "

/* `templates` is the user's folder of them, or NULL. If `trace` is not NULL, the report tells as it
 * is set where in the source it has come to, and those places are added to `trace`. */
const char *weave_latex(const report *r, const char *templates, GArray *trace);

#endif
