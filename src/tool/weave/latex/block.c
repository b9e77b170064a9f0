#include "weave/latex/block.h"

#include "weave/claims.h"
#include "weave/latex/code.h"
#include "weave/latex/table.h"
#include "weave/math.h"
#include "weave/theorems.h"

/* LaTeX can hold back only so many figures while it looks for places for them. */
enum { MOST_FLOATS = 40 };

static const char *caption_of(const tex *t, const display *d)
{
    if (!d->number)
        return NULL;
    tex caption = tex_aside(t);
    tex_add(&caption, "\\caption[]{");
    tex_phrase(&caption, d->caption);
    tex_add(&caption, "}");
    if (d->label)
        tex_add(&caption, "\\label{%s}", d->label);
    return caption.out->str;
}

static void write_cell(tex *t, const void *cells, guint row, guint column)
{
    tex_value(t, cell_of(cells, row, column));
}

static void write_table(tex *t, const display *d)
{
    const table *cells = d->table;
    char *alignments = keep(g_malloc0(cells->columns + 1));
    for (guint column = 0; column < cells->columns; column++)
        alignments[column] = is_numeric_column(cells, column) ? 'r' : 'l';
    tex_table(t, &(tex_grid){cells->columns, cells->rows, alignments, caption_of(t, d), write_cell,
                             cells});
}

/* The two arguments that name a file in the report's folder of figures, and describe it. */
static const char *graphic_of(const tex *t, const char *file, const char *alt)
{
    const char *name = t->report->document->name;
    if (strpbrk(name, "%#{}\\\"^~$\n") || strstr(name, "  "))
        refuse(top_of(t->report->document),
               "LaTeX cannot load figures from a folder called '%s'; rename this file, or build "
               "with --to md",
               name);
    /* This is never set, so it need only be harmless. */
    char *words = g_strdelimit(keep(g_str_to_ascii(alt, "C")), "\\{}%#$^~&_", ' ');
    return format("{%s/%s}{%s}", name, file, words);
}

void tex_image(tex *t, const image *i, const char *alt, int percent)
{
    if (!i->vector && !g_regex_match_simple("\\.(png|jpe?g|pdf)$", i->name, G_REGEX_CASELESS, 0))
        refuse(t->place, "LaTeX can show only PNG, JPEG, PDF and SVG images; convert this one, or "
                         "build with --to md");
    tex_add(t, "\\selvagegraphic%s%s",
            percent ? format("[width=%d.%02d\\linewidth]", percent / 100, percent % 100) : "",
            graphic_of(t, i->vector ? format("%s.pdf", i->name) : i->name, alt));
}

static void write_figure(tex *t, const display *d)
{
    const char *caption = caption_of(t, d), *alt = alt_text(t->report, d),
               *placement =
                   t->report->figures->len + t->report->images->len > MOST_FLOATS ? "H" : "!htbp";
    const char *graphic = d->drawing ? graphic_of(t, format("%s.pdf", d->file), alt) : NULL;
    bool floats = caption && !t->in_argument;
    if (d->drawing && d->drawing->may_be_large && !t->in_argument) {
        tex_add(t, "\\selvagelarge{%s}%s{%s}\n\n", placement, graphic, caption ? caption : "");
        return;
    }
    tex_add(t, floats ? "\\begin{figure}[%s]\n\\centering\n" : "\\begin{center}%.0s\n", placement);
    if (d->image)
        tex_image(t, d->image, alt, d->percent);
    else
        tex_add(t, "\\selvagegraphic%s", graphic);
    if (caption)
        tex_add(t, floats ? "\n%s" : "\n\\captionsetup{type=figure}%s", caption);
    tex_add(t, "\n\\end{%s}\n\n", floats ? "figure" : "center");
}

/* A table takes the caption that waits for it, so that a long one can be broken between pages. */
static void write_float(tex *t, const block *b, const display *d)
{
    if (d->is_table && b->kind != BLOCK_CLOSER) {
        t->caption = caption_of(t, d);
    } else if (d->is_table && t->caption) {
        tex_add(t, "\\begin{table}[H]\n%s\n\\end{table}\n\n", t->caption);
        t->caption = NULL;
    } else if (!d->is_table) {
        t->in_argument = b->kind == BLOCK_OPENER;
        tex_add(t,
                t->in_argument ? "\\begin{figure}[H]\n\\centering%.0s\n" : "%s\n\\end{figure}\n\n",
                caption_of(t, d));
    }
}

static void write_colons(tex *t, const block *b)
{
    const division *d = b->division;
    const char *environment =
        format("%s%s", d->kind->environment, d->kind->prefix && !d->number ? "*" : "");
    GPtrArray *support = support_of(t->report, d);
    if (b->kind == BLOCK_OPENER) {
        tex_add(t, "\\begin{%s}", environment);
        if (d->title) {
            tex_add(t, d->kind->prefix ? "[{" : "[{\\proofname\\ (");
            tex_phrase(t, d->title);
            tex_add(t, d->kind->prefix ? "}]" : ")}]");
        }
        tex_add(t, "%s\n", d->label ? format("\\label{%s}", d->label) : "\\relax");
        return;
    }
    while (g_str_has_suffix(t->out->str + t->out->len - 2, "\n\n"))
        g_string_truncate(t->out, t->out->len - 1);
    if (support) {
        tex_add(t, "\\selvagesupport{");
        tex_phrase(t, support);
        tex_add(t, "}\n");
    }
    tex_add(t, "\\end{%s}\n\n", environment);
}

static void write_marks(tex *t, const block *b)
{
    GPtrArray *claims = claims_at(t->report, b);
    EACH (claim, c, claims) {
        tex_add(t, "%s\\selvagemark{%s}{", c == claims->pdata[0] ? "\\selvagemarks{" : ";\n",
                claim_anchor(c));
        tex_code(t, c->id);
        tex_add(t, "} %s", status_phrase(c));
        if (!is_shown(b))
            tex_string(t, format(" (%s:%d)", c->place.source->name, c->place.line));
    }
    tex_add(t, "%s", claims->len ? "}\n" : "");
}

void tex_block(tex *t, const block *b)
{
    tex_trace(t, b->place);
    if (caption_at(t->report, b)) {
        write_float(t, b, caption_at(t->report, b));
        return;
    }
    if (b->division) {
        if (b->division->kind)
            write_colons(t, b);
        return;
    }
    if (b->kind == BLOCK_MATH) {
        /* A blank line within math is an error. */
        tex_display_math(t, tex_own_math(t, NULL, replaced(math_in_block(t->report, b), "\n", " ")),
                         NULL);
        tex_add(t, "\n\n");
        return;
    }
    if (is_shown(b) && b->options.in_appendix == YES) {
        tex_add(t, "\\selvagemarks{");
        tex_phrase(t, appendix_pointer(excerpt_of(t->report, b)));
        tex_add(t, "}\n");
    } else if (is_shown(b)) {
        tex_excerpt(t, b);
    }
    GPtrArray *displays = displays_of(t->report, b);
    EACH (display, d, displays) {
        if (d->printed)
            tex_verbatim(t, d->printed, "selvageoutput");
        else if (d->equations)
            tex_equations(t, d->equations);
        else
            (d->table ? write_table : write_figure)(t, d);
    }
    write_marks(t, b);
    if (failure_at(t->report, b)) {
        tex_add(t, "\\textbf{Failed:} ");
        tex_string(t, failure_at(t->report, b));
        tex_add(t, "\n");
    }
    g_string_append_c(t->out, '\n');
}
