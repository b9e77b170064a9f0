/* Code, split into the parts that reports set differently. Only C is coloured. */
#ifndef TOOL_WEAVE_HIGHLIGHT_H
#define TOOL_WEAVE_HIGHLIGHT_H

#include "weave/excerpts.h"

typedef enum {
    SPAN_PLAIN,
    SPAN_KEYWORD,
    SPAN_COMMENT,
    SPAN_LITERAL,
    SPAN_DIRECTIVE,
    SPAN_CHUNK
} span_kind;

typedef struct {
    span_kind kind;
    const char *at;
    size_t size;
    const excerpt *target; /* of a reference to a chunk that is shown */
} span;

/* Calls `write` for spans that cover the code. `own` is its excerpt, or NULL if it has none. */
void highlight(const char *text, const char *language, const excerpt *own,
               void (*write)(void *context, span s), void *context);

#endif
