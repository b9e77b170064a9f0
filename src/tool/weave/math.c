#include "weave/math.h"

#include "document/macros.h"
#include "document/prose.h"
#include "weave/masked.h"

#define NEXT_ROW " \\\\\n &\\qquad "

enum { ROW_WIDTH = 84, LONGEST_STACKED = 130 };

bool is_numeral(const char *text)
{
    text += *text == '-';
    if (!g_ascii_isdigit(*text))
        return false;
    text += strspn(text, G_CSET_DIGITS);
    while (*text == ',' && strspn(text + 1, G_CSET_DIGITS) == 3)
        text += 4;
    if (*text == '.' && g_ascii_isdigit(text[1]))
        text += 1 + strspn(text + 1, G_CSET_DIGITS);
    return !text[*text == '%'];
}

int shown_width(const char *latex)
{
    int width = 0;
    for (const char *at = latex; *at; at = g_utf8_next_char(at)) {
        size_t letters = *at == '\\' ? strspn(at + 1, G_CSET_a_2_z G_CSET_A_2_Z) : 0;
        if (letters)
            width += at[letters + 1] != '{' ||
                     (at[letters + 2] == '}' && strncmp(at, "\\allowbreak", letters + 1) != 0);
        else
            width += !strchr("{}$\\^_", *at);
        at += letters;
    }
    return width;
}

static const char *numeral_math(const char *numeral)
{
    return replaced(replaced(numeral, ",", "{,}"), "%", "\\%");
}

/* In x^10 and \sqrt 10, LaTeX takes only the first digit as the argument. */
static bool needs_braces(const GString *before)
{
    size_t end = before->len;
    if (end && (g_ascii_isalpha(before->str[end - 1]) || before->str[end - 1] == '}' ||
                before->str[end - 1] == '\\'))
        return true;
    while (end && g_ascii_isspace(before->str[end - 1]))
        end--;
    return end && (strchr("^_", before->str[end - 1]) ||
                   (end >= 5 && strncmp(before->str + end - 5, "\\sqrt", 5) == 0));
}

static void add_value(GString *latex, value v, char next, const math_writer *writer)
{
    bool is_number = !v.is_code && (v.math || is_numeral(v.text));
    const char *text =
        is_number ? writer->number(writer->context, v, v.math ? v.math : numeral_math(v.text))
                  : writer->words(writer->context, v);
    /* -2^2 is not the square of -2. */
    if (is_number && next == '^' && (v.math || *v.text == '-'))
        text = format("\\left(%s\\right)", text);
    /* A command must not run on into a letter. */
    bool runs_on = *text && g_ascii_isalpha(strchr(text, 0)[-1]) && g_ascii_isalpha(next);
    g_string_append_printf(latex, needs_braces(latex) || runs_on ? "{%s}" : "%s", text);
}

static void check_braces(const char *latex, place where)
{
    int depth = 0;
    for (const char *at = latex; *at && depth >= 0; at += *at == '\\' && at[1] ? 2 : 1)
        depth += (*at == '{') - (*at == '}');
    if (depth)
        refuse(
            where,
            "the braces in this math do not match; one that is to be seen is written \\{ or \\}");
}

const char *math_in_block(const report *r, const block *b)
{
    check_braces(b->code, b->place);
    return expand_macros(r->document->front.macros, b->code, b->place);
}

/* Values are masked while macros are expanded, so one may be an argument, and none is expanded. */
const char *math_of(const report *r, const piece *math, const math_writer *writer)
{
    GString *masked = new_string(), *latex = new_string();
    for (guint i = 0; i < math->parts->len; i++) {
        const piece *part = math->parts->pdata[i];
        if (part->kind == PIECE_VALUE)
            g_string_append_printf(masked, "{" MASK "%u" UNMASK "}", i);
        else
            g_string_append_len(masked, part->at, (gssize)part->size);
    }
    check_braces(masked->str, math->place);
    const char *whole = expand_macros(r->document->front.macros, masked->str, math->place),
               *start = whole;
    for (const char *at = whole, *end; (at = end = strstr(at, MASK)); at = MAX(end, at + 1)) {
        const piece *part = unmask(math->parts, &end);
        if (!part || part->kind != PIECE_VALUE)
            continue;
        bool is_braced = at > start && at[-1] == '{' && *end == '}';
        g_string_append(latex, writer->source(writer->context, math,
                                              copy_of(start, (size_t)(at - is_braced - start))));
        start = end += is_braced;
        add_value(latex, value_of(r, part), *end, writer);
    }
    return g_string_append(latex, writer->source(writer->context, math, start))->str;
}

const char *without_numbers(const char *latex, bool is_within)
{
    g_autoptr(GRegex) edge = g_regex_new(
        "\\\\(begin|end)\\{(?:align|alignat|gather|multline|eqnarray|equation)\\*?\\}", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *bare = new_string();
    int done = 0, start, end;
    for (g_regex_match(edge, latex, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), done = end) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append_len(bare, latex + done, start - done);
        const char *side = keep(g_match_info_fetch(match, 1)),
                   *name = strchr(latex + start, '{') + 1;
        name = copy_of(name, strcspn(name, "*}"));
        if (!is_within && !same(name, "equation"))
            g_string_append_printf(bare, "\\%s{%s*}", side, name);
        else if (!same(name, "equation"))
            g_string_append_printf(bare, "\\%s{%s}", side,
                                   same(name, "alignat")          ? "alignedat"
                                   : *name == 'g' || *name == 'm' ? "gathered"
                                                                  : "aligned");
    }
    return g_string_append(bare, latex + done)->str;
}

/* Renderers disagree about escapes within \text, so each special sign is set as math. */
const char *portable_words(void *unused, value v)
{
    static const char signs[] = "%&#_${}\\<>|~^*`";
    static const char *const symbols[] = {
        "\\%",    "\\&",    "\\#",      "\\_",     "\\$",     "\\{",     "\\}",      "\\backslash ",
        "{\\lt}", "{\\gt}", "{\\vert}", "{\\sim}", "\\hat{}", "{\\ast}", "\\grave{}"};
    (void)unused;
    GString *latex = new_string();
    for (const char *at = g_strdelimit(format("%s", v.text), "\n\r\t", ' '); *at;) {
        int run = (int)strcspn(at, signs);
        if (run)
            g_string_append_printf(latex, "\\text%s{%.*s}", v.is_code ? "tt" : "", run, at);
        else
            g_string_append(latex, symbols[strchr(signs, *at) - signs]);
        at += MAX(run, 1);
    }
    return *v.text ? format("{%s}", latex->str) : "{}";
}

bool is_too_long(value v)
{
    return !v.is_formula && strlen(v.text) > (v.math ? LONGEST_STACKED : LONGEST_STACKED / 2);
}

/* A bare % would hide what follows it, and a bare # is an error. */
const char *authors_math(const piece *math, const char *latex)
{
    GString *escaped = new_string();
    latex = without_margins(latex, strlen(latex), math && math->in_quote, '\n');
    for (const char *at = math && math->in_table ? replaced(latex, "\\|", "|") : latex; *at; at++) {
        if (*at == '%' || *at == '#' || (*at == '\\' && at[1])) {
            g_string_append_c(escaped, '\\');
            at += *at == '\\';
        }
        g_string_append_c(escaped, *at);
    }
    return escaped->str;
}

static const char *math_in(const json_t *row, const char *key)
{
    return text_in(row, key) ? text_in(row, key) : "";
}

/* Breaks a row that is too wide for the page, at spaces and before words that are in no group. */
static void add_wrapped(GString *to, const char *latex)
{
    int depth = 0, width = 0;
    for (const char *start = latex, *at = latex; *start; at++) {
        depth += (*at == '{') - (*at == '}');
        if (*at && (at == start || depth || at[1] == ',' ||
                    (*at != ' ' && strncmp(at, "\\text{", strlen("\\text{")) != 0)))
            continue;
        g_autofree char *word = g_strndup(start, (size_t)(at - start));
        if (width && width + shown_width(word) > ROW_WIDTH) {
            g_string_append(to, NEXT_ROW);
            width = 0;
        }
        g_string_append(to, word);
        width += shown_width(word);
        start = at;
    }
}

/* Notes stand beside their rows if there is room for the widest of each, and otherwise below. */
const char *aligned_math(GPtrArray *rows, const math_writer *writer)
{

    int widest = 0, widest_note = 0;
    EACH (json_t, row, rows) {
        widest = MAX(widest, shown_width(math_in(row, text_in(row, "right") ? "right" : "text")));
        widest_note = MAX(widest_note, shown_width(math_in(row, "note")));
    }
    GString *latex = new_string();
    EACH (json_t, row, rows) {
        const char *right = text_in(row, "right"), *note = math_in(row, "note");
        g_string_append_printf(latex, "%s%s &= ", latex->len ? " \\\\\n" : "",
                               math_in(row, "left"));
        if (right)
            add_wrapped(latex, right);
        else
            g_string_append(latex, writer->words(writer->context, value_in(row)));
        if (*note)
            add_wrapped(
                g_string_append(latex, widest + widest_note <= ROW_WIDTH ? " && " : NEXT_ROW),
                note);
    }
    return latex->str;
}
