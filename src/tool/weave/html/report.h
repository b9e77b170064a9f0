/* The HTML report: one file, which needs no other. */
#ifndef TOOL_WEAVE_HTML_REPORT_H
#define TOOL_WEAVE_HTML_REPORT_H

#include "weave/report.h"

/* `templates` is the user's folder of them, or NULL. `figures` are outputs that have been rendered.
 */
const char *weave_html(const report *r, const char *templates, GPtrArray *figures);

/* A page that lists some reports. */
const char *html_index(GPtrArray *reports, const char *templates);

#endif
