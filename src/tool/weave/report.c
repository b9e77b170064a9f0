#include "weave/report.h"

#include "base/files.h"
#include "base/output.h"
#include "document/division.h"
#include "weave/math.h"
#include "weave/theorems.h"

typedef struct {
    report *report;
    int figures, tables, unnamed;
    GHashTable *chunks, *image_files;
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

static display *figure_of(drawing d)
{
    display *figure = KEEP_NEW(display);
    figure->drawing = keep(g_memdup2(&d, sizeof d));
    return figure;
}

static display *display_of(const exhibit *e, const block *b, bool is_whole)
{
    if (e->kind == EXHIBIT_GRAPH || e->kind == EXHIBIT_PLOT)
        return is_whole ? figure_of((e->kind == EXHIBIT_GRAPH ? graph_drawing
                                                              : plot_drawing)(e, b->place))
                        : NULL;
    display *d = KEEP_NEW(display);
    *d = (display){e->text, e->kind == EXHIBIT_TABLE ? table_of(e) : NULL};
    d->equations = e->kind == EXHIBIT_EQUATIONS && e->records->len ? e->records : NULL;
    return d->printed || d->table || d->equations ? d : NULL;
}

/* A label goes to the cell's first table if it begins with tbl-, and otherwise to its first figure.
 */
static void number_display(builder *w, const block *b, display *d)
{
    report *r = w->report;
    bool suits = b->label && (d->table ? g_str_has_prefix(b->label, "tbl-")
                                       : !g_str_has_prefix(b->label, "tbl-"));
    if (suits && !g_hash_table_contains(r->labelled, b->label)) {
        d->label = b->label;
        g_hash_table_insert(r->labelled, (char *)b->label, d);
    }
    d->caption = d->table ? b->table_caption : b->figure_caption;
    if (d->caption || (d->label && (d->table || g_str_has_prefix(d->label, "fig-"))))
        d->number = d->table ? ++w->tables : ++w->figures;
    if (d->drawing) {
        d->file = d->label ? d->label : format("%d", ++w->unnamed);
        g_ptr_array_add(r->figures, d);
    }
}

static void add_block(builder *w, const block *b)
{
    report *r = w->report;
    if (b->kind == BLOCK_CHUNK &&
        !g_hash_table_add(
            w->chunks, format("%p %s", (const void *)b->place.source, b->name ? b->name : b->file)))
        g_hash_table_add(r->continued, (block *)b);
    if (b->kind != BLOCK_CELL && b->kind != BLOCK_DOT)
        return;
    GPtrArray *displays = new_list();
    if (b->kind == BLOCK_DOT)
        g_ptr_array_add(
            displays, figure_of((drawing){false, b->code, {b->place.source, b->code_line}, true}));
    else
        EACH (exhibit, e, r->results->steps[b->step->number].exhibits) {
            display *d = display_of(e, b, !failure_at(r, b));
            if (d)
                g_ptr_array_add(displays, d);
        }
    bool has_figure = false, has_table = false;
    EACH (display, d, displays) {
        if (d->table || d->drawing)
            number_display(w, b, d);
        has_figure |= d->drawing != NULL;
        has_table |= d->table != NULL;
    }
    if (r->results->status <= STATUS_FAILS &&
        ((b->figure_caption && !has_figure) || (b->table_caption && !has_table)))
        warn(b->place, "this cell has a caption for a figure or table that it does not make");
    g_hash_table_insert(r->displays, (block *)b, displays);
}

/* A report stands in another folder than its source, so it needs its own copy of an image. */
static void add_image(builder *w, const piece *p)
{
    const char *path = beside(p->place.source->path, p->text);
    const char *name = g_hash_table_lookup(w->image_files, path);
    if (!name) {
        const source *image = read_bytes(path, p->place);
        char *plain = g_strcanon(keep(g_path_get_basename(path)),
                                 G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".", '-');
        name = format("%d-%s", ++w->unnamed, plain);
        output *copy = add_output(w->report->images, format("%s/%s", w->report->folder, name),
                                  image->text, p->place);
        copy->size = image->size;
        g_hash_table_insert(w->image_files, (char *)path, (char *)name);
    }
    g_hash_table_insert(w->report->copies, (piece *)p, (char *)name);
}

static const division *division_labelled(const report *r, const char *label)
{
    const block *b = g_hash_table_lookup(r->document->labels, label);
    return b ? b->division : NULL;
}

static void check_references(const report *r, GPtrArray *pieces)
{
    if (!pieces)
        return;
    EACH (piece, p, pieces) {
        const display *d =
            p->kind == PIECE_REFERENCE ? g_hash_table_lookup(r->labelled, p->text) : NULL;
        if (p->kind == PIECE_REFERENCE && (!d || !d->number) && !division_labelled(r, p->text))
            refuse(p->place, "the cell labelled '%s' makes no %s", p->text,
                   g_str_has_prefix(p->text, "tbl-") ? "table" : "figure");
        if (p->block) {
            check_references(r, p->block->figure_caption);
            check_references(r, p->block->table_caption);
        }
    }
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
                  new_pointer_table()};
    builder w = {r, .chunks = new_table(), .image_files = new_table()};
    EACH (piece, p, d->pieces) {
        if (p->kind == PIECE_BLOCK)
            add_block(&w, p->block);
        else if (p->kind == PIECE_IMAGE)
            add_image(&w, p);
    }
    if (found->status <= STATUS_FAILS)
        check_references(r, d->pieces);
    check_theorems(r);
    return r;
}

GPtrArray *displays_of(const report *r, const block *b)
{
    static GPtrArray none;
    GPtrArray *displays = g_hash_table_lookup(r->displays, b);
    return displays ? displays : &none;
}

GPtrArray *claims_at(const report *r, const block *b)
{
    return b->step ? r->results->steps[b->step->number].claims : new_list();
}

const char *claim_anchor(const claim *c)
{
    GString *name = new_string();
    for (const char *at = c->id; *at; at++)
        g_string_append_printf(
            name, g_ascii_islower(*at) || g_ascii_isdigit(*at) || *at == '-' ? "%c" : ".%02x",
            (guchar)*at);
    return name->str;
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
    return d ? format("%s %d", d->table ? "Table" : "Figure", d->number) : "??";
}

const char *reference_name(const report *r, const char *label)
{
    const division *d = division_labelled(r, label);
    return d ? division_name(d) : display_name(g_hash_table_lookup(r->labelled, label));
}

const char *chunk_heading(const report *r, const block *b)
{
    const char *name = b->name && b->file ? format("%s: %s", b->name, b->file)
                       : b->name          ? b->name
                                          : b->file;
    return format("⟨%s⟩ %s≡", name, g_hash_table_contains(r->continued, b) ? "+" : "");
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
