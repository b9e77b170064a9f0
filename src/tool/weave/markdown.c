#include "weave/markdown.h"

#include "document/division.h"
#include "weave/claims.h"
#include "weave/markdown_text.h"
#include "weave/skeleton.h"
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

static void write_display(paragraphs *w, const display *d)
{
    if (d->label && d->number)
        g_string_append_printf(paragraph(w), "<a id=\"%s\"></a>", d->label);
    if (d->printed) {
        md_fence(paragraph(w), "text", d->printed, w->margin);
    } else if (d->equations) {
        md_equations(paragraph(w), d->equations, w->margin);
    } else if (d->table) {
        write_caption(w, d);
        write_table(w, d->table);
    } else {
        g_string_append_printf(paragraph(w), "![%s](%s)", d->number ? display_name(d) : "Figure",
                               md_figure_link(w->report, format("%s.svg", d->file)));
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
        if (!b->echo)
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

/* Returns whether it wrote anything. */
static bool write_block(GString *out, const report *r, const piece *p)
{
    const block *b = p->block;
    if (b->kind == BLOCK_MATH ||
        (b->kind == BLOCK_LISTING && !memchr(p->at, '{', strcspn(p->at, "\n")))) {
        g_string_append_len(out, p->at, (gssize)p->size);
        return true;
    }
    paragraphs w = {out, r, b->margin};
    GPtrArray *displays = displays_of(r, b);
    if (!b->echo && !displays->len && !claims_at(r, b)->len && !failure_at(r, b))
        return false;
    if (follows_prose(out))
        new_line(&w);
    if (b->echo && b->kind == BLOCK_CHUNK)
        md_text(paragraph(&w), chunk_heading(r, b));
    if (b->echo)
        md_fence(paragraph(&w), b->language, b->code, b->margin);
    write_marks(&w, b);
    EACH (display, d, displays)
        write_display(&w, d);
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

static const char *body_of(const report *r)
{
    GString *out = new_string();
    GPtrArray *starts = new_list();
    bool after_hidden = false;
    const source *from = NULL;
    EACH (piece, p, r->document->pieces) {
        bool after_gap = !out->len || (out->len > 1 && same(out->str + out->len - 2, "\n\n"));
        size_t skipped =
            p->kind == PIECE_TEXT && after_gap && (after_hidden || p->place.source != from)
                ? MIN(strspn(p->at, "\n"), p->size)
                : 0;
        after_hidden = false;
        from = p->place.source;
        if (p->kind == PIECE_TEXT)
            g_string_append_len(out, p->at + skipped, (gssize)(p->size - skipped));
        else if (p->kind == PIECE_BLOCK)
            after_hidden =
                !(p->block->division ? write_colons(out, r, p, starts) : write_block(out, r, p));
        else
            md_inline(out, r, p);
    }
    return g_strchomp(out->str);
}

static void write_claim(GString *out, const report *r, const claim *c)
{
    g_string_append_printf(out, "\n| <a id=\"claim-%s\"></a>", claim_anchor(c));
    md_code(out, c->id, true);
    md_text(g_string_append(out, " | "), c->statement);
    g_string_append_printf(out, same(c->status, "holds") ? " | %s | %s | " : " | **%s** | %s | ",
                           c->status, c->evidence);
    md_text(out, claim_grounds(c));
    if (c->condition)
        md_code(g_string_append(out, *claim_grounds(c) ? ": " : ""), c->condition, true);
    md_text(g_string_append(out, is_marked(r, c) ? " | [" : " | "),
            format("%s:%d", c->place.source->name, c->place.line));
    g_string_append(out, is_marked(r, c) ? format("](#mark-%s) |", claim_anchor(c)) : " |");
}

static const char *claims_of(const report *r)
{
    GString *out = new_string();
    md_text(out, format("%s%s", claims_summary(r), claims_legend(r)));
    if (r->results->claims->len)
        g_string_append(out, "\n\n| Claim | Statement | Status | Evidence | Range and grounds | "
                             "Source |\n|:--|:--|:--|:--|:--|:--|");
    EACH (claim, c, r->results->claims)
        write_claim(out, r, c);
    GPtrArray *unchecked = unchecked_theorems(r);
    if (unchecked->len)
        g_string_append(out, "\n\n" UNCHECKED_HEADING "\n");
    EACH (GPtrArray, phrase, unchecked)
        md_phrase(g_string_append(out, "\n- "), r, phrase);
    return out->str;
}

static const char *phrase_of(const report *r, const char *before, GPtrArray *pieces)
{
    GString *out = g_string_append(new_string(), before);
    md_phrase(out, r, pieces);
    return pieces && pieces->len ? out->str : "";
}

const char *weave_markdown(const report *r, const char *templates)
{
    const front_matter *front = &r->document->front;
    const slot slots[] = {
        {"front-matter", front->foreign ? format("---\n%s---", front->foreign) : ""},
        {"heading", phrase_of(r, "# ", front->title)},
        {"title", phrase_of(r, "", front->title)},
        {"author", phrase_of(r, "", front->author)},
        {"draft", draft_notice(r) ? format("> **%s**", draft_notice(r)) : "", true},
        {"body", body_of(r), true},
        {"claims", claims_of(r), true},
        {0},
    };
    return fill_skeleton(templates, "report.md", slots);
}
