#include "tangle/lexer.h"

#include <stdlib.h>

static bool in_word(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

static const char *end_of_literal(const char *at)
{
    char quote = *at++;
    while (*at && *at != quote && *at != '\n')
        at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at == quote);
}

token next_token(const char *at)
{
    static const char pairs[] = "->++--<<>><=>===!=&&||+=-=*=/=%=&=|=^=##";
    const char *end = at + 1;
    token_kind kind = TOKEN_SIGN;
    if (g_ascii_isdigit(*at) || (*at == '.' && g_ascii_isdigit(at[1]))) {
        kind = TOKEN_NUMBER;
        while (in_word(*end) || *end == '.' ||
               ((*end == '-' || *end == '+') && strchr("eEpP", end[-1])))
            end++;
    } else if (in_word(*at)) {
        kind = TOKEN_WORD;
        while (in_word(*end))
            end++;
    } else if (*at == '"' || *at == '\'') {
        kind = TOKEN_LITERAL;
        end = end_of_literal(at);
    } else {
        for (const char *pair = pairs; *pair; pair += 2)
            end += pair[0] == at[0] && pair[1] == at[1];
    }
    return (token){kind, at, (size_t)(end - at)};
}

/* Returns the end of the line. */
static const char *follow_mark(const char *at, const document *d, place *where)
{
    char *name;
    where->line = (int)strtol(at + strlen("#line "), &name, 10) - 1;
    if (strncmp(name, " \"", 2) == 0) {
        g_autofree char *escaped = g_strndup(name + 2, strcspn(name + 2, "\"\n"));
        g_autofree char *plain = g_strcompress(escaped);
        const source *named = source_named(d, plain);
        where->source = named ? named : where->source;
    }
    return at + strcspn(at, "\n");
}

token *read_tokens(const char *text, const document *d)
{
    GArray *tokens = keep(g_array_new(false, false, sizeof(token)));
    place where = top_of(d);
    token t = {TOKEN_END, text, 0, where};
    g_array_append_val(tokens, t);
    for (const char *at = text, *end; *at;) {
        if (g_ascii_isspace(*at)) {
            end = at + 1;
        } else if (*at == '#' && strncmp(at, "#line ", strlen("#line ")) == 0) {
            end = follow_mark(at, d, &where);
        } else if (at[0] == '/' && at[1] == '/') {
            end = at + strcspn(at, "\n");
        } else if (at[0] == '/' && at[1] == '*') {
            if (!(end = strstr(at + 2, "*/")))
                refuse(where, "this comment is never closed");
            end += 2;
        } else {
            t = next_token(at);
            t.place = where;
            g_array_append_val(tokens, t);
            end = at + t.size;
        }
        for (; at < end; at++)
            where.line += *at == '\n';
    }
    t = (token){TOKEN_END, text + strlen(text), 0, where};
    g_array_append_val(tokens, t);
    return &g_array_index(tokens, token, 1);
}

bool token_is(const token *t, const char *text)
{
    return strncmp(t->at, text, t->size) == 0 && !text[t->size];
}

bool token_among(const token *t, const char *words)
{
    for (const char *space = words; t->size && space[1]; space = strchr(space + 1, ' '))
        if (space[1] == *t->at && strncmp(space + 1, t->at, t->size) == 0 &&
            space[t->size + 1] == ' ')
            return true;
    return false;
}

const token *closer_of(const token *opener)
{
    const token *t = opener;
    for (int depth = 0; t->kind != TOKEN_END; t++)
        if ((depth += token_among(t, " ( [ { ") - token_among(t, " ) ] } ")) == 0)
            break;
    return t;
}
