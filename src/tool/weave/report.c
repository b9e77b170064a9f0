#include "weave/report.h"

#include "base/files.h"
#include "base/output.h"
#include "document/division.h"
#include "weave/math.h"
#include "weave/theorems.h"

typedef struct {
    report *report;
    int figures, tables, unnamed;
    GHashTable *images; /* by path */
} builder;

/* A program that stopped may have left a row unfinished. */
static table *table_of(const exhibit *e)
{
    table *t = KEEP_NEW(table);
    t->cells = keep(g_array_new(false, false, sizeof(value)));
    EACH (json_t, record, e->records) {
        value v = value_in(record);
        t->columns += has_type(record, "column");
        g_array_append_val(t->cells, v);
    }
    t->rows = t->columns ? t->cells->len / t->columns : 0;
    return t->rows ? t : NULL;
}

static display *figure_of(drawing d, GPtrArray *states)
{
    display *figure = KEEP_NEW(display);
    figure->drawing = keep(g_memdup2(&d, sizeof d));
    figure->states = states;
    return figure;
}

static display *display_of(const exhibit *e, const block *b, bool is_whole)
{
    if (e->kind == EXHIBIT_GRAPH || e->kind == EXHIBIT_PLOT)
        return is_whole ? figure_of((e->kind == EXHIBIT_GRAPH ? graph_drawing
                                                              : plot_drawing)(e, b->place),
                                    e->states)
                        : NULL;
    display *d = KEEP_NEW(display);
    *d = (display){e->text, e->kind == EXHIBIT_TABLE ? table_of(e) : NULL};
    d->is_table = d->table;
    d->equations = e->kind == EXHIBIT_EQUATIONS && e->records->len ? e->records : NULL;
    return d->printed || d->table || d->equations ? d : NULL;
}

/* A label goes to the cell's first table if it begins with tbl-, and otherwise to its first figure.
 */
static void number_display(builder *w, const block *b, display *d)
{
    report *r = w->report;
    bool suits = b->label && d->is_table == g_str_has_prefix(b->label, "tbl-");
    if (suits && !g_hash_table_contains(r->labelled, b->label)) {
        d->label = b->label;
        g_hash_table_insert(r->labelled, (char *)b->label, d);
    }
    d->caption = d->is_table ? b->table_caption : b->figure_caption;
    d->alt = b->alt;
    if (d->caption || (d->label && (d->is_table || g_str_has_prefix(d->label, "fig-"))))
        d->number = d->is_table ? ++w->tables : ++w->figures;
    if (d->drawing) {
        d->file = d->label ? d->label : format("%d", ++w->unnamed);
        g_ptr_array_add(r->figures, d);
    }
}

/* A report stands in another folder than its source, so it needs its own copy of an image. */
static const image *image_at(builder *w, const char *file, place where)
{
    const char *path = beside(where.source->path, file);
    image *known = g_hash_table_lookup(w->images, path);
    if (known)
        return known;
    const source *bytes = read_bytes(path, where);
    char *plain = g_strcanon(keep(g_path_get_basename(path)),
                             G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".", '-');
    image *i = KEEP_NEW(image);
    i->name = format("%d-%s", ++w->unnamed, plain);
    i->copy =
        add_output(new_list(), format("%s/%s", w->report->folder, i->name), bytes->text, where);
    i->copy->size = bytes->size;
    if (g_regex_match_simple("\\.svg$", plain, G_REGEX_CASELESS, 0))
        i->vector = keep(g_memdup2(&(drawing){DRAWING_SVG, bytes->text, where}, sizeof(drawing)));
    g_hash_table_insert(w->images, (char *)path, i);
    g_ptr_array_add(w->report->images, i);
    return i;
}

/* What the author wrote out: a graph, an image, or the caption of a table or a float. */
static display *authors_display(builder *w, const block *b)
{
    if (b->kind == BLOCK_DOT)
        return figure_of(
            (drawing){
                DRAWING_GRAPH, b->code, {b->place.source, b->code_line}, true, "A diagram.", true},
            NULL);
    if (b->kind != BLOCK_IMAGE && b->kind != BLOCK_CAPTION &&
        (b->kind != BLOCK_OPENER || !is_float(b->division)))
        return NULL;
    display *d = KEEP_NEW(display);
    d->image = b->file ? image_at(w, b->file, b->place) : NULL;
    d->is_table = b->kind == BLOCK_CAPTION || (b->label && g_str_has_prefix(b->label, "tbl-"));
    d->percent = b->percent;
    return d;
}

static void add_block(builder *w, const block *b)
{
    report *r = w->report;
    display *own = authors_display(w, b);
    if (!own && b->kind != BLOCK_CELL)
        return;
    GPtrArray *displays = new_list();
    if (own)
        g_ptr_array_add(displays, own);
    else
        EACH (exhibit, e, r->results->steps[b->step->number].exhibits) {
            display *d = display_of(e, b, !failure_at(r, b));
            if (d)
                g_ptr_array_add(displays, d);
        }
    bool has_figure = false, has_table = false;
    EACH (display, d, displays) {
        if (!d->printed && !d->equations)
            number_display(w, b, d);
        has_figure |= d->drawing != NULL;
        has_table |= d->table != NULL;
    }
    if (!own && r->results->status <= STATUS_FAILS &&
        ((b->figure_caption && !has_figure) || (b->table_caption && !has_table)))
        warn(b->place, "this cell has a caption for a figure or table that it does not make");
    g_hash_table_insert(r->displays, b->division ? (void *)b->division : (void *)b, displays);
}

static void add_piece(piece *p, void *context)
{
    builder *w = context;
    if (p->block)
        add_block(w, p->block);
    else if (p->kind == PIECE_IMAGE)
        g_hash_table_insert(w->report->copies, p, (image *)image_at(w, p->text, p->place));
}

static void check_reference(piece *p, void *r)
{
    if (p->kind == PIECE_REFERENCE && !reference_to(r, p->text).word)
        refuse(p->place, "the cell labelled '%s' makes no %s", p->text,
               g_str_has_prefix(p->text, "tbl-") ? "table" : "figure");
}

report *new_report(const results *found)
{
    const document *d = found->document;
    report *r = KEEP_NEW(report);
    *r = (report){d,
                  found,
                  format("figures/%s", d->name),
                  new_list(),
                  new_list(),
                  new_pointer_table(),
                  new_table(),
                  new_pointer_table(),
                  find_excerpts(d)};
    r->chunk_index = chunk_index(&r->excerpts);
    visit_pieces(d, add_piece, &(builder){r, .images = new_table()});
    if (found->status <= STATUS_FAILS)
        visit_pieces(d, check_reference, r);
    check_theorems(r);
    return r;
}

static GPtrArray none;

GPtrArray *displays_of(const report *r, const block *b)
{
    GPtrArray *displays = g_hash_table_lookup(r->displays, b);
    return displays ? displays : &none;
}

const display *caption_at(const report *r, const block *b)
{
    const GPtrArray *displays = b->division ? g_hash_table_lookup(r->displays, b->division)
                                : b->kind == BLOCK_CAPTION ? displays_of(r, b)
                                                           : NULL;
    return displays ? displays->pdata[0] : NULL;
}

const excerpt *excerpt_of(const report *r, const block *b)
{
    return g_hash_table_lookup(r->excerpts.by_block, b);
}

GPtrArray *claims_at(const report *r, const block *b)
{
    return b->step ? r->results->steps[b->step->number].claims : &none;
}

const char *failure_at(const report *r, const block *b)
{
    return b->step ? r->results->steps[b->step->number].failure : NULL;
}

value value_of(const report *r, const piece *p)
{
    value v = r->results->steps[p->step->number].value;
    return v.text ? v : (value){.text = "??"};
}

const char *display_name(const display *d)
{
    return format("%s %d", d->is_table ? "Table" : "Figure", d->number);
}

const char *params_text(const report *r)
{
    const char *text = NULL;
    EACH (param, p, r->document->front.params)
        text = format("%s%s%s = %s", text ? text : "", text ? ", " : "", p->name, p->value);
    return text;
}

bool is_numeric_column(const table *t, guint column)
{
    bool any = false;
    for (guint row = 1; row < t->rows; row++) {
        value v = cell_of(t, row, column);
        if (*v.text && (v.is_code || !(v.math || is_numeral(v.text))))
            return false;
        any |= *v.text != 0;
    }
    return any;
}
