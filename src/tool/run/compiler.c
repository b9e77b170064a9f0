#include "run/compiler.h"

#include "base/files.h"
#include "base/output.h"
#include "cache/purity.h"
#include "cache/toolchain.h"
#include "run/diagnostics.h"
#include "run/scratch.h"

enum { COMPILER_SECONDS = 600 };

/* The file= chunks of a document, as outputs and as listings. */
typedef struct {
    GPtrArray *outputs, *listings;
    const char *folders[2]; /* where they have been written, without their marks and with */
} chunk_files;

static chunk_files *files_of(const tangled *t)
{
    static GHashTable *known;
    known = known ? known : new_pointer_table();
    chunk_files *files = g_hash_table_lookup(known, t);
    if (!files) {
        g_hash_table_insert(known, (tangled *)t, files = KEEP_NEW(chunk_files));
        *files = (chunk_files){new_list(), new_list()};
        expand_files(files->outputs, t->chunks, true);
        EACH (output, o, files->outputs) {
            listing *l = new_listing(t->document, format("file %s", o->path), o->bytes);
            l->text = g_str_has_prefix(o->bytes, "#line") ? l->text : o->bytes;
            g_ptr_array_add(files->listings, l);
        }
    }
    return files;
}

static const char *text_for(const unit *u, const listing *l)
{
    return u->keeps_marks ? l->marked : l->text;
}

/* The documents whose files a unit may include. */
static GPtrArray *neighbours(const unit *u)
{
    GPtrArray *all = new_list();
    g_ptr_array_add(all, (tangled *)u->owner);
    g_ptr_array_extend(all, u->owner->linked, NULL, NULL);
    return all;
}

unit *new_unit(const tangled *owner, const char *scope_name, const char *text)
{
    const document *d = owner->document;
    unit *u = KEEP_NEW(unit);
    *u = (unit){owner, d->source->name, new_list()};
    if (scope_name)
        u->title = d->scopes->len > 1 ? format("%s, scope %s", d->source->path, scope_name)
                                      : d->source->path;
    g_ptr_array_add(u->listings, new_listing(d, scope_name ? scope_name : "", text));
    GPtrArray *documents = neighbours(u);
    const char *own = strchr(text, '\n');
    if (strstr(own, "include") || strstr(own, "import") || g_getenv("SELVAGE_CFLAGS"))
        EACH (tangled, t, documents)
            g_ptr_array_extend(u->listings, files_of(t)->listings, NULL, NULL);
    EACH (listing, l, u->listings)
        u->keeps_marks |= l->has_own_marks || placed_word(l->text);
    return u;
}

static int budget;

void instrument_programs(int steps)
{
    budget = steps;
}

int audit_budget(void)
{
    return budget;
}

/* Optimising would merge lines before they are counted. */
static void add_instruments(job *j)
{
    add_words(j, "-O0", "-g1", "-DSV_AUDITED", "--coverage", "-u__gcov_dump", "-u__gcov_reset",
              "-fsanitize=address,undefined,bounds-strict,float-cast-overflow",
              "-fno-sanitize-recover=all", NULL);
}

void add_user_flags(job *j)
{
    if (budget)
        add_instruments(j);
    const char *flags = g_getenv("SELVAGE_CFLAGS");
    char **words = NULL;
    if (!flags || !flags[strspn(flags, " ")])
        return;
    if (!g_shell_parse_argv(flags, NULL, &words, NULL))
        refuse(NOWHERE, "SELVAGE_CFLAGS has an unmatched quote");
    for (char **word = keep(words); *word; word++)
        add_words(j, *word, NULL);
}

job *bare_compiler(const char *title)
{
    const char *compiler = g_getenv("SELVAGE_CC");
    job *j = new_job(title, compiler && *compiler ? compiler : "gcc", NULL);
    j->seconds = COMPILER_SECONDS;
    j->prints_freely = true;
    return j;
}

static job *compiler_job(const char *title)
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

typedef struct {
    unit *unit;
    const char *key, *stem; /* the latter of its files in the scratch folder */
    job *job;
    captured placed;  /* a word by which its headers can tell where they are used, or nothing */
    GPtrArray *twins; /* all the units with that key */
} compilation;

static const char *folder_for(const tangled *t)
{
    return keep(g_canonicalize_filename(folder_of(t->document->source->path), NULL));
}

static const char *key_for_unit(const unit *u, const char *toolchain)
{
    GPtrArray *texts = new_list(), *documents = neighbours(u);
    g_ptr_array_add(texts, (char *)toolchain);
    if (budget) /* documents must not share counts */
        g_ptr_array_add(texts, format("%p", (void *)u->owner));
    EACH (tangled, t, documents)
        g_ptr_array_add(texts, (char *)folder_for(t));
    EACH (listing, l, u->listings) {
        g_ptr_array_add(texts, (char *)l->name);
        g_ptr_array_add(texts, (char *)text_for(u, l));
    }
    return key_of(texts);
}

/* Chunks come before the document's folder, where an older copy may have been tangled. */
static void add_folders(job *j, const unit *u, const tangled *t)
{
    chunk_files *files = files_of(t);
    const char **folder = &files->folders[u->keeps_marks];
    if (files->outputs->len && !*folder) {
        GPtrArray *outputs = new_list();
        for (guint i = 0; i < files->outputs->len; i++) {
            const output *o = files->outputs->pdata[i];
            add_output(outputs, o->path, text_for(u, files->listings->pdata[i]), o->origin);
        }
        write_outputs(*folder = scratch_path(""), outputs);
    }
    if (*folder)
        add_words(j, "-iquote", *folder, NULL);
    add_words(j, "-iquote", folder_for(t), NULL);
}

static job *start_compilation(compilation *c)
{
    const unit *u = c->unit;
    GPtrArray *documents = neighbours(u);
    c->job = compiler_job(format("compiling %s", u->title));
    EACH (tangled, t, documents)
        add_folders(c->job, u, t);
    c->stem = scratch_path("");
    const char *path = format("%s.selvage.c", c->stem);
    write_scratch(path, text_part(text_for(u, u->listings->pdata[0])), 0600);
    add_words(c->job, "-c", path, "-o", format("%s.o", c->stem), NULL);
    ask_for_headers(c->job, format("%s.d", c->stem));
    return c->job;
}

/* Assembly can bring in a file that the compiler does not list. */
static void end_compilation(compilation *c)
{
    unit *u = c->unit;
    GString *text = new_string();
    EACH (listing, l, u->listings)
        g_string_append(text, l->text);
    inputs *in = headers_of(c->job, format("%s.d", c->stem), text);
    if (!(u->is_compiled = succeeded(c->job)))
        return;
    u->object = read_scratch(format("%s.o", c->stem));
    c->placed = text_part(placed_word(text->str));
    if (impure_word(text->str))
        in->unsteady = format("it has '%s'", impure_word(text->str));
    u->unsteady = in->unsteady;
    u->id = remember(c->key, in);
    store(u->id, (captured[]){u->object, c->job->err, c->placed}, 3);
}

static bool is_cached(compilation *c)
{
    const char *why;
    captured parts[3];
    c->unit->id = recall(c->key, NULL, &why);
    if (!fetch(c->unit->id, parts, G_N_ELEMENTS(parts))) {
        explain("compiling %s: %s", c->unit->title, why ? why : "its code or the compiler is new");
        c->unit->id = NULL;
        return false;
    }
    c->unit->is_compiled = true;
    c->unit->object = parts[0];
    c->job = KEEP_NEW(job);
    c->job->err = parts[1];
    c->placed = parts[2];
    return true;
}

static void conclude(const compilation *c, unit *u, GPtrArray *again)
{
    if (c->placed.size && !u->keeps_marks) {
        u->keeps_marks = true;
        g_ptr_array_add(again, u);
        return;
    }
    *u = (unit){u->owner,
                u->title,
                u->listings,
                u->keeps_marks,
                c->unit->is_compiled,
                c->unit->object,
                c->unit->id,
                c->unit->unsteady,
                c->stem ? format("%s.o", c->stem) : NULL};
    job said = *c->job;
    said.err = text_part(with_true_places(u->listings, said.err.bytes));
    relay_diagnostics(&said, u->owner->document);
}

void compile_units(GPtrArray *units)
{
    GPtrArray *all = new_list(), *jobs = new_list(), *again = new_list();
    GHashTable *by_key = new_table();
    const char *toolchain = units->len ? toolchain_key(compiler_job("")) : NULL;
    EACH (unit, u, units) {
        const char *key = key_for_unit(u, toolchain);
        compilation *c = g_hash_table_lookup(by_key, key);
        if (!c) {
            g_hash_table_insert(by_key, (char *)key, c = KEEP_NEW(compilation));
            *c = (compilation){u, key, .twins = new_list()};
            g_ptr_array_add(all, c);
            if (!is_cached(c))
                g_ptr_array_add(jobs, start_compilation(c));
        }
        g_ptr_array_add(c->twins, u);
    }
    run_observed(jobs);
    EACH (compilation, c, all) {
        if (c->stem)
            end_compilation(c);
        EACH (unit, u, c->twins)
            conclude(c, u, again);
    }
    if (again->len)
        compile_units(again);
}
