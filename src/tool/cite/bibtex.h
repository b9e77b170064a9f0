/* BibTeX files, read by btparse. */
#ifndef TOOL_CITE_BIBTEX_H
#define TOOL_CITE_BIBTEX_H

#include <jansson.h>

#include "document/document.h"

typedef struct {
    place place;
    const char *key, *type;
    json_t *fields; /* texts in TeX; but author and editor are lists of [given, von, family, jr] */
    const char *problem; /* why some of it may be missing, or NULL */
} bib_entry;

/* The entries of the files that some mentions name, by key. Refuses a file that cannot be parsed.
 */
GHashTable *read_bibtex(GPtrArray *files);

#endif
