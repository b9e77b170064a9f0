/* Markdown, as LaTeX. */
#ifndef TOOL_WEAVE_LATEX_PROSE_H
#define TOOL_WEAVE_LATEX_PROSE_H

#include "weave/latex/inline.h"

void tex_prose(tex *t, GPtrArray *pieces);

#endif
