/* Math, references, links and phrases, as LaTeX. */
#ifndef TOOL_WEAVE_LATEX_INLINE_H
#define TOOL_WEAVE_LATEX_INLINE_H

#include "weave/latex/text.h"

/* A name that \label and \cite can take; and the command that links its argument to an address. */
const char *tex_label(const char *name);
const char *tex_link(const tex *t, const char *url);

void tex_display_math(tex *t, const char *latex, const char *label);
void tex_equations(tex *t, GPtrArray *rows);
const char *tex_own_math(tex *t, const piece *math, const char *latex);

/* Any piece for which is_inline holds. */
void tex_inline(tex *t, const piece *p);
void tex_phrase(tex *t, GPtrArray *pieces);

#endif
