#include "document/body.h"

#include <cmark-gfm.h>

#include "document/division.h"
#include "document/fence.h"
#include "document/prose.h"

enum { MOST_NESTING = 100 };

typedef enum {
    LINE_PROSE, /* goes on from the line above */
    LINE_OPENS, /* begins a paragraph or heading, or follows one */
    LINE_HEADER,
    LINE_RULE, /* under a table's header */
    LINE_ROW,
    LINE_VERBATIM,
    LINE_HTML,
    LINE_FENCED
} line_kind;

typedef struct {
    const char *at;
    line_kind kind;
    int last; /* of the fenced block that begins here */
    block *block;
} line;

typedef struct {
    const source *source;
    line *lines;        /* from 1, with an empty one after the last */
    int count, skipped; /* the latter are the front matter's */
    GPtrArray *openers; /* of the divisions that are not yet closed */
} body;

static const char *past_margin(const char *at)
{
    return at + strspn(at, "> \t");
}

static bool begins(const char *at, const char *prefix)
{
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

static void mark(body *b, int first, int last, line_kind kind)
{
    for (int i = first; i <= MIN(last, b->count); i++)
        b->lines[i].kind = kind;
}

/* cmark lets a fence run to the end of its container, or to the end of the next fenced block. */
static void read_fenced(body *b, cmark_node *node, int first, size_t length, char sign)
{
    const char *content = cmark_node_get_literal(node), signs[] = {sign, 0};
    place where = {b->source, first};
    if (b->lines[first].kind == LINE_FENCED) {
        while (!b->lines[where.line].block)
            where.line--;
        refuse(where, "this fence is never closed: line %d lies outside its list or quote", first);
    }
    block *fenced = read_fence(cmark_node_get_fence_info(node), content, where);
    int last = first + 1;
    for (const char *at = content; *at; at = strchr(at, '\n') + 1, last++) {
        size_t run = *at == sign ? strspn(at, signs) : 0;
        if (run >= length && (fenced->kind != BLOCK_LISTING || begins(at + run, "{c")))
            refuse(where, "this fence is not closed before another opens at line %d", last);
    }
    const char *close = last <= b->count ? past_margin(b->lines[last].at) : "";
    if (strspn(close, signs) < length || last > cmark_node_get_end_line(node) + b->skipped)
        refuse(where, "this fence is never closed");
    const char *start = b->lines[first].at;
    fenced->margin = g_strcanon(copy_of(start, (size_t)(strchr(start, sign) - start)), ">\t", ' ');
    mark(b, first, last, LINE_FENCED);
    b->lines[first].block = fenced;
    b->lines[first].last = last;
}

static bool is_rule(const char *at)
{
    at = past_margin(at);
    size_t length = strspn(at, "|-: \t");
    return at[length] == '\n' && memchr(at, '|', length) && memchr(at, '-', length);
}

/* Tables are found here and not by cmark, which would split a cell at a bar in math or code. */
static void read_leaf(body *b, int first, int last)
{
    mark(b, first, first, LINE_OPENS);
    if (last < b->count && b->lines[last + 1].kind == LINE_PROSE)
        mark(b, last + 1, last + 1, LINE_OPENS);
    for (int i = first + 1; i <= MIN(last, b->count); i++)
        if (is_rule(b->lines[i].at)) {
            mark(b, i - 1, i - 1, LINE_HEADER);
            mark(b, i, i, LINE_RULE);
            mark(b, i + 1, last, LINE_ROW);
            return;
        }
}

static int count_lines(const char *text)
{
    return lines_between(text, strchr(text, 0));
}

static void read_blocks(body *b, cmark_node *parent, int depth)
{
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        int first = cmark_node_get_start_line(node) + b->skipped, length, offset;
        cmark_node_type type = cmark_node_get_type(node);
        char sign;
        if (depth > MOST_NESTING)
            refuse((place){b->source, first},
                   "lists and quotes are nested deeper than the limit of %d", MOST_NESTING);
        if (type == CMARK_NODE_CODE_BLOCK && cmark_node_get_fenced(node, &length, &offset, &sign))
            read_fenced(b, node, first, (size_t)length, sign);
        else if (type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK)
            mark(b, first, first + count_lines(cmark_node_get_literal(node)) - 1,
                 type == CMARK_NODE_HTML_BLOCK ? LINE_HTML : LINE_VERBATIM);
        else if (type == CMARK_NODE_PARAGRAPH)
            read_leaf(b, first, cmark_node_get_end_line(node) + b->skipped);
        else if (type == CMARK_NODE_HEADING)
            read_leaf(b, first, first);
        else
            read_blocks(b, node, depth + 1);
    }
}

/* A value or a cell within raw HTML would be left unrun, with nothing to show it. */
static void scan_html(body *b, scanner *s, int last)
{
    const char *end = b->lines[last + 1].at;
    while (s->at < end) {
        bool is_comment = begins(s->at, "<!--");
        const char *comment_end =
            is_comment ? memmem(s->at, (size_t)(end - s->at), "-->", 3) : NULL;
        if (is_comment && !comment_end)
            refuse(s->place, "this comment is never closed");
        if (begins(s->at, "`{c}") || begins(s->at, "~{c}"))
            refuse(s->place,
                   "this is within raw HTML, where nothing runs; leave a blank line after the tag");
        scan_past(s, comment_end ? comment_end : s->at + 1);
    }
}

/* Returns the number of cells. */
static int scan_row(scanner *s, const char *end)
{
    const char *first = past_margin(s->at), *last = end - 1;
    while (last > first && g_ascii_isspace(*last))
        last--;
    s->bars = 0;
    s->in_table = true;
    scan_prose(s, end);
    s->in_table = false;
    return s->bars + 1 - (*first == '|') - (last > first && *last == '|' && last[-1] != '\\');
}

static bool scan_include(scanner *s, const char *end)
{
    static const char opener[] = "{{<";
    const char *at = past_margin(s->at);
    if (!begins(at, opener))
        return false;
    const char *words = trimmed(at + strlen(opener), (size_t)(end - at) - strlen(opener));
    if (!begins(words, "include "))
        return false;
    if (at != s->at || !g_str_has_suffix(words, ">}}"))
        refuse(s->place, "an include stands alone on its line, not indented: {{< include FILE >}}");
    const char *path = trimmed(words + strlen("include "), strlen(words) - strlen("include >}}"));
    size_t length = strlen(path);
    bool quoted = length > 1 && strchr("\"'", *path) && path[length - 1] == *path;
    take_piece(s, PIECE_INCLUDE, end)->text = quoted ? copy_of(path + 1, length - 2) : path;
    return true;
}

/* Quarto takes a heading that comes first in a theorem for its title. Returns the last line used.
 */
static int read_title(const body *b, division *d, int opener)
{
    int number = opener + 1;
    while (number <= b->count && *past_margin(b->lines[number].at) == '\n')
        number++;
    const char *at = past_margin(b->lines[number].at);
    size_t signs = strspn(at, "#");
    if (!d->kind || d->title || !signs || at[signs] != ' ' || b->lines[number].kind != LINE_OPENS)
        return opener;
    d->title =
        read_phrase(trimmed(at + signs, strcspn(at + signs, "\n")), (place){b->source, number});
    return number;
}

static void scan_colons(body *b, scanner *s)
{
    int last = s->place.line;
    const char *colons = past_margin(s->at), *rest = colons + strspn(colons, ":");
    rest = g_strstrip(replaced(copy_of(rest, strcspn(rest, "\n")), NO_BREAK_SPACE, " "));
    block *marker = KEEP_NEW(block);
    *marker = (block){*rest ? BLOCK_OPENER : BLOCK_CLOSER, s->place,
                      .margin = copy_of(s->at, (size_t)(colons - s->at))};
    if (*rest) {
        if (b->openers->len == MOST_NESTING)
            refuse(s->place, "blocks are nested deeper than the limit of %d", MOST_NESTING);
        last = read_title(b, marker->division = read_division(rest, s->place), last);
        g_ptr_array_add(b->openers, marker);
    } else if (b->openers->len) {
        const block *opener = g_ptr_array_steal_index(b->openers, b->openers->len - 1);
        if (!same(opener->margin, marker->margin))
            refuse(s->place, "this closes the block of line %d, so it must be indented alike",
                   opener->place.line);
        marker->division = opener->division;
    } else {
        refuse(s->place, "these colons close nothing; a block opens as ::: {#thm-name}");
    }
    scan_past(s, colons);
    take_piece(s, PIECE_BLOCK, b->lines[last + 1].at - 1)->block = marker;
    scan_past(s, s->at + 1);
}

static bool is_colons(const line *l)
{
    return l->kind <= LINE_ROW && begins(past_margin(l->at), ":::");
}

static int last_of_run(const body *b, int first, line_kind kind)
{
    int last = first;
    while (last < b->count && b->lines[last + 1].kind == kind && !is_colons(&b->lines[last + 1]) &&
           (kind != LINE_PROSE || !begins(past_margin(b->lines[last + 1].at), "{{<")))
        last++;
    return last;
}

static void scan_lines(body *b, scanner *s)
{
    int columns = 0;
    while (*s->at) {
        int number = s->place.line;
        const line *l = &b->lines[number];
        bool at_start = s->at == l->at; /* display math may have run on into this line */
        s->in_quote = l->at[strspn(l->at, " \t")] == '>';
        if (at_start && l->block) {
            scan_past(s, l->at + strlen(l->block->margin));
            take_piece(s, PIECE_BLOCK, b->lines[l->last + 1].at - 1)->block = l->block;
            scan_past(s, s->at + 1);
        } else if (at_start && is_colons(l)) {
            scan_colons(b, s);
        } else if (at_start && l->kind == LINE_VERBATIM) {
            scan_past(s, l[1].at);
        } else if (at_start && l->kind == LINE_HTML) {
            scan_html(b, s, last_of_run(b, number, LINE_HTML));
        } else if (at_start && l->kind >= LINE_HEADER && l->kind <= LINE_ROW) {
            int cells = scan_row(s, l[1].at);
            columns = l->kind == LINE_HEADER ? cells : columns;
            if (cells > columns || (l->kind == LINE_RULE && cells != columns))
                refuse((place){b->source, number},
                       "this row has %d cells, but the header has %d; write a bar within a cell as "
                       "\\|",
                       cells, columns);
        } else if (!at_start || !scan_include(s, l[1].at)) {
            scan_prose(s, b->lines[last_of_run(b, number, LINE_PROSE) + 1].at);
        }
    }
    EACH (block, opener, b->openers)
        refuse(opener->place, "this block is never closed by a line of colons");
    take_text(s);
}

GPtrArray *read_body(const source *s, const char *text)
{
    body b = {s, .count = count_lines(s->text), .openers = new_list()};
    b.lines = keep(g_new0(line, (size_t)b.count + 2));
    b.lines[1].at = s->text;
    for (int i = 1; i <= b.count; i++) {
        b.lines[i + 1].at = strchr(b.lines[i].at, '\n') + 1;
        b.skipped += b.lines[i].at < text;
    }
    cmark_node *root =
        cmark_parse_document(text, s->size - (size_t)(text - s->text), CMARK_OPT_FOOTNOTES);
    read_blocks(&b, keep(root), 0);
    place first = {s, b.skipped + 1};
    scanner scan = {new_list(), text, first, text, first};
    scan_lines(&b, &scan);
    return scan.pieces;
}
