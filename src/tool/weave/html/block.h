/* Blocks in HTML: code with all that appears below it, figures, captions and divisions. */
#ifndef TOOL_WEAVE_HTML_BLOCK_H
#define TOOL_WEAVE_HTML_BLOCK_H

#include "weave/html/text.h"

void html_block(html *h, const block *b);

/* Only a block's code, with its title. */
void html_excerpt(html *h, const block *b);

/* One of the author's images. `percent` is of the line's width, or 0. */
void html_image(html *h, const image *i, const char *alt, int percent);

#endif
