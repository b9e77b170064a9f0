#include "document/lines.h"

#include <cmark-gfm.h>

#include "base/limit.h"
#include "document/fence.h"

/* That a command comes to keep, for each byte of a document. */
enum { BYTES_FOR_EACH = 32 };

const char *past_margin(const char *at)
{
    return at + strspn(at, "> \t");
}

bool begins(const char *at, const char *prefix)
{
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

static void mark(lined_text *t, int first, int last, line_kind kind)
{
    for (int i = first; i <= MIN(last, t->count); i++)
        t->lines[i].kind = kind;
}

/* cmark lets a fence run to the end of its container, or to the end of the next fenced block. */
static void read_fenced(lined_text *t, cmark_node *node, int first, size_t length, char sign)
{
    const char *content = cmark_node_get_literal(node), signs[] = {sign, 0};
    place where = {t->source, first};
    if (t->lines[first].kind == LINE_FENCED) {
        while (!t->lines[where.line].block)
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
    const char *close = last <= t->count ? past_margin(t->lines[last].at) : "";
    if (strspn(close, signs) < length || last > cmark_node_get_end_line(node) + t->skipped)
        refuse(where, "this fence is never closed");
    const char *start = t->lines[first].at;
    fenced->margin = g_strcanon(copy_of(start, (size_t)(strchr(start, sign) - start)), ">\t", ' ');
    mark(t, first, last, LINE_FENCED);
    t->lines[first].block = fenced;
    t->lines[first].last = last;
}

static bool is_rule(const char *at)
{
    at = past_margin(at);
    size_t length = strspn(at, "|-: \t");
    return at[length] == '\n' && memchr(at, '|', length) && memchr(at, '-', length);
}

/* Tables are found here and not by cmark, which would split a cell at a bar in math or code. */
static void read_leaf(lined_text *t, int first, int last)
{
    mark(t, first, first, LINE_OPENS);
    if (last < t->count && t->lines[last + 1].kind == LINE_PROSE)
        mark(t, last + 1, last + 1, LINE_OPENS);
    for (int i = first + 1; i <= MIN(last, t->count); i++)
        if (is_rule(t->lines[i].at)) {
            mark(t, i - 1, i - 1, LINE_HEADER);
            mark(t, i, i, LINE_RULE);
            mark(t, i + 1, last, LINE_ROW);
            return;
        }
}

static int count_lines(const char *text)
{
    return lines_between(text, strchr(text, 0));
}

static void read_blocks(lined_text *t, cmark_node *parent, int depth)
{
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        int first = cmark_node_get_start_line(node) + t->skipped, length, offset;
        cmark_node_type type = cmark_node_get_type(node);
        char sign;
        if ((size_t)depth > most(LIMIT_NESTING))
            refuse((place){t->source, first}, "lists and quotes are nested deeper than %s",
                   limit_text(LIMIT_NESTING));
        if (type == CMARK_NODE_HEADING && !depth)
            t->lines[first].level = cmark_node_get_heading_level(node);
        if (type == CMARK_NODE_CODE_BLOCK && cmark_node_get_fenced(node, &length, &offset, &sign))
            read_fenced(t, node, first, (size_t)length, sign);
        else if (type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK)
            mark(t, first, first + count_lines(cmark_node_get_literal(node)) - 1,
                 type == CMARK_NODE_HTML_BLOCK ? LINE_HTML : LINE_VERBATIM);
        else if (type == CMARK_NODE_PARAGRAPH)
            read_leaf(t, first, cmark_node_get_end_line(node) + t->skipped);
        else if (type == CMARK_NODE_HEADING)
            read_leaf(t, first, first);
        else
            read_blocks(t, node, depth + 1);
    }
}

bool is_colons(const line *l)
{
    return l->kind <= LINE_ROW && begins(past_margin(l->at), ":::");
}

int last_of_run(const lined_text *t, int first, line_kind kind)
{
    int last = first;
    while (last < t->count && t->lines[last + 1].kind == kind && !is_colons(&t->lines[last + 1]) &&
           (kind != LINE_PROSE || !begins(past_margin(t->lines[last + 1].at), "{{<")))
        last++;
    return last;
}

int next_filled(const lined_text *t, int number)
{
    while (number <= t->count && *past_margin(t->lines[number].at) == '\n')
        number++;
    return number;
}

lined_text read_lines(const source *s, const char *text)
{
    expect_to_keep(BYTES_FOR_EACH * s->size);
    lined_text t = {s, .count = count_lines(s->text)};
    t.lines = keep(g_new0(line, (size_t)t.count + 2));
    t.lines[1].at = s->text;
    for (int i = 1; i <= t.count; i++) {
        t.lines[i + 1].at = strchr(t.lines[i].at, '\n') + 1;
        t.skipped += t.lines[i].at < text;
    }
    cmark_node *root =
        cmark_parse_document(text, s->size - (size_t)(text - s->text), CMARK_OPT_FOOTNOTES);
    read_blocks(&t, keep(root), 0);
    return t;
}
