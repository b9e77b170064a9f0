/* The LaTeX report. */
#ifndef TOOL_WEAVE_LATEX_H
#define TOOL_WEAVE_LATEX_H

#include "weave/report.h"

/* `templates` is the user's folder of them, or NULL. */
const char *weave_latex(const report *r, const char *templates);

#endif
