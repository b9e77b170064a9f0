/* Which characters beyond ASCII pdflatex can set, and how. */
#ifndef TOOL_WEAVE_LATEX_SYMBOLS_H
#define TOOL_WEAVE_LATEX_SYMBOLS_H

#include "base/keep.h"

/* Whether LaTeX sets it by itself, in text, with the T1 encoding. */
bool is_text_character(gunichar c);

/* The math that sets it, or NULL. Some characters are both. */
const char *symbol_math(gunichar c);

#endif
