/* What the checkers said, and what that means for each claim. The author's C may use any result
 * that came before a claim in its scope, so a claim stands only if all of those were confirmed. */
#include "audit/audit.h"

typedef struct {
    const char *doubt; /* "rejected" or "unknown", once a check has been */
    bool has_checks, has_unchecked;
} standing;

static tally *tally_for(audit *a, const char *kind)
{
    EACH (tally, t, a->tallies)
        if (same(t->kind, kind))
            return t;
    tally *t = KEEP_NEW(tally);
    t->kind = kind;
    g_ptr_array_add(a->tallies, t);
    return t;
}

static void weigh_check(audit *a, const event *e, standing *s)
{
    const char *kind = text_in(e->record, "kind"), *status = text_in(e->record, "status"),
               *game = text_in(e->record, "subject");
    const char *subject = game ? format("%s of %s", kind, game) : kind;
    tally *t = tally_for(a, kind ? kind : "");
    t->made++;
    t->confirmed += same(status, "holds");
    t->steps += integer_in(e->record, "count");
    s->has_checks = true;
    if (text_in(e->record, "note"))
        add_note(a, game ? "range" : "trusted", e->place, "%s%s%s", game ? game : "",
                 game ? ": " : "", text_in(e->record, "note"));
    if (same(status, "holds"))
        return;
    bool is_rejected = same(status, "fails");
    add_problem(a, "check", e->place, "the check of %s %s: %s", subject,
                is_rejected ? "rejects the result" : "is unknown", text_in(e->record, "reason"));
    s->doubt = is_rejected ? "rejected" : s->doubt ? s->doubt : "unknown";
}

static const char *recheck_of(const claim *c, const standing *s)
{
    if (s->doubt)
        return s->doubt;
    return s->has_unchecked && c->condition ? "in part" : s->has_checks ? "confirmed" : "rerun";
}

static void weigh_claim(audit *a, const claim *c, const char *recheck)
{
    verdict *v = KEEP_NEW(verdict);
    *v = (verdict){c, recheck && !same(c->status, "unknown") ? recheck : "unknown"};
    g_ptr_array_add(a->verdicts, v);
    if (!same(c->status, "holds"))
        add_problem(a, "claim", c->place, "%s", complaint_about(c));
    if (c->condition &&
        !g_regex_match_simple("\\b(?!true\\b|false\\b)[A-Za-z_]", c->condition, 0, 0))
        add_note(a, "claim", c->place,
                 "the condition of '%s' is a constant, so it checks nothing about a game", c->id);
}

void weigh_checks(audit *a)
{
    const results *r = a->results;
    GHashTable *rechecks = new_pointer_table();
    const scope *present = NULL;
    standing s = {0};
    EACH (event, e, r->events) {
        if (e->scope != present)
            s = (standing){0};
        present = e->scope;
        if (e->claim) {
            g_hash_table_insert(rechecks, (claim *)e->claim, (char *)recheck_of(e->claim, &s));
        } else if (has_type(e->record, "check")) {
            weigh_check(a, e, &s);
        } else if (has_type(e->record, "unchecked")) {
            s.has_unchecked = true;
            add_note(a, "trusted", e->place, "%s have no checker, so their engine is trusted",
                     text_in(e->record, "kind"));
        }
    }
    EACH (step, next, r->document->steps) {
        const step_result *result = &r->steps[next->number];
        if (result->failure)
            add_problem(a, result->is_undefined ? "sanitizer" : "program", next->place, "%s",
                        result->failure);
    }
    EACH (claim, c, r->claims)
        weigh_claim(a, c, g_hash_table_lookup(rechecks, c));
}
