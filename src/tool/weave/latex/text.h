/* Characters and words, as LaTeX. */
#ifndef TOOL_WEAVE_LATEX_TEXT_H
#define TOOL_WEAVE_LATEX_TEXT_H

#include "weave/report.h"

enum { USUAL_LONGEST_WORD = 40 };

typedef struct {
    GString *out;
    const report *report;
    GHashTable *symbols; /* the characters that the preamble must declare */
    place place;         /* at or before what is being written */
    int longest_word;    /* a longer one may be broken anywhere */
    int indent;          /* of lists and quotes, in columns of code */
    bool in_argument;    /* of a command, where verbatim text and floats cannot stand */
    const char *caption; /* that waits for the next table, or NULL */
    GArray *trace;       /* see weave_latex */
} tex;

/* The same writer, with a new string of its own. */
tex tex_aside(const tex *t);

void tex_add(tex *t, const char *pattern, ...) G_GNUC_PRINTF(2, 3);

/* Notes that what follows comes from this place. */
void tex_trace(tex *t, place where);

/* Some systems save é as an e and an accent. */
const char *composed(const char *text);

/* Each refuses a character that pdflatex cannot set. */
void tex_character(tex *t, gunichar c, bool in_math);
void tex_text(tex *t, const char *text, size_t size);
void tex_string(tex *t, const char *text);
void tex_code(tex *t, const char *text);
void tex_value(tex *t, value v);

/* \DeclareUnicodeCharacter for each symbol that was used. */
const char *tex_declarations(const tex *t);

#endif
