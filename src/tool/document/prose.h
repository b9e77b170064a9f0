/* Finds code, math, inline values, references and images in prose. cmark keeps no true positions
 * for what is within a paragraph, and the woven Markdown is made by splicing into the source. */
#ifndef TOOL_DOCUMENT_PROSE_H
#define TOOL_DOCUMENT_PROSE_H

#include "document/document.h"

typedef struct {
    GPtrArray *pieces;
    const char *at;
    place place;         /* of `at` */
    const char *pending; /* text from here to `at` is not yet a piece */
    place pending_place;
    bool in_table, in_quote, in_phrase;
    int bars;              /* in text, and not escaped */
    const char *group_end; /* the bracket that closes the citations or references being read */
    bool hides_brackets;
} scanner;

/* Scans to `end`, or past it where display math goes on. */
void scan_prose(scanner *s, const char *end);

/* Passes to `end`, leaving what is there as text. */
void scan_past(scanner *s, const char *end);

/* Makes a piece of what lies from here to `end`, after one for any text before it. */
piece *take_piece(scanner *s, piece_kind kind, const char *end);
void take_text(scanner *s);

/* A title or caption: plain text, apart from code, math, inline values and references. */
GPtrArray *read_phrase(const char *text, place where);

/* Adds plain text to a phrase. */
piece *add_words_to(GPtrArray *phrase, const char *text, place where);

/* The file that an address names, or NULL if it is on the web. */
const char *local_path(const char *address);

/* Text without the margins of its later lines, and with each line end as `joint`. */
const char *without_margins(const char *at, size_t size, bool in_quote, char joint);

#endif
