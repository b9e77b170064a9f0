/* The works that a document cites, numbered in the order of their authors. */
#ifndef TOOL_CITE_WORKS_H
#define TOOL_CITE_WORKS_H

#include "document/document.h"

typedef struct {
    const char *key;
    const char *names; /* as a sentence would give them: "Kirby and Paris" */
    GPtrArray *entry;  /* a phrase */
    const char *order;
    int number;
} work;

/* Fills in the document's works, and gives each citation its number. Refuses [@key] for a key that
 * no bibliography has. An @word outside brackets that is no key becomes text. */
void look_up_works(document *d);

#endif
