/* cmark renders the tree, once what must differ has been changed in it. Each mask in the result is
 * then replaced, in one pass, so nothing that was computed is read again. */
#include "weave/html/prose.h"

#include <cmark-gfm-extension_api.h>

#include "base/files.h"
#include "document/prose.h"
#include "weave/html/block.h"
#include "weave/masked.h"

typedef struct {
    html *html;
    masked_tree tree;
    GPtrArray *pieces; /* the tree's, and then one of ready HTML for each that was put in */
} toucher;

static cmark_node *ready_html(toucher *t, cmark_node_type type, const char *markup)
{
    cmark_node *node = cmark_node_new(type);
    cmark_node_set_literal(node, format(MASK "%u" UNMASK, t->pieces->len));
    add_words_to(t->pieces, markup, NOWHERE)->kind = PIECE_HIDDEN;
    return node;
}

static void replace_node(toucher *t, cmark_node *old, cmark_node_type type, const char *markup)
{
    cmark_node_replace(old, ready_html(t, type, markup));
    keep(old);
}

/* A link to a document that lies beside this one leads to that one's page. */
static const char *address_of(const toucher *t, cmark_node *node)
{
    const char *url = as_written(t->pieces, cmark_node_get_url(node)),
               *end = url + strcspn(url, "#");
    const char *file = local_path(copy_of(url, (size_t)(end - url)));
    bool is_report = file && !strchr(file, '/') && g_str_has_suffix(file, ".md") &&
                     exists(beside(t->html->report->document->source->path, file));
    return is_report ? format("%.*s.html%s", (int)(end - url) - (int)strlen(".md"), url, end) : url;
}

/* One that is on the web becomes a link, since the page must work offline. */
static void touch_image(toucher *t, cmark_node *node)
{
    const report *r = t->html->report;
    const char *url = cmark_node_get_url(node), *at = url;
    const image *own = g_hash_table_lookup(r->copies, unmask(t->pieces, &at));
    const char *alt = plain_text(r, words_within(&t->tree, node, NOWHERE));
    html h = html_aside(t->html);
    url = escaped_html(as_written(t->pieces, url));
    if (own)
        html_image(&h, own, alt, 0);
    else if (g_str_has_prefix(url, "data:"))
        html_add(&h, "<img src=\"%s\" alt=\"%s\">", url, escaped_html(alt));
    else if (cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_LINK)
        html_string(&h, alt);
    else
        html_add(&h, "<a href=\"%s\">%s</a>", url, *alt ? escaped_html(alt) : url);
    replace_node(t, node, CMARK_NODE_HTML_INLINE, h.out->str);
}

static void touch_heading(cmark_node *node, const section *own)
{
    int level = MIN(own->level + 2, 6);
    cmark_node *whole = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
    cmark_node_set_on_enter(whole, format("<h%d id=\"%s\">%s%s", level, own->anchor,
                                          own->number ? own->number : "",
                                          own->number ? AFTER_NUMBER : ""));
    cmark_node_set_on_exit(whole, format("</h%d>", level));
    for (cmark_node *child; (child = cmark_node_first_child(node));)
        cmark_node_append_child(whole, child);
    cmark_node_replace(node, whole);
    keep(node);
}

static void touch(toucher *t, cmark_node *node)
{
    const piece *p = cmark_node_get_user_data(node);
    cmark_node_type type = cmark_node_get_type(node);
    if (p && p->heading) {
        touch_heading(node, p->heading);
    } else if (p) {
        html h = html_aside(t->html);
        html_block(&h, p->block);
        replace_node(t, node, CMARK_NODE_HTML_BLOCK, h.out->str);
    } else if (type == CMARK_NODE_IMAGE) {
        touch_image(t, node);
    } else if (type == CMARK_NODE_LINK) {
        cmark_node_set_url(node, address_of(t, node));
        cmark_node_set_title(node, as_written(t->pieces, cmark_node_get_title(node)));
    } else if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK ||
               type == CMARK_NODE_HTML_INLINE) {
        cmark_node_set_literal(node, as_written(t->pieces, cmark_node_get_literal(node)));
    } else if (same(cmark_node_get_type_string(node), "table")) {
        cmark_node_insert_before(node,
                                 ready_html(t, CMARK_NODE_HTML_BLOCK, "<div class=\"scroll\">"));
        cmark_node_insert_after(node, ready_html(t, CMARK_NODE_HTML_BLOCK, "</div>"));
    }
}

void html_prose(html *h, GPtrArray *pieces)
{
    toucher t = {h, parse_masked(pieces), keep(g_ptr_array_copy(pieces, NULL, NULL))};
    GPtrArray *nodes = new_list();
    cmark_iter *walk = cmark_iter_new(t.tree.root);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE)
        if (cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER)
            g_ptr_array_add(nodes, cmark_iter_get_node(walk));
    cmark_iter_free(walk);
    EACH (cmark_node, node, nodes)
        touch(&t, node);
    const char *at = keep(cmark_render_html(t.tree.root, CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES,
                                            cmark_parser_get_syntax_extensions(t.tree.parser)));
    for (const char *mask; (mask = strstr(at, MASK));) {
        g_string_append_len(h->out, at, mask - at);
        const piece *p = unmask(t.pieces, &mask);
        at = p ? mask : mask + strlen(MASK);
        if (p && is_inline(p))
            html_inline(h, p);
        else if (p && p->kind == PIECE_HIDDEN && p->text)
            g_string_append(h->out, p->text);
        else if (p)
            html_text(h, p->at, p->size);
    }
    g_string_append(h->out, at);
}
