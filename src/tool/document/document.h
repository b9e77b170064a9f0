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
    bool asserts;
} division_kind;

/* A theorem, a proof or the like: what stands between two lines of colons. */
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
    BLOCK_OPENER,
    BLOCK_CLOSER
} block_kind;

/* A fenced block, or a line of colons. */
typedef struct block {
    block_kind kind;
    place place;
    const char *code; /* without its options */
    int code_line;
    const char *language;
    const char *name, *file; /* of a chunk, which has one or both */
    const char *label, *scope;
    bool echo, echo_given;
    GPtrArray *figure_caption, *table_caption; /* pieces, or NULL */
    const char *margin; /* what must begin a line to stay within the block's list or quote */
    step *step;
    division *division;
} block;

typedef enum {
    PIECE_TEXT,
    PIECE_CODE,
    PIECE_MATH,
    PIECE_DISPLAY,
    PIECE_VALUE,
    PIECE_REFERENCE, /* @fig-x */
    PIECE_IMAGE,     /* the path of a local image */
    PIECE_BLOCK,
    PIECE_INCLUDE /* replaced while the document is read */
} piece_kind;

typedef struct {
    piece_kind kind;
    place place;
    const char *at; /* as written */
    size_t size;
    const char *text; /* of code, or of a phrase's text; a label; a path */
    GPtrArray *parts; /* of math: text and values */
    bool in_table, in_quote;
    step *step;
    block *block;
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
    GPtrArray *title, *author; /* pieces, or NULL */
    GPtrArray *params;
    GPtrArray *games, *uses; /* mentions */
    mention *templates;
    bool echo;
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
    GPtrArray *divisions; /* of kinds that are known */
    GHashTable *labels;   /* blocks */
    GPtrArray *linked;  /* the documents that it uses, directly or not, each after those it uses */
    GPtrArray *sources; /* every file read for it or for those */
} document;

/* Reads a document with all that it includes and uses, or refuses it. */
document *read_document(const char *path);

/* The source with this name, or NULL. */
const source *source_named(const document *d, const char *name);

static inline place top_of(const document *d)
{
    return (place){d->source, 1};
}

#endif
