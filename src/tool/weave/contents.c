#include "weave/contents.h"

#include "document/prose.h"
#include "weave/masked.h"

bool heads_references(const report *r)
{
    const document *d = r->document;
    const piece *last = d->headings->len ? d->headings->pdata[d->headings->len - 1] : NULL;
    return d->works->len && !(last && (same(last->heading->anchor, "references") ||
                                       same(last->heading->anchor, "bibliography")));
}

GPtrArray *without_links(const report *r, GPtrArray *phrase)
{
    GPtrArray *words = new_list();
    /* Away from its definition, the mark of a footnote is only text. */
    g_autoptr(GRegex) mark = g_regex_new("\\[\\^[^\\]]+\\]", 0, 0, NULL);
    EACH (piece, p, phrase) {
        if (p->kind == PIECE_REFERENCE || p->kind == PIECE_CITATION)
            add_words_to(words, reference_text(r, p), p->place);
        else if (p->kind == PIECE_TEXT)
            add_words_to(words, keep(g_regex_replace_literal(mark, p->text, -1, 0, "", 0, NULL)),
                         p->place);
        else
            g_ptr_array_add(words, p);
    }
    return words;
}

GPtrArray *heading_words(const report *r, const piece *p)
{
    GPtrArray *line = new_list();
    add_words_to(line, "# ", p->place);
    g_ptr_array_extend(line, p->heading->pieces, NULL, NULL);
    masked_tree t = parse_masked(line);
    return without_links(r, words_within(&t, t.root, p->place));
}

static GPtrArray *add_entry(GPtrArray *entries, int level, const char *anchor)
{
    const contents_entry *above = entries->len ? entries->pdata[entries->len - 1] : NULL;
    contents_entry *e = KEEP_NEW(contents_entry);
    *e = (contents_entry){MIN(level, above ? above->level + 1 : 0), anchor, new_list()};
    g_ptr_array_add(entries, e);
    return e->words;
}

GPtrArray *contents_of(const report *r)
{
    const document *d = r->document;
    GPtrArray *entries = new_list();
    if (!d->front.contents_depth)
        return entries;
    EACH (piece, p, d->headings) {
        const section *h = p->heading;
        if (h->level >= d->front.contents_depth)
            continue;
        GPtrArray *words = add_entry(entries, h->level, h->anchor);
        if (h->number)
            add_words_to(words, format("%s" AFTER_NUMBER, h->number), p->place);
        g_ptr_array_extend(words, heading_words(r, p), NULL, NULL);
    }
    const added_section added[] = {REFERENCES, APPENDIX, CHUNK_INDEX, CLAIMS};
    const bool is_there[] = {heads_references(r), r->excerpts.appendix->len, r->chunk_index->len,
                             true};
    for (size_t i = 0; i < G_N_ELEMENTS(added); i++)
        if (is_there[i])
            add_words_to(add_entry(entries, 0, added[i].anchor), added[i].title, top_of(d));
    return entries;
}
