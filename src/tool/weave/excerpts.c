#include "weave/excerpts.h"

#include "document/prose.h"
#include "tangle/chunks.h"

typedef struct shown_chunk {
    const char *name;
    excerpt *first, *last; /* NULL if all of it is hidden */
    GPtrArray *users;      /* excerpts, or NULL */
    bool has_hidden_part, has_hidden_user;
} shown_chunk;

static shown_chunk *chunk_named(GHashTable *chunks, const char *name)
{
    shown_chunk *c = g_hash_table_lookup(chunks, name);
    if (!c) {
        c = KEEP_NEW(shown_chunk);
        c->name = format("%s", name);
        g_hash_table_insert(chunks, (char *)c->name, c);
    }
    return c;
}

static void add_to(GPtrArray **list, void *item)
{
    *list = *list ? *list : new_list();
    g_ptr_array_add(*list, item);
}

static void find_uses(excerpt *l)
{
    for (const char *at = l->block->code, *end; (at = strstr(at, "<<")); at = end) {
        while (at > l->block->code && at[-1] != '\n')
            at--;
        g_autofree char *name = reference_in(at, end = strchr(at, '\n'));
        shown_chunk *c = name ? chunk_named(l->namesakes, name) : NULL;
        if (c && !is_shown(l->block)) {
            c->has_hidden_user = true;
        } else if (c && (!c->users || c->users->pdata[c->users->len - 1] != l)) {
            add_to(&c->users, l);
            add_to(&l->uses, c);
        }
    }
}

static void join_chunk(excerpts *all, excerpt *l)
{
    const block *b = l->block;
    shown_chunk *c = l->chunk = chunk_named(l->namesakes, b->name ? b->name : b->file);
    l->name = b->name && b->file ? format("⟨%s: %s⟩", b->name, b->file) : format("⟨%s⟩", c->name);
    c->has_hidden_part |= !is_shown(b) && !c->first;
    if (!is_shown(b))
        return;
    if (!c->first)
        g_ptr_array_add(all->chunks, c);
    l->previous = c->last;
    *(c->last ? &c->last->next : &c->first) = l;
    c->last = l;
}

excerpts find_excerpts(const document *d)
{
    excerpts all = {new_pointer_table(), new_list(), new_list()};
    GHashTable *by_owner = new_pointer_table();
    GPtrArray *numbered = new_list();
    EACH (piece, p, d->pieces) {
        const block *b = p->block;
        if (!b || (b->kind != BLOCK_CHUNK && b->kind != BLOCK_CELL))
            continue;
        if (!g_hash_table_contains(by_owner, b->owner))
            g_hash_table_insert(by_owner, (source *)b->owner, new_table());
        excerpt *l = KEEP_NEW(excerpt);
        *l = (excerpt){b, .name = "Cell", .namesakes = g_hash_table_lookup(by_owner, b->owner)};
        g_hash_table_insert(all.by_block, (block *)b, l);
        if (b->kind == BLOCK_CHUNK)
            join_chunk(&all, l);
        find_uses(l);
        bool is_moved = is_shown(b) && b->options.in_appendix == YES;
        if (is_moved)
            g_ptr_array_add(all.appendix, l);
        if (is_moved || (is_shown(b) && (l->chunk || l->uses)))
            g_ptr_array_add(numbered, l);
    }
    int number = 0;
    if (numbered->len > 1 || all.appendix->len)
        EACH (excerpt, l, numbered) {
            l->number = ++number;
            l->link = format("#code-%d", number);
        }
    return all;
}

const excerpt *definition_of(const excerpt *user, const char *name)
{
    const shown_chunk *c = g_hash_table_lookup(user->namesakes, name);
    return c && c->first && c->first->number ? c->first : NULL;
}

const char *excerpt_title(const excerpt *l)
{
    if (!l->chunk)
        return l->number ? l->name : NULL;
    return format("%s %s≡", l->name, l->previous || l->chunk->has_hidden_part ? "+" : "");
}

static void add_link(GPtrArray *phrase, const char *before, const excerpt *to, bool with_name)
{
    const char *number = to->link + strlen("#code-");
    add_words_to(phrase, before, to->block->place);
    add_words_to(phrase,
                 with_name ? format("%s %s", to->chunk ? to->name : "cell", number) : number,
                 to->block->place)
        ->link = to->link;
}

static void add_users(GPtrArray *phrase, const shown_chunk *c, const char *opening, bool with_names)
{
    if (c->users)
        EACH (excerpt, user, c->users)
            add_link(phrase, user == c->users->pdata[0] ? opening : ", ", user, with_names);
    if (c->has_hidden_user)
        add_words_to(phrase, format("%scode that is not shown", c->users ? " and in " : opening),
                     c->first->block->place);
}

GPtrArray *excerpt_links(const excerpt *l, bool with_uses)
{
    GPtrArray *phrase = new_list();
    if (l->previous)
        add_link(phrase, "continues ", l->previous, false);
    else if (l->chunk)
        add_users(phrase, l->chunk, "used in ", true);
    if (l->next)
        add_link(phrase, phrase->len ? "; continued in " : "continued in ", l->next, false);
    guint before_uses = phrase->len;
    if (with_uses && l->uses)
        EACH (shown_chunk, c, l->uses)
            if (c->first)
                add_link(phrase,
                         phrase->len > before_uses ? ", "
                         : phrase->len             ? "; uses "
                                                   : "uses ",
                         c->first, true);
    bool hides = false;
    if (l->uses)
        EACH (shown_chunk, c, l->uses)
            hides |= !c->first;
    if (hides)
        add_words_to(phrase,
                     phrase->len ? "; uses code that is not shown" : "uses code that is not shown",
                     l->block->place);
    return phrase->len ? phrase : NULL;
}

GPtrArray *appendix_pointer(const excerpt *l)
{
    GPtrArray *phrase = new_list();
    add_link(phrase, "In the appendix: ", l, true);
    return phrase;
}

static int by_name(const void *a, const void *b)
{
    return g_ascii_strcasecmp((*(shown_chunk *const *)a)->name, (*(shown_chunk *const *)b)->name);
}

GPtrArray *chunk_index(const excerpts *all)
{
    GPtrArray *phrases = new_list();
    g_ptr_array_sort(all->chunks, by_name);
    EACH (shown_chunk, c, all->chunks) {
        if (all->chunks->len == 1)
            break;
        GPtrArray *phrase = new_list();
        place where = c->first->block->place;
        add_words_to(phrase, c->first->name, where);
        if (c->first->block->owner)
            add_words_to(phrase, format(" in %s", where.source->name), where);
        for (const excerpt *l = c->first; l; l = l->next)
            add_link(phrase, l == c->first ? ": " : ", ", l, false);
        add_users(phrase, c, "; used in ", false);
        g_ptr_array_add(phrases, phrase);
    }
    return phrases;
}
