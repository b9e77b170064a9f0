/* Blocks in Markdown: code with all that appears below it, figures, captions and divisions. */
#ifndef TOOL_WEAVE_MARKDOWN_BLOCK_H
#define TOOL_WEAVE_MARKDOWN_BLOCK_H

#include "weave/report.h"

/* `starts` holds where each open division began. Returns whether it wrote anything. */
bool md_block(GString *out, const report *r, const piece *p, GPtrArray *starts);

/* Only a block's code, with its title. */
void md_excerpt(GString *out, const report *r, const block *b);

#endif
