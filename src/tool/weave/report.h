/* A document joined with its results: what every format shows, with its numbers and file names. */
#ifndef TOOL_WEAVE_REPORT_H
#define TOOL_WEAVE_REPORT_H

#include "draw/draw.h"

typedef struct {
    guint columns, rows; /* the first row has the headings */
    GArray *cells;       /* values, a row at a time */
} table;

/* What a cell printed, a table, a figure, or rows of aligned math. */
typedef struct {
    const char *printed;
    table *table;
    drawing *drawing;
    GPtrArray *equations;
    const char *file; /* of a figure, without folder or extension */
    const char *label;
    GPtrArray *caption;
    int number; /* 0 if it has neither label nor caption */
} display;

typedef struct {
    const document *document;
    const results *results;
    const char *folder;    /* of its figures, within the output folder */
    GPtrArray *figures;    /* displays */
    GPtrArray *images;     /* outputs: copies of the author's own */
    GHashTable *displays;  /* lists, by block */
    GHashTable *labelled;  /* displays, by label */
    GHashTable *copies;    /* file names, by image piece */
    GHashTable *continued; /* the blocks that add to an earlier chunk */
} report;

report *new_report(const results *found);

/* The displays below a block, in order. */
GPtrArray *displays_of(const report *r, const block *b);

/* The claims that were made while a cell ran; and the name by which one's row and mark are linked.
 */
GPtrArray *claims_at(const report *r, const block *b);
const char *claim_anchor(const claim *c);

/* Why a cell's program stopped in it, or NULL. Only a draft has such cells. */
const char *failure_at(const report *r, const block *b);

/* An inline value; "??" in a draft where it was not reached. */
value value_of(const report *r, const piece *p);

/* "Figure 2" or "Table 1"; "??" for NULL. */
const char *display_name(const display *d);

/* What a reference to a label shows. */
const char *reference_name(const report *r, const char *label);

/* "⟨name⟩ ≡", or "⟨name⟩ +≡" where a chunk is continued. */
const char *chunk_heading(const report *r, const block *b);

/* "flips = 100, p = 1/2", or NULL if there are none. */
const char *params_text(const report *r);

static inline value cell_of(const table *t, guint row, guint column)
{
    return g_array_index(t->cells, value, row * t->columns + column);
}

/* Whether a column has only numbers below its heading. */
bool is_numeric_column(const table *t, guint column);

#endif
