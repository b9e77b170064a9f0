#include "weave/latex/prose.h"

#include <stdlib.h>

#include <cmark-gfm-core-extensions.h>

#include "weave/contents.h"
#include "weave/latex/block.h"
#include "weave/latex/code.h"
#include "weave/latex/table.h"
#include "weave/masked.h"

enum { MOST_LISTS = 4, LIST_INDENT = 6 };

typedef struct {
    masked_tree tree;
    GPtrArray *notes; /* the definitions of footnotes, by number from 1 */
    GHashTable *noted;
    GPtrArray *deferred; /* the numbers of those met in the table being written */
    int lists;
    size_t depth;
} context;

static void write_text(tex *t, const context *c, const char *at)
{
    while (*at) {
        const piece *p = unmask(c->tree.pieces, &at);
        if (p && is_inline(p)) {
            tex_inline(t, p);
        } else if (p) {
            tex_text(t, p->at, p->size);
        } else {
            const char *next = strstr(at + 1, MASK);
            size_t size = next ? (size_t)(next - at) : strlen(at);
            tex_text(t, at, size);
            at += size;
        }
    }
}

static void write_node(tex *t, context *c, cmark_node *node);

static void write_children(tex *t, context *c, cmark_node *parent)
{
    /* A list and its item are two nodes, and emphasis may stand within them. */
    if (++c->depth > 3 * most(LIMIT_NESTING))
        refuse(t->place, "the Markdown after this line is nested deeper than %s",
               limit_text(LIMIT_NESTING));
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node))
        write_node(t, c, node);
    c->depth--;
}

static void write_command(tex *t, context *c, const char *command, cmark_node *node)
{
    bool outer = t->in_argument;
    tex_add(t, "\\%s{", command);
    t->in_argument = true;
    write_children(t, c, node);
    t->in_argument = outer;
    while (g_ascii_isspace(t->out->str[t->out->len - 1]) && t->out->str[t->out->len - 2] != '\\')
        g_string_truncate(t->out, t->out->len - 1);
    tex_add(t, "}");
}

/* LaTeX stops at a few levels of lists and quotes, so deeper ones go on in the last. */
static void write_container(tex *t, context *c, cmark_node *node, const char *environment)
{
    bool opens = ++c->lists <= MOST_LISTS;
    int indent = !opens ? 0 : same(environment, "quote") ? 2 * LIST_INDENT : LIST_INDENT;
    if (opens)
        tex_add(t, "\\begin{%s}\n", environment);
    t->indent += indent;
    write_children(t, c, node);
    t->indent -= indent;
    if (opens)
        tex_add(t, "\\end{%s}\n\n", environment);
    c->lists--;
}

static void write_item(tex *t, context *c, cmark_node *node)
{
    cmark_node *list = cmark_node_parent(node);
    int number = cmark_node_get_list_start(list);
    if (cmark_node_get_list_type(list) == CMARK_ORDERED_LIST) {
        tex_add(t, "\\item[%d.] ", number);
        cmark_node_set_list_start(list, number + 1);
    } else {
        tex_add(t, "\\item ");
    }
    write_children(t, c, node);
}

static void write_link(tex *t, context *c, cmark_node *node)
{
    const char *at = cmark_node_get_url(node);
    const piece *p = unmask(c->tree.pieces, &at);
    const image *own = g_hash_table_lookup(t->report->copies, p);
    if (own) {
        tex_trace(t, p->place);
        tex_image(t, own, plain_text(t->report, words_within(&c->tree, node, p->place)), 0);
    } else {
        write_command(t, c, tex_link(t, as_written(c->tree.pieces, cmark_node_get_url(node))),
                      node);
    }
}

/* The contents take a heading's words alone if it has anything that cannot be moved there. */
static void write_heading(tex *t, context *c, cmark_node *node)
{
    static const char *const names[] = {"section", "subsection", "subsubsection", "paragraph"};
    const piece *p = cmark_node_get_user_data(node);
    if (!p || t->in_argument) {
        write_command(t, c, t->in_argument ? "textbf" : "subsubsection*", node);
        return;
    }
    const char *name = names[MIN(p->heading->level, 3)];
    tex whole = tex_aside(t), words = tex_aside(t);
    t->place = whole.place = p->place;
    write_command(&whole, c, "relax", node);
    const char *title = whole.out->str + strlen("\\relax"), *listed = title;
    if (strstr(title, "\\footnote") || strstr(title, "\\h") || strstr(title, "cite") ||
        strstr(title, "graphic")) {
        tex_phrase(&words, heading_words(t->report, p));
        listed = format("{%s}", words.out->str);
    }
    if (p->heading->is_unnumbered)
        tex_add(t, "\\%s*%s\\addcontentsline{toc}{%s}%s", name, title, name, listed);
    else
        tex_add(t, "\\%s%s%s", name, listed == title ? "" : format("[%s]", listed), title);
    tex_add(t, "\\label{%s}", tex_label(p->heading->anchor));
}

static void write_note(tex *t, context *c, const char *command, guint number)
{
    write_command(t, c, format("%s[%u]", command, number), c->notes->pdata[number - 1]);
}

/* LaTeX loses a footnote in a table's head, so those of a table are set after it. */
static void write_footnote(tex *t, context *c, cmark_node *node)
{
    guint number = (guint)strtoul(cmark_node_get_literal(node), NULL, 10);
    if (number < 1 || number > c->notes->len)
        return;
    bool is_first = g_hash_table_add(c->noted, GUINT_TO_POINTER(number));
    if (is_first && c->deferred)
        g_ptr_array_add(c->deferred, GUINT_TO_POINTER(number));
    if (is_first && !c->deferred)
        write_note(t, c, "protect\\footnote", number);
    else
        tex_add(t, "\\textsuperscript{%u}", number);
}

typedef struct {
    context *context;
    GPtrArray *cells;
    guint columns;
} grid_cells;

static void write_cell(tex *t, const void *grid, guint row, guint column)
{
    const grid_cells *g = grid;
    write_children(t, g->context, g->cells->pdata[row * g->columns + column]);
}

static void write_table(tex *t, context *c, cmark_node *node)
{
    grid_cells g = {c, new_list(), cmark_gfm_extensions_get_table_columns(node)};
    guint rows = 0;
    for (cmark_node *row = cmark_node_first_child(node); row; row = cmark_node_next(row), rows++)
        for (cmark_node *cell = cmark_node_first_child(row); cell; cell = cmark_node_next(cell))
            g_ptr_array_add(g.cells, cell);
    char *alignments = keep(g_memdup2(cmark_gfm_extensions_get_table_alignments(node), g.columns));
    for (guint i = 0; i < g.columns; i++)
        if (!alignments[i])
            alignments[i] = 'l';
    GPtrArray *notes = c->deferred = new_list();
    tex_table(t, &(tex_grid){g.columns, rows, alignments, NULL, write_cell, &g});
    c->deferred = NULL;
    for (guint i = 0; i < notes->len; i++)
        write_note(t, c, "footnotetext", GPOINTER_TO_UINT(notes->pdata[i]));
}

/* LaTeX has no use for the tags, but the words between them must not be lost. */
static void write_html(tex *t, context *c, const char *html)
{
    g_autoptr(GRegex) tags = g_regex_new(
        "<!--.*?-->|<(script|style)\\b.*?</\\1>|</?[A-Za-z][^<>]*>", G_REGEX_DOTALL, 0, NULL);
    char *words = keep(g_regex_replace_literal(tags, html, -1, 0, " ", 0, NULL));
    g_strstrip(g_strdelimit(words, "\n<", ' '));
    write_children(t, c, keep(cmark_parse_document(words, strlen(words), CMARK_OPT_SMART)));
}

static void write_code_block(tex *t, const context *c, cmark_node *node)
{
    const piece *p = cmark_node_get_user_data(node);
    if (p)
        tex_block(t, p->block);
    else
        tex_verbatim(t, as_written(c->tree.pieces, cmark_node_get_literal(node)), "selvagecode");
}

static void write_node(tex *t, context *c, cmark_node *node)
{

    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        write_text(t, c, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_CODE:
        tex_code(t, as_written(c->tree.pieces, cmark_node_get_literal(node)));
        break;
    case CMARK_NODE_SOFTBREAK:
        g_string_append(t->out, t->out->len && t->out->str[t->out->len - 1] == '\n' ? "%\n" : "\n");
        break;
    case CMARK_NODE_LINEBREAK:
        tex_add(t, "\\newline{}\n");
        break;
    case CMARK_NODE_EMPH:
        write_command(t, c, "emph", node);
        break;
    case CMARK_NODE_STRONG:
        write_command(t, c, "textbf", node);
        break;
    case CMARK_NODE_LINK:
    case CMARK_NODE_IMAGE:
        write_link(t, c, node);
        break;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        write_footnote(t, c, node);
        break;
    case CMARK_NODE_HTML_INLINE:
        tex_add(t, "%s", g_str_has_prefix(cmark_node_get_literal(node), "<br") ? " " : "");
        break;
    case CMARK_NODE_HTML_BLOCK:
        write_html(t, c, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_PARAGRAPH:
        write_children(t, c, node);
        g_string_append(t->out, "\n\n");
        break;
    case CMARK_NODE_HEADING:
        write_heading(t, c, node);
        tex_add(t, "\n\n");
        break;
    case CMARK_NODE_CODE_BLOCK:
        write_code_block(t, c, node);
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        tex_add(t, "\\selvagerule\n\n");
        break;
    case CMARK_NODE_BLOCK_QUOTE:
        write_container(t, c, node, "quote");
        break;
    case CMARK_NODE_LIST:
        write_container(t, c, node, "itemize");
        break;
    case CMARK_NODE_ITEM:
        write_item(t, c, node);
        break;
    default:
        if (same(cmark_node_get_type_string(node), "table"))
            write_table(t, c, node);
        else if (same(cmark_node_get_type_string(node), "strikethrough"))
            write_command(t, c, "selvagestruck", node);
    }
}

void tex_prose(tex *t, GPtrArray *pieces)
{
    context c = {parse_masked(pieces), new_list(), new_pointer_table()};
    for (cmark_node *node = cmark_node_first_child(c.tree.root); node; node = cmark_node_next(node))
        if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION)
            g_ptr_array_add(c.notes, node);
    write_children(t, &c, c.tree.root);
}
