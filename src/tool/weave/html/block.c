#include "weave/html/block.h"

#include <stdlib.h>

#include "document/division.h"
#include "weave/claims.h"
#include "weave/highlight.h"
#include "weave/math.h"
#include "weave/theorems.h"

static const char *id_of(const char *label)
{
    return label ? format(" id=\"%s\"", label) : "";
}

static void write_span(void *context, span s)
{
    static const char *const classes[] = {NULL,      "keyword",   "comment",
                                          "literal", "directive", "directive"};
    html *h = context;
    if (s.target)
        html_add(h, "<a href=\"%s\">", s.target->link);
    else if (s.kind)
        html_add(h, "<span class=\"%s\">", classes[s.kind]);
    html_text(h, s.at, s.size);
    g_string_append(h->out, s.target ? "</a>" : s.kind ? "</span>" : "");
}

void html_excerpt(html *h, const block *b)
{
    const excerpt *l = excerpt_of(h->report, b);
    const char *title = l ? excerpt_title(l) : NULL;
    bool folds = b->options.fold != NO;
    html_add(h, "<%s class=\"excerpt\"%s%s>", folds ? "details" : "div",
             id_of(l && l->link ? l->link + 1 : NULL), b->options.fold == OPEN ? " open" : "");
    if (title || folds) {
        html_add(h, "<%s class=\"title\">", folds ? "summary" : "div");
        if (l && l->number)
            html_add(h, "<b>%d</b> ", l->number);
        html_string(h, folds && b->summary ? b->summary : title ? title : "Code");
        GPtrArray *links = l ? excerpt_links(l, false) : NULL;
        html_add(h, "%s", links ? " <small>" : "");
        html_phrase(h, links);
        html_add(h, "%s</%s>", links ? "</small>" : "", folds ? "summary" : "div");
    }
    html_add(h, "<pre%s tabindex=\"0\"><code>", b->kind == BLOCK_CELL ? " class=\"cell\"" : "");
    highlight(b->code, b->language, l, write_span, h);
    html_add(h, "</code></pre></%s>\n", folds ? "details" : "div");
}

static void write_caption(html *h, const display *d)
{
    if (!d->number)
        return;
    html_add(h, "<figcaption><b>%s.</b> ", display_name(d));
    html_phrase(h, d->caption);
    html_add(h, "</figcaption>\n");
}

static void write_table(html *h, const table *t)
{
    bool *is_numeric = keep(g_new(bool, t->columns));
    for (guint column = 0; column < t->columns; column++)
        is_numeric[column] = is_numeric_column(t, column);
    html_add(h, "<div class=\"scroll\"><table>\n<thead>");
    for (guint row = 0; row < t->rows; row++) {
        g_string_append(h->out, "<tr>");
        for (guint column = 0; column < t->columns; column++) {
            g_string_append(g_string_append(h->out, row ? "<td" : "<th"),
                            is_numeric[column] ? " align=\"right\">" : ">");
            html_value(h, cell_of(t, row, column));
            g_string_append(h->out, row ? "</td>" : "</th>");
        }
        g_string_append(h->out, row ? "</tr>\n" : "</tr></thead>\n<tbody>");
    }
    html_add(h, "</tbody></table></div>\n");
}

void html_image(html *h, const image *i, const char *alt, int percent)
{
    const char *address = data_address(i->name, i->copy->bytes, i->copy->size);
    if (g_str_has_prefix(address, "data:image/"))
        html_add(h, "<img src=\"%s\" alt=\"%s\"%s>", address, escaped_html(alt),
                 percent ? format(" style=\"width: %d%%\"", percent) : "");
    else
        html_add(h, "<a href=\"%s\" download=\"%s\">%s</a>", address, i->name,
                 escaped_html(*alt ? alt : i->name));
}

/* As an image, so that the ids within figures cannot clash. One that would have to shrink too far
 * scrolls. */
static void write_drawing(html *h, const display *d)
{
    const output *svg =
        g_hash_table_lookup(h->page->pictures, format("%s/%s.svg", h->report->folder, d->file));
    const char *width = strstr(strstr(svg->bytes, "<svg"), "width=\"");
    char *unit = NULL;
    long size = width ? strtol(width + strlen("width=\""), &unit, 10) : 0;
    html_add(h,
             "<div class=\"scroll\"><img class=\"drawn\" style=\"min-width: %ldpx\" alt=\"%s\" "
             "src=\"%s\"></div>\n",
             unit && *unit == 'p' ? size * 3 / 4 : size / 2, escaped_html(alt_text(h->report, d)),
             data_address(svg->path, svg->bytes, svg->size));
}

static void write_states(html *h, GPtrArray *states)
{
    h->page->has_play = true;
    html_add(h, "<div class=\"play\"><script type=\"application/json\">");
    EACH (json_t, state, states) {
        json_object_del(state, "type");
        html_add(h, "%s%s", state == states->pdata[0] ? "[" : ",\n",
                 replaced(keep(json_dumps(state, JSON_COMPACT)), "<", "\\u003c"));
    }
    html_add(h, "]</script></div>\n");
}

static void write_display(html *h, const display *d)
{
    if (d->printed) {
        html_add(h, "<pre class=\"output\" tabindex=\"0\"><samp>%s</samp></pre>\n",
                 escaped_html(d->printed));
        return;
    }
    if (d->equations) {
        html_equations(h, d->equations);
        return;
    }
    html_add(h, "<figure%s>\n", id_of(d->number ? d->label : NULL));
    if (d->table) {
        write_caption(h, d);
        write_table(h, d->table);
    } else {
        if (d->image)
            html_image(h, d->image, alt_text(h->report, d), d->percent);
        else
            write_drawing(h, d);
        write_caption(h, d);
    }
    html_add(h, "</figure>\n");
    if (d->states)
        write_states(h, d->states);
}

/* A table's caption stands above it, and a figure's below. */
static void write_float(html *h, const block *b, const display *d)
{
    if (b->kind != BLOCK_CLOSER)
        html_add(h, "<figure%s%s>\n", id_of(d->label),
                 b->kind == BLOCK_CAPTION ? " class=\"caption\"" : "");
    if (d->is_table == (b->kind != BLOCK_CLOSER))
        write_caption(h, d);
    if (b->kind != BLOCK_OPENER)
        html_add(h, "</figure>\n");
}

static void write_colons(html *h, const block *b)
{
    const division *d = b->division;
    if (b->kind == BLOCK_OPENER) {
        html_add(h, "<div class=\"division %s%s\"%s><span class=\"name\">%s%s</span>",
                 d->kind->environment, d->kind->asserts ? " asserts" : "", id_of(d->label),
                 division_name(d), d->title ? "" : ".");
        html_add(h, "%s", d->title ? " <span class=\"about\">(" : "");
        html_phrase(h, d->title);
        html_add(h, "%s\n", d->title ? ").</span>" : "");
        return;
    }
    GPtrArray *support = support_of(h->report, d);
    html_add(h, "%s", support ? "<p class=\"marks\">" : "");
    html_phrase(h, support);
    html_add(h, "%s</div>\n", support ? "</p>" : "");
}

static void write_marks(html *h, const block *b)
{
    GPtrArray *claims = claims_at(h->report, b);
    EACH (claim, c, claims) {
        html_add(h,
                 "%s<a id=\"mark-%s\" href=\"#claim-%s\"><code>%s</code></a> <span "
                 "class=\"%s\">%s</span>",
                 c == claims->pdata[0] ? "<p class=\"marks\">" : " · ", claim_anchor(c),
                 claim_anchor(c), escaped_html(c->id), escaped_html(c->status),
                 escaped_html(status_phrase(c)));
        if (!is_shown(b))
            html_string(h, format(" (%s:%d)", c->place.source->name, c->place.line));
    }
    html_add(h, "%s", claims->len ? "</p>\n" : "");
}

void html_block(html *h, const block *b)
{
    if (caption_at(h->report, b)) {
        write_float(h, b, caption_at(h->report, b));
    } else if (b->division && b->division->kind) {
        write_colons(h, b);
    } else if (b->kind == BLOCK_MATH) {
        html_display_math(h, authors_math(NULL, math_in_block(h->report, b)), NULL, 0);
    } else if (is_shown(b) && b->options.in_appendix == YES) {
        html_add(h, "<p class=\"marks\">");
        html_phrase(h, appendix_pointer(excerpt_of(h->report, b)));
        html_add(h, "</p>\n");
    } else if (is_shown(b)) {
        html_excerpt(h, b);
    }
    GPtrArray *displays = displays_of(h->report, b);
    if (b->kind != BLOCK_CAPTION)
        EACH (display, d, displays)
            write_display(h, d);
    write_marks(h, b);
    if (failure_at(h->report, b))
        html_add(h, "<p class=\"fails\"><b>Failed:</b> %s</p>\n",
                 escaped_html(failure_at(h->report, b)));
}
