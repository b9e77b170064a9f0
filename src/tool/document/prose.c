#include "document/prose.h"

#include <stdint.h>

#include "document/attributes.h"
#include "document/reference.h"

void scan_past(scanner *s, const char *end)
{
    if (!s->in_phrase)
        s->place.line += lines_between(s->at, end);
    s->at = end;
}

static piece *add_piece(scanner *s, piece_kind kind)
{
    piece *p = KEEP_NEW(piece);
    *p = (piece){kind,
                 s->pending_place,
                 s->pending,
                 (size_t)(s->at - s->pending),
                 .in_table = s->in_table,
                 .in_quote = s->in_quote};
    g_ptr_array_add(s->pieces, p);
    s->pending = s->at;
    s->pending_place = s->place;
    return p;
}

void take_text(scanner *s)
{
    if (s->at > s->pending)
        add_piece(s, PIECE_TEXT);
}

piece *take_piece(scanner *s, piece_kind kind, const char *end)
{
    take_text(s);
    scan_past(s, end);
    return add_piece(s, kind);
}

const char *without_margins(const char *at, size_t size, bool in_quote, char joint)
{
    GString *text = g_string_sized_new(size);
    for (const char *end = at + size; at < end; at++) {
        bool ends_line = *at == '\n';
        g_string_append_c(text, ends_line ? joint : *at);
        if (ends_line)
            at += strspn(at + 1, in_quote ? "> \t" : " \t");
    }
    return finish(text);
}

/* Where the code span that opens at `at` ends, or NULL if it is not closed. */
static const char *code_end(const char *at, const char *end)
{
    size_t ticks = strspn(at, "`");
    for (at += ticks; at < end && (at = memchr(at, '`', (size_t)(end - at))); at += strspn(at, "`"))
        if (strspn(at, "`") == ticks)
            return at + ticks;
    return NULL;
}

/* `{c} expr` or `{c NAME} expr`. Code that is only {c}, or a set such as {c, d}, is plain code. */
static void read_value(piece *p)
{
    const char *text = p->text + strspn(p->text, " ");
    if (strncmp(text, "{c", 2) != 0)
        return;
    if (g_str_has_prefix(text + 2, NO_BREAK_SPACE))
        refuse(p->place, "there is a no-break space after {c; type a plain space");
    const char *close = strchr(text, '}');
    if (!close || (text[2] != '}' && text[2] != ' '))
        return;
    const char *scope_name = trimmed(text + 2, (size_t)(close - text - 2)),
               *code = trimmed(close + 1, strlen(close + 1));
    if (!*code || (*scope_name && !is_name(scope_name)))
        return;
    if (p->in_table)
        code = replaced(code, "\\|", "|");
    p->kind = PIECE_VALUE;
    p->step = KEEP_NEW(step);
    *p->step = (step){.place = p->place, .code = code, .scope = *scope_name ? scope_name : NULL};
}

static void scan_code(scanner *s, const char *end)
{
    size_t ticks = strspn(s->at, "`");
    const char *close = code_end(s->at, end);
    if (!close && ticks < 3 && strncmp(s->at + ticks, "{c} ", 4) == 0)
        refuse(s->place, "this inline value is not closed by a backtick");
    if (!close) {
        s->at += ticks;
        return;
    }
    piece *p = take_piece(s, PIECE_CODE, close);
    const char *text = without_margins(p->at + ticks, p->size - 2 * ticks, s->in_quote, ' ');
    size_t length = strlen(text);
    bool padded = text[0] == ' ' && text[length - 1] == ' ' && strspn(text, " ") < length;
    p->text = padded ? copy_of(text + 1, length - 2) : text;
    read_value(p);
}

/* The next $ that is neither escaped nor within an inline value, or NULL. Any other code span ends
 * the search, since code binds more tightly than math. */
static const char *next_dollar(const char *at, const char *end)
{
    while (at && at < end && *at != '$') {
        if (*at == '`')
            at = strncmp(at + strspn(at, "`"), "{c", 2) == 0 ? code_end(at, end) : NULL;
        else
            at += *at == '\\' && at[1] ? 2 : 1;
    }
    return at && at < end ? at : NULL;
}

/* Display math goes on through lines that Markdown would take for lists or headings. */
static const char *display_end(const scanner *s, const char *end)
{
    bool is_bounded = s->in_table || s->in_phrase;
    for (const char *at = s->at + 2; is_bounded ? at < end : *at;
         at += *at == '\\' && at[1] > '\n' ? 2 : 1) {
        if (at[0] == '$' && at[1] == '$')
            return at;
        const char *line = *at == '\n' ? at + 1 + strspn(at + 1, "> \t") : NULL;
        if (line && (*line == '\n' || strncmp(line, "```", 3) == 0 || strncmp(line, "~~~", 3) == 0))
            break;
    }
    return NULL;
}

static piece *take_math(scanner *s, piece_kind kind, const char *close, size_t delimiter)
{
    piece *p = take_piece(s, kind, close + delimiter);
    scanner inner = *s;
    inner.pieces = p->parts = new_list();
    inner.at = inner.pending = p->at + delimiter;
    inner.place = inner.pending_place = p->place;
    for (const char *tick;
         inner.at < close && (tick = memchr(inner.at, '`', (size_t)(close - inner.at)));) {
        scan_past(&inner, tick);
        scan_code(&inner, close);
    }
    scan_past(&inner, close);
    take_text(&inner);
    return p;
}

static void take_equation(scanner *s, const char *close)
{
    piece *p = take_math(s, PIECE_DISPLAY, close, 2);
    const char *at = s->at + strspn(s->at, " \t");
    if (*at == '\n' && !s->in_table)
        at += 1 + strspn(at + 1, "> \t");
    if (strncmp(at, "{#", 2) != 0)
        return;
    if (s->in_table || s->in_phrase)
        refuse(s->place, "an equation in a table, a title or a caption cannot have a label");
    p->label = only_label(&at, "eq-", s->place);
    p->size = (size_t)(at - p->at);
    scan_past(s, at);
    s->pending = at;
    s->pending_place = s->place;
}

/* Inline math has no space just inside its dollars and no digit just after, which money has. */
static void scan_math(scanner *s, const char *end)
{
    const char *at = s->at, *close;
    if (at[1] == '$') {
        if ((close = display_end(s, end)))
            take_equation(s, close);
        else
            s->at += 2;
    } else if (at[1] == '`' && at[2] != '`' && strncmp(at + 2, "{c", 2) != 0 &&
               (close = code_end(at + 1, end)) && *close == '$') {
        take_math(s, PIECE_MATH, close - 1, 2);
    } else if (!g_ascii_isspace(at[1]) && (close = next_dollar(at + 1, end)) &&
               !g_ascii_isspace(close[-1]) && !g_ascii_isdigit(close[1])) {
        take_math(s, PIECE_MATH, close, 1);
    } else {
        s->at++;
    }
}

const char *local_path(const char *address)
{
    if (!*address || *address == '/' || g_uri_peek_scheme(address))
        return NULL;
    const char *plain = keep(g_uri_unescape_string(address, NULL));
    return plain && g_utf8_validate(plain, -1, NULL) ? plain : address;
}

static void scan_image_attributes(scanner *s)
{
    const char *at = ++s->at;
    GPtrArray *words = attribute_words(&at, s->place);
    EACH (char, word, words)
        if (*word == '#')
            refuse(s->place, "a figure with a label is a local file, in a paragraph of its own");
    warn(s->place,
         "attributes are ignored unless an image is a local file, in a paragraph of its own");
    take_piece(s, PIECE_HIDDEN, at);
}

/* At the ]( of a link or image. Its destination is not prose. */
static void scan_destination(scanner *s, const char *end, bool is_image)
{
    s->at += 2;
    bool bracketed = *s->at == '<';
    const char *path = s->at + bracketed, *stop = path;
    for (int depth = 0; stop < end && !strchr(bracketed ? ">\n" : " \t\n`", *stop); stop++)
        if (!bracketed && (depth += (*stop == '(') - (*stop == ')')) < 0)
            break;
    const char *text = copy_of(path, (size_t)(stop - path));
    stop += bracketed && *stop == '>';
    if (is_image && local_path(text))
        take_piece(s, PIECE_IMAGE, stop)->text = local_path(text);
    s->at = stop;
    if (is_image && *stop == ')' && opens_attributes(stop + 1))
        scan_image_attributes(s);
}

/* Comments and <https://...> are not prose either. */
static void scan_angle(scanner *s, const char *end)
{
    const char *word_end = s->at + 1 + strcspn(s->at + 1, " \t\n<>`$|");
    const char *comment_end =
        strncmp(s->at, "<!--", 4) == 0 ? memmem(s->at, (size_t)(end - s->at), "-->", 3) : NULL;
    scan_past(s, comment_end ? comment_end : *word_end == '>' ? word_end : s->at + 1);
}

void scan_prose(scanner *s, const char *end)
{
    uint64_t brackets = 1; /* a stack of bits above a 1, set for the bracket of an image */
    while (s->at < end) {
        const char *at = s->at;
        if (*at == '`') {
            scan_code(s, end);
        } else if (*at == '$') {
            scan_math(s, end);
        } else if (*at == '@') {
            scan_at_sign(s);
        } else if (*at == '<' && !s->in_phrase) {
            scan_angle(s, end);
        } else if (at == s->group_end) {
            close_group(s);
        } else if (*at == '[' && opens_group(s, end)) {
            scan_group(s);
        } else if (*at == '[') {
            brackets = brackets << 1 | (at > s->pending && at[-1] == '!');
            s->at++;
        } else if (*at == ']' && brackets > 1) {
            if (at[1] == '(' && !s->in_phrase)
                scan_destination(s, end, brackets & 1);
            else
                s->at++;
            brackets >>= 1;
        } else {
            s->bars += *at == '|';
            s->place.line += *at == '\n' && !s->in_phrase;
            s->at += *at == '\\' && g_ascii_ispunct(at[1]) ? 2 : 1;
            s->at += s->at < end ? MIN(strcspn(s->at, "`$@<[]|\n\\"), (size_t)(end - s->at)) : 0;
        }
    }
}

GPtrArray *read_phrase(const char *text, place where)
{
    scanner s = {new_list(), text, where, text, where, .in_phrase = true};
    scan_prose(&s, text + strlen(text));
    take_text(&s);
    EACH (piece, p, s.pieces)
        if (p->kind == PIECE_TEXT)
            p->text = replaced(replaced(copy_of(p->at, p->size), "\\$", "$"), "\\@", "@");
    return s.pieces;
}

piece *add_words_to(GPtrArray *phrase, const char *text, place where)
{
    piece *p = KEEP_NEW(piece);
    *p = (piece){PIECE_TEXT, where, text, strlen(text), text};
    g_ptr_array_add(phrase, p);
    return p;
}
