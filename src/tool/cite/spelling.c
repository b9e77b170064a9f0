#include "cite/spelling.h"

#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z

static const char *const accents[][2] = {
    {"`", "\u0300"}, {"'", "\u0301"}, {"^", "\u0302"},  {"~", "\u0303"}, {"=", "\u0304"},
    {"u", "\u0306"}, {".", "\u0307"}, {"\"", "\u0308"}, {"r", "\u030A"}, {"H", "\u030B"},
    {"v", "\u030C"}, {"d", "\u0323"}, {"c", "\u0327"},  {"k", "\u0328"}, {0}};

static const char *const commands[][2] = {{"aa", "å"},
                                          {"AA", "Å"},
                                          {"ae", "æ"},
                                          {"AE", "Æ"},
                                          {"oe", "œ"},
                                          {"OE", "Œ"},
                                          {"o", "ø"},
                                          {"O", "Ø"},
                                          {"l", "ł"},
                                          {"L", "Ł"},
                                          {"ss", "ß"},
                                          {"i", "ı"},
                                          {"j", "j"},
                                          {"dj", "đ"},
                                          {"DJ", "Đ"},
                                          {"S", "§"},
                                          {"P", "¶"},
                                          {"TeX", "TeX"},
                                          {"LaTeX", "LaTeX"},
                                          {"dots", "…"},
                                          {"ldots", "…"},
                                          {"textendash", "–"},
                                          {"textemdash", "—"},
                                          {"textquotesingle", "’"},
                                          {"cprime", "′"},
                                          {"textquoteright", "’"},
                                          {"textquoteleft", "‘"},
                                          {"textasciitilde", "~"},
                                          {"textunderscore", "_"},
                                          {"$", "\\$"},
                                          {"&", "&"},
                                          {"%", "%"},
                                          {"#", "#"},
                                          {"_", "_"},
                                          {"{", "{"},
                                          {"}", "}"},
                                          {" ", " "},
                                          {",", " "},
                                          {"\\", " "},
                                          {"-", ""},
                                          {"/", ""},
                                          {"@", ""},
                                          {0}};

static const char *const faces[] = {
    "emph",   "textit",  "textbf",     "textsc", "textrm",    "textsf",  "texttt",
    "textsl", "textup",  "textnormal", "mbox",   "em",        "it",      "bf",
    "sc",     "rm",      "sf",         "tt",     "sl",        "itshape", "bfseries",
    "relax",  "protect", "newblock",   "url",    "nolinkurl", NULL};

static const char *const signs[][2] = {{"---", "—"}, {"--", "–"},  {"``", "“"},     {"''", "”"},
                                       {"`", "‘"},   {"'", "’"},   {"~", "\u00A0"}, {"{", ""},
                                       {"}", ""},    {"@", "\\@"}, {"$", "\\$"},    {0}};

static const char *looked_up(const char *const (*table)[2], const char *name)
{
    while (**table && !same(**table, name))
        table++;
    return (*table)[1];
}

/* Returns the end of the command at `at`, and of the letter that an accent stands on. */
static const char *add_command(GString *text, const char *at, place where)
{
    size_t letters = strspn(at + 1, LETTERS);
    const char *end = letters ? at + 1 + letters : at[1] ? g_utf8_next_char(at + 1) : at + 1;
    const char *name = copy_of(at + 1, (size_t)(end - at - 1)), *accent = looked_up(accents, name);
    end += letters || accent ? strspn(end, accent ? " {" : " ") : 0;
    if (accent && *end && *end != '}') {
        end += *end == '\\' && (end[1] == 'i' || end[1] == 'j');
        g_string_append(g_string_append_unichar(text, g_utf8_get_char(end)), accent);
        return g_utf8_next_char(end) + (end[-1] == '\\' && end[1] == ' ');
    }
    if (accent || looked_up(commands, name))
        g_string_append(text, accent ? name : looked_up(commands, name));
    else if (!g_strv_contains(faces, name))
        refuse(where, "this entry has the command \\%s, which is not known outside math", name);
    return end;
}

const char *from_tex(const char *tex, place where)
{
    GString *text = new_string();
    for (const char *at = tex; *at;) {
        const char *const(*sign)[2] = signs;
        while (**sign && strncmp(at, **sign, strlen(**sign)) != 0)
            sign++;
        const char *close = *at == '$'                      ? strchr(at + 1, '$')
                            : strncmp(at, "\\url{", 5) == 0 ? strchr(at, '}')
                                                            : NULL;
        if (close && *at == '$') {
            g_string_append_printf(text, "$`%s`$", trimmed(at + 1, (size_t)(close - at - 1)));
            at = close + 1;
        } else if (close) {
            g_string_append(text, replaced(copy_of(at + 5, (size_t)(close - at - 5)), "@", "\\@"));
            at = close + 1;
        } else if (*at == '\\') {
            at = add_command(text, at, where);
        } else if (**sign) {
            g_string_append(text, (*sign)[1]);
            at += strlen(**sign);
        } else {
            g_string_append_c(text, *at++);
        }
    }
    return keep(g_utf8_normalize(text->str, -1, G_NORMALIZE_NFC));
}
