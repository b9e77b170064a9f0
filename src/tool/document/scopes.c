#include "document/scopes.h"

typedef struct {
    document *document;
    GHashTable *scopes, *labels;
    const char *current;
    GPtrArray *closing_steps, *references;
    GHashTable *numbers; /* the latest, by kind of division */
} arranger;

static scope *current_scope(arranger *a)
{
    scope *s = g_hash_table_lookup(a->scopes, a->current);
    if (!s) {
        s = KEEP_NEW(scope);
        *s = (scope){a->current, new_list(), new_list()};
        g_hash_table_insert(a->scopes, (char *)s->name, s);
        g_ptr_array_add(a->document->scopes, s);
    }
    return s;
}

static void add_step(arranger *a, step *s)
{
    s->number = a->document->steps->len;
    g_ptr_array_add(a->document->steps, s);
    g_ptr_array_add(s->scope ? a->closing_steps : current_scope(a)->steps, s);
}

static void visit(arranger *a, GPtrArray *pieces);

static void visit_division(arranger *a, block *opener)
{
    division *d = opener->division;
    g_ptr_array_add(a->document->divisions, d);
    opener->label = d->label;
    if (d->label && d->kind->prefix) {
        d->number = GPOINTER_TO_INT(g_hash_table_lookup(a->numbers, d->kind)) + 1;
        g_hash_table_insert(a->numbers, (void *)d->kind, GINT_TO_POINTER(d->number));
    }
    visit(a, d->title);
}

static void visit_block(arranger *a, block *b)
{
    if (b->kind == BLOCK_OPENER && b->division->kind)
        visit_division(a, b);
    if (!b->echo_given)
        b->echo = b->kind == BLOCK_CELL ? a->document->front.echo : b->kind != BLOCK_DOT;
    const block *earlier = b->label ? g_hash_table_lookup(a->labels, b->label) : NULL;
    if (earlier)
        refuse(b->place, "the label '%s' is already used at %s:%d", b->label,
               earlier->place.source->path, earlier->place.line);
    if (b->label)
        g_hash_table_insert(a->labels, (char *)b->label, b);
    if (b->kind == BLOCK_CELL) {
        a->current = b->scope ? b->scope : a->current;
        b->step = KEEP_NEW(step);
        *b->step = (step){.place = b->place, .code = b->code, .cell = b};
        add_step(a, b->step);
    }
    visit(a, b->figure_caption);
    visit(a, b->table_caption);
}

static void visit(arranger *a, GPtrArray *pieces)
{
    if (!pieces)
        return;
    EACH (piece, p, pieces) {
        if (p->kind == PIECE_VALUE)
            add_step(a, p->step);
        else if (p->kind == PIECE_REFERENCE)
            g_ptr_array_add(a->references, p);
        else if (p->kind == PIECE_BLOCK)
            visit_block(a, p->block);
        visit(a, p->parts);
    }
}

void arrange_steps(document *d)
{
    arranger a = {d, new_table(), new_table(), "main", new_list(), new_list(), new_pointer_table()};
    d->labels = a.labels;
    d->divisions = new_list();
    d->steps = new_list();
    d->scopes = new_list();
    visit(&a, d->front.title);
    visit(&a, d->front.author);
    visit(&a, d->pieces);
    EACH (step, s, a.closing_steps) {
        scope *named = g_hash_table_lookup(a.scopes, s->scope);
        if (!named)
            refuse(s->place, "there is no scope '%s'%s", s->scope,
                   suggestion_from(s->scope, a.scopes));
        g_ptr_array_add(named->closing_steps, s);
    }
    EACH (piece, p, a.references)
        if (!g_hash_table_contains(a.labels, p->text))
            refuse(p->place, "nothing has the label '%s'%s", p->text,
                   suggestion_from(p->text, a.labels));
}
