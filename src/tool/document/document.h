/* A literate document, read into a list of pieces that covers its text from end to end. */
#ifndef TOOL_DOCUMENT_DOCUMENT_H
#define TOOL_DOCUMENT_DOCUMENT_H

#include "base/message.h"

/* Text copied from a web page has these, and they look just like spaces. */
#define NO_BREAK_SPACE "\u00A0"

/* Something that runs: a cell, or an inline value. */
typedef struct {
    guint number; /* in the order of the document */
    place place;  /* of a cell's fence */
    const char *code;
    const char *scope; /* that an inline value names, or NULL */
    const struct block *cell;
} step;

typedef struct {
    const char *prefix; /* of its labels; NULL for a proof, which has no number */
    const char *environment, *word;
    bool asserts, floats;
} division_kind;

/* A theorem, a proof, a figure or the like: what stands between two lines of colons. */
typedef struct {
    place place;
    const division_kind *kind; /* NULL for one that is not known */
    const char *label;
    GPtrArray *title;  /* pieces, or NULL */
    GPtrArray *claims; /* their ids */
    const char *basis;
    int number; /* among those of its kind that have a label; otherwise 0 */
} division;

typedef enum {
    BLOCK_LISTING,
    BLOCK_CHUNK,
    BLOCK_CELL,
    BLOCK_DOT,
    BLOCK_MATH,
    BLOCK_IMAGE,   /* a figure that is one of the author's files */
    BLOCK_CAPTION, /* of the table that follows; it covers no text */
    BLOCK_OPENER,
    BLOCK_CLOSER
} block_kind;

/* How code is shown. A block takes what it leaves unset from the front matter. */
typedef enum { UNSET, NO, YES, OPEN } toggle;

typedef struct {
    toggle echo, fold, in_appendix;
} code_options;

/* A fenced block, a figure, or a line of colons. */
typedef struct block {
    block_kind kind;
    place place;
    const char *code; /* without its options */
    int code_line;
    const char *language;
    const char *name, *file; /* of a chunk, which has one or both; an image has a file */
    const source *owner; /* of a chunk that is only shown: the used document that it is part of */
    const char *label, *scope;
    code_options options;
    GPtrArray *figure_caption, *table_caption, *alt; /* pieces, or NULL */
    const char *summary;                             /* of folded code */
    int percent;                                     /* of the line, that an image takes; or 0 */
    const char *margin; /* what must begin a line to stay within the block's list or quote */
    step *step;
    division *division;
} block;

typedef struct {
    int level; /* from 0, at the highest that the document has */
    bool is_unnumbered;
    const char *number; /* "2.1", or NULL */
    const char *anchor; /* its label, or else as GitHub would make it */
    GPtrArray *pieces;
} section;

/* Of a reference: "Figure 1", or "1". Of a citation: "Nash [1]", "1", or "[1]". */
typedef enum { WITH_NAME, NUMBER_ONLY, BRACKETED } reference_form;

typedef enum {
    PIECE_TEXT,
    PIECE_CODE,
    PIECE_MATH,
    PIECE_DISPLAY,
    PIECE_VALUE,
    PIECE_REFERENCE, /* @fig-x */
    PIECE_CITATION,  /* @key */
    PIECE_HEADING,   /* where the words of one begin; it covers no text */
    PIECE_HIDDEN,    /* attributes, or a caption that is shown elsewhere */
    PIECE_IMAGE,     /* the path of a local image */
    PIECE_BLOCK,
    PIECE_INCLUDE /* replaced while the document is read */
} piece_kind;

typedef struct {
    piece_kind kind;
    place place;
    const char *at; /* as written */
    size_t size;
    const char *text; /* of code, or of a phrase's text; a label; a key; a path */
    GPtrArray *parts; /* of math: text and values */
    bool in_table, in_quote, is_stressed;
    reference_form form;
    const char *label; /* of an equation or a heading */
    int number;        /* of such an equation, or of a cited work */
    const char *link;  /* where a phrase's text leads: an address, or # and an anchor */
    step *step;
    block *block;
    section *heading;
} piece;

typedef enum { PARAM_INTEGER, PARAM_FRACTION, PARAM_CHOICE, PARAM_TEXT } param_type;

typedef struct {
    const char *name;
    place place;
    param_type type;
    const char *value, *least, *greatest;
    GPtrArray *choices;
} param;

/* A name in the front matter, with any parameters under it. */
typedef struct {
    const char *name;
    place place;
    GPtrArray *params;
} mention;

typedef struct {
    GPtrArray *name, *affiliation; /* pieces; the latter may be NULL */
} author;

typedef struct {
    place place;
    const char *body;
    int arguments;
} math_macro;

typedef struct {
    GPtrArray *title, *subtitle, *date, *abstract; /* pieces, or NULL */
    GPtrArray *authors;
    const char *language;
    int contents_depth; /* 0 for no contents */
    toggle numbers_sections;
    GHashTable *macros; /* by name, without the backslash */
    GPtrArray *params;
    GPtrArray *games, *uses, *bibliographies; /* mentions */
    mention *templates;
    code_options code;
    const char *foreign; /* the keys that a blog reads, as written; NULL if all keys are ours */
} front_matter;

typedef struct {
    const char *name;
    GPtrArray *steps, *closing_steps; /* the latter ask for the end of this scope */
} scope;

typedef struct {
    const source *source;
    const char *name; /* of its reports */
    front_matter front;
    GPtrArray *pieces;
    GPtrArray *chunks; /* its own blocks that are tangled */
    GPtrArray *steps, *scopes;
    GPtrArray *divisions;            /* of kinds that are known */
    GPtrArray *headings, *citations; /* pieces */
    GHashTable *labels;              /* pieces */
    GPtrArray *works;                /* that it cites, once they have been looked up */
    GPtrArray *linked;  /* the documents that it uses, directly or not, each after those it uses */
    GPtrArray *sources; /* every file read for it or for those */
} document;

/* Reads a document with all that it includes and uses, or refuses it. */
document *read_document(const char *path);

/* Visits every piece in the order of reading, with those in titles, captions and math. */
void visit_pieces(const document *d, void (*visit)(piece *, void *), void *context);

/* The source with this name, or NULL. */
const source *source_named(const document *d, const char *name);

/* Whether it stands for words within a line. */
static inline bool is_inline(const piece *p)
{
    return p->kind > PIECE_TEXT && p->kind <= PIECE_CITATION;
}

static inline bool is_shown(const block *b)
{
    return b->options.echo == YES;
}

static inline place top_of(const document *d)
{
    return (place){d->source, 1};
}

#endif
