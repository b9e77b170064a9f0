/* Values to and from text. */
#ifndef SV_VALUE_NOTATION_H
#define SV_VALUE_NOTATION_H

#include "value/form.h"

/* CGSuite's ASCII; the books' signs; and those in LaTeX. The first two can be read back. */
typedef enum { SV_ASCII, SV_BOOK, SV_LATEX } sv_notation;

const char *sv_form_text(sv_form g, sv_notation wanted);

/* A game with just these options, Left's and then Right's, simplified or not. They are written in
 * the order given. */
const char *sv_braces_text(const sv_options *sides, sv_notation wanted);

/* Puts forms in the order in which they are written, which is the same in every run. */
void sv_sort_for_reading(sv_form *forms, size_t count);

/* Told of each game in braces and each sum that is read, inner ones first. The options are as they
 * were typed, or are the two terms of the sum. */
typedef struct {
    void (*braces)(void *context, const sv_options *sides);
    void (*sum)(void *context, sv_form g, sv_form h);
    void *context;
} sv_listener;

/* Refuses a malformed expression, with the column. `listener` may be NULL. */
sv_form sv_read_form(const char *text, const sv_listener *listener);

#endif
