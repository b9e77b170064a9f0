#include "run/scopes.h"

#include <stdlib.h>

#include "base/files.h"
#include "cache/purity.h"
#include "run/launcher.h"
#include "run/linker.h"
#include "run/params.h"

typedef struct {
    const tangled *owner;
    const scope *scope;
    results *results;
    GPtrArray *units;
    executable *executable; /* NULL if it did not compile */
    job *run;
    const char *impurity; /* why it always runs, or NULL */
    const char *why;      /* it must run this time */
    bool is_cached, has_run, is_launched;
} program;

/* A document with definitions and nothing to run is still compiled: it may be a game. */
static void plan(const tangled *t, results *r, GPtrArray *units, GPtrArray *programs)
{
    GPtrArray *shared = new_list(), *scopes = t->document->scopes;
    check_params(t->document);
    EACH (tangled, used, t->linked)
        g_ptr_array_add(shared, new_unit(used, NULL, unit_text(used, true)));
    EACH (scope, s, scopes) {
        program *p = KEEP_NEW(program);
        *p = (program){t, s, r, new_list()};
        g_ptr_array_add(p->units, new_unit(t, s->name, program_text(t, s, true, false)));
        g_ptr_array_add(units, p->units->pdata[0]);
        g_ptr_array_extend(p->units, shared, NULL, NULL);
        g_ptr_array_add(programs, p);
    }
    if (!scopes->len && has_chunk(t->chunks, "definitions"))
        g_ptr_array_add(units, new_unit(t, NULL, unit_text(t, true)));
    g_ptr_array_extend(units, shared, NULL, NULL);
}

static void prepare(program *p, double seconds)
{
    GPtrArray *objects = new_list();
    EACH (unit, u, p->units) {
        if (!u->is_compiled)
            return;
        g_ptr_array_add(objects, &u->object);
        p->impurity = p->impurity ? p->impurity : u->unsteady;
    }
    const char *import = impure_import(objects);
    if (import)
        p->impurity = format("it uses '%s'", import);
    static const char *const shared_engines[] = {"sv_sweep_domain", "sv_simulate_from",
                                                 "sv_fit_features", NULL};
    p->is_launched = has_launcher() && imports_any(objects, shared_engines);
    if (p->is_launched && p->impurity)
        refuse(((step *)p->scope->steps->pdata[0])->place,
               "this scope cannot be launched: %s, so its ranks could differ", p->impurity);
    p->executable = plan_executable(p->units, new_list());
    p->run = new_job(((unit *)p->units->pdata[0])->title, "", NULL);
    p->run->folder = folder_of(p->owner->document->source->path);
    p->run->seconds = seconds;
    p->run->variables = param_variables(p->owner->document);
    g_ptr_array_add(p->run->variables, format("SELVAGE_AUDIT=%d", audit_budget()));
    if (audit_budget())
        g_ptr_array_add(p->run->variables, "ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0:"
                                           "quarantine_size_mb=16:allocator_may_return_null=1");
}

static const char *key_of_run(const program *p)
{
    return p->executable->id && !p->impurity ? key_for("run", p->executable->id, NULL) : NULL;
}

static void look_up(program *p)
{
    p->is_cached = fetch_job(recall(key_of_run(p), p->run, &p->why), p->run);
}

static void keep_run(program *p)
{
    inputs *in = observed_inputs(p->run);
    p->has_run = true;
    if (in->unsteady && !p->impurity && !audit_budget())
        explain("%s is not kept: %s", p->run->title, in->unsteady);
    if (p->run->ending == JOB_EXITED && p->run->code <= STATUS_FAILS)
        store_job(remember(key_of_run(p), in), p->run);
}

/* Returns whether any had to run. */
static bool run_what_is_due(GPtrArray *programs, bool goes_on)
{
    GPtrArray *due = new_list(), *executables = new_list(), *jobs = new_list();
    EACH (program, p, programs) {
        if (!p->executable || p->has_run)
            continue;
        look_up(p);
        if (!p->is_cached) {
            g_ptr_array_add(due, p);
            g_ptr_array_add(executables, p->executable);
        }
    }
    make_executables(executables);
    EACH (program, p, due) {
        if (!p->executable->path && !goes_on)
            exit(STATUS_BAD_INPUT);
        if (!(p->run->command->pdata[0] = (char *)p->executable->path)) {
            p->executable = NULL;
            continue;
        }
        explain("running %s: %s", p->run->title,
                p->impurity ? format("%s, so it runs every time", p->impurity)
                : p->why    ? p->why
                            : "it has no results in the cache");
        if (!p->is_launched)
            g_ptr_array_add(jobs, p->run);
    }
    run_observed(jobs);
    EACH (program, p, due)
        if (p->executable && !p->is_launched)
            keep_run(p);
    /* Each takes all the ranks. */
    EACH (program, p, due)
        if (p->executable && p->is_launched) {
            launch(p->run, p->owner->document->name, ((step *)p->scope->steps->pdata[0])->place);
            keep_run(p);
        }
    return due->len;
}

static void add_results(const program *p)
{
    GPtrArray *listings = new_list();
    EACH (unit, u, p->units) {
        g_ptr_array_extend(listings, u->listings, NULL, NULL);
        if (u->path && !g_ptr_array_find(p->results->objects, u->path, NULL))
            g_ptr_array_add(p->results->objects, (char *)u->path);
    }
    g_ptr_array_extend(p->results->listings, listings, NULL, NULL);
    if (p->is_cached)
        explain("%s is unchanged", p->run->title);
    add_scope_results(p->results, p->scope, p->executable ? p->run : NULL, listings);
}

GPtrArray *run_documents(GPtrArray *documents, double seconds, bool goes_on)
{
    GPtrArray *all = new_list(), *units = new_list(), *programs = new_list();
    EACH (tangled, t, documents) {
        g_ptr_array_add(all, new_results(t->document));
        plan(t, all->pdata[all->len - 1], units, programs);
    }
    compile_units(units);
    EACH (unit, u, units) {
        if (!u->is_compiled && !goes_on)
            exit(STATUS_BAD_INPUT);
        EACH (results, r, all)
            if (!u->is_compiled && r->document->sources == u->owner->document->sources)
                r->status = STATUS_BAD_INPUT;
    }
    EACH (program, p, programs)
        prepare(p, seconds);
    /* A scope that ran may have written what a cached one reads. */
    while (run_what_is_due(programs, goes_on))
        continue;
    EACH (program, p, programs)
        add_results(p);
    EACH (results, r, all)
        close_results(r);
    return all;
}
