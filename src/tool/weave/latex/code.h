/* Code and printed output in LaTeX, coloured here since the excerpts package fails on UTF-8. */
#ifndef TOOL_WEAVE_LATEX_CODE_H
#define TOOL_WEAVE_LATEX_CODE_H

#include "weave/latex/inline.h"

void tex_verbatim(tex *t, const char *text, const char *environment);

/* A block's code, with its title. */
void tex_excerpt(tex *t, const block *b);

#endif
