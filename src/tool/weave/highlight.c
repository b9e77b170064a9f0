#include "weave/highlight.h"

#include "tangle/chunks.h"
#include "tangle/lexer.h"

static bool is_keyword(const token *t)
{
    static const char *const by_initial[] = {['b' - 'a'] = " bool break ",
                                             ['c' - 'a'] = " case char const continue ",
                                             ['d' - 'a'] = " default do double ",
                                             ['e' - 'a'] = " else enum extern ",
                                             ['f' - 'a'] = " false float for ",
                                             ['g' - 'a'] = " goto ",
                                             ['i' - 'a'] = " if inline int ",
                                             ['l' - 'a'] = " long ",
                                             ['r' - 'a'] = " restrict return ",
                                             ['s' - 'a'] =
                                                 " short signed sizeof static struct switch ",
                                             ['t' - 'a'] = " true typedef ",
                                             ['u' - 'a'] = " union unsigned ",
                                             ['v' - 'a'] = " void volatile ",
                                             ['w' - 'a'] = " while ",
                                             ['z' - 'a'] = NULL};
    const char *words = g_ascii_islower(*t->at) ? by_initial[*t->at - 'a'] : NULL;
    return words && token_among(t, words);
}

static span c_span(const char *at, bool opens_line)
{
    if (at[0] == '/' && at[1] == '/')
        return (span){SPAN_COMMENT, at, strcspn(at, "\n")};
    if (at[0] == '/' && at[1] == '*') {
        const char *close = strstr(at + 2, "*/");
        return (span){SPAN_COMMENT, at, close ? (size_t)(close + 2 - at) : strlen(at)};
    }
    if (*at == '#' && opens_line)
        return (span){SPAN_DIRECTIVE, at, 1 + strspn(at + 1, G_CSET_a_2_z)};
    if (!g_ascii_isalnum(*at) && *at != '_' && *at != '"' && *at != '\'')
        return (span){SPAN_PLAIN, at, 1};
    token t = next_token(at);
    return (span){t.kind == TOKEN_LITERAL ? SPAN_LITERAL
                  : is_keyword(&t)        ? SPAN_KEYWORD
                                          : SPAN_PLAIN,
                  at, t.size};
}

void highlight(const char *text, const char *language, const excerpt *own,
               void (*write)(void *context, span s), void *context)
{
    bool is_c = g_ascii_strcasecmp(language, "c") == 0, opens_line = true;
    const char *plain = text, *at = text;
    while (*at) {
        if (*at == ' ' || *at == '\t' || *at == '\n') {
            opens_line |= *at++ == '\n';
            continue;
        }
        const char *end = opens_line && own && *at == '<' ? strchr(at, '\n') : NULL;
        g_autofree char *name = end ? reference_in(at, end) : NULL;
        span s = name   ? (span){SPAN_CHUNK, at, (size_t)(strstr(at, ">>") + 2 - at),
                                 definition_of(own, name)}
                 : is_c ? c_span(at, opens_line)
                        : (span){SPAN_PLAIN, at, strcspn(at, "\n")};
        opens_line = false;
        at += s.size;
        if (s.kind == SPAN_PLAIN)
            continue;
        write(context, (span){SPAN_PLAIN, plain, (size_t)(s.at - plain)});
        write(context, s);
        plain = at;
    }
    write(context, (span){SPAN_PLAIN, plain, (size_t)(at - plain)});
}
