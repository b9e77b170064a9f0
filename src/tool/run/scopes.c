#include "run/scopes.h"

#include <stdlib.h>

#include "base/files.h"
#include "run/compiler.h"
#include "run/diagnostics.h"

typedef struct {
    const tangled *owner;
    const scope *scope;
    results *results;
    GPtrArray *units;
    const char *path;
    job *link, *run; /* NULL if it did not get so far */
} program;

static const char *title_of(const program *p)
{
    const document *d = p->owner->document;
    return d->scopes->len > 1 ? format("%s, scope %s", d->source->path, p->scope->name)
                              : d->source->path;
}

/* A document with definitions and nothing to run is still compiled: it may be a game. */
static void plan(const tangled *t, results *r, GPtrArray *units, GPtrArray *programs)
{
    GPtrArray *shared = new_list(), *scopes = t->document->scopes;
    EACH (tangled, used, t->linked)
        g_ptr_array_add(shared, new_unit(used, unit_text(used, true)));
    EACH (scope, s, scopes) {
        program *p = KEEP_NEW(program);
        *p = (program){t, s, r, new_list(), scratch_path("")};
        g_ptr_array_add(p->units, new_unit(t, program_text(t, s, true)));
        g_ptr_array_add(units, p->units->pdata[0]);
        g_ptr_array_extend(p->units, shared, NULL, NULL);
        g_ptr_array_add(programs, p);
    }
    if (!scopes->len && has_chunk(t->chunks, "definitions"))
        g_ptr_array_add(units, new_unit(t, unit_text(t, true)));
    g_ptr_array_extend(units, shared, NULL, NULL);
}

/* Returns whether all were linked. */
static bool link_all(GPtrArray *programs)
{
    GPtrArray *jobs = new_list();
    EACH (program, p, programs) {
        GPtrArray *objects = new_list();
        EACH (unit, u, p->units)
            if (succeeded(u->job))
                g_ptr_array_add(objects, (char *)u->object);
        if (objects->len == p->units->len)
            g_ptr_array_add(jobs, p->link = link_job(title_of(p), objects, p->path));
    }
    run_jobs(jobs);
    bool all = true;
    EACH (program, p, programs) {
        if (p->link)
            relay_diagnostics(p->link, p->owner->document);
        all &= p->link && succeeded(p->link);
    }
    return all;
}

static void run_all(GPtrArray *programs, double seconds)
{
    GPtrArray *jobs = new_list();
    EACH (program, p, programs)
        if (p->link && succeeded(p->link)) {
            p->run = new_job(title_of(p), p->path, NULL);
            p->run->folder = folder_of(p->owner->document->source->path);
            p->run->seconds = seconds;
            g_ptr_array_add(jobs, p->run);
        }
    run_jobs(jobs);
}

GPtrArray *run_documents(GPtrArray *documents, double seconds, bool goes_on)
{
    GPtrArray *all = new_list(), *units = new_list(), *programs = new_list();
    EACH (tangled, t, documents) {
        g_ptr_array_add(all, new_results(t->document));
        plan(t, all->pdata[all->len - 1], units, programs);
    }
    compile_units(units);
    bool compiled = true;
    EACH (unit, u, units) {
        compiled &= succeeded(u->job);
        EACH (results, r, all)
            if (!succeeded(u->job) && r->document->sources == u->owner->document->sources)
                r->status = STATUS_BAD_INPUT;
    }
    if (!(link_all(programs) && compiled) && !goes_on)
        exit(STATUS_BAD_INPUT);
    run_all(programs, seconds);
    EACH (program, p, programs)
        add_scope_results(p->results, p->scope, p->run);
    EACH (results, r, all)
        close_results(r);
    return all;
}
