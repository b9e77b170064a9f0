/* Math with its inline values filled in. */
#ifndef TOOL_WEAVE_MATH_H
#define TOOL_WEAVE_MATH_H

#include "weave/report.h"

/* Whether a text is a plain number, such as -0.64, 616,696 or 50%. */
bool is_numeral(const char *text);

/* About how many characters some LaTeX shows. A command counts as one, or as none if it has an
 * argument. */
int shown_width(const char *latex);

/* What differs between formats. */
typedef struct {
    void *context;
    const char *(*source)(void *context, const piece *math,
                          const piece *part); /* the author's own */
    const char *(*number)(void *context, value v, const char *latex);
    const char *(*words)(void *context, value v); /* any other value, which must stay text */
} math_writer;

/* The LaTeX between the dollars. */
const char *math_of(const report *r, const piece *math, const math_writer *writer);

/* Rows of equations, as what stands within an alignment. */
const char *aligned_math(GPtrArray *rows, const math_writer *writer);

#endif
