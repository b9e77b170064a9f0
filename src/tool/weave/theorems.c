#include "weave/theorems.h"

#include "document/division.h"
#include "document/prose.h"

static const claim *claim_named(const report *r, const char *id)
{
    return g_hash_table_lookup(r->results->claims_by_id, id);
}

/* A program that stopped may not have made all its claims. */
void check_theorems(const report *r)
{
    EACH (division, d, r->document->divisions)
        EACH (char, id, d->claims)
            if (!claim_named(r, id) && r->results->status <= STATUS_FAILS)
                refuse(d->place, "no claim has the id '%s'%s", id,
                       suggestion_from(id, r->results->claims_by_id));
}

bool is_unchecked(const division *d)
{
    return d->basis || (d->kind->asserts && !d->claims->len);
}

static void add_piece(GPtrArray *phrase, piece_kind kind, const char *text, place where)
{
    piece *p = add_words_to(phrase, text, where);
    p->kind = kind;
    if (kind == PIECE_CODE)
        p->size = strlen(p->at = format(strchr(text, '`') ? "`` %s ``" : "`%s`", text));
}

static const char *basis_text(const division *d)
{
    return same(d->basis, "written") ? "a written proof"
           : same(d->basis, "cited") ? "cited from the literature"
           : d->basis                ? "a conjecture"
                                     : "no basis is given";
}

GPtrArray *support_of(const report *r, const division *d)
{
    GPtrArray *phrase = new_list();
    EACH (char, id, d->claims) {
        const claim *c = claim_named(r, id);
        add_piece(phrase, PIECE_TEXT, phrase->len ? " " : "By program: ", d->place);
        add_piece(phrase, PIECE_CODE, id, d->place);
        add_piece(phrase, PIECE_TEXT,
                  format(" %s%s%s.",
                         !c || same(c->status, "unknown") ? "IS UNKNOWN"
                         : same(c->status, "fails")       ? "FAILS"
                                                          : "holds",
                         c ? format(" (%s)", c->evidence) : "",
                         c && c->range ? format(" for %s", c->range) : ""),
                  d->place);
    }
    if (is_unchecked(d))
        add_piece(phrase, PIECE_TEXT,
                  format("%s machine-checked: %s.", phrase->len ? " The rest is not" : "Not",
                         basis_text(d)),
                  d->place);
    return phrase->len ? phrase : NULL;
}

GPtrArray *unchecked_theorems(const report *r)
{
    GPtrArray *phrases = new_list();
    EACH (division, d, r->document->divisions) {
        if (!is_unchecked(d))
            continue;
        GPtrArray *phrase = new_list();
        add_piece(phrase, d->label ? PIECE_REFERENCE : PIECE_TEXT,
                  d->label ? d->label : division_name(d), d->place);
        if (d->title) {
            add_piece(phrase, PIECE_TEXT, " (", d->place);
            g_ptr_array_extend(phrase, d->title, NULL, NULL);
        }
        add_piece(phrase, PIECE_TEXT,
                  format("%s: %s%s.", d->title ? ")" : "", basis_text(d),
                         d->claims->len ? ", beyond what its claims cover" : ""),
                  d->place);
        g_ptr_array_add(phrases, phrase);
    }
    return phrases;
}
