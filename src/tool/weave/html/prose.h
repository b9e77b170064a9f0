/* Markdown, as HTML. */
#ifndef TOOL_WEAVE_HTML_PROSE_H
#define TOOL_WEAVE_HTML_PROSE_H

#include "weave/html/text.h"

void html_prose(html *h, GPtrArray *pieces);

#endif
