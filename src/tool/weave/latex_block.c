#include "weave/latex_block.h"

#include "weave/claims.h"
#include "weave/latex_table.h"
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

void tex_graphic(tex *t, const char *file)
{
    const char *name = t->report->document->name;
    if (strpbrk(name, "%#{}\\\"^~$\n") || strstr(name, "  "))
        refuse(top_of(t->report->document),
               "LaTeX cannot load figures from a folder called '%s'; rename this file, or build "
               "with --to md",
               name);
    tex_add(t, "\\selvagegraphic{%s/%s}", name, file);
}

static void write_figure(tex *t, const display *d)
{
    const char *caption = t->in_argument ? NULL : caption_of(t, d);
    if (caption)
        tex_add(t, "\\begin{figure}[%s]\n\\centering\n",
                t->report->figures->len > MOST_FLOATS ? "H" : "!htbp");
    else
        tex_add(t, "\\begin{center}\n");
    tex_graphic(t, format("%s.pdf", d->file));
    tex_add(t, "\n%s\\end{%s}\n\n", caption ? format("%s\n", caption) : "",
            caption ? "figure" : "center");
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
        if (!b->echo)
            tex_string(t, format(" (%s:%d)", c->place.source->name, c->place.line));
    }
    tex_add(t, "%s", claims->len ? "}\n" : "");
}

void tex_block(tex *t, const block *b)
{
    t->place = b->place;
    if (b->division) {
        if (b->division->kind)
            write_colons(t, b);
        return;
    }
    if (b->kind == BLOCK_MATH) {
        /* A blank line within math is an error. */
        tex_display_math(t, tex_own_math(t, g_strdelimit(format("%s", b->code), "\n", ' ')));
        tex_add(t, "\n\n");
        return;
    }
    if (b->echo && b->kind == BLOCK_CHUNK) {
        tex_add(t, "\\selvagechunk{");
        tex_string(t, chunk_heading(t->report, b));
        tex_add(t, "}\n");
    }
    if (b->echo && *b->code)
        tex_verbatim(t, b->code, "selvagecode");
    write_marks(t, b);
    GPtrArray *displays = displays_of(t->report, b);
    EACH (display, d, displays) {
        if (d->printed)
            tex_verbatim(t, d->printed, "selvageoutput");
        else if (d->equations)
            tex_equations(t, d->equations);
        else
            (d->table ? write_table : write_figure)(t, d);
    }
    if (failure_at(t->report, b)) {
        tex_add(t, "\\textbf{Failed:} ");
        tex_string(t, failure_at(t->report, b));
        tex_add(t, "\n");
    }
    tex_add(t, "\n");
}
