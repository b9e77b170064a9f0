/* Prose as a tree, for the formats that are not Markdown. cmark parses it with every other piece
 * masked by its number between two noncharacters. So it never sees math or a computed value, and
 * cannot take a sign in one for Markdown. */
#ifndef TOOL_WEAVE_MASKED_H
#define TOOL_WEAVE_MASKED_H

#include <cmark-gfm.h>

#include "document/document.h"

#define MASK "\xEF\xB7\x90"
#define UNMASK "\xEF\xB7\x91"

typedef struct {
    GPtrArray *pieces;
    cmark_node *root; /* the user data of a fenced block or a heading is its piece, if it has one */
    cmark_parser *parser;
} masked_tree;

masked_tree parse_masked(GPtrArray *pieces);

/* The piece that is masked at *at, or NULL. Moves *at past it. */
const piece *unmask(const GPtrArray *pieces, const char **at);

/* Where a piece is not prose after all, as in an address, it is put back as it was written. */
const char *as_written(const GPtrArray *pieces, const char *text);

/* The words within a node as a phrase, without their emphasis, links and footnotes. */
GPtrArray *words_within(const masked_tree *t, cmark_node *node, place where);

#endif
