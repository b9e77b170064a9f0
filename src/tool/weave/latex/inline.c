#include "weave/latex/inline.h"

#include "cite/works.h"
#include "document/prose.h"
#include "weave/math.h"

const char *tex_own_math(tex *t, const piece *math, const char *latex)
{
    tex set = tex_aside(t);
    for (const char *at = composed(authors_math(math, latex)); *at; at = g_utf8_next_char(at))
        tex_character(&set, g_utf8_get_char(at), true);
    return set.out->str;
}

static const char *math_source(void *t, const piece *math, const char *latex)
{
    return tex_own_math(t, math, latex);
}

static const char *math_words(void *t, value v)
{
    tex words = tex_aside(t);
    tex_value(&words, v);
    return format("\\text{%s}", words.out->str);
}

static const char *math_number(void *t, value v, const char *latex)
{
    if (!is_too_long(v))
        return latex;
    tex digits = tex_aside(t);
    tex_string(&digits, v.text);
    return digits.out->str;
}

void tex_display_math(tex *t, const char *latex, const char *label)
{
    latex = g_strstrip(format("%s", without_numbers(latex, label || t->in_argument)));
    bool may_break = strstr(latex, "\\allowbreak");
    /* Otherwise a display that begins a paragraph has an empty line above it. */
    if (g_str_has_suffix(t->out->str + MAX(t->out->len, 2) - 2, "\n\n"))
        tex_add(t, "\\noindent\n");
    if (t->in_argument && !label)
        tex_add(t, "$%s$", latex);
    else if (label)
        tex_add(t,
                may_break ? "\\begin{equation}\\label{%s}\n\\selvagebroken{%s}\n\\end{equation}"
                          : "\\begin{equation}\\label{%s}\n%s\n\\end{equation}",
                label, latex);
    else if (g_regex_match_simple("^\\\\begin\\{(align|alignat|gather|multline|eqnarray)\\*\\}",
                                  latex, 0, 0))
        tex_add(t, "%s", latex);
    else
        tex_add(t, may_break ? "\\begin{center}$\\displaystyle %s$\\end{center}" : "\\[%s\\]",
                latex);
}

void tex_equations(tex *t, GPtrArray *rows)
{
    tex_add(t, "\\noindent\n\\begin{align*}\n%s\n\\end{align*}\n",
            aligned_math(rows, &(math_writer){t, math_source, math_number, math_words}));
}

static bool is_for_labels(char c)
{
    return g_ascii_isalnum(c) || (c && strchr("-_:./", c));
}

const char *tex_label(const char *name)
{
    size_t plain = 0;
    while (is_for_labels(name[plain]))
        plain++;
    if (!name[plain])
        return name;
    GString *label = new_string();
    for (const char *c = name; *c; c++)
        g_string_append_printf(label, is_for_labels(*c) ? "%c" : "+%02x", (guchar)*c);
    return label->str;
}

/* LaTeX supplies the numbers, so that they follow a journal's class. */
static void write_reference(tex *t, const piece *p)
{
    const char *label = tex_label(p->text);
    if (p->kind == PIECE_CITATION) {
        const work *w = t->report->document->works->pdata[p->number - 1];
        tex_string(t, p->form == WITH_NAME ? w->names : "");
        tex_add(t, "%s\\%s{%s}", p->form == WITH_NAME ? "~" : "",
                p->form == NUMBER_ONLY ? "selvagecite" : "cite", label);
        return;
    }
    reference to = reference_to(t->report, p->text);
    if (!to.number)
        tex_string(t, reference_text(t->report, p));
    else if (p->form == WITH_NAME)
        tex_add(t, "\\hyperref[%s]{%s~\\ref*{%s}}", label, to.word, label);
    else
        tex_add(t, "\\ref{%s}", label);
}

void tex_inline(tex *t, const piece *p)
{
    const math_writer writer = {t, math_source, math_number, math_words};
    tex_trace(t, p->place);
    if (p->kind == PIECE_VALUE)
        tex_value(t, value_of(t->report, p));
    else if (p->kind == PIECE_DISPLAY)
        tex_display_math(t, math_of(t->report, p, &writer), p->label);
    else if (p->kind == PIECE_MATH)
        tex_add(t, "$%s$", math_of(t->report, p, &writer));
    else if (p->kind == PIECE_CODE)
        tex_code(t, p->in_table ? replaced(p->text, "\\|", "|") : p->text);
    else
        write_reference(t, p);
}

const char *tex_link(const tex *t, const char *url)
{
    if (*url == '#') {
        const char *anchor = 1 + (strchr(url, '%') ? local_path(url) : url);
        if (g_hash_table_contains(t->report->document->labels, anchor))
            return format("hyperref[%s]", tex_label(anchor));
        return g_str_has_prefix(anchor, "code-") || g_str_has_prefix(anchor, "claim-")
                   ? keep(g_strconcat("hyperlink{", tex_label(anchor), "}", NULL))
                   : "relax";
    }
    url = replaced(keep(g_uri_escape_string(url, ":/?#@!&'()*+,;=%", false)), "~", "%7E");
    return format("href{%s}",
                  replaced(replaced(replaced(url, "%", "\\%"), "#", "\\#"), "&", "\\&"));
}

static void write_words(tex *t, const piece *p)
{
    if (p->link || p->is_stressed)
        g_string_append_c(g_string_append(g_string_append_c(t->out, '\\'),
                                          p->link ? tex_link(t, p->link) : "emph"),
                          '{');
    tex_string(t, with_curly_quotes(p->text));
    if (p->link || p->is_stressed)
        g_string_append_c(t->out, '}');
}

void tex_phrase(tex *t, GPtrArray *pieces)
{
    tex inner = *t;
    inner.in_argument = true;
    if (pieces)
        EACH (piece, p, pieces) {
            inner.place = p->place;
            if (p->kind == PIECE_TEXT)
                write_words(&inner, p);
            else if (is_inline(p))
                tex_inline(&inner, p);
        }
}
