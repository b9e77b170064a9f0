#include "document/division.h"

#include "document/fence.h"
#include "document/front.h"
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
        warn(d->place, "the attribute '%s' is not known, and is ignored", key);
}

static void read_word(division *d, const char *word)
{
    const char *equals = strchr(word, '=');
    if (equals) {
        read_setting(d, copy_of(word, (size_t)(equals - word)), equals + 1);
    } else if (*word == '#') {
        if (d->label || !is_name(word + 1))
            refuse(d->place, "a block has one label, of letters, digits, - and _");
        d->label = word + 1;
    } else if (*word != '.' && (d->claims->len || d->title)) {
        refuse(d->place, "'%s' stands alone; put quotes round a value with spaces", word);
    } else {
        for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
            if (same(word + (*word == '.'), kinds[i].environment))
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
    if (!d->kind && (d->claims->len || d->basis))
        refuse(where, "a block with claims or a basis needs a label such as #thm-name");
    if (!d->kind)
        warn(where, "this kind of block is not known, so only what it holds is shown");
    if (d->kind && same(d->kind->environment, "conjecture"))
        d->basis = "conjecture";
    return d;
}
