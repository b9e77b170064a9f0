#include "document/captions.h"

#include <stdlib.h>

#include "document/attributes.h"

/* A line of the report is about this many pixels wide. */
enum { LINE_PIXELS = 600 };

static const char *before_spaces(const char *start, const char *end)
{
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    return end;
}

static bool is_underline(const char *at)
{
    at += strspn(at, " ");
    size_t length = strspn(at, *at == '=' ? "=" : "-");
    return length && at[length + strspn(at + length, " \t")] == '\n';
}

/* A heading may end with signs like those that begin it. */
static const char *before_signs(const char *start, const char *end)
{
    const char *signs = end;
    while (signs > start && signs[-1] == '#')
        signs--;
    return signs == start || g_ascii_isspace(signs[-1]) ? before_spaces(start, signs) : end;
}

static void read_heading_attributes(piece *p, const char *at)
{
    GPtrArray *words = attribute_words(&at, p->place);
    EACH (char, word, words) {
        if (*word == '#')
            p->label = label_from(word, p->label, "", p->place);
        else if (same(word, "-") || same(word, ".unnumbered"))
            p->heading->is_unnumbered = true;
        else
            ignore_attribute(word, p->place);
    }
}

bool scan_heading(const lined_text *t, scanner *s)
{
    const line *l = &t->lines[s->place.line];
    if (!l->level)
        return false;
    const char *start = l->at + strspn(l->at, " "), *end = before_spaces(start, l[1].at);
    size_t signs = strspn(start, "#");
    if (signs == (size_t)l->level && g_ascii_isspace(start[signs]))
        start += signs + strspn(start + signs, " \t");
    else if (!is_underline(l[1].at))
        return false;
    const char *attributes = final_attributes(start, end),
               *words_end = before_signs(start, before_spaces(start, attributes));
    if (words_end <= start)
        return false;
    scan_past(s, start);
    piece *p = take_piece(s, PIECE_HEADING, start);
    p->heading = KEEP_NEW(section);
    *p->heading = (section){l->level, .pieces = new_list()};
    guint first = s->pieces->len;
    scan_prose(s, words_end);
    take_text(s);
    while (first < s->pieces->len)
        g_ptr_array_add(p->heading->pieces, s->pieces->pdata[first++]);
    if (attributes < end && s->at <= attributes) {
        read_heading_attributes(p, copy_of(attributes, (size_t)(end - attributes)));
        take_piece(s, PIECE_HIDDEN, end);
    }
    if (s->at < l[1].at)
        scan_past(s, l[1].at);
    return true;
}

/* The lines from `first` to the end of their paragraph, as one. Sets `last`. */
static char *paragraph_at(const lined_text *t, int first, int *last)
{
    const line *l = &t->lines[first];
    *last = l->kind == LINE_ROW ? first : last_of_run(t, first, LINE_PROSE);
    const char *start = past_margin(l->at);
    return g_strchomp((char *)without_margins(start, (size_t)(t->lines[*last + 1].at - 1 - start),
                                              memchr(l->at, '>', (size_t)(start - l->at)), ' '));
}

static block *new_block(block_kind kind, scanner *s)
{
    const char *start = past_margin(s->at);
    block *b = KEEP_NEW(block);
    *b = (block){kind, s->place, .margin = copy_of(s->at, (size_t)(start - s->at))};
    scan_past(s, start);
    return b;
}

static int percent_in(const char *width, place where)
{
    static const struct {
        const char *name;
        double pixels;
    } units[] = {
        {"%", LINE_PIXELS / 100.0}, {"", 1}, {"px", 1}, {"in", 96}, {"cm", 37.8}, {"mm", 3.78}};
    char *unit;
    double number = g_ascii_strtod(width, &unit);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (same(unit, units[i].name) && number > 0)
            return (int)CLAMP(number * units[i].pixels * 100 / LINE_PIXELS + 0.5, 1, 100);
    refuse(where, "a width is written as 50%%, 300px, 3in or 8cm, not as '%s'", width);
}

static void read_figure_attributes(block *b, const char *at)
{
    GPtrArray *words = attribute_words(&at, b->place);
    EACH (char, word, words) {
        if (*word == '#')
            b->label = label_from(word, b->label, "fig-", b->place);
        else if (begins(word, "fig-alt="))
            b->alt = read_phrase(strchr(word, '=') + 1, b->place);
        else if (begins(word, "width="))
            b->percent = percent_in(strchr(word, '=') + 1, b->place);
        else
            ignore_attribute(word, b->place);
    }
}

/* Without a label, the words in brackets describe the image, as they do on GitHub. */
bool scan_figure(const lined_text *t, scanner *s)
{
    if (t->lines[s->place.line].kind == LINE_ROW || !begins(past_margin(s->at), "!["))
        return false;
    int last;
    char **parts = keep(g_regex_split_simple(
        "^!\\[((?:(?!\\]\\().)*+)\\]\\((?|<([^>]*)>|(\\S+?))(?: +\"[^\"]*\")?\\)"
        "(\\{(?:\"[^\"]*\"|[^}\"])*+\\})$",
        paragraph_at(t, s->place.line, &last), 0, 0));
    if (g_strv_length(parts) < 4 || !local_path(parts[2]) || !opens_attributes(parts[3]))
        return false;
    block *b = new_block(BLOCK_IMAGE, s);
    b->file = local_path(parts[2]);
    read_figure_attributes(b, parts[3]);
    GPtrArray *words = *parts[1] ? read_phrase(parts[1], b->place) : NULL;
    *(b->label || b->alt ? &b->figure_caption : &b->alt) = words;
    take_piece(s, PIECE_BLOCK, t->lines[last + 1].at - 1)->block = b;
    scan_past(s, s->at + 1);
    return true;
}

static size_t caption_marker(const line *l)
{
    const char *at = past_margin(l->at);
    return l->kind > LINE_ROW ? 0 : begins(at, ": ") ? 2 : begins(at, "Table: ") ? 7 : 0;
}

void scan_table_caption(lined_text *t, scanner *s)
{
    int number = last_of_run(t, s->place.line + 1, LINE_ROW);
    if (!caption_marker(&t->lines[number]))
        number = next_filled(t, number + 1);
    line *l = &t->lines[number];
    if (!caption_marker(l) || l->last || l->kind == LINE_HEADER)
        return;
    place where = {t->source, number};
    const char *text = paragraph_at(t, number, &l->last), *end = strchr(text, 0);
    text = MIN(text + caption_marker(l), end);
    const char *attributes = final_attributes(text, end);
    block *b = new_block(BLOCK_CAPTION, s);
    b->table_caption = read_phrase(trimmed(text, (size_t)(attributes - text)), where);
    b->label = *attributes ? only_label(&attributes, "tbl-", where) : NULL;
    take_piece(s, PIECE_BLOCK, s->at)->block = b;
}

static bool is_words(const line *l)
{
    const char *at = past_margin(l->at);
    return l->kind <= LINE_OPENS && *at != '\n' && !is_colons(l) && !begins(at, "![");
}

void read_float(lined_text *t, block *opener)
{
    int end = opener->place.line + 1;
    while (end <= t->count && !is_colons(&t->lines[end]))
        end++;
    const char *colons = past_margin(t->lines[end].at);
    if (*colons && colons[strspn(colons, ": \t")] != '\n')
        refuse((place){t->source, end}, "a figure or table cannot hold another block");
    while (*past_margin(t->lines[end - 1].at) == '\n')
        end--;
    int first = end;
    while (is_words(&t->lines[first - 1]) && (first == end || t->lines[first].kind == LINE_PROSE))
        first--;
    if (first == end || next_filled(t, opener->place.line + 1) == first)
        return;
    *(same(opener->division->kind->environment, "table") ? &opener->table_caption
                                                         : &opener->figure_caption) =
        read_phrase(paragraph_at(t, first, &t->lines[first].last), (place){t->source, first});
}
