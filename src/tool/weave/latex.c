/* cmark parses the prose, with every other piece masked by its number between two noncharacters.
 * So it never sees math or a computed value, and cannot take a sign in one for Markdown. */
#include "weave/latex.h"

#include <stdlib.h>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include "weave/claims.h"
#include "weave/latex_block.h"
#include "weave/latex_table.h"
#include "weave/skeleton.h"

#define MASK "\xEF\xB7\x90"
#define UNMASK "\xEF\xB7\x91"

enum { MOST_LISTS = 4, LIST_INDENT = 6, MOST_NESTING = 300 };

typedef struct {
    GPtrArray *notes; /* the definitions of footnotes, by number from 1 */
    GHashTable *noted;
    GHashTable *homes;   /* the node in which each division opened */
    GPtrArray *deferred; /* the numbers of those met in the table being written */
    int top_level;       /* of headings */
    int lists, depth;
} context;

static const char *masked_text(const document *d)
{
    GString *text = new_string();
    for (guint i = 0; i < d->pieces->len; i++) {
        const piece *p = d->pieces->pdata[i];
        if (p->kind == PIECE_TEXT)
            g_string_append_len(text, p->at, (gssize)p->size);
        else if (p->kind == PIECE_BLOCK)
            g_string_append_printf(text, "```" MASK "%u" UNMASK "\n%s```", i, p->block->margin);
        else
            g_string_append_printf(text, MASK "%u" UNMASK, i);
    }
    return text->str;
}

/* The piece that is masked at `at`, or NULL. Moves `at` past it. */
static const piece *unmask(const tex *t, const char **at)
{
    const GPtrArray *pieces = t->report->document->pieces;
    char *end = NULL;
    unsigned long number =
        strncmp(*at, MASK, strlen(MASK)) == 0 ? strtoul(*at + strlen(MASK), &end, 10) : 0;
    if (!end || number >= pieces->len || strncmp(end, UNMASK, strlen(UNMASK)) != 0)
        return NULL;
    *at = end + strlen(UNMASK);
    return pieces->pdata[number];
}

/* Where a piece is not prose after all, as in an address, it is put back as it was written. */
static const char *as_written(const tex *t, const char *at)
{
    GString *text = new_string();
    while (*at) {
        const piece *p = unmask(t, &at);
        g_string_append_len(text, p ? p->at : at++, p ? (gssize)p->size : 1);
    }
    return text->str;
}

static void write_text(tex *t, const char *at)
{
    while (*at) {
        const piece *p = unmask(t, &at);
        if (p && p->kind != PIECE_TEXT && p->kind != PIECE_BLOCK) {
            tex_inline(t, p);
        } else if (!p) {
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
    if (++c->depth > MOST_NESTING)
        refuse(t->place, "the Markdown after this line is nested deeper than the limit of %d",
               MOST_NESTING);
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
    const piece *image = unmask(t, &at);
    const char *file = image ? g_hash_table_lookup(t->report->copies, image) : NULL;
    if (file && g_regex_match_simple("\\.(png|jpe?g|pdf)$", file, G_REGEX_CASELESS, 0)) {
        tex_graphic(t, file);
        return;
    }
    const char *url = file ? format("../%s/%s", t->report->folder, file)
                           : as_written(t, cmark_node_get_url(node));
    url = replaced(keep(g_uri_escape_string(url, ":/?#@!&'()*+,;=%", false)), "~", "%7E");
    url = replaced(replaced(replaced(url, "%", "\\%"), "#", "\\#"), "&", "\\&");
    write_command(t, c, format("href{%s}", url), node);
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

static void write_code_block(tex *t, context *c, cmark_node *node)
{
    const char *info = cmark_node_get_fence_info(node);
    const piece *p = unmask(t, &info);
    division *d = p && p->block ? p->block->division : NULL;
    if (d && p->block->kind == BLOCK_OPENER)
        g_hash_table_insert(c->homes, d, cmark_node_parent(node));
    else if (d && g_hash_table_lookup(c->homes, d) != cmark_node_parent(node))
        refuse(d->place, "this block must be closed within the list item or quote where it opens");
    if (p && p->block)
        tex_block(t, p->block);
    else
        tex_verbatim(t, as_written(t, cmark_node_get_literal(node)), "selvagecode");
}

static void write_node(tex *t, context *c, cmark_node *node)
{
    static const char *const headings[] = {"section", "subsection", "subsubsection", "paragraph"};
    const char *extension = cmark_node_get_type_string(node);
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        write_text(t, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_CODE:
        tex_code(t, as_written(t, cmark_node_get_literal(node)));
        break;
    case CMARK_NODE_SOFTBREAK:
        tex_add(t, t->out->len && t->out->str[t->out->len - 1] == '\n' ? "%%\n" : "\n");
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
        tex_add(t, "\n\n");
        break;
    case CMARK_NODE_HEADING:
        write_command(
            t, c, headings[CLAMP(cmark_node_get_heading_level(node) - c->top_level, 0, 3)], node);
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
        if (same(extension, "table"))
            write_table(t, c, node);
        else if (same(extension, "strikethrough"))
            write_command(t, c, "selvagestruck", node);
    }
}

static void write_body(tex *t)
{
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = keep(cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_SMART));
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("strikethrough"));
    const char *text = masked_text(t->report->document);
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *root = keep(cmark_parser_finish(parser));
    context c = {new_list(), new_pointer_table(), new_pointer_table(), .top_level = G_MAXINT};
    for (cmark_node *node = cmark_node_first_child(root); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION)
            g_ptr_array_add(c.notes, node);
        if (cmark_node_get_type(node) == CMARK_NODE_HEADING)
            c.top_level = MIN(c.top_level, cmark_node_get_heading_level(node));
    }
    write_children(t, &c, root);
}

const char *weave_latex(const report *r, const char *templates)
{
    const front_matter *front = &r->document->front;
    tex body = {new_string(), r, new_pointer_table(), top_of(r->document), USUAL_LONGEST_WORD};
    tex title = tex_aside(&body), author = tex_aside(&body), claims = tex_aside(&body);
    tex_phrase(&title, front->title);
    tex_phrase(&author, front->author);
    write_body(&body);
    tex_claims(&claims);
    const slot slots[] = {
        {"symbols", tex_declarations(&body), true},
        {"macros", fill_skeleton(templates, "macros.tex", &(slot){0}), true},
        {"title", title.out->str},
        {"author", author.out->str},
        {"heading", title.out->len ? "\\maketitle" : ""},
        {"draft", draft_notice(r) ? format("\\selvagedraft{%s}", draft_notice(r)) : "", true},
        {"body", g_strchomp(body.out->str), true},
        {"claims", claims.out->str, true},
        {0},
    };
    return fill_skeleton(templates, "report.tex", slots);
}
