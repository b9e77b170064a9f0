#include "document/outline.h"

#include "document/division.h"
#include "document/macros.h"

enum { NUMBERED_LEVELS = 3 };

typedef struct {
    document *document;
    GPtrArray *references;
    GHashTable *numbers; /* the latest, by kind of division */
    int equations, top_level;
    const block *open_float;
    bool refers_to_sections;
} outliner;

static void add_label(outliner *o, piece *p, const char *label)
{
    const piece *earlier = g_hash_table_lookup(o->document->labels, label);
    if (earlier)
        refuse(p->place, "the label '%s' is already used at %s:%d", label,
               earlier->place.source->path, earlier->place.line);
    g_hash_table_insert(o->document->labels, (char *)label, p);
}

static void add_division(outliner *o, block *opener)
{
    division *d = opener->division;
    opener->label = d->label;
    if (is_float(d)) {
        o->open_float = opener;
        return;
    }
    g_ptr_array_add(o->document->divisions, d);
    if (d->label && d->kind->prefix) {
        d->number = GPOINTER_TO_INT(g_hash_table_lookup(o->numbers, d->kind)) + 1;
        g_hash_table_insert(o->numbers, (void *)d->kind, GINT_TO_POINTER(d->number));
    }
}

static void visit_block(outliner *o, piece *p)
{
    block *b = p->block;
    if (o->open_float && (b->label || b->figure_caption || b->table_caption))
        refuse(b->place,
               "this is part of the figure or table of line %d, so it cannot have a label or "
               "caption of its own",
               o->open_float->place.line);
    if (b->kind == BLOCK_OPENER && b->division->kind)
        add_division(o, b);
    else if (b->kind == BLOCK_CLOSER)
        o->open_float = NULL;
    if (b->label)
        add_label(o, p, b->label);
}

/* Display math that defines macros shows nothing. */
static void take_definitions(outliner *o, piece *p)
{
    const piece *only = p->parts->len == 1 ? p->parts->pdata[0] : NULL;
    const char *latex = only ? copy_of(only->at, only->size) : "";
    if (begins_with_definition(latex)) {
        read_definitions(o->document->front.macros, latex, p->place);
        *p = (piece){PIECE_HIDDEN, p->place, p->at, p->size};
    }
}

static void visit(piece *p, void *context)
{
    outliner *o = context;
    if (p->kind == PIECE_DISPLAY)
        take_definitions(o, p);
    if (p->label)
        add_label(o, p, p->label);
    if (p->kind == PIECE_BLOCK) {
        visit_block(o, p);
    } else if (p->kind == PIECE_DISPLAY && p->label) {
        p->number = ++o->equations;
    } else if (p->kind == PIECE_HEADING) {
        g_ptr_array_add(o->document->headings, p);
        o->top_level = MIN(o->top_level, p->heading->level);
    } else if (p->kind == PIECE_CITATION) {
        g_ptr_array_add(o->document->citations, p);
    } else if (p->kind == PIECE_REFERENCE) {
        g_ptr_array_add(o->references, p);
        o->refers_to_sections |= g_str_has_prefix(p->text, "sec-");
    }
}

/* GitHub keeps letters, digits, - and _, and numbers the repeats. */
static const char *slug_of(const section *h, GHashTable *counts)
{
    GString *slug = new_string();
    EACH (piece, p, h->pieces)
        for (const char *at = p->at; at < p->at + p->size; at = g_utf8_next_char(at)) {
            gunichar c = g_utf8_get_char(at);
            if (c == ']' && at[1] == '(')
                at += strcspn(at, ")\n");
            else if (c == ' ' || c == '-' || c == '_' || g_unichar_isalnum(c))
                g_string_append_unichar(slug, c == ' ' ? '-' : g_unichar_tolower(c));
        }
    int repeats = GPOINTER_TO_INT(g_hash_table_lookup(counts, slug->str));
    g_hash_table_insert(counts, slug->str, GINT_TO_POINTER(repeats + 1));
    return repeats || !slug->len ? format("%s-%d", slug->str, repeats) : slug->str;
}

static void number_sections(const outliner *o)
{
    document *d = o->document;
    if (!d->front.numbers_sections)
        d->front.numbers_sections = o->refers_to_sections ? YES : NO;
    GHashTable *slugs = new_table();
    int counts[NUMBERED_LEVELS] = {0};
    EACH (piece, p, d->headings) {
        section *h = p->heading;
        h->level -= o->top_level;
        h->anchor = p->label ? p->label : slug_of(h, slugs);
        while (!p->label && g_hash_table_contains(d->labels, h->anchor))
            h->anchor = format("%s-1", h->anchor);
        g_hash_table_insert(d->labels, (char *)h->anchor, p);
        if (d->front.numbers_sections == NO || h->is_unnumbered || h->level >= NUMBERED_LEVELS)
            continue;
        counts[h->level]++;
        for (int i = 0; i < NUMBERED_LEVELS; i++)
            if (i > h->level)
                counts[i] = 0;
            else
                h->number = i ? format("%s.%d", h->number, counts[i]) : format("%d", counts[i]);
    }
}

void arrange_outline(document *d)
{
    outliner o = {d, new_list(), new_pointer_table(), .top_level = G_MAXINT};
    d->labels = new_table();
    d->divisions = new_list();
    d->headings = new_list();
    d->citations = new_list();
    visit_pieces(d, visit, &o);
    number_sections(&o);
    EACH (piece, p, o.references) {
        const piece *target = g_hash_table_lookup(d->labels, p->text);
        if (!target)
            refuse(p->place, "nothing has the label '%s'%s", p->text,
                   suggestion_from(p->text, d->labels));
        if (target->heading && !target->heading->number)
            refuse(p->place, "the section '%s' has no number; link to it as [its name](#%s)",
                   p->text, p->text);
    }
}
