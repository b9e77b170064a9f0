/* A document joined with its results: what every format shows, with its numbers and file names. */
#ifndef TOOL_WEAVE_REPORT_H
#define TOOL_WEAVE_REPORT_H

#include "draw/draw.h"
#include "weave/excerpts.h"

/* What parts a section's number from its title. */
#define AFTER_NUMBER "\u2002"

typedef struct {
    guint columns, rows; /* the first row has the headings */
    GArray *cells;       /* values, a row at a time */
} table;

/* A copy of one of the author's files, in the report's folder of figures. */
typedef struct {
    const char *name;
    output *copy;
    drawing *vector; /* if it is SVG, which LaTeX needs as NAME.pdf */
} image;

/* What a cell printed, a table, a figure, rows of aligned math, or only the caption of a figure or
 * table that the author wrote out. */
typedef struct {
    const char *printed;
    table *table;
    drawing *drawing;
    const image *image;
    GPtrArray *equations;
    GPtrArray *states; /* the records of a figure that can be played, or NULL */
    const char *file;  /* of a drawing, without folder or extension */
    const char *label;
    GPtrArray *caption, *alt;
    bool is_table;
    int number;  /* 0 if it has neither label nor caption */
    int percent; /* of the line's width, or 0 */
} display;

typedef struct {
    const document *document;
    const results *results;
    const char *folder; /* of its figures, within the output folder */
    GPtrArray *figures; /* the displays that are drawings */
    GPtrArray *images;
    GHashTable *displays; /* lists, by block */
    GHashTable *labelled; /* displays, by label */
    GHashTable *copies;   /* images, by piece */
    excerpts excerpts;
    GPtrArray *chunk_index;
} report;

report *new_report(const results *found);

/* The displays below a block, in order. */
GPtrArray *displays_of(const report *r, const block *b);

/* The display that has the caption of a table that follows, or of a float; otherwise NULL. */
const display *caption_at(const report *r, const block *b);

/* NULL for a block that is neither a chunk nor a cell. */
const excerpt *excerpt_of(const report *r, const block *b);

/* The claims that were made while a cell ran. */
GPtrArray *claims_at(const report *r, const block *b);

/* Why a cell's program stopped in it, or NULL. Only a draft has such cells. */
const char *failure_at(const report *r, const block *b);

/* An inline value; "??" in a draft where it was not reached. */
value value_of(const report *r, const piece *p);

/* "Figure 2" or "Table 1". */
const char *display_name(const display *d);

/* "flips = 100, p = 1/2", or NULL if there are none. */
const char *params_text(const report *r);

static inline value cell_of(const table *t, guint row, guint column)
{
    return g_array_index(t->cells, value, row * t->columns + column);
}

/* Whether a column has only numbers below its heading. */
bool is_numeric_column(const table *t, guint column);

/* Both are NULL for a figure or table that was not made. */
typedef struct {
    const char *word, *number;
} reference;

reference reference_to(const report *r, const char *label);

/* What a reference or citation shows, and where it leads. */
const char *reference_text(const report *r, const piece *p);
const char *reference_anchor(const piece *p);

/* The names by which a claim's row and mark are linked, and a cited work. */
const char *claim_anchor(const claim *c);
const char *work_anchor(const char *key);

/* A phrase on one line, for where nothing can be set; "" for NULL. */
const char *plain_text(const report *r, GPtrArray *phrase);

/* The words of a title or caption, with quotes as a printer would set them. */
const char *with_curly_quotes(const char *text);

/* What a figure shows, for those who cannot see it. */
const char *alt_text(const report *r, const display *d);

#endif
