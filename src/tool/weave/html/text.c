#include "weave/html/text.h"

#include "weave/math.h"

html html_aside(const html *h)
{
    return (html){new_string(), h->report, h->page};
}

void html_add(html *h, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    g_string_append_vprintf(h->out, pattern, arguments);
    va_end(arguments);
}

void html_text(html *h, const char *text, size_t size)
{
    for (const char *c = text; c < text + size; c++) {
        if (*c == '<' || *c == '>' || *c == '&' || *c == '"')
            g_string_append(h->out, *c == '<'   ? "&lt;"
                                    : *c == '>' ? "&gt;"
                                    : *c == '&' ? "&amp;"
                                                : "&quot;");
        else
            g_string_append_c(h->out, g_ascii_iscntrl(*c) && *c != '\n' && *c != '\t' ? ' ' : *c);
    }
}

void html_string(html *h, const char *text)
{
    html_text(h, text, strlen(text));
}

const char *escaped_html(const char *text)
{
    html h = {new_string()};
    html_string(&h, text);
    return h.out->str;
}

void html_code(html *h, const char *text)
{
    html_add(h, "<code>%s</code>", escaped_html(text));
}

static void write_math(html *h, const char *latex)
{
    h->page->has_math = true;
    html_add(h, "<span class=\"math\">%s</span>", escaped_html(latex));
}

void html_value(html *h, value v)
{
    bool is_negative = *v.text == '-' && (v.math || is_numeral(v.text));
    if (v.is_formula && v.math)
        write_math(h, v.math);
    else if (v.is_code)
        html_code(h, v.text);
    else
        html_add(h, "%s%s", is_negative ? "−" : "", escaped_html(v.text + is_negative));
}

static const char *math_source(void *unused, const piece *math, const char *latex)
{
    (void)unused;
    return authors_math(math, latex);
}

static const char *math_number(void *unused, value v, const char *latex)
{
    enum { GROUP = 8 };
    (void)unused;
    if (!is_too_long(v))
        return latex;
    GString *digits = new_string();
    for (size_t i = 0; v.text[i]; i++)
        g_string_append_c(g_string_append(digits, i && i % GROUP == 0 ? "\\allowbreak " : ""),
                          v.text[i]);
    return replaced(replaced(digits->str, ",", "{,}"), "%", "\\%");
}

static const math_writer writer = {NULL, math_source, math_number, portable_words};

void html_display_math(html *h, const char *latex, const char *label, int number)
{
    bool may_break = strstr(latex, "\\allowbreak");
    latex = without_numbers(latex, true);
    html_add(h, "<span class=\"display\"%s>", label ? format(" id=\"%s\"", label) : "");
    h->page->has_math = true;
    html_add(h, "<span class=\"math%s\">%s</span>", may_break ? "" : " wide", escaped_html(latex));
    if (number)
        html_add(h, "<span class=\"number\">(%d)</span>", number);
    html_add(h, "</span>");
}

void html_equations(html *h, GPtrArray *rows)
{
    html_display_math(
        h, format("\\begin{aligned}\n%s\n\\end{aligned}", aligned_math(rows, &writer)), NULL, 0);
}

static void write_reference(html *h, const piece *p)
{
    const char *text = reference_text(h->report, p), *anchor = reference_anchor(p);
    const char *bracket = p->kind == PIECE_CITATION ? strrchr(text, '[') : NULL;
    if (bracket)
        html_add(h, "%s[<a href=\"#%s\">%d</a>]",
                 escaped_html(copy_of(text, (size_t)(bracket - text))), anchor, p->number);
    else
        html_add(h, "<a class=\"reference\" href=\"#%s\">%s</a>", anchor, text);
}

void html_inline(html *h, const piece *p)
{
    if (p->kind == PIECE_VALUE)
        html_value(h, value_of(h->report, p));
    else if (p->kind == PIECE_DISPLAY)
        html_display_math(h, math_of(h->report, p, &writer), p->label, p->number);
    else if (p->kind == PIECE_MATH)
        write_math(h, math_of(h->report, p, &writer));
    else if (p->kind == PIECE_CODE)
        html_code(h, p->in_table ? replaced(p->text, "\\|", "|") : p->text);
    else
        write_reference(h, p);
}

void html_phrase(html *h, GPtrArray *pieces)
{
    if (!pieces)
        return;
    EACH (piece, p, pieces) {
        if (is_inline(p))
            html_inline(h, p);
        else if (p->link)
            html_add(h, "<a href=\"%s\">%s</a>", escaped_html(p->link), escaped_html(p->text));
        else if (p->kind == PIECE_TEXT)
            html_add(h, p->is_stressed ? "<i>%s</i>" : "%s",
                     escaped_html(with_curly_quotes(p->text)));
    }
}

const char *data_address(const char *name, const char *bytes, size_t size)
{
    static const char *const types[][2] = {{".svg", "image/svg+xml"},   {".png", "image/png"},
                                           {".jpg", "image/jpeg"},      {".jpeg", "image/jpeg"},
                                           {".gif", "image/gif"},       {".webp", "image/webp"},
                                           {".pdf", "application/pdf"}, {".woff2", "font/woff2"}};
    const char *plain = keep(g_ascii_strdown(name, -1)), *type = "application/octet-stream";
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        type = g_str_has_suffix(plain, types[i][0]) ? types[i][1] : type;
    return format("data:%s;base64,%s", type,
                  (char *)keep(g_base64_encode((const guchar *)bytes, size)));
}
