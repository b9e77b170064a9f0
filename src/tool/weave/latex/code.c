#include "weave/latex/code.h"

#include "weave/highlight.h"

enum { CODE_COLUMNS = 100, TAB_STOP = 8, RUN_ON_INDENT = 4, RUNS_ON = 0x21AA };

typedef struct {
    tex *tex;
    int column;
    const char *command; /* of the span that is being written, or NULL */
    bool is_open;
} typist;

/* fancyvrb reads a line at a time, so no command can stay open past the end of one. */
static void close_command(typist *y)
{
    if (y->is_open)
        g_string_append_c(y->tex->out, '}');
    y->is_open = false;
}

static void open_command(typist *y)
{
    if (y->command && !y->is_open)
        g_string_append(y->tex->out, y->command);
    y->is_open = y->command;
}

/* Returns the end of what it wrote. */
static const char *type_some(typist *y, const char *at, const char *end)
{
    GString *out = y->tex->out;
    int room = MAX(CODE_COLUMNS - y->tex->indent, 2 * TAB_STOP) - y->column, plain = 0;
    if (*at == '\n' || room <= 0) {
        close_command(y);
        g_string_append(out, *at == '\n' ? "\n" : "\n  ");
        y->column = *at == '\n' ? 0 : RUN_ON_INDENT;
        if (*at == '\n')
            return at + 1;
        tex_character(y->tex, RUNS_ON, false);
        return at;
    }
    open_command(y);
    while (plain < room && at + plain < end && g_ascii_isprint(at[plain]) && at[plain] != '\\' &&
           at[plain] != '{' && at[plain] != '}')
        plain++;
    g_string_append_len(out, at, plain);
    y->column += MAX(plain, 1);
    if (plain)
        return at + plain;
    if (*at == '\\' || *at == '{' || *at == '}')
        g_string_append(out, *at == '\\' ? "\\textbackslash{}" : *at == '{' ? "\\{" : "\\}");
    else
        tex_character(y->tex, g_utf8_get_char(at), false);
    for (; *at == '\t' && y->column % TAB_STOP; y->column++)
        g_string_append_c(out, ' ');
    return g_utf8_next_char(at);
}

static void type_span(void *context, span s)
{
    static const char *const commands[] = {NULL, "\\svK{", "\\svC{", "\\svL{", "\\svD{", "\\svD{"};
    typist *y = context;
    y->command = s.target ? format("\\svR{%d}{", s.target->number) : commands[s.kind];
    for (const char *at = s.at; at < s.at + s.size;)
        at = type_some(y, at, s.at + s.size);
    close_command(y);
}

static void write_code(tex *t, const char *code, const char *language, const excerpt *own,
                       const char *environment)
{
    if (t->in_argument) {
        char **lines = keep(g_strsplit(code, "\n", 0));
        for (char **line = lines; *line; line++) {
            tex_code(t, *line);
            tex_add(t, "\\par\n");
        }
        return;
    }
    typist y = {t};
    g_string_append(g_string_append(g_string_append(t->out, "\\begin{"), environment), "}\n");
    highlight(composed(code), language, own, type_span, &y);
    g_string_append(t->out, y.column ? "\n\\end{" : "\\end{");
    g_string_append(g_string_append(t->out, environment), "}\n");
}

void tex_verbatim(tex *t, const char *text, const char *environment)
{
    write_code(t, text, "", NULL, environment);
}

void tex_excerpt(tex *t, const block *b)
{
    const excerpt *l = excerpt_of(t->report, b);
    const char *title = l ? excerpt_title(l) : NULL;
    t->place = b->place;
    if (title) {
        tex_add(t, "\\selvagechunk{%.0d}{", l->number);
        tex_string(t, title);
        g_string_append(t->out, "}{");
        tex_phrase(t, excerpt_links(l, false));
        g_string_append(t->out, "}\n");
    }
    if (*b->code)
        write_code(t, b->code, b->language, l,
                   b->kind == BLOCK_CELL ? "selvagecell" : "selvagecode");
}
