/* A fenced block in LaTeX, with all that appears below it. */
#ifndef TOOL_WEAVE_LATEX_BLOCK_H
#define TOOL_WEAVE_LATEX_BLOCK_H

#include "weave/latex_text.h"

void tex_block(tex *t, const block *b);

/* A file in the report's folder of figures. */
void tex_graphic(tex *t, const char *file);

#endif
