/* Text and inline pieces, as HTML. Math is left as LaTeX, which KaTeX sets as the page opens. */
#ifndef TOOL_WEAVE_HTML_TEXT_H
#define TOOL_WEAVE_HTML_TEXT_H

#include "weave/report.h"

typedef struct {
    bool has_math, has_play;
    GHashTable *pictures; /* the outputs that are figures, by path */
} page;

typedef struct {
    GString *out;
    const report *report;
    page *page;
} html;

/* The same writer, with a new string of its own. */
html html_aside(const html *h);

void html_add(html *h, const char *pattern, ...) G_GNUC_PRINTF(2, 3);

/* Each suits an attribute in quotes too. */
void html_text(html *h, const char *text, size_t size);
void html_string(html *h, const char *text);
const char *escaped_html(const char *text);

void html_code(html *h, const char *text);
void html_value(html *h, value v);

/* `label` and `number` are those of a numbered equation, or NULL and 0. */
void html_display_math(html *h, const char *latex, const char *label, int number);
void html_equations(html *h, GPtrArray *rows);

/* Any piece for which is_inline holds. */
void html_inline(html *h, const piece *p);
void html_phrase(html *h, GPtrArray *pieces);

/* An address that holds a file's bytes, with a type that suits its name. */
const char *data_address(const char *name, const char *bytes, size_t size);

#endif
