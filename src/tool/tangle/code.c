#include "tangle/code.h"

static void append_c_string(GString *to, const char *text)
{
    g_string_append_c(to, '"');
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        if (*c < ' ' || *c == '"' || *c == '\\' || *c == '?')
            g_string_append_printf(to, "\\%03o", *c);
        else
            g_string_append_c(to, (char)*c);
    g_string_append_c(to, '"');
}

const char *c_string(const char *text)
{
    if (!text)
        return "NULL";
    GString *literal = g_string_new("");
    append_c_string(literal, text);
    return finish(literal);
}

/* A line that ends in a backslash runs on into the next, so a mark must wait until it has ended. */
static bool runs_on(const GString *text)
{
    size_t end = text->len ? text->len - 1 : 0;
    while (end && (text->str[end - 1] == ' ' || text->str[end - 1] == '\t'))
        end--;
    return end && text->str[end - 1] == '\\';
}

void begin_line(code *to, place where)
{
    if (to->marks_lines &&
        (where.source != to->expected.source || where.line != to->expected.line) &&
        !runs_on(to->text)) {
        g_string_append_printf(to->text, "#line %d ", where.line);
        append_c_string(to->text, where.source->name);
        g_string_append_c(to->text, '\n');
        to->expected = where;
    }
    to->expected.line++;
}

void add_line(code *to, place where, const char *pattern, ...)
{
    begin_line(to, where);
    va_list arguments;
    va_start(arguments, pattern);
    g_string_append_vprintf(to->text, pattern, arguments);
    va_end(arguments);
    g_string_append_c(to->text, '\n');
}
