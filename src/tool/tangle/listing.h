/* C without its #line marks, and where each of its lines came from.
 *
 * The compiler is given this, under a name of its own. So nothing that comes of it depends on where
 * the code stands in the Markdown, and an edit that only moves it changes nothing in the cache. */
#ifndef TOOL_TANGLE_LISTING_H
#define TOOL_TANGLE_LISTING_H

#include "document/document.h"

#define LISTING_PREFIX "selvage-listing-"

typedef struct {
    const char *name;
    const char *marked, *text;
    GArray *places;     /* by line, from 0 */
    bool has_own_marks; /* the author wrote #line too */
} listing;

/* `title` tells it from the document's other listings. */
listing *new_listing(const document *d, const char *title, const char *marked);

/* The place of a line of one of these listings; or none. */
place place_in(GPtrArray *listings, const char *name, long line);

/* Messages with each NAME:LINE of these listings put back as that of the source. */
const char *with_true_places(GPtrArray *listings, const char *messages);

#endif
