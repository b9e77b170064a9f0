/* The Markdown report: the source, with results spliced in. */
#ifndef TOOL_WEAVE_MARKDOWN_H
#define TOOL_WEAVE_MARKDOWN_H

#include "weave/report.h"

/* `templates` is the user's folder of them, or NULL. */
const char *weave_markdown(const report *r, const char *templates);

#endif
