#include "run/compiler.h"

#include "base/files.h"
#include "base/output.h"
#include "run/diagnostics.h"

enum { COMPILER_SECONDS = 600 };

const char *scratch_path(const char *suffix)
{
    static int count;
    return format("%s/%d%s", scratch_folder(), ++count, suffix);
}

unit *new_unit(const tangled *owner, const char *text)
{
    unit *u = KEEP_NEW(unit);
    *u = (unit){owner, text};
    return u;
}

static void add_user_flags(job *j)
{
    const char *flags = g_getenv("SELVAGE_CFLAGS");
    char **words = NULL;
    if (!flags || !flags[strspn(flags, " ")])
        return;
    if (!g_shell_parse_argv(flags, NULL, &words, NULL))
        refuse(NOWHERE, "SELVAGE_CFLAGS has an unmatched quote");
    for (char **word = keep_with(words, (GDestroyNotify)g_strfreev); *word; word++)
        add_words(j, *word, NULL);
}

static job *bare_compiler(const char *title)
{
    const char *compiler = g_getenv("SELVAGE_CC");
    job *j = new_job(title, compiler && *compiler ? compiler : "gcc", NULL);
    j->seconds = COMPILER_SECONDS;
    j->prints_freely = true;
    return j;
}

job *compiler_job(const char *title)
{
    job *j = bare_compiler(title);
    /* Without contraction, a double is the same on a processor that has fused multiplication. */
    add_words(j, "-std=gnu11", "-O2", "-pipe", "-ffp-contract=off", "-I", installed("include"),
              NULL);
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        add_words(j, "-mavx2", "-mpopcnt", "-mbmi", "-mbmi2", NULL);
#endif
    add_words(j, "-fdiagnostics-plain-output", "-fno-show-column", "-fmax-errors=10", "-Wall",
              "-Wno-unused", "-Wno-override-init-side-effects", "-Wno-missing-braces", NULL);
    /* Each of these is valid C, or was once, and gives a wrong or unrepeatable number. */
    add_words(j, "-Werror=implicit", "-Werror=int-conversion", "-Werror=incompatible-pointer-types",
              "-Werror=return-type", "-Winit-self", "-Werror=uninitialized",
              "-Werror=array-compare", "-Werror=address", "-Werror=designated-init",
              "-Werror=format", "-Wno-format-truncation", "-Wno-format-zero-length",
              "-Werror=overflow", "-Werror=div-by-zero", "-Werror=date-time", NULL);
    add_user_flags(j);
    return j;
}

/* The folder that holds a document's file= chunks, or NULL if it has none. */
static const char *files_of(const tangled *t)
{
    static GHashTable *written;
    const char *folder = NULL;
    written = written ? written : new_pointer_table();
    if (g_hash_table_lookup_extended(written, t, NULL, (void **)&folder))
        return folder;
    GPtrArray *files = new_list();
    expand_files(files, t->chunks, true);
    if (files->len)
        write_outputs(folder = scratch_path(""), files);
    g_hash_table_insert(written, (tangled *)t, (char *)folder);
    return folder;
}

/* Chunks come before the document's folder, where an older copy may have been tangled. */
static void add_folders(job *j, const tangled *t)
{
    if (files_of(t))
        add_words(j, "-iquote", files_of(t), NULL);
    add_words(j, "-iquote", folder_of(t->document->source->path), NULL);
}

job *unit_job(unit *u, const char *stage)
{
    job *j = compiler_job(format("compiling %s", u->owner->document->source->path));
    add_folders(j, u->owner);
    EACH (tangled, used, u->owner->linked)
        add_folders(j, used);
    const char *path = scratch_path(".selvage.c");
    if (!g_file_set_contents_full(path, u->text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        give_up(NOWHERE, "cannot write in %s", scratch_folder());
    add_words(j, stage, path, NULL);
    if (same(stage, "-c"))
        add_words(j, "-o", u->object = scratch_path(".o"), NULL);
    return j;
}

void compile_units(GPtrArray *units)
{
    GPtrArray *jobs = new_list();
    EACH (unit, u, units)
        g_ptr_array_add(jobs, u->job = unit_job(u, "-c"));
    run_jobs(jobs);
    EACH (unit, u, units)
        relay_diagnostics(u->job, u->owner->document);
}

job *link_job(const char *title, GPtrArray *objects, const char *program)
{
    job *j = bare_compiler(title);
    g_ptr_array_extend(j->command, objects, NULL, NULL);
    add_words(j, "-o", program, installed("lib/libselvage.a"), NULL);
    add_user_flags(j);
    add_words(j, "-Wl,--as-needed", "-lcddgmp", "-lflint", "-lmpfr", "-lgmp", "-lm", "-pthread",
              NULL);
    return j;
}
