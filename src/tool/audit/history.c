/* How a document's claims have changed since an earlier claims file. */
#include "audit/audit.h"

static int strength_of(const json_t *record)
{
    const char *evidence = text_in(record, "evidence");
    return same(evidence, "sampled")    ? 0
           : same(evidence, "computed") ? 1
           : same(evidence, "enclosed") ? 2
                                        : 3;
}

static void compare(audit *a, const char *name, const claim *c, const json_t *old,
                    const json_t *now)
{
    json_int_t before = integer_in(old, "count");
    const char *range = text_in(old, "range") ? text_in(old, "range") : "";
    bool counts_cases =
        !same(c->evidence, "counterexample") && !(same(c->evidence, "exhaustive") && c->witness);
    if (strength_of(now) < strength_of(old))
        add_note(a, "weakened", c->place, "the evidence for '%s' was %s in %s, and is now only %s",
                 c->id, text_in(old, "evidence"), name, c->evidence);
    if (counts_cases && c->count < before)
        add_note(a, "shrunk", c->place,
                 "the range of '%s' has shrunk from %lld cases in %s to %lld; it was %s", c->id,
                 before, name, c->count, range);
    else if (!same(range, text_in(now, "range")))
        add_note(a, "changed", c->place, "the range of '%s' is not that in %s, which was %s", c->id,
                 name, *range ? range : "none");
    static const char *const keys[] = {"status", "statement", "condition"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (text_in(old, keys[i]) && !same(text_in(old, keys[i]), text_in(now, keys[i])))
            add_note(a, "changed", c->place, "the %s of '%s' is not that in %s, which was: %s",
                     keys[i], c->id, name, text_in(old, keys[i]));
}

void compare_claims_files(audit *a, const char *name, const json_t *old, const json_t *now)
{
    const json_t *before = json_object_get(old, "claims"), *after = json_object_get(now, "claims");
    const results *r = a->results;
    GHashTable *by_id = new_table();
    for (size_t i = 0; i < json_array_size(before); i++) {
        json_t *record = json_array_get(before, i);
        char *id = format("%s", text_in(record, "id") ? text_in(record, "id") : "");
        g_hash_table_insert(by_id, id, record);
        if (!g_hash_table_contains(r->claims_by_id, id))
            add_note(a, "removed", top_of(r->document), "the claim '%s' of %s has been removed", id,
                     name);
    }
    for (guint i = 0; i < r->claims->len; i++) {
        const claim *c = r->claims->pdata[i];
        if (g_hash_table_contains(by_id, c->id))
            compare(a, name, c, g_hash_table_lookup(by_id, c->id), json_array_get(after, i));
        else
            add_note(a, "added", c->place, "the claim '%s' is not in %s", c->id, name);
    }
}
