#include "document/scopes.h"

typedef struct {
    document *document;
    GHashTable *scopes;
    const char *current;
    GPtrArray *closing_steps;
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

static toggle settled(toggle own, toggle documents, toggle otherwise)
{
    return own ? own : documents ? documents : otherwise;
}

/* Whether code is shown at all is the document's choice only for cells. */
static void settle_options(block *b, code_options all)
{
    code_options *own = &b->options;
    bool is_code = b->kind == BLOCK_CELL || b->kind == BLOCK_CHUNK;
    own->echo = settled(own->echo, b->kind == BLOCK_CELL ? all.echo : UNSET,
                        is_code || b->kind == BLOCK_LISTING ? YES : NO);
    own->fold = settled(own->fold, is_code ? all.fold : UNSET, NO);
    own->in_appendix = settled(own->in_appendix, is_code ? all.in_appendix : UNSET, NO);
}

static void visit(piece *p, void *context)
{
    arranger *a = context;
    block *b = p->block;
    if (p->kind == PIECE_VALUE)
        add_step(a, p->step);
    if (b)
        settle_options(b, a->document->front.code);
    if (b && b->kind == BLOCK_CELL) {
        a->current = b->scope ? b->scope : a->current;
        b->step = KEEP_NEW(step);
        *b->step = (step){.place = b->place, .code = b->code, .cell = b};
        add_step(a, b->step);
    }
}

void arrange_steps(document *d)
{
    arranger a = {d, new_table(), "main", new_list()};
    d->steps = new_list();
    d->scopes = new_list();
    visit_pieces(d, visit, &a);
    EACH (step, s, a.closing_steps) {
        scope *named = g_hash_table_lookup(a.scopes, s->scope);
        if (!named)
            refuse(s->place, "there is no scope '%s'%s", s->scope,
                   suggestion_from(s->scope, a.scopes));
        g_ptr_array_add(named->closing_steps, s);
    }
}
