/* Front matter. */
#ifndef TOOL_DOCUMENT_FRONT_H
#define TOOL_DOCUMENT_FRONT_H

#include "document/document.h"

/* Fills `front` from the top of a source, and returns where the body begins. */
const char *read_front_matter(const source *s, front_matter *front);

/* Letters, digits, - and _, beginning with a letter. */
bool is_name(const char *text);

#endif
