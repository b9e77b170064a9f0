#include "run/linker.h"

#include "base/files.h"
#include "cache/purity.h"
#include "cache/toolchain.h"
#include "run/diagnostics.h"
#include "run/scratch.h"

/* Libraries follow the objects that use them. The library's own debugging information would be most
 * of a program, and is kept only for an audit, or for users who have flags of their own. */
static void add_libraries(job *j)
{
    add_words(j, installed("lib/libselvage.a"),
              g_getenv("SELVAGE_CFLAGS") || audit_budget() ? NULL : "-s", NULL);
    add_user_flags(j);
    for (const char *const *call = observed_calls; *call; call++)
        add_words(j, format("-Wl,--wrap=%s", *call), NULL);
    add_words(j, "-Wl,--as-needed", "-lcddgmp", "-lflint", "-lmpfr", "-lgmp", "-lm", "-pthread",
              NULL);
}

executable *plan_executable(GPtrArray *units, GPtrArray *objects)
{
    static const char *toolchain;
    if (!toolchain) {
        job *j = bare_compiler("");
        add_libraries(j);
        toolchain = toolchain_key(j);
    }
    executable *e = KEEP_NEW(executable);
    *e = (executable){units, objects};
    GPtrArray *texts = new_list();
    g_ptr_array_add(texts, (char *)toolchain);
    g_ptr_array_extend(texts, objects, NULL, NULL);
    EACH (unit, u, units) {
        if (!u->id)
            return e;
        g_ptr_array_add(texts, (char *)u->id);
    }
    e->key = key_of(texts);
    e->id = recall(e->key, NULL, &e->why);
    return e;
}

static job *link_job(executable *e)
{
    job *j = bare_compiler(format("linking %s", ((unit *)e->units->pdata[0])->title));
    explain("%s: %s", j->title, e->why ? e->why : "its objects are new");
    g_ptr_array_extend(j->command, e->objects, NULL, NULL);
    EACH (unit, u, e->units) {
        const char *path = scratch_path(".o");
        write_scratch(path, u->object, 0600);
        add_words(j, path, NULL);
    }
    add_words(j, "-o", e->path, NULL);
    add_libraries(j);
    ask_for_libraries(j, format("%s.d", e->path));
    j->context = e;
    return j;
}

void make_executables(GPtrArray *executables)
{
    GPtrArray *jobs = new_list();
    EACH (executable, e, executables) {
        captured program;
        e->path = scratch_path("");
        if (fetch(e->id, &program, 1))
            write_scratch(e->path, program, 0700);
        else
            g_ptr_array_add(jobs, link_job(e));
    }
    run_observed(jobs);
    EACH (job, j, jobs) {
        executable *e = (executable *)j->context;
        relay_diagnostics(j, ((unit *)e->units->pdata[0])->owner->document);
        e->id = succeeded(j) ? remember(e->key, libraries_of(j, format("%s.d", e->path))) : NULL;
        if (e->id)
            store(e->id, (captured[]){read_scratch(e->path)}, 1);
        e->path = succeeded(j) ? e->path : NULL;
    }
}
