#include "weave/markdown/text.h"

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
        if (c != marker && (g_ascii_isalnum(*c) || *c == ' ' || (guchar)*c >= 0x80))
            g_string_append_c(out, *c);
        else if (*c == '<' || *c == '>' || *c == '&')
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

static const char *math_source(void *unused, const piece *math, const char *latex)
{
    (void)unused, (void)math;
    return latex;
}

static const char *math_number(void *unused, value v, const char *latex)
{
    (void)unused, (void)v;
    return latex;
}

static const math_writer writer = {NULL, math_source, math_number, portable_words};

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
           (p->label ||
            g_regex_match_simple("\n[ \t]*([-+*#]( |\n)|[=-]+ *\n|[0-9]+[.)] |>)", latex, 0, 0));
}

static void md_math(GString *out, const report *r, const piece *p)
{
    const char *latex = math_of(r, p, &writer);
    const char *opener = p->kind == PIECE_DISPLAY ? "$$" : "$", *closer = opener;
    const char *anchor = p->label ? format("<a id=\"%s\"></a>", p->label) : "";
    /* GitHub sets \tag badly. */
    if (p->label)
        latex = format("%s \\qquad (%d)", g_strchomp(format("%s", without_numbers(latex, true))),
                       p->number);
    if (p->kind == PIECE_DISPLAY && needs_fence(p, out, latex)) {
        size_t start = out->len;
        while (start && out->str[start - 1] != '\n')
            start--;
        const char *plain = without_margins(latex, strlen(latex), false, '\n');
        const char *margin = g_strcanon(format("%s", out->str + start), "\t", ' ');
        g_string_append(out, p->label ? format("%s\n%s", anchor, margin) : "");
        md_fence(out, "math", trimmed(plain, strlen(plain)), margin);
        return;
    }
    bool was_quoted = p->at[1] == '`' && ((piece *)p->parts->pdata[0])->at == p->at + 2;
    if (p->kind == PIECE_MATH &&
        (was_quoted || count_escapes(latex, strlen(latex)) > count_escapes(p->at, p->size))) {
        opener = "$`";
        closer = "`$";
    }
    g_string_append(g_string_append(out, anchor), opener);
    add_verbatim(out, latex, strlen(latex), p->in_table);
    g_string_append(out, closer);
}

const char *md_figure_link(const report *r, const char *file)
{
    return keep(g_uri_escape_string(format("../%s/%s", r->folder, file), "/", false));
}

static void md_reference(GString *out, const report *r, const piece *p)
{
    const char *text = reference_text(r, p);
    const char *bracket = p->kind == PIECE_CITATION ? strrchr(text, '[') : NULL;
    if (bracket)
        md_text(out, copy_of(text, (size_t)(bracket - text)));
    g_string_append_printf(out, bracket ? "[[%s](#%s)]" : "[%s](#%s)",
                           bracket ? format("%d", p->number) : text, reference_anchor(p));
}

/* Tags, since asterisks are emphasis only between certain characters. */
static void md_words(GString *out, const piece *p)
{
    g_string_append(out, p->link ? "[" : p->is_stressed ? "<i>" : "");
    md_text(out, p->text);
    if (!p->link) {
        g_string_append(out, p->is_stressed ? "</i>" : "");
        return;
    }
    g_string_append(
        g_string_append(
            g_string_append(out, "]("),
            *p->link == '#' ? p->link : keep(g_uri_escape_string(p->link, ":/?#@!&'+,;=%", false))),
        ")");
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
    } else if (p->kind == PIECE_REFERENCE || p->kind == PIECE_CITATION) {
        md_reference(out, r, p);
    } else if (p->heading) {
        if (p->label || r->document->front.contents_depth)
            g_string_append_printf(out, "<a id=\"%s\"></a>", p->heading->anchor);
        if (p->heading->number)
            g_string_append_printf(out, "%s" AFTER_NUMBER, p->heading->number);
    } else if (p->kind == PIECE_IMAGE) {
        g_string_append(out, md_figure_link(r, ((image *)g_hash_table_lookup(r->copies, p))->name));
    } else if (p->kind != PIECE_HIDDEN) {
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
            md_words(out, p);
        else
            md_inline(out, r, p);
    }
    g_strdelimit(out->str + start, "\n", ' ');
}
