#include "document/attributes.h"

#define SEPARATORS " \t\n,"
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_"

bool is_name(const char *text)
{
    return g_ascii_isalpha(*text) && !text[strspn(text, NAME_CHARACTERS)];
}

/* Takes the next word of an attribute list. Quotes keep spaces in it, and are dropped. */
static const char *next_word(const char **at, place where)
{
    GString *word = g_string_new("");
    char quote = 0;
    for (; **at && (quote || !strchr(SEPARATORS "}", **at)); ++*at) {
        if (**at == quote)
            quote = 0;
        else if (!quote && (**at == '"' || (**at == '\'' && (*at)[-1] == '=')))
            quote = **at;
        else
            g_string_append_c(word, **at);
    }
    const char *text = finish(word);
    if (!**at)
        refuse(where, "these attributes lack a closing %c", quote ? quote : '}');
    return text;
}

GPtrArray *attribute_words(const char **at, place where)
{
    GPtrArray *words = new_list();
    for (++*at; *(*at += strspn(*at, SEPARATORS)) != '}';)
        g_ptr_array_add(words, (char *)next_word(at, where));
    ++*at;
    return words;
}

bool opens_attributes(const char *brace)
{
    if (*brace != '{')
        return false;
    const char *at = brace + 1 + strspn(brace + 1, " ");
    if (*at == '#' || *at == '.')
        return g_ascii_isalpha(at[1]);
    size_t key = g_ascii_isalpha(*at) ? strspn(at, NAME_CHARACTERS) : 0;
    return (*at == '-' && (at[1] == '}' || (at[1] == ' ' && at[2] == '#'))) ||
           (key > 2 && at[key] == '=');
}

const char *final_attributes(const char *text, const char *end)
{
    const char *brace =
        end > text && end[-1] == '}' ? memrchr(text, '{', (size_t)(end - text)) : NULL;
    return brace && opens_attributes(brace) && (brace == text || brace[-1] != '\\') ? brace : end;
}

const char *label_from(const char *word, const char *earlier, const char *prefix, place where)
{
    if (earlier || !is_name(word + 1))
        refuse(where, "there can be one label, of letters, digits, - and _");
    if (!g_str_has_prefix(word + 1, prefix) || same(word + 1, prefix))
        refuse(where, "this label must begin with %s, as #%sname does", prefix, prefix);
    return word + 1;
}

void ignore_attribute(const char *word, place where)
{
    warn(where, "the attribute '%s' is not known, and is ignored", word);
}

const char *only_label(const char **at, const char *prefix, place where)
{
    const char *label = NULL;
    GPtrArray *words = attribute_words(at, where);
    EACH (char, word, words) {
        if (*word == '#')
            label = label_from(word, label, prefix, where);
        else
            ignore_attribute(word, where);
    }
    return label;
}
