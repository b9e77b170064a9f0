#include "weave/math.h"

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
    g_string_append_printf(latex, needs_braces(latex) ? "{%s}" : "%s", text);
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
