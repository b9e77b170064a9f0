#include "weave/latex_text.h"

#include "document/prose.h"
#include "weave/math.h"
#include "weave/symbols.h"

enum {
    CODE_COLUMNS = 100,
    TAB_STOP = 8,
    LONGEST_STACKED = 130,
    ZERO_WIDTH = 0x200B,
    RUNS_ON = 0x21AA
};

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

static void add_character(tex *t, gunichar c, bool in_math)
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

/* Some systems save é as an e and an accent. */
static const char *composed(const char *text, size_t size)
{
    const char *copy = copy_of(text, size);
    return g_str_is_ascii(copy) ? copy : keep(g_utf8_normalize(copy, -1, G_NORMALIZE_NFC));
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
    for (const char *begin = composed(text, size), *at = begin; *at; at = g_utf8_next_char(at)) {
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
        } else if (escape_for(at))
            g_string_append(t->out, escape_for(at));
        else
            add_character(t, *at == '\n' ? ' ' : g_utf8_get_char(at), false);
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

void tex_verbatim(tex *t, const char *text, const char *environment)
{
    if (t->in_argument) {
        char **lines = keep(g_strsplit(text, "\n", 0));
        for (char **line = lines; *line; line++) {
            tex_code(t, *line);
            tex_add(t, "\\par\n");
        }
        return;
    }
    tex_add(t, "\\begin{%s}\n", environment);
    int column = 0;
    for (const char *at = composed(text, strlen(text)); *at; at = g_utf8_next_char(at)) {
        int plain = 0;
        while (column + plain < CODE_COLUMNS - t->indent && g_ascii_isprint(at[plain]) &&
               at[plain] != '\\')
            plain++;
        g_string_append_len(t->out, at, plain);
        column += plain;
        if (!*(at += plain))
            break;
        if (column >= CODE_COLUMNS - t->indent && *at != '\n') {
            tex_add(t, "\n  ");
            add_character(t, RUNS_ON, false);
            column = 4;
        }
        add_character(t, g_utf8_get_char(at), false);
        if (strncmp(at, "\\end", 4) == 0)
            add_character(t, ZERO_WIDTH, false); /* so that the text cannot close its environment */
        column = *at == '\n' ? 0 : column + 1;
        for (; *at == '\t' && column % TAB_STOP; column++)
            add_character(t, ' ', false);
    }
    tex_add(t, "%s\\end{%s}\n", column ? "\n" : "", environment);
}

/* A bare % would hide the closing dollar, and a bare # is an error. */
const char *tex_own_math(tex *t, const char *latex)
{
    tex math = tex_aside(t);
    bool is_escaped = false;
    for (const char *at = composed(latex, strlen(latex)); *at; at = g_utf8_next_char(at)) {
        if (!is_escaped && (*at == '%' || *at == '#'))
            tex_add(&math, "\\");
        is_escaped = !is_escaped && *at == '\\';
        add_character(&math, g_utf8_get_char(at), true);
    }
    return math.out->str;
}

static const char *math_source(void *t, const piece *math, const piece *part)
{
    const char *latex = without_margins(part->at, part->size, math->in_quote, '\n');
    return tex_own_math(t, math->in_table ? replaced(latex, "\\|", "|") : latex);
}

static const char *math_words(void *t, value v)
{
    tex words = tex_aside(t);
    tex_value(&words, v);
    return format("\\text{%s}", words.out->str);
}

/* A fraction that is too wide to stack is set in a row, where it can be broken. */
static const char *math_number(void *t, value v, const char *latex)
{
    if (v.is_formula || strlen(v.text) <= (v.math ? LONGEST_STACKED : LONGEST_STACKED / 2))
        return latex;
    tex digits = tex_aside(t);
    tex_string(&digits, v.text);
    return digits.out->str;
}

void tex_display_math(tex *t, const char *latex)
{
    latex = trimmed(latex, strlen(latex));
    if (g_regex_match_simple(
            "^\\\\begin\\{(align|alignat|gather|multline|equation|eqnarray)\\*?\\}", latex, 0, 0))
        tex_add(t, "%s", latex);
    else if (strstr(latex, "\\allowbreak"))
        tex_add(t, "\\begin{center}$\\displaystyle %s$\\end{center}", latex);
    else
        tex_add(t, "\\[%s\\]", latex);
}

void tex_equations(tex *t, GPtrArray *rows)
{
    tex_add(t, "\\begin{align*}\n%s\n\\end{align*}\n",
            aligned_math(rows, &(math_writer){t, math_source, math_number, math_words}));
}

void tex_inline(tex *t, const piece *p)
{
    const math_writer writer = {t, math_source, math_number, math_words};
    t->place = p->place;
    if (p->kind == PIECE_VALUE) {
        tex_value(t, value_of(t->report, p));
    } else if (p->kind == PIECE_DISPLAY && !p->in_table && !t->in_argument) {
        tex_display_math(t, math_of(t->report, p, &writer));
    } else if (p->kind == PIECE_MATH || p->kind == PIECE_DISPLAY) {
        tex_add(t, "$%s$", math_of(t->report, p, &writer));
    } else if (p->kind == PIECE_REFERENCE) {

        tex_add(t, "\\hyperref[%s]{%s}", p->text,
                replaced(reference_name(t->report, p->text), " ", "~"));
    } else {
        tex_code(t, p->in_table ? replaced(p->text, "\\|", "|") : p->text);
    }
}

void tex_phrase(tex *t, GPtrArray *pieces)
{
    tex inner = *t;
    inner.in_argument = true;
    if (pieces)
        EACH (piece, p, pieces) {
            inner.place = p->place;
            if (p->kind == PIECE_TEXT)
                tex_string(&inner, replaced(p->text, "'", "’"));
            else
                tex_inline(&inner, p);
        }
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
