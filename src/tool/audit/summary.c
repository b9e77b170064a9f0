/* An audit, in each of its three forms. */
#include <stdlib.h>

#include "audit/audit.h"
#include "weave/claims.h"
#include "weave/markdown/text.h"

static const char *conclusion(const audit *a)
{
    guint problems = count_problems(a), notes = a->findings->len - problems;
    const char *noted = notes ? format(", with %u note%s", notes, notes > 1 ? "s" : "") : "";
    return problems ? format("The audit fails: %u problem%s%s.", problems, problems > 1 ? "s" : "",
                             noted)
                    : format("The audit passes%s.", noted);
}

const char *audit_text(const audit *a)
{
    GString *out = new_string();
    EACH (verdict, v, a->verdicts) {
        const claim *c = v->claim;
        g_string_append_printf(out, "%-7s  %-9s  %-14s  %s: %s\n", c->status, v->recheck,
                               c->evidence, on_one_line(c->id), on_one_line(c->statement));
        if (c->range)
            g_string_append_printf(out, "%36s%s\n", "", on_one_line(c->range));
    }
    EACH (tally, t, a->tallies)
        g_string_append_printf(out, "checks of %s: %lld of %lld confirmed, in %lld steps\n",
                               t->kind, t->confirmed, t->made, t->steps);
    for (int problems = 0; problems < 2; problems++)
        EACH (finding, f, a->findings)
            if (f->is_problem == problems)
                g_string_append_printf(out, "%s:%d: %s: %s\n", f->place.source->path, f->place.line,
                                       problems ? "problem" : "note", on_one_line(f->text));
    return format("%s%s: %s\n", out->str, a->results->document->source->path, conclusion(a));
}

const char *audit_json(const audit *a)
{
    json_t *claims = json_array(), *checks = json_array(),
           *findings[] = {json_array(), json_array()};
    EACH (verdict, v, a->verdicts) {
        json_t *object = claim_object(v->claim);
        json_object_set_new(object, "recheck", json_string(v->recheck));
        json_array_append_new(claims, object);
    }
    EACH (tally, t, a->tallies)
        json_array_append_new(checks, json_pack("{ss sI sI sI}", "kind", t->kind, "made", t->made,
                                                "confirmed", t->confirmed, "steps", t->steps));
    EACH (finding, f, a->findings)
        json_array_append_new(findings[f->is_problem],
                              json_pack("{ss ss si ss}", "topic", f->topic, "file",
                                        f->place.source->name, "line", f->place.line, "text",
                                        f->text));
    json_t *all = json_pack("{ss sb so so so so}", "document", a->results->document->source->name,
                            "passes", !count_problems(a), "claims", claims, "checks", checks,
                            "problems", findings[true], "notes", findings[false]);
    char *text = json_dumps(all, JSON_COMPACT);
    json_decref(all);
    return format("%s\n", (char *)keep(text));
}

static void write_findings(GString *out, const audit *a, bool problems)
{
    const char *heading = problems ? "\n## Problems\n\n" : "\n## Notes\n\n";
    EACH (finding, f, a->findings)
        if (f->is_problem == problems) {
            md_code(g_string_append(g_string_append(out, heading), "- "),
                    format("%s:%d", f->place.source->name, f->place.line), false);
            md_text(g_string_append_c(out, ' '), on_one_line(f->text));
            g_string_append_c(out, '\n');
            heading = "";
        }
}

static void write_claims(GString *out, const audit *a)
{
    g_string_append(out, "\n## Claims\n\n| Claim | Statement | Status | Evidence | Range and "
                         "grounds | Recheck | Source |\n|:--|:--|:--|:--|:--|:--|:--|\n");
    EACH (verdict, v, a->verdicts) {
        const claim *c = v->claim;
        const char *cells[] = {c->statement, c->status,
                               c->evidence,  claim_grounds(c),
                               v->recheck,   format("%s:%d", c->place.source->name, c->place.line)};
        md_code(g_string_append(out, "| "), c->id, true);
        for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
            md_text(g_string_append(out, " | "), cells[i]);
            if (i == 3 && c->condition)
                md_code(g_string_append(out, *cells[i] ? ": " : ""), c->condition, true);
        }
        g_string_append(out, " |\n");
    }
    g_string_append(
        out,
        "\nA claim is *confirmed* if independent checkers confirmed every result that an engine "
        "gave before it in its scope, and *in part* if its condition could also use a result that "
        "has no checker. It is *rerun* if only the author's own C stands behind it. Nothing here "
        "vouches for the rules, or for a statement's meaning what its condition tests.\n");
}

const char *audit_markdown(const audit *a)
{
    GString *out = g_string_append(new_string(), "# Audit of ");
    md_code(out, a->results->document->source->name, false);
    g_string_append_printf(out, "\n\n%s\n", conclusion(a));
    write_findings(out, a, true);
    if (a->verdicts->len)
        write_claims(out, a);
    if (a->tallies->len)
        g_string_append(out,
                        "\n## Checks\n\n| Of | Made | Confirmed | Steps |\n|:--|--:|--:|--:|\n");
    EACH (tally, t, a->tallies) {
        md_text(g_string_append(out, "| "), t->kind);
        g_string_append_printf(out, " | %lld | %lld | %lld |\n", t->made, t->confirmed, t->steps);
    }
    write_findings(out, a, false);
    return out->str;
}
