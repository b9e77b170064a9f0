#include "weave/latex/text.h"

#include "weave/latex/report.h"
#include "weave/latex/symbols.h"
#include "weave/math.h"

tex tex_aside(const tex *t)
{
    tex aside = *t;
    aside.out = new_string();
    return aside;
}

void tex_add(tex *t, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    g_string_append_vprintf(t->out, pattern, arguments);
    va_end(arguments);
}

/* The next line of the source that has the character; if none does, it was computed here. */
static place place_of(const tex *t, gunichar c)
{
    place where = {t->place.source, 1};
    for (const char *at = where.source->text; *at; at = g_utf8_next_char(at)) {
        if (where.line >= t->place.line && g_utf8_get_char(at) == c)
            return where;
        where.line += *at == '\n';
    }
    return t->place;
}

void tex_character(tex *t, gunichar c, bool in_math)
{
    const char *math = c < 0x80 ? NULL : symbol_math(c);
    if (c < ' ' || c == 0x7F) {
        g_string_append_c(t->out, c == '\n' ? '\n' : ' ');
    } else if (c < 0x80) {
        g_string_append_c(t->out, (char)c);
    } else if (is_text_character(c) && in_math) {
        tex_add(t, math ? "\\ensuremath{%s}" : "\\text{%s}",
                math ? math : (char *)keep(g_ucs4_to_utf8(&c, 1, NULL, NULL, NULL)));
    } else if (is_text_character(c) || math) {
        if (!is_text_character(c))
            g_hash_table_add(t->symbols, GUINT_TO_POINTER(c));
        g_string_append_unichar(t->out, c);
    } else {
        refuse(place_of(t, c),
               "pdflatex cannot set the character '%s' (U+%04X); replace it, or build with --to md",
               (char *)keep(g_ucs4_to_utf8(&c, 1, NULL, NULL, NULL)), c);
    }
}

/* Accents that stand alone begin with one of these two bytes. */
const char *composed(const char *text)
{
    return strpbrk(text, "\xCC\xCD") ? keep(g_utf8_normalize(text, -1, G_NORMALIZE_NFC)) : text;
}

static const char *escape_for(const char *at)
{
    static const char signs[] = "#$%&_{}\\^~<>|[]'`\"";
    static const char *const escapes[] = {"\\#",
                                          "\\$",
                                          "\\%",
                                          "\\&",
                                          "\\_",
                                          "\\{",
                                          "\\}",
                                          "\\textbackslash{}",
                                          "\\textasciicircum{}",
                                          "\\textasciitilde{}",
                                          "\\textless{}",
                                          "\\textgreater{}",
                                          "\\textbar{}",
                                          "{[}",
                                          "{]}",
                                          "\\textquotesingle{}",
                                          "\\textasciigrave{}",
                                          "\\textquotedbl{}"};
    const char *sign = strchr(signs, *at);
    if (!sign && at[0] == at[1] && (*at == '-' || *at == ','))
        return *at == '-' ? "-{}" : ",{}"; /* not a ligature */
    return sign ? escapes[sign - signs] : NULL;
}

/* Most text is short words that need nothing done. Returns their length, with the space after each.
 */
static size_t plain_words(const char *text, int longest)
{
    size_t length = 0;
    for (size_t i = 0; i - length <= (size_t)longest; i++)
        if (text[i] == ' ')
            length = i + 1;
        else if (!g_ascii_isalnum(text[i]) && text[i] != '.' &&
                 (text[i] != ',' || text[i + 1] != ' '))
            break;
    return length;
}

/* A long word may break after a sign, and a long run with no sign may break anywhere. */
void tex_text(tex *t, const char *text, size_t size)
{
    static const char spaces[] = " \t\n", signs[] = " \t\n/,;_+|=()";
    int word = 0, run = 0, done = 0;
    for (const char *begin = composed(text[size] ? copy_of(text, size) : text), *at = begin; *at;
         at = g_utf8_next_char(at)) {
        bool after_sign = at == begin || strchr(signs, at[-1]);
        if (at == begin || strchr(spaces, at[-1]))
            word = (int)strcspn(at, spaces);
        else if (after_sign ? word > t->longest_word : run > t->longest_word && done % 4 == 0)
            tex_add(t, done % 64 == 0 ? "\\allowbreak%%\n{}" : "\\allowbreak{}");
        if (after_sign)
            run = (int)strcspn(at, signs);
        done++;
        size_t letters = at == begin || at[-1] == ' ' ? plain_words(at, t->longest_word) : 0;
        if (letters) {
            g_string_append_len(t->out, at, (gssize)letters);
            at += letters - 1;
            done += (int)letters - 1;
        } else if (g_ascii_isalnum(*at))
            g_string_append_c(t->out, *at);
        else if (escape_for(at))
            g_string_append(t->out, escape_for(at));
        else
            tex_character(t, *at == '\n' ? ' ' : g_utf8_get_char(at), false);
    }
}

void tex_string(tex *t, const char *text)
{
    tex_text(t, text, strlen(text));
}

void tex_code(tex *t, const char *text)
{
    tex code = tex_aside(t);
    code.longest_word = MIN(t->longest_word, 20);
    tex_string(&code, text);
    tex_add(t, "\\texttt{%s}", replaced(code.out->str, "  ", " \\ "));
}

void tex_value(tex *t, value v)
{
    if (v.is_formula) {
        tex_add(t, "$%s$", v.math);
        return;
    }
    bool is_negative = *v.text == '-' && !v.is_code && (v.math || is_numeral(v.text));
    if (is_negative)
        tex_add(t, "\\ensuremath{-}");
    (v.is_code ? tex_code : tex_string)(t, v.text + is_negative);
}

void tex_trace(tex *t, place where)
{
    t->place = where;
    if (!t->trace)
        return;
    tex_add(t, "\\protect\\typeout{" TRACE_MARK "%u}", t->trace->len);
    g_array_append_val(t->trace, where);
}

static int by_code(const void *a, const void *b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

const char *tex_declarations(const tex *t)
{
    g_autoptr(GList) used = g_list_sort(g_hash_table_get_keys(t->symbols), by_code);
    GString *text = new_string();
    for (const GList *at = used; at; at = at->next)
        g_string_append_printf(text, "\\DeclareUnicodeCharacter{%04X}{\\ensuremath{%s}}%s",
                               GPOINTER_TO_UINT(at->data), symbol_math(GPOINTER_TO_UINT(at->data)),
                               at->next ? "\n" : "");
    return text->str;
}
