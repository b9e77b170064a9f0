#include "run/query.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "run/compiler.h"
#include "run/diagnostics.h"

static void add_text(GChecksum *key, const char *text)
{
    g_checksum_update(key, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* Any change to a file moves its ctime, which cannot be set back. */
static void add_identity(GChecksum *key, const char *path)
{
    struct stat file = {0};
    if (path)
        stat(path, &file);
    add_text(key, format("%lu %ld %ld.%ld", file.st_ino, file.st_size, file.st_ctim.tv_sec,
                         file.st_ctim.tv_nsec));
}

/* Code that reads nothing but selvage.h is known by its text. Any other is known by what the
 * preprocessor makes of it, so that no change to a header, or to which one is found, is missed. */
static void add_unit(GChecksum *key, unit *u)
{
    const char *own = strchr(u->text, '\n');
    add_text(key, u->text);
    if (!strstr(own, "include") && !strstr(own, "import") && !g_getenv("SELVAGE_CFLAGS"))
        return;
    GPtrArray *jobs = new_list();
    job *j = unit_job(u, "-E");
    add_words(j, "-P", NULL);
    g_ptr_array_add(jobs, j);
    run_jobs(jobs);
    add_text(key, succeeded(j) ? j->out.bytes : "");
}

static const char *cached_path(GPtrArray *units, GPtrArray *objects)
{
    GChecksum *key = keep_with(g_checksum_new(G_CHECKSUM_SHA256), (GDestroyNotify)g_checksum_free);
    GPtrArray *command = compiler_job("")->command;
    EACH (char, word, command)
        add_text(key, word);
    add_identity(key, keep(g_find_program_in_path(command->pdata[0])));
    add_identity(key, installed("lib/libselvage.a"));
    EACH (char, object, objects)
        add_identity(key, object);
    EACH (unit, u, units)
        add_unit(key, u);
    return format("%s/selvage/%s", g_get_user_cache_dir(), g_checksum_get_string(key));
}

static const char *make_program(const tangled *t, GPtrArray *units, GPtrArray *objects)
{
    compile_units(units);
    EACH (unit, u, units) {
        if (!succeeded(u->job))
            exit(STATUS_BAD_INPUT);
        g_ptr_array_add(objects, (char *)u->object);
    }
    const char *path = scratch_path("");
    GPtrArray *jobs = new_list();
    g_ptr_array_add(jobs, link_job("linking", objects, path));
    run_jobs(jobs);
    relay_diagnostics(jobs->pdata[0], t->document);
    if (!succeeded(jobs->pdata[0]))
        exit(STATUS_BAD_INPUT);
    return path;
}

const char *query_program(const tangled *t, const game *g, const char *query)
{
    GPtrArray *units = new_list(), *objects = new_list();
    g_ptr_array_add(units,
                    new_unit(t, format("%sconst sv_rulebook *const sv_query_book = &%s_book;\n",
                                       unit_text(t, true), g->identifier)));
    EACH (tangled, used, t->linked)
        g_ptr_array_add(units, new_unit(used, unit_text(used, true)));
    g_ptr_array_add(objects, (char *)installed("lib/selvage/query.o"));
    g_ptr_array_add(objects, (char *)installed(format("lib/selvage/%s.o", query)));
    const char *cached = keep(g_canonicalize_filename(cached_path(units, objects), NULL));
    if (access(cached, X_OK) == 0)
        return cached;
    const char *path = make_program(t, units, objects);
    const source *program = read_bytes(path, NOWHERE);
    /* A cache that cannot be written only costs time. */
    if (g_mkdir_with_parents(folder_of(cached), 0700) == 0)
        g_file_set_contents_full(cached, program->text, (gssize)program->size,
                                 G_FILE_SET_CONTENTS_CONSISTENT, 0700, NULL);
    return path;
}
