#include "weave/claims.h"

#include <stdlib.h>

#include "document/division.h"
#include "weave/theorems.h"
#include "weave/values.h"

enum { FORMAT_VERSION = 1 };

json_t *claim_object(const claim *c)
{
    json_t *object =
        json_pack("{ss ss ss ss ss ss si ss* ss* ss*}", "id", c->id, "statement", c->statement,
                  "status", c->status, "evidence", c->evidence, "range", c->range ? c->range : "",
                  "file", c->place.source->name, "line", c->place.line, "detail", c->detail,
                  "condition", c->condition, "witness", c->witness);
    if (c->range)
        json_object_set_new(object, "count", json_integer(c->count));
    return object;
}

static json_t *theorem_objects(const report *r)
{
    json_t *theorems = json_array();
    EACH (division, d, r->document->divisions) {
        if (!is_unchecked(d) && !d->claims->len)
            continue;
        json_t *ids = json_array();
        EACH (char, id, d->claims)
            json_array_append_new(ids, json_string(id));
        json_array_append_new(theorems,
                              json_pack("{ss? ss ss? so ss si}", "id", d->label, "name",
                                        division_name(d), "basis", d->basis, "claims", ids, "file",
                                        d->place.source->name, "line", d->place.line));
    }
    return theorems;
}

static json_t *figure_names(const report *r)
{
    json_t *names = json_array();
    EACH (display, figure, r->figures) {
        json_array_append_new(
            names, json_sprintf("%s.%s", figure->file, source_extension(figure->drawing)));
        json_array_append_new(names, json_sprintf("%s.svg", figure->file));
        json_array_append_new(names, json_sprintf("%s.pdf", figure->file));
    }
    EACH (image, i, r->images) {
        json_array_append_new(names, json_string(i->name));
        if (i->vector)
            json_array_append_new(names, json_sprintf("%s.pdf", i->name));
    }
    return names;
}

const char *claims_file(const report *r)
{
    json_t *params = json_object(), *claims = json_array();
    EACH (param, p, r->document->front.params)
        json_object_set_new(params, p->name, json_string(p->value));
    EACH (claim, c, r->results->claims)
        json_array_append_new(claims, claim_object(c));
    json_t *file = json_pack("{si ss sb so so so so so}", "version", FORMAT_VERSION, "document",
                             r->document->source->name, "draft", draft_notice(r) != NULL, "params",
                             params, "claims", claims, "theorems", theorem_objects(r), "values",
                             value_objects(r), "figures", figure_names(r));
    char *text = file ? json_dumps(file, JSON_INDENT(2)) : NULL;
    json_decref(file);
    if (!text)
        give_up(top_of(r->document), "out of memory");
    return format("%s\n", (char *)keep(text));
}

guint count_holding(const report *r)
{
    guint holding = 0;
    EACH (claim, c, r->results->claims)
        holding += same(c->status, "holds");
    return holding;
}

const char *claims_summary(const report *r)
{
    guint all = r->results->claims->len, holding = count_holding(r);
    if (holding < all)
        return format("Claims that fail or are unknown: %u of %u.", all - holding, all);
    static const char *const few[] = {"This report makes no claims.", "The one claim holds.",
                                      "Both claims hold."};
    return all < G_N_ELEMENTS(few) ? few[all] : format("All %u claims hold.", all);
}

const char *claims_legend(const report *r)
{
    static const char *const meanings[][2] = {
        {"exact", "Exact evidence is a solver’s result in exact arithmetic."},
        {"exhaustive",
         "Exhaustive evidence covers every case in the stated range, and nothing beyond it."},
        {"enclosed", "Enclosed evidence rests on proved bounds for a solver’s result."},
        {"counterexample", "A counterexample was found, and then replayed against the rules."},
        {"sampled",
         "Sampled evidence comes from a seeded simulation or search, and proves nothing."},
        {"computed", "Computed evidence is the author’s own condition, as shown."},
    };
    GString *text = new_string();
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        bool occurs = false;
        EACH (claim, c, r->results->claims)
            occurs |= same(c->evidence, meanings[i][0]);
        if (occurs)
            g_string_append_printf(text, " %s", meanings[i][1]);
    }
    if (params_text(r))
        g_string_append_printf(text, " Parameters: %s.", params_text(r));
    return text->str;
}

const char *status_phrase(const claim *c)
{
    return same(c->status, "unknown") ? "is unknown" : c->status;
}

bool is_marked(const report *r, const claim *c)
{
    return ((const step *)r->document->steps->pdata[c->step])->cell;
}

const char *claim_grounds(const claim *c)
{
    if (c->range && c->detail)
        return format("%s; %s", c->range, c->detail);
    return c->range ? c->range : c->detail ? c->detail : "";
}

const char *draft_notice(const report *r)
{
    if (r->results->status == STATUS_HOLDS)
        return NULL;
    if (r->results->status == STATUS_FAILS)
        return format("Draft. %s", claims_summary(r));
    return "Draft. A program did not compile or did not finish, and ?? stands for what it would "
           "have given.";
}
