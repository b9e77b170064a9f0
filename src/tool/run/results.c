#include "run/results.h"

#include <stdio.h>

#include "run/diagnostics.h"
#include "tangle/listing.h"

enum { MOST_RELAYED_BYTES = 1 << 16 };

static const char never_reached[] = "it was never reached";

value value_in(const json_t *record)
{
    const char *text = text_in(record, "text");
    return (value){text ? text : "", text_in(record, "math"),
                   json_is_true(json_object_get(record, "code")),
                   text_in(record, "math") && json_is_true(json_object_get(record, "formula")),
                   text_in(record, "math") && json_is_true(json_object_get(record, "needs_math"))};
}

results *new_results(const document *d)
{
    results *r = KEEP_NEW(results);
    *r = (results){d,          keep(g_new0(step_result, d->steps->len)),
                   new_list(), STATUS_HOLDS,
                   NULL,       new_list(),
                   new_list(), new_list()};
    for (guint i = 0; i < d->steps->len; i++)
        r->steps[i] = (step_result){.exhibits = new_list(), .claims = new_list()};
    return r;
}

typedef struct {
    results *results;
    const scope *scope;
    const job *run;
    GPtrArray *listings;
    const step *step; /* that is running; NULL before the first */
    size_t printed;   /* so far */
    exhibit *table, *graph, *plot, *equations;
    GPtrArray *sites, *claims;
    GHashTable *reached; /* sites, by number */
} reader;

static exhibit *add_exhibit(reader *r, exhibit_kind kind, json_t *head)
{
    exhibit *e = KEEP_NEW(exhibit);
    *e = (exhibit){kind, .head = head, .records = new_list()};
    if (r->step)
        g_ptr_array_add(r->results->steps[r->step->number].exhibits, e);
    return e;
}

static void take_printed(reader *r, size_t upto)
{
    upto = MIN(upto, r->run->out.size);
    if (upto > r->printed)
        add_exhibit(r, EXHIBIT_PRINTED, NULL)->text =
            keep(g_utf8_make_valid(r->run->out.bytes + r->printed, (gssize)(upto - r->printed)));
    r->printed = MAX(upto, r->printed);
}

/* The condition as the author wrote it, without the guard's checks. */
static const char *as_written(const char *condition)
{
    if (!condition || !strstr(condition, "SV_OPERAND"))
        return condition;
    g_autoptr(GRegex) check = g_regex_new("SV_OPERAND(\\(((?:[^()]|(?1))*)\\))", 0, 0, NULL);
    return keep(g_regex_replace(check, condition, -1, 0, "\\2", 0, NULL));
}

static claim *claim_in(const reader *r, const json_t *record)
{
    const document *d = r->results->document;
    const source *file = source_named(d, text_in(record, "file"));
    claim *c = KEEP_NEW(claim);
    *c = (claim){text_in(record, "id"),
                 text_in(record, "statement"),
                 text_in(record, "status"),
                 text_in(record, "evidence"),
                 text_in(record, "range"),
                 text_in(record, "detail"),
                 as_written(text_in(record, "condition")),
                 text_in(record, "witness"),
                 integer_in(record, "count")};
    c->place = file ? (place){file, (int)integer_in(record, "line")}
                    : place_in(r->listings, text_in(record, "file"), integer_in(record, "line"));
    if (!c->place.source)
        c->place = r->step ? r->step->place : top_of(d);
    c->step = r->step ? r->step->number : 0;
    c->id = c->id ? c->id : format("unreached-%s-%lld", r->scope->name, integer_in(record, "site"));
    c->statement = c->statement ? c->statement : "(its statement is computed)";
    c->status = c->status ? c->status : "unknown";
    c->evidence = c->evidence ? c->evidence : "computed";
    return c;
}

static void add_to(reader *r, exhibit *e, json_t *record, const char *opener)
{
    if (!e)
        refuse(r->step ? r->step->place : top_of(r->results->document),
               "this cell adds to a figure or table without first calling %s", opener);
    g_ptr_array_add(e->records, record);
}

static char *site_key(const json_t *record)
{
    return format("%lld", integer_in(record, "site"));
}

static void add_event(reader *r, const json_t *record, const claim *c)
{
    event *e = KEEP_NEW(event);
    *e = (event){r->scope, r->step ? r->step->place : top_of(r->results->document), record, c};
    g_ptr_array_add(r->results->events, e);
}

static void read_record(reader *r, json_t *record)
{
    const GPtrArray *steps = r->scope->steps, *closing = r->scope->closing_steps;
    size_t number = (size_t)integer_in(record, "number");
    take_printed(r, (size_t)MAX(0, integer_in(record, "printed")));
    if (has_type(record, "enter") && number < steps->len + closing->len) {
        r->step = number < steps->len ? steps->pdata[number] : closing->pdata[number - steps->len];
        r->table = r->graph = r->plot = r->equations = NULL;
    } else if (has_type(record, "value") && r->step) {
        r->results->steps[r->step->number].value = value_in(record);
    } else if (has_type(record, "site")) {
        g_ptr_array_add(r->sites, record);
    } else if (has_type(record, "claim")) {
        g_ptr_array_add(r->claims, claim_in(r, record));
        g_hash_table_add(r->reached, site_key(record));
        add_event(r, record, r->claims->pdata[r->claims->len - 1]);
    } else if (has_type(record, "check") || has_type(record, "unchecked") ||
               has_type(record, "rule")) {
        add_event(r, record, NULL);
    } else if (has_type(record, "table")) {
        r->table = add_exhibit(r, EXHIBIT_TABLE, record);
    } else if (has_type(record, "graph")) {
        r->graph = add_exhibit(r, EXHIBIT_GRAPH, record);
    } else if (has_type(record, "plot")) {
        r->plot = add_exhibit(r, EXHIBIT_PLOT, record);
    } else if (has_type(record, "column") || has_type(record, "cell")) {
        add_to(r, r->table, record, "sv_table");
    } else if (has_type(record, "node") || has_type(record, "edge") || has_type(record, "key")) {
        add_to(r, r->graph, record, "sv_diagram");
    } else if (has_type(record, "state") && r->graph) {
        r->graph->states = r->graph->states ? r->graph->states : new_list();
        g_ptr_array_add(r->graph->states, record);
    } else if (has_type(record, "equations")) {
        r->equations = add_exhibit(r, EXHIBIT_EQUATIONS, record);
    } else if (has_type(record, "equation")) {
        add_to(r, r->equations, record, "sv_working");
    } else if (has_type(record, "point")) {
        add_to(r, r->plot, record, "sv_plot");
    }
}

static void add_unreached(reader *r)
{
    EACH (json_t, site, r->sites) {
        if (g_hash_table_contains(r->reached, site_key(site)))
            continue;
        claim *c = claim_in(r, site);
        c->detail = never_reached;
        EACH (step, s, r->scope->steps)
            if (s->cell && s->place.source == c->place.source && s->place.line <= c->place.line)
                c->step = s->number;
        g_ptr_array_add(r->claims, c);
    }
}

/* What made the program stop may have spoilt what it did before, so none of its claims holds. */
static void fail_scope(reader *r, const char *failure, int status)
{
    const step *at = r->step ? r->step : r->scope->steps->pdata[0];
    step_result *result = &r->results->steps[at->number];
    result->failure = failure;
    result->is_undefined = r->run && sanitizers_objection(r->run->err.bytes);
    r->results->is_undefined |= result->is_undefined;
    if (r->run && r->run->ending == JOB_FLOODED)
        result->exhibits = new_list();
    r->results->status = MAX(r->results->status, status);
    EACH (claim, c, r->claims) {
        c->is_casualty = same(c->status, "holds") || c->detail == never_reached;
        if (same(c->status, "holds")) {
            c->status = "unknown";
            c->detail = "it held, but its program did not run to the end";
        }
    }
}

void add_scope_results(results *all, const scope *s, const job *run, GPtrArray *listings)
{
    reader r = {
        all, s, run, listings, .sites = new_list(), .claims = new_list(), .reached = new_table()};
    if (!run) {
        fail_scope(&r, "this scope did not compile", STATUS_BAD_INPUT);
        return;
    }
    GPtrArray *records = records_of(run);
    EACH (json_t, record, records)
        read_record(&r, record);
    take_printed(&r, run->out.size);
    add_unreached(&r);
    const char *relayed =
        with_true_places(listings, copy_of(run->err.bytes, MIN(run->err.size, MOST_RELAYED_BYTES)));
    fprintf(stderr, "%s%s", relayed, *relayed && !g_str_has_suffix(relayed, "\n") ? "\n" : "");
    const char *subject = !r.step               ? "the program"
                          : !r.step->cell       ? "this inline value"
                          : r.step->cell->label ? format("the cell '%s'", r.step->cell->label)
                                                : "this cell";
    int status;
    const char *failure = failure_of(run, records, subject, &status);
    for (guint i = 0; i < s->steps->len && !failure; i++) {
        const step *next = s->steps->pdata[i];
        if (!next->cell && !all->steps[next->number].value.text) {
            r.step = next;
            failure = "the program jumped over this inline value";
            status = STATUS_CRASHED;
        }
    }
    if (failure) {
        const char *objection = sanitizers_objection(run->err.bytes);
        failure = with_true_places(listings, objection ? objection : failure);
        complain(r.step ? r.step->place : top_of(all->document), "%s", failure);
        fail_scope(&r, failure, status);
    }
    g_ptr_array_extend(all->claims, r.claims, NULL, NULL);
}

static int by_step(const void *a, const void *b)
{
    guint first = (*(claim *const *)a)->step, second = (*(claim *const *)b)->step;
    return (first > second) - (first < second);
}

const char *complaint_about(const claim *c)
{
    return format("the claim '%s' %s: %s", c->id, same(c->status, "fails") ? "fails" : "is unknown",
                  c->detail ? c->detail
                            : format("%s is false", c->condition ? c->condition : "it"));
}

void close_results(results *r)
{
    GHashTable *by_id = r->claims_by_id = new_table();

    g_ptr_array_sort(r->claims, by_step);
    EACH (claim, c, r->claims) {
        const claim *first = g_hash_table_lookup(by_id, c->id);
        if (first)
            refuse(c->place,
                   "the claim id '%s' is already used at %s:%d; for many cases there is sv_for_all",
                   c->id, first->place.source->path, first->place.line);
        g_hash_table_insert(by_id, (char *)c->id, c);
        g_ptr_array_add(r->steps[c->step].claims, c);
    }
    EACH (claim, c, r->claims) {

        if (!same(c->status, "holds") && !c->is_casualty)
            complain(c->place, "%s", complaint_about(c));
        if (!same(c->status, "holds"))
            r->status = MAX(r->status, STATUS_FAILS);
    }
}
