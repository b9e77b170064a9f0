/* Text and inline pieces, as Markdown that GitHub shows as they were meant. */
#ifndef TOOL_WEAVE_MARKDOWN_TEXT_H
#define TOOL_WEAVE_MARKDOWN_TEXT_H

#include "weave/report.h"

/* Each appends to `out`, and looks at how `out` ends: the start of a line needs more care. */
void md_text(GString *out, const char *text);
void md_code(GString *out, const char *text, bool in_table);
void md_value(GString *out, value v, bool in_table);

/* Any piece but text or a block. */
void md_inline(GString *out, const report *r, const piece *p);
void md_phrase(GString *out, const report *r, GPtrArray *pieces);

/* A fenced block with no final line end, whose later lines begin with `margin`. */
void md_fence(GString *out, const char *language, const char *code, const char *margin);

void md_equations(GString *out, GPtrArray *rows, const char *margin);

/* The path from the report to one of its figures. */
const char *md_figure_link(const report *r, const char *file);

#endif
