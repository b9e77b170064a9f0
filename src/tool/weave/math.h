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
                          const char *latex); /* the author's own */
    const char *(*number)(void *context, value v, const char *latex);
    const char *(*words)(void *context, value v); /* any other value, which must stay text */
} math_writer;

/* The LaTeX between the dollars, or in a fence, with macros expanded. Refuses braces that do not
 * match. */
const char *math_of(const report *r, const piece *math, const math_writer *writer);
const char *math_in_block(const report *r, const block *b);

/* Only an equation with a label has a number, so environments such as align are starred; or, to
 * stand within other math, become aligned and the like. */
const char *without_numbers(const char *latex, bool is_within);

/* Parts of writers. The first takes away what belongs to Markdown; `math` may be NULL. The last
 * tells that a number is too wide to stack, and should be set in a row that can be broken. */
const char *authors_math(const piece *math, const char *latex);
const char *portable_words(void *unused, value v);
bool is_too_long(value v);

/* Rows of equations, as what stands within an alignment. */
const char *aligned_math(GPtrArray *rows, const math_writer *writer);

#endif
