#include "document/division.h"

#include "document/attributes.h"
#include "document/prose.h"

static const division_kind kinds[] = {
    {"thm-", "theorem", "Theorem", true},
    {"lem-", "lemma", "Lemma", true},
    {"cor-", "corollary", "Corollary", true},
    {"prp-", "proposition", "Proposition", true},
    {"cnj-", "conjecture", "Conjecture", true},
    {"def-", "definition", "Definition"},
    {"exm-", "example", "Example"},
    {"exr-", "exercise", "Exercise"},
    {"rem-", "remark", "Remark"},
    {"sol-", "solution", "Solution"},
    {"fig-", "figure", "Figure", .floats = true},
    {"tbl-", "table", "Table", .floats = true},
    {NULL, "proof", "Proof"},
};

static const division_kind *kind_labelled(const char *label)
{
    for (const division_kind *kind = kinds; kind->prefix; kind++)
        if (g_str_has_prefix(label, kind->prefix) && label[strlen(kind->prefix)])
            return kind;
    return NULL;
}

bool is_division_label(const char *label)
{
    return kind_labelled(label);
}

bool is_float(const division *d)
{
    return d->kind && d->kind->floats;
}

const char *division_name(const division *d)
{
    return d->number ? format("%s %d", d->kind->word, d->number) : d->kind->word;
}

static void read_claims(division *d, const char *list)
{
    char **ids = keep(g_strsplit_set(list, " ,\t", 0));
    for (char **id = ids; *id; id++)
        if (**id)
            g_ptr_array_add(d->claims, *id);
    if (!d->claims->len)
        refuse(d->place, "claims= names no claim");
}

static void read_setting(division *d, const char *key, const char *text)
{
    static const char *const keys[] = {"claims", "basis", "name", NULL};
    static const char *const bases[] = {"written", "cited", "conjecture", NULL};
    if (same(key, "claims"))
        read_claims(d, text);
    else if (same(key, "name"))
        d->title = read_phrase(text, d->place);
    else if (same(key, "basis") && g_strv_contains(bases, text))
        d->basis = text;
    else if (same(key, "basis"))
        refuse(d->place, "a basis is written, cited or conjecture, not '%s'", text);
    else if (nearest(key, keys))
        refuse(d->place, "there is no attribute '%s'%s", key, suggestion(key, keys));
    else
        ignore_attribute(key, d->place);
}

static void read_word(division *d, const char *word)
{
    const char *equals = strchr(word, '=');
    if (equals) {
        read_setting(d, copy_of(word, (size_t)(equals - word)), equals + 1);
    } else if (*word == '#') {
        d->label = label_from(word, d->label, "", d->place);
    } else if (*word != '.' && (d->claims->len || d->title)) {
        refuse(d->place, "'%s' stands alone; put quotes round a value with spaces", word);
    } else {
        for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
            if (same(word + (*word == '.'), kinds[i].environment) && !kinds[i].floats)
                d->kind = &kinds[i];
    }
}

division *read_division(const char *attributes, place where)
{
    division *d = KEEP_NEW(division);
    *d = (division){where, .claims = new_list()};
    const char *at = *attributes == '{' ? attributes : format("{%s}", attributes);
    GPtrArray *words = attribute_words(&at, where);
    if (at[strspn(at, ": \t")])
        refuse(where, "'%s' stands after this block's attributes", at);
    EACH (char, word, words)
        read_word(d, word);
    if (d->label && kind_labelled(d->label))
        d->kind = kind_labelled(d->label);
    if ((!d->kind || is_float(d)) && (d->claims->len || d->basis))
        refuse(where, "a block with claims or a basis needs a label such as #thm-name");
    /* Quarto has these two for the list of references, and for definitions of macros. */
    if (!d->kind && !same(d->label, "refs") && !strstr(attributes, "hidden"))
        warn(where, "this kind of block is not known, so only what it holds is shown");
    if (d->kind && same(d->kind->environment, "conjecture"))
        d->basis = "conjecture";
    return d;
}
