#include "weave/markdown_text.h"

#include "document/prose.h"
#include "weave/math.h"

/* Whether only a margin or a list's marker stands on the line so far. */
static bool begins_line(const GString *out)
{
    size_t start = out->len;
    while (start && strchr(" \t>-+*.)" G_CSET_DIGITS, out->str[start - 1]))
        start--;
    return (!start || out->str[start - 1] == '\n') &&
           (start == out->len || strchr(" \t>", out->str[out->len - 1]));
}

static bool is_within_word(const char *text, const char *c)
{
    return c > text && g_ascii_isalnum(c[-1]) && g_ascii_isalnum(c[1]);
}

void md_text(GString *out, const char *text)
{
    const char *marker = NULL; /* what would begin a list, a rule or a heading's underline */
    if (begins_line(out)) {
        text += strspn(text, " \t\n");
        marker = text + strspn(text, G_CSET_DIGITS);
        if (!*marker || !strchr(marker == text ? "-+=:" : ".)", *marker) ||
            g_ascii_isalnum(marker[1]))
            marker = NULL;
    }
    /* After the author's ] or before their [, these would make a link or an image. */
    if (*text == '(' && out->len && out->str[out->len - 1] == ']')
        marker = text;
    for (const char *c = text; *c; c++) {
        if (*c == '<' || *c == '>' || *c == '&')
            g_string_append(out, *c == '<' ? "&lt;" : *c == '>' ? "&gt;" : "&amp;");
        else if (c == marker || same(c, "!") || strchr("\\`*[]|~$#", *c) ||
                 (*c == '_' && !is_within_word(text, c)))
            g_string_append_c(g_string_append_c(out, '\\'), *c);
        else
            g_string_append_c(out, g_ascii_iscntrl(*c) ? ' ' : *c);
    }
}

static const char *backticks_for(const char *text, size_t least)
{
    size_t count = least;
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        count = MAX(count, strspn(at, "`") + 1);
    return keep(g_strnfill(count, '`'));
}

/* GitHub splits a row at a bar even within code or math, and then drops the backslash before one.
 */
static void add_verbatim(GString *out, const char *text, size_t size, bool in_table)
{
    for (size_t i = 0; i < size; i++) {
        if (in_table && text[i] == '|' && !(i && text[i - 1] == '\\'))
            g_string_append_c(out, '\\');
        g_string_append_c(out, text[i]);
    }
}

void md_code(GString *out, const char *text, bool in_table)
{
    if (!*text)
        return;
    const char *ticks = backticks_for(text, 1);
    const char *pad = strchr("` ", text[0]) || strchr("` ", text[strlen(text) - 1]) ? " " : "";
    g_string_append_printf(out, "%s%s", ticks, pad);
    for (const char *c = text; *c; c++)
        g_string_append_c(in_table && *c == '|' ? g_string_append_c(out, '\\') : out,
                          g_ascii_iscntrl(*c) ? ' ' : *c);
    g_string_append_printf(out, "%s%s", pad, ticks);
}

void md_value(GString *out, value v, bool in_table)
{
    if (v.is_code)
        md_code(out, v.text, in_table);
    else if (v.needs_math)
        g_string_append_printf(out, "$`%s`$", v.math);
    else
        md_text(out, v.text);
}

void md_fence(GString *out, const char *language, const char *code, const char *margin)
{
    const char *ticks = backticks_for(code, 3);
    g_string_append_printf(out, "%s%s\n", ticks, strchr(language, '`') ? "" : language);
    for (const char *line = code, *end; *line; line = end + (*end == '\n')) {
        end = line + strcspn(line, "\n\r");
        g_string_append(out, margin);
        g_string_append_len(out, line, end - line);
        g_string_append_c(out, '\n');
        end += *end == '\r';
    }
    g_string_append_printf(out, "%s%s", margin, ticks);
}

static const char *math_source(void *unused, const piece *math, const piece *part)
{
    (void)unused, (void)math;
    return copy_of(part->at, part->size);
}

static const char *math_number(void *unused, value v, const char *latex)
{
    (void)unused, (void)v;
    return latex;
}

/* Renderers disagree about escapes within \text, so each special sign is set as math. */
static const char *math_words(void *unused, value v)
{
    static const char signs[] = "%&#_${}\\<>|~^*`";
    static const char *const symbols[] = {
        "\\%",    "\\&",    "\\#",      "\\_",     "\\$",     "\\{",     "\\}",      "\\backslash ",
        "{\\lt}", "{\\gt}", "{\\vert}", "{\\sim}", "\\hat{}", "{\\ast}", "\\grave{}"};
    (void)unused;
    GString *latex = new_string();
    for (const char *at = g_strdelimit(format("%s", v.text), "\n\r\t", ' '); *at;) {
        int run = (int)strcspn(at, signs);
        if (run)
            g_string_append_printf(latex, "\\text%s{%.*s}", v.is_code ? "tt" : "", run, at);
        else
            g_string_append(latex, symbols[strchr(signs, *at) - signs]);
        at += MAX(run, 1);
    }
    return *v.text ? format("{%s}", latex->str) : "{}";
}

static const math_writer writer = {NULL, math_source, math_number, math_words};

void md_equations(GString *out, GPtrArray *rows, const char *margin)
{
    md_fence(out, "math",
             format("\\begin{aligned}\n%s\n\\end{aligned}", aligned_math(rows, &writer)), margin);
}

/* How many backslashes Markdown would take for its own, between plain dollars. */
static int count_escapes(const char *text, size_t size)
{
    int count = 0;
    for (size_t i = 0; i + 1 < size; i++)
        count += text[i] == '\\' && g_ascii_ispunct(text[i + 1]);
    return count;
}

/* Whether a line of display math would be taken for a list, a heading or the like. */
static bool needs_fence(const piece *p, const GString *out, const char *latex)
{
    bool stands_alone = begins_line(out) && p->at[p->size] == '\n' && !p->in_quote && !p->in_table;
    return stands_alone &&
           g_regex_match_simple("\n[ \t]*([-+*#]( |\n)|[=-]+ *\n|[0-9]+[.)] |>)", latex, 0, 0);
}

static void md_math(GString *out, const report *r, const piece *p)
{
    const char *latex = math_of(r, p, &writer);
    const char *opener = p->kind == PIECE_DISPLAY ? "$$" : "$", *closer = opener;
    if (p->kind == PIECE_DISPLAY && needs_fence(p, out, latex)) {
        size_t start = out->len;
        while (start && out->str[start - 1] != '\n')
            start--;
        const char *plain = without_margins(latex, strlen(latex), false, '\n');
        md_fence(out, "math", trimmed(plain, strlen(plain)),
                 g_strcanon(format("%s", out->str + start), "\t", ' '));
        return;
    }
    bool was_quoted = p->at[1] == '`' && ((piece *)p->parts->pdata[0])->at == p->at + 2;
    if (p->kind == PIECE_MATH &&
        (was_quoted || count_escapes(latex, strlen(latex)) > count_escapes(p->at, p->size))) {
        opener = "$`";
        closer = "`$";
    }
    g_string_append(out, opener);
    add_verbatim(out, latex, strlen(latex), p->in_table);
    g_string_append(out, closer);
}

const char *md_figure_link(const report *r, const char *file)
{
    return keep(g_uri_escape_string(format("../%s/%s", r->folder, file), "/", false));
}

void md_inline(GString *out, const report *r, const piece *p)
{
    if (p->kind == PIECE_VALUE) {
        value v = value_of(r, p);
        const char *next = p->at + p->size;
        bool would_number = begins_line(out) && !v.text[strspn(v.text, G_CSET_DIGITS)] &&
                            (*next == '.' || *next == ')');
        md_value(out, v, p->in_table);
        if (would_number && g_ascii_isspace(next[1]))
            g_string_append_c(out, '\\');
    } else if (p->kind == PIECE_MATH || p->kind == PIECE_DISPLAY) {
        md_math(out, r, p);
    } else if (p->kind == PIECE_REFERENCE) {
        g_string_append_printf(out, "[%s](#%s)", reference_name(r, p->text), p->text);
    } else if (p->kind == PIECE_IMAGE) {
        g_string_append(out, md_figure_link(r, g_hash_table_lookup(r->copies, p)));
    } else {
        add_verbatim(out, p->at, p->size, p->in_table);
    }
}

void md_phrase(GString *out, const report *r, GPtrArray *pieces)
{
    if (!pieces)
        return;
    size_t start = out->len;
    EACH (piece, p, pieces) {
        if (p->kind == PIECE_TEXT)
            md_text(out, p->text);
        else
            md_inline(out, r, p);
    }
    g_strdelimit(out->str + start, "\n", ' ');
}
