/* Reads a document together with the files that it includes and the documents that it uses. */
#include "document/document.h"

#include "base/files.h"
#include "base/limit.h"
#include "document/body.h"
#include "document/front.h"
#include "document/macros.h"
#include "document/outline.h"
#include "document/scopes.h"

typedef struct {
    GPtrArray *documents, *sources;
    GPtrArray *open; /* the sources that are being read, outermost first */
    size_t bytes;
} loader;

static bool same_file(const source *a, const source *b)
{
    return a->device == b->device && a->inode == b->inode;
}

/* A shipped game's name, or a path from the file that asks for it. */
static const source *find_source(loader *l, const char *asked, place where)
{
    const char *shipped = shipped_game(asked),
               *path = shipped ? shipped : beside(where.source->path, asked);
    const char *name = beside(where.source->name, asked);
    if (shipped || g_path_is_absolute(asked))
        name = format("%s/%s", shipped ? "selvage/games" : "...",
                      (char *)keep(g_path_get_basename(path)));
    if (!strchr(asked, '.') && !exists(path))
        refuse(where, "'%s' is neither a shipped game nor a file%s", asked,
               suggestion(asked, shipped_games()));
    source *s = read_source(path, name, where);
    EACH (source, outer, l->open)
        if (same_file(outer, s))
            refuse(where, "%s leads back to itself through includes or uses", path);
    l->bytes += s->size;
    if (l->open->len >= most(LIMIT_NESTING))
        refuse(where, "includes and uses are nested deeper than %s", limit_text(LIMIT_NESTING));
    if (l->sources->len >= most(LIMIT_FILES) || l->bytes > most(LIMIT_DOCUMENT))
        refuse(where, "includes and uses pass %s",
               limit_text(l->bytes > most(LIMIT_DOCUMENT) ? LIMIT_DOCUMENT : LIMIT_FILES));
    g_ptr_array_add(l->sources, s);
    return s;
}

static document *document_of(GPtrArray *documents, const source *s)
{
    EACH (document, d, documents)
        if (same_file(d->source, s))
            return d;
    return NULL;
}

static document *load(loader *l, const source *s);

static void link_once(document *d, document *used)
{
    if (!g_ptr_array_find(d->linked, used, NULL))
        g_ptr_array_add(d->linked, used);
}

static void load_uses(loader *l, document *d, GPtrArray *uses)
{
    EACH (mention, m, uses) {
        const source *s = find_source(l, m->name, m->place);
        document *used = document_of(l->documents, s);
        used = used ? used : load(l, s);
        EACH (document, deeper, used->linked)
            link_once(d, deeper);
        link_once(d, used);
    }
}

static void add_body(loader *l, document *d, const source *s, const char *text,
                     const source *owner);

/* A file that is also used is only shown: its chunks are compiled apart. Any other becomes part of
 * the document, with its games and parameters. */
static void include(loader *l, document *d, const piece *p, const source *owner)
{
    const source *s = find_source(l, p->text, p->place);
    front_matter front;
    const char *text = read_front_matter(s, &front);
    owner = document_of(d->linked, s) ? s : owner;
    merge_macros(d->front.macros, front.macros);
    g_ptr_array_extend(d->front.bibliographies, front.bibliographies, NULL, NULL);
    g_ptr_array_add(l->open, (source *)s);
    if (!owner) {
        load_uses(l, d, front.uses);
        g_ptr_array_extend(d->front.games, front.games, NULL, NULL);
        g_ptr_array_extend(d->front.params, front.params, NULL, NULL);
    }
    add_body(l, d, s, text, owner);
    g_ptr_array_remove_index(l->open, l->open->len - 1);
}

static void add_body(loader *l, document *d, const source *s, const char *text, const source *owner)
{
    GPtrArray *pieces = read_body(s, text);
    EACH (piece, p, pieces) {
        if (p->kind == PIECE_INCLUDE)
            include(l, d, p, owner);
        else
            g_ptr_array_add(d->pieces, p);
        if (p->block)
            p->block->owner = owner;
        if (!owner && p->block && p->block->kind == BLOCK_CHUNK)
            g_ptr_array_add(d->chunks, p->block);
    }
}

static document *load(loader *l, const source *s)
{
    document *d = KEEP_NEW(document);
    *d = (document){s,
                    stem_of(s->path),
                    .pieces = new_list(),
                    .chunks = new_list(),
                    .linked = new_list(),
                    .sources = l->sources};
    const char *text = read_front_matter(s, &d->front);
    g_ptr_array_add(l->open, (source *)s);
    load_uses(l, d, d->front.uses);
    add_body(l, d, s, text, NULL);
    g_ptr_array_remove_index(l->open, l->open->len - 1);
    GHashTable *names = new_table();
    EACH (param, p, d->front.params)
        if (!g_hash_table_add(names, (char *)p->name))
            refuse(p->place, "the parameter '%s' is declared twice", p->name);
    arrange_steps(d);
    arrange_outline(d);
    g_ptr_array_add(l->documents, d);
    return d;
}

document *read_document(const char *path)
{
    loader l = {new_list(), new_list(), new_list(), 0};
    source *s = read_source(path, keep(g_path_get_basename(path)), NOWHERE);
    g_ptr_array_add(l.sources, s);
    return load(&l, s);
}

static void visit_all(GPtrArray *pieces, void (*visit)(piece *, void *), void *context)
{
    if (!pieces)
        return;
    EACH (piece, p, pieces) {
        visit(p, context);
        const block *b = p->block;
        visit_all(p->parts, visit, context);
        if (!b)
            continue;
        visit_all(b->kind == BLOCK_OPENER ? b->division->title : NULL, visit, context);
        visit_all(b->figure_caption, visit, context);
        visit_all(b->table_caption, visit, context);
        visit_all(b->alt, visit, context);
    }
}

void visit_pieces(const document *d, void (*visit)(piece *, void *), void *context)
{
    visit_all(d->front.title, visit, context);
    visit_all(d->front.subtitle, visit, context);
    EACH (author, a, d->front.authors) {
        visit_all(a->name, visit, context);
        visit_all(a->affiliation, visit, context);
    }
    visit_all(d->front.date, visit, context);
    visit_all(d->front.abstract, visit, context);
    visit_all(d->pieces, visit, context);
}

const source *source_named(const document *d, const char *name)
{
    EACH (source, s, d->sources)
        if (same(s->name, name))
            return s;
    return NULL;
}
