#include "document/body.h"

#include "base/limit.h"
#include "document/captions.h"
#include "document/division.h"

/* A value or a cell within raw HTML would be left unrun, with nothing to show it. */
static void scan_html(lined_text *t, scanner *s, int last)
{
    const char *end = t->lines[last + 1].at;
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
static int read_title(const lined_text *t, division *d, int opener)
{
    int number = next_filled(t, opener + 1);
    const char *at = past_margin(t->lines[number].at);
    size_t signs = strspn(at, "#");
    if (!d->kind || d->title || is_float(d) || !signs || at[signs] != ' ' ||
        t->lines[number].kind != LINE_OPENS)
        return opener;
    d->title =
        read_phrase(trimmed(at + signs, strcspn(at + signs, "\n")), (place){t->source, number});
    return number;
}

/* `openers` are those of the divisions that are not yet closed. */
static void scan_colons(lined_text *t, scanner *s, GPtrArray *openers)
{
    int last = s->place.line;
    const char *colons = past_margin(s->at), *rest = colons + strspn(colons, ":");
    rest = g_strstrip(replaced(copy_of(rest, strcspn(rest, "\n")), NO_BREAK_SPACE, " "));
    block *marker = KEEP_NEW(block);
    *marker = (block){*rest ? BLOCK_OPENER : BLOCK_CLOSER, s->place,
                      .margin = copy_of(s->at, (size_t)(colons - s->at))};
    if (*rest) {
        if (openers->len == most(LIMIT_NESTING))
            refuse(s->place, "blocks are nested deeper than %s", limit_text(LIMIT_NESTING));
        last = read_title(t, marker->division = read_division(rest, s->place), last);
        if (is_float(marker->division))
            read_float(t, marker);
        g_ptr_array_add(openers, marker);
    } else if (openers->len) {
        const block *opener = g_ptr_array_steal_index(openers, openers->len - 1);
        if (!same(opener->margin, marker->margin))
            refuse(s->place, "this closes the block of line %d, so it must be indented alike",
                   opener->place.line);
        marker->division = opener->division;
    } else {
        refuse(s->place, "these colons close nothing; a block opens as ::: {#thm-name}");
    }
    scan_past(s, colons);
    take_piece(s, PIECE_BLOCK, t->lines[last + 1].at - 1)->block = marker;
    scan_past(s, s->at + 1);
}

static void scan_lines(lined_text *t, scanner *s)
{
    GPtrArray *openers = new_list();
    int columns = 0;
    while (*s->at) {
        int number = s->place.line;
        const line *l = &t->lines[number];
        bool at_start = s->at == l->at; /* display math may have run on into this line */
        s->in_quote = l->at[strspn(l->at, " \t")] == '>';
        if (at_start && l->block) {
            scan_past(s, l->at + strlen(l->block->margin));
            take_piece(s, PIECE_BLOCK, t->lines[l->last + 1].at - 1)->block = l->block;
            scan_past(s, s->at + 1);
        } else if (at_start && l->last) {
            scan_past(s, past_margin(l->at));
            take_piece(s, PIECE_HIDDEN, t->lines[l->last + 1].at - 1);
            scan_past(s, s->at + 1);
        } else if (at_start && is_colons(l)) {
            scan_colons(t, s, openers);
        } else if (at_start && l->kind == LINE_VERBATIM) {
            scan_past(s, l[1].at);
        } else if (at_start && l->kind == LINE_HTML) {
            scan_html(t, s, last_of_run(t, number, LINE_HTML));
        } else if (at_start && l->kind >= LINE_HEADER && l->kind <= LINE_ROW) {
            if (l->kind == LINE_HEADER)
                scan_table_caption(t, s);
            int cells = scan_row(s, l[1].at);
            columns = l->kind == LINE_HEADER ? cells : columns;
            if (cells > columns || (l->kind == LINE_RULE && cells != columns))
                refuse((place){t->source, number},
                       "this row has %d cells, but the header has %d; write a bar within a cell as "
                       "\\|",
                       cells, columns);
        } else if (!at_start ||
                   !(scan_include(s, l[1].at) || scan_heading(t, s) || scan_figure(t, s))) {
            scan_prose(s, t->lines[last_of_run(t, number, LINE_PROSE) + 1].at);
        }
    }
    EACH (block, opener, openers)
        refuse(opener->place, "this block is never closed by a line of colons");
    take_text(s);
}

GPtrArray *read_body(const source *s, const char *text)
{
    lined_text t = read_lines(s, text);
    place first = {s, t.skipped + 1};
    scanner scan = {new_list(), text, first, text, first};
    scan_lines(&t, &scan);
    return scan.pieces;
}
