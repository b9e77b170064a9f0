/* A fenced block in LaTeX, with all that appears below it. */
#ifndef TOOL_WEAVE_LATEX_BLOCK_H
#define TOOL_WEAVE_LATEX_BLOCK_H

#include "weave/latex/inline.h"

void tex_block(tex *t, const block *b);

/* One of the author's images. `percent` is of the line's width, or 0. */
void tex_image(tex *t, const image *i, const char *alt, int percent);

#endif
