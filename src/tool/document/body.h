/* Splits the body of one file into pieces. cmark finds the blocks, and prose.c what is in them. */
#ifndef TOOL_DOCUMENT_BODY_H
#define TOOL_DOCUMENT_BODY_H

#include "document/document.h"

/* `text` points into the source's own, at the start of a line. */
GPtrArray *read_body(const source *s, const char *text);

#endif
