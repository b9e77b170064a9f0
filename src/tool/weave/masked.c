#include "weave/masked.h"

#include <stdlib.h>

#include <cmark-gfm-core-extensions.h>

#include "document/prose.h"

static const char *masked_text(GPtrArray *pieces)
{
    GString *text = new_string();
    for (guint i = 0; i < pieces->len; i++) {
        const piece *p = pieces->pdata[i];
        const block *b = p->block;
        if (p->kind == PIECE_TEXT)
            g_string_append_len(text, p->at, (gssize)p->size);
        else if (b)
            g_string_append_printf(text, "```" MASK "%u" UNMASK "\n%s```", i, b->margin);
        else if (p->kind != PIECE_HIDDEN)
            g_string_append_printf(text, MASK "%u" UNMASK "%s", i, p->heading ? " " : "");
        if (b && b->kind == BLOCK_CAPTION)
            g_string_append_printf(text, "\n%s", b->margin);
    }
    return text->str;
}

const piece *unmask(const GPtrArray *pieces, const char **at)
{
    char *end = NULL;
    unsigned long number =
        strncmp(*at, MASK, strlen(MASK)) == 0 ? strtoul(*at + strlen(MASK), &end, 10) : 0;
    if (!end || number >= pieces->len || strncmp(end, UNMASK, strlen(UNMASK)) != 0)
        return NULL;
    *at = end + strlen(UNMASK);
    return pieces->pdata[number];
}

const char *as_written(const GPtrArray *pieces, const char *text)
{
    GString *whole = new_string();
    while (*text) {
        const piece *p = unmask(pieces, &text);
        g_string_append_len(whole, p ? p->at : text++, p ? (gssize)p->size : 1);
    }
    return whole->str;
}

static void find_heading(GPtrArray *pieces, cmark_node *node)
{
    cmark_node *first = cmark_node_first_child(node);
    const char *words =
        first && cmark_node_get_type(first) == CMARK_NODE_TEXT ? cmark_node_get_literal(first) : "";
    const piece *p = unmask(pieces, &words);
    if (p && p->heading) {
        cmark_node_set_user_data(node, (piece *)p);
        cmark_node_set_literal(first, format("%s", words + (*words == ' ')));
    }
}

/* `homes` holds the node in which each division opened. */
static void find_pieces(GPtrArray *pieces, cmark_node *parent, GHashTable *homes)
{
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);
        const char *info = type == CMARK_NODE_CODE_BLOCK ? cmark_node_get_fence_info(node) : "";
        const piece *p = unmask(pieces, &info);
        division *d = p && p->block ? p->block->division : NULL;
        if (p && p->block)
            cmark_node_set_user_data(node, (piece *)p);
        if (d && p->block->kind == BLOCK_OPENER)
            g_hash_table_insert(homes, d, parent);
        else if (d && g_hash_table_lookup(homes, d) != parent)
            refuse(d->place,
                   "this block must be closed within the list item or quote where it opens");
        if (type == CMARK_NODE_HEADING)
            find_heading(pieces, node);
        else if (type == CMARK_NODE_BLOCK_QUOTE || type == CMARK_NODE_LIST ||
                 type == CMARK_NODE_ITEM || type == CMARK_NODE_FOOTNOTE_DEFINITION)
            find_pieces(pieces, node, homes);
    }
}

masked_tree parse_masked(GPtrArray *pieces)
{
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = keep(cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_SMART));
    const char *text = masked_text(pieces);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("strikethrough"));
    /* It looks at every w and every colon, so it is attached only where it may find something. */
    if (strstr(text, "://") || strstr(text, "www.") || strchr(text, '@'))
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("autolink"));
    cmark_parser_feed(parser, text, strlen(text));
    masked_tree t = {pieces, keep(cmark_parser_finish(parser)), parser};
    find_pieces(pieces, t.root, new_pointer_table());
    return t;
}

GPtrArray *words_within(const masked_tree *t, cmark_node *node, place where)
{
    GPtrArray *phrase = new_list();
    cmark_iter *walk = cmark_iter_new(node);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *leaf = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(leaf);
        const char *at = type == CMARK_NODE_TEXT        ? cmark_node_get_literal(leaf)
                         : type == CMARK_NODE_SOFTBREAK ? " "
                                                        : "";
        for (const piece *p; *at;) {
            const char *start = at;
            if (!(p = unmask(t->pieces, &at))) {
                at = strstr(at + 1, MASK) ? strstr(at + 1, MASK) : strchr(at, 0);
                add_words_to(phrase, copy_of(start, (size_t)(at - start)), where);
            } else if (is_inline(p)) {
                g_ptr_array_add(phrase, (piece *)p);
            }
        }
    }
    cmark_iter_free(walk);
    return phrase;
}
