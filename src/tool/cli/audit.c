/* selvage audit */
#include "audit/audit.h"

#include <stdio.h>

#include "base/files.h"
#include "cli/command.h"
#include "cli/documents.h"
#include "run/compiler.h"
#include "run/scopes.h"
#include "weave/claims.h"

enum { USUAL_SECONDS = 3600, USUAL_BUDGET = 20000000 };

typedef struct {
    char *out, *templates, *against, *budget;
    gboolean json;
    run_options run;
    json_t *earlier;
} request;

static json_t *parsed(const char *text)
{
    return keep(json_loads(text, 0, NULL));
}

static json_t *earlier_claims(const char *path)
{
    const source *s = read_source(path, path, NOWHERE);
    json_t *file = parsed(s->text);
    if (!json_is_array(json_object_get(file, "claims")))
        refuse((place){s, 1}, "this is not a claims file, such as reports/NAME.claims.json");
    return file;
}

/* A report need not have been built in both formats. */
static void compare_with_committed(audit *a, const request *q, const report *r,
                                   const json_t *claims)
{
    const document *d = r->document;
    const char *stem = format("%s/reports/%s", q->out, d->name),
               *path = format("%s.claims.json", stem);
    report_files files = no_files();
    files.markdown = exists(format("%s.md", stem));
    files.latex = exists(format("%s.tex", stem));
    files.only_sources = true;
    files.templates = q->templates;
    if (!files.markdown && !files.latex && !exists(path)) {
        add_note(a, "report", top_of(d), "there is no report yet to compare");
        return;
    }
    const json_t *params =
        exists(path) ? json_object_get(parsed(read_bytes(path, NOWHERE)->text), "params") : NULL;
    if (*q->run.params && params && !json_equal(params, json_object_get(claims, "params"))) {
        add_note(a, "report", top_of(d), "the report has other parameters, so it was not compared");
        return;
    }
    files.markdown |= !files.latex;
    add_report(&files, r);
    EACH (output, o, files.outputs) {
        const char *difference = difference_in(q->out, o);
        if (difference)
            add_problem(a, "report", o->origin, "%s %s", o->path, difference);
    }
}

static audit *examine(const request *q, const results *found)
{
    audit *a = new_audit(found);
    const report *r = new_report(found);
    const json_t *claims = parsed(claims_file(r));
    weigh_checks(a);
    if (found->status <= STATUS_FAILS) {
        compare_with_committed(a, q, r, claims);
        find_unreached_rules(a);
    }
    read_prose(a);
    if (q->earlier)
        compare_claims_files(a, keep(g_filename_display_basename(q->against)), q->earlier, claims);
    return a;
}

int audit_command(const command *c, char **words)
{
    request q = {.run = {.seconds = USUAL_SECONDS}};
    const GOptionEntry entries[] = {
        TEXT_OPTION("out", 0, q.out, "Find and write reports/ under DIR", "DIR"),
        TEXT_OPTION("templates", 0, q.templates, "The report was built with templates from DIR",
                    "DIR"),
        TEXT_OPTION("against", 0, q.against, "Compare with an earlier claims file", "FILE"),
        TEXT_OPTION("budget", 0, q.budget, "Let a check take N steps (default: 20000000)", "N"),
        FLAG_OPTION("json", q.json, "Print one JSON object for each document"),
        {0}};
    char **paths = read_options(c, words, entries, &q.run, 1, G_MAXUINT);
    if (q.against && paths[1])
        refuse(NOWHERE, "--against takes the claims of one document, so only one can be audited");
    q.earlier = q.against ? earlier_claims(q.against) : NULL;
    q.out = q.out ? q.out : ".";
    instrument_programs(q.budget ? count_in("--budget", q.budget, 1) : USUAL_BUDGET);
    GPtrArray *programs =
        tangle_documents(paths, q.run.params, &(report_files){.templates = q.templates});
    GPtrArray *found = run_documents(programs, q.run.seconds, false), *outputs = new_list();
    int status = STATUS_HOLDS;
    EACH (results, r, found) {
        const audit *a = examine(&q, r);
        add_output(outputs, format("reports/%s.audit.md", r->document->name), audit_markdown(a),
                   top_of(r->document));
        fputs(q.json ? audit_json(a) : audit_text(a), stdout);
        status = MAX(status, MAX(r->is_undefined ? STATUS_FAILS : r->status,
                                 count_problems(a) ? STATUS_FAILS : STATUS_HOLDS));
    }
    write_outputs(q.out, outputs);
    return status;
}
