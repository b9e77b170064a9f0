#include "weave/markdown/block.h"

#include "document/division.h"
#include "weave/claims.h"
#include "weave/markdown/text.h"
#include "weave/math.h"
#include "weave/theorems.h"

/* Writes the paragraphs that stand for one fenced block, within its list or quote. */
typedef struct {
    GString *out;
    const report *report;
    const char *margin;
    bool has_begun;
} paragraphs;

static void new_line(const paragraphs *w)
{
    g_string_append_printf(w->out, "\n%s", w->margin);
}

static void blank_line(const paragraphs *w)
{
    size_t length = strlen(w->margin);
    while (length && g_ascii_isspace(w->margin[length - 1]))
        length--;
    g_string_append_printf(w->out, "\n%.*s", (int)length, w->margin);
}

static GString *paragraph(paragraphs *w)
{
    if (w->has_begun) {
        blank_line(w);
        new_line(w);
    }
    w->has_begun = true;
    return w->out;
}

static void write_caption(paragraphs *w, const display *d)
{
    if (!d->number)
        return;
    g_string_append_printf(paragraph(w), "**%s.**%s", display_name(d), d->caption ? " " : "");
    md_phrase(w->out, w->report, d->caption);
}

static void write_table(paragraphs *w, const table *t)
{
    GString *out = paragraph(w);
    for (guint row = 0; row < t->rows; row++) {
        if (row)
            new_line(w);
        for (guint column = 0; column < t->columns; column++)
            md_value(g_string_append(out, column ? " | " : "| "), cell_of(t, row, column), true);
        g_string_append(out, " |");
        if (row)
            continue;
        new_line(w);
        for (guint column = 0; column < t->columns; column++)
            g_string_append(out, is_numeric_column(t, column) ? "|--:" : "|:--");
        g_string_append_c(out, '|');
    }
}

static void write_anchor(paragraphs *w, const display *d)
{
    if (d->label && d->number)
        g_string_append_printf(paragraph(w), "<a id=\"%s\"></a>", d->label);
}

static void write_picture(paragraphs *w, const display *d)
{
    const char *link =
                   md_figure_link(w->report, d->image ? d->image->name : format("%s.svg", d->file)),
               *alt = alt_text(w->report, d);
    if (d->percent) {
        g_string_append_printf(paragraph(w), "<img src=\"%s\" alt=\"%s\" width=\"%d%%\">", link,
                               (char *)keep(g_markup_escape_text(alt, -1)), d->percent);
    } else {
        md_text(g_string_append(paragraph(w), "!["), alt);
        g_string_append_printf(w->out, "](%s)", link);
    }
}

static void write_display(paragraphs *w, const display *d)
{
    write_anchor(w, d);
    if (d->printed) {
        md_fence(paragraph(w), "text", d->printed, w->margin);
    } else if (d->equations) {
        md_equations(paragraph(w), d->equations, w->margin);
    } else if (d->table) {
        write_caption(w, d);
        write_table(w, d->table);
    } else {
        write_picture(w, d);
        write_caption(w, d);
    }
}

/* Each leads to its claim's row, which leads back. Where the code is hidden, it says where that
 * stands. */
static void write_marks(paragraphs *w, const block *b)
{
    GPtrArray *claims = claims_at(w->report, b);
    EACH (claim, c, claims) {
        bool is_first = c == claims->pdata[0];
        g_string_append_printf(is_first ? paragraph(w) : w->out, "%s<a id=\"mark-%s\"></a>[",
                               is_first ? "<sub>" : " · ", claim_anchor(c));
        md_code(w->out, c->id, false);
        g_string_append_printf(w->out, "](#claim-%s) %s", claim_anchor(c), status_phrase(c));
        if (!is_shown(b))
            md_text(w->out, format(" (%s:%d)", c->place.source->name, c->place.line));
    }
    g_string_append(w->out, claims->len ? "</sub>" : "");
}

static bool is_blank(const char *line)
{
    line += strspn(line, "> \t");
    return !*line || *line == '\n';
}

/* A fence needs no blank line around it, but the paragraphs that stand for it do. */
static bool follows_prose(const GString *out)
{
    const char *end = memrchr(out->str, '\n', out->len);
    const char *above = end ? memrchr(out->str, '\n', (size_t)(end - out->str)) : NULL;
    return end && is_blank(end + 1) && !is_blank(above ? above + 1 : out->str);
}

static void write_code(paragraphs *w, const block *b)
{
    const excerpt *l = excerpt_of(w->report, b);
    if (l && excerpt_title(l)) {
        paragraph(w);
        if (l->number)
            g_string_append_printf(w->out, "<a id=\"%s\"></a>**%d** ", l->link + 1, l->number);
        md_text(w->out, excerpt_title(l));
        GPtrArray *links = excerpt_links(l, true);
        md_phrase(g_string_append(w->out, links ? " <sub>" : ""), w->report, links);
        g_string_append(w->out, links ? "</sub>" : "");
    }
    md_fence(paragraph(w), b->language, b->code, w->margin);
}

/* A table's caption stands above it, and a figure's below. */
static bool write_float(GString *out, const report *r, const piece *p)
{
    const block *b = p->block;
    const display *d = caption_at(r, b);
    paragraphs w = {out, r, b->margin};
    if (b->kind == BLOCK_CLOSER && d->is_table)
        return false;
    if (follows_prose(out))
        new_line(&w);
    if (b->kind != BLOCK_CLOSER)
        write_anchor(&w, d);
    if (b->kind == BLOCK_CLOSER || d->is_table)
        write_caption(&w, d);
    if (b->kind == BLOCK_CAPTION)
        paragraph(&w);
    else if (!is_blank(p->at + p->size + 1))
        blank_line(&w);
    return true;
}

/* Returns whether it wrote anything. */
static bool write_block(GString *out, const report *r, const piece *p)
{
    const block *b = p->block;
    if (b->kind == BLOCK_MATH) {
        md_fence(out, "math", math_in_block(r, b), b->margin);
        return true;
    }
    if (b->kind == BLOCK_LISTING && !memchr(p->at, '{', strcspn(p->at, "\n"))) {
        g_string_append_len(out, p->at, (gssize)p->size);
        return true;
    }
    paragraphs w = {out, r, b->margin};
    GPtrArray *displays = displays_of(r, b);
    if (!is_shown(b) && !displays->len && !claims_at(r, b)->len && !failure_at(r, b))
        return false;
    if (follows_prose(out))
        new_line(&w);
    if (is_shown(b) && b->options.in_appendix == YES) {
        md_phrase(g_string_append(paragraph(&w), "<sub>"), r, appendix_pointer(excerpt_of(r, b)));
        g_string_append(out, "</sub>");
    } else if (is_shown(b)) {
        write_code(&w, b);
    }
    EACH (display, d, displays)
        write_display(&w, d);
    write_marks(&w, b);
    if (failure_at(r, b))
        md_text(g_string_append(paragraph(&w), "**Failed:** "), failure_at(r, b));
    if (!is_blank(p->at + p->size + 1))
        blank_line(&w);
    return true;
}

/* A heading runs into the paragraph that follows it. */
static void open_division(GString *out, const report *r, const piece *p)
{
    const division *d = p->block->division;
    const char *stress = d->kind->prefix ? "**" : "*", *next = p->at + p->size + 1;
    if (d->label)
        g_string_append_printf(out, "<a id=\"%s\"></a>", d->label);
    g_string_append_printf(out, "%s%s%s%s", stress, division_name(d), d->title ? "" : ".", stress);
    if (d->title) {
        md_phrase(g_string_append(out, " ("), r, d->title);
        g_string_append(out, ").");
    }
    next += strspn(next, "> \t");
    if (!is_blank(next) && !g_ascii_isalpha(*next) && !(*next == '$' && next[1] != '$'))
        blank_line(&(paragraphs){out, r, p->block->margin});
}

/* Sets what has been written since `start` as a quote, within the margin that it has. */
static void quote_from(GString *out, size_t start, const char *margin)
{
    char **lines = keep(g_strsplit(out->str + start, "\n", 0));
    g_string_truncate(out, start);
    for (char **line = lines; *line; line++) {
        size_t shared = 0;
        while (line > lines && margin[shared] && margin[shared] == (*line)[shared])
            shared++;
        g_string_append_printf(out, "%s%s>%s%s", line > lines ? "\n" : "",
                               line > lines ? margin : "", (*line)[shared] ? " " : "",
                               *line + shared);
    }
}

static void close_division(GString *out, const report *r, const block *b, size_t start)
{
    GPtrArray *support = support_of(r, b->division);
    paragraphs w = {out, r, b->margin, true};
    for (const char *end; (end = strrchr(out->str + start, '\n')) && is_blank(end + 1);)
        g_string_truncate(out, (size_t)(end - out->str));
    if (!b->division->kind->prefix)
        g_string_append(strchr(".?!", out->str[out->len - 1]) ? g_string_append_c(out, ' ')
                                                              : paragraph(&w),
                        "∎");
    if (support) {
        md_phrase(g_string_append(paragraph(&w), "<sub>"), r, support);
        g_string_append(out, "</sub>");
    }
    if (b->division->kind->prefix)
        quote_from(out, start, b->margin);
}

/* `starts` holds where each open division began. Returns whether it wrote anything. */
static bool write_colons(GString *out, const report *r, const piece *p, GPtrArray *starts)
{
    const block *b = p->block;
    paragraphs w = {out, r, b->margin};
    if (!b->division->kind)
        return false;
    if (b->kind == BLOCK_OPENER) {
        if (follows_prose(out))
            new_line(&w);
        g_ptr_array_add(starts, GSIZE_TO_POINTER(out->len));
        open_division(out, r, p);
    } else {
        close_division(out, r, b,
                       GPOINTER_TO_SIZE(g_ptr_array_steal_index(starts, starts->len - 1)));
        if (!is_blank(p->at + p->size + 1))
            blank_line(&w);
    }
    return true;
}

bool md_block(GString *out, const report *r, const piece *p, GPtrArray *starts)
{
    if (caption_at(r, p->block))
        return write_float(out, r, p);
    return p->block->division ? write_colons(out, r, p, starts) : write_block(out, r, p);
}

void md_excerpt(GString *out, const report *r, const block *b)
{
    write_code(&(paragraphs){out, r, ""}, b);
}
