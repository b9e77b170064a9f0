#include "weave/math.h"

#define NEXT_ROW " \\\\\n &\\qquad "

enum { ROW_WIDTH = 84 };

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

static void add_value(GString *latex, value v, const piece *part, const math_writer *writer)
{
    bool is_number = !v.is_code && (v.math || is_numeral(v.text));
    const char *text =
        is_number ? writer->number(writer->context, v, v.math ? v.math : numeral_math(v.text))
                  : writer->words(writer->context, v);
    /* -2^2 is not the square of -2. */
    if (is_number && part->at[part->size] == '^' && (v.math || *v.text == '-'))
        text = format("\\left(%s\\right)", text);
    /* A command must not run on into a letter. */
    bool runs_on =
        *text && g_ascii_isalpha(strchr(text, 0)[-1]) && g_ascii_isalpha(part->at[part->size]);
    g_string_append_printf(latex, needs_braces(latex) || runs_on ? "{%s}" : "%s", text);
}

const char *math_of(const report *r, const piece *math, const math_writer *writer)
{
    GString *latex = new_string();
    EACH (piece, part, math->parts) {
        if (part->kind == PIECE_VALUE)
            add_value(latex, value_of(r, part), part, writer);
        else
            g_string_append(latex, writer->source(writer->context, math, part));
    }
    return latex->str;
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
