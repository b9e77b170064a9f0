/* What each line of a file is part of, as cmark sees it. */
#ifndef TOOL_DOCUMENT_LINES_H
#define TOOL_DOCUMENT_LINES_H

#include "document/document.h"

typedef enum {
    LINE_PROSE, /* goes on from the line above */
    LINE_OPENS, /* begins a paragraph or heading, or follows one */
    LINE_HEADER,
    LINE_RULE, /* under a table's header */
    LINE_ROW,
    LINE_VERBATIM,
    LINE_HTML,
    LINE_FENCED
} line_kind;

typedef struct {
    const char *at;
    line_kind kind;
    int level; /* of a heading that is in no list or quote */
    int last;  /* of the fenced block that begins here; or, with no block, of a caption to skip */
    block *block;
} line;

typedef struct {
    const source *source;
    line *lines;        /* from 1, with an empty one after the last */
    int count, skipped; /* the latter are the front matter's */
} lined_text;

/* `text` points into the source's own, at the start of a line. */
lined_text read_lines(const source *s, const char *text);

const char *past_margin(const char *at);
bool begins(const char *at, const char *prefix);
bool is_colons(const line *l);

/* The last of the lines of this kind that follow `first`. */
int last_of_run(const lined_text *t, int first, line_kind kind);

/* The first line from this one on that is not blank, which may be the one after the last. */
int next_filled(const lined_text *t, int number);

#endif
