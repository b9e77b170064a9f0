/* Front matter. */
#ifndef TOOL_DOCUMENT_FRONT_H
#define TOOL_DOCUMENT_FRONT_H

#include "document/document.h"
#include "document/settings.h"

/* Fills `front` from the top of a source, and returns where the body begins. */
const char *read_front_matter(const source *s, front_matter *front);

/* Reads echo, code-fold or code-appendix. Returns false for any other key. */
bool read_code_option(code_options *options, const setting *s);

#endif
