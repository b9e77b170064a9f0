/* C, split into tokens. */
#ifndef TOOL_TANGLE_LEXER_H
#define TOOL_TANGLE_LEXER_H

#include "document/document.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_LITERAL, TOKEN_SIGN } token_kind;

typedef struct {
    token_kind kind;
    const char *at;
    size_t size;
    place place; /* by the #line marks, among the sources of the document */
} token;

/* The tokens of `text`, without comments and #line. A TOKEN_END stands before the first and after
 * the last. They are kept. */
token *read_tokens(const char *text, const document *d);

/* The token that begins at `at`, without its place. */
token next_token(const char *at);

bool token_is(const token *t, const char *text);

/* Whether a token is one of some words that have a space before and after each. */
bool token_among(const token *t, const char *words);

/* The bracket that closes the one at `opener`, or the end. */
const token *closer_of(const token *opener);

#endif
