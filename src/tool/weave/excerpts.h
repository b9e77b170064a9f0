/* The chunks and cells that a report shows: their numbers, and which uses or continues which. */
#ifndef TOOL_WEAVE_EXCERPTS_H
#define TOOL_WEAVE_EXCERPTS_H

#include "document/document.h"

typedef struct excerpt {
    const block *block;
    int number;                      /* 0 if nothing needs to refer to it */
    const char *name;                /* "⟨name⟩", or "Cell" */
    const char *link;                /* # and its anchor, if it has a number */
    struct shown_chunk *chunk;       /* NULL for a cell */
    struct excerpt *previous, *next; /* in that chunk */
    GPtrArray *uses;                 /* the first excerpts of chunks, or NULL */
    GHashTable *namesakes;           /* the chunks that it can use, by name */
} excerpt;

typedef struct {
    GHashTable *by_block;
    GPtrArray *appendix; /* the excerpts that are moved there */
    GPtrArray *chunks;
} excerpts;

excerpts find_excerpts(const document *d);

/* Where a chunk that an excerpt uses begins, or NULL if that is not shown. */
const excerpt *definition_of(const excerpt *user, const char *name);

/* "⟨name⟩ ≡", or "⟨name⟩ +≡" where a chunk is continued; NULL for a cell with no number. */
const char *excerpt_title(const excerpt *l);

/* A phrase that says where it is used and continued, and perhaps what it uses; or NULL. */
GPtrArray *excerpt_links(const excerpt *l, bool with_uses);

/* The phrase that stands in the place of an excerpt that is in the appendix. */
GPtrArray *appendix_pointer(const excerpt *l);

/* A phrase for each chunk, by name; none if there is too little to need an index. */
GPtrArray *chunk_index(const excerpts *all);

#endif
