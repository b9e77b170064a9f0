/* selvage build */
#include <stdio.h>

#include "base/files.h"
#include "base/output.h"
#include "cache/store.h"
#include "cli/command.h"
#include "cli/edition.h"
#include "run/scopes.h"
#include "tangle/program.h"
#include "weave/claims.h"
#include "weave/latex.h"
#include "weave/markdown.h"

typedef struct {
    char *out, *to, *templates;
    gboolean check, draft;
    bool markdown, latex;
    GPtrArray *outputs, *renderings;
} build;

static void read_formats(build *b)
{
    char **formats =
        keep_with(g_strsplit(b->to ? b->to : "md,tex", ",", 0), (GDestroyNotify)g_strfreev);
    for (char **name = formats; *name; name++) {
        if (!same(g_strstrip(*name), "md") && !same(*name, "tex"))
            refuse(NOWHERE, "--to takes md, tex or md,tex, not '%s'", *name);
        *(same(*name, "md") ? &b->markdown : &b->latex) = true;
    }
    if (!*formats)
        refuse(NOWHERE, "--to names no format");
}

static GPtrArray *read_documents(char **paths)
{
    GPtrArray *documents = new_list();
    GHashTable *by_name = new_table();
    for (char **path = paths; *path; path++) {
        document *d = read_document(*path);
        const document *other = g_hash_table_lookup(by_name, d->name);
        if (other)
            refuse(top_of(d), "this document and %s would both write reports/%s.md",
                   other->source->path, d->name);
        if (!g_utf8_validate(d->name, -1, NULL))
            refuse(top_of(d), "this file's name is not UTF-8");
        g_hash_table_insert(by_name, (char *)d->name, d);
        g_ptr_array_add(documents, d);
    }
    return documents;
}

static void set_params(GPtrArray *documents, char **settings)
{
    GPtrArray *all = new_list();
    EACH (document, d, documents)
        g_ptr_array_extend(all, d->front.params, NULL, NULL);
    for (char **setting = settings; *setting; setting++) {
        bool is_known = false;
        EACH (document, d, documents)
            is_known |= set_param(d->front.params, *setting);
        if (!is_known)
            refuse_param(all, *setting,
                         documents->len == 1 ? ((document *)documents->pdata[0])->source->path
                                             : "this set of documents");
    }
}

static const char *templates_for(const build *b, const document *d)
{
    const mention *own = d->front.templates;
    const char *folder = b->templates ? b->templates
                         : own        ? beside(own->place.source->path, own->name)
                                      : NULL;
    if (folder && !(exists(folder) && g_file_test(folder, G_FILE_TEST_IS_DIR)))
        refuse(b->templates ? NOWHERE : own->place, "there is no folder of templates at %s",
               folder);
    return folder;
}

static void add_rendering(build *b, const drawing *d, const char *stem, const char *type)
{
    rendering *r = KEEP_NEW(rendering);
    *r = (rendering){d, type, add_output(b->outputs, format("%s.%s", stem, type), NULL, d->place)};
    g_ptr_array_add(b->renderings, r);
}

static void weave(build *b, const report *r, const char *claims)
{
    const document *d = r->document;
    const char *templates = templates_for(b, d);
    EACH (display, figure, r->figures) {
        const drawing *art = figure->drawing;
        const char *stem = format("%s/%s", r->folder, figure->file);
        add_output(b->outputs, format("%s.%s", stem, source_extension(art)), art->source,
                   art->place);
        add_rendering(b, art, stem, "svg");
        if (b->latex && !b->check)
            add_rendering(b, art, stem, "pdf");
    }
    g_ptr_array_extend(b->outputs, r->images, NULL, NULL);
    if (b->markdown)
        add_output(b->outputs, format("reports/%s.md", d->name), weave_markdown(r, templates),
                   top_of(d));
    if (b->latex)
        add_output(b->outputs, format("reports/%s.tex", d->name), weave_latex(r, templates),
                   top_of(d));
    add_output(b->outputs, format("reports/%s.claims.json", d->name), claims, top_of(d));
}

static int publish(build *b, GPtrArray *found, int status)
{
    const char *folder = b->out ? b->out : ".";
    GPtrArray *editions = new_list();
    EACH (results, one, found) {
        const report *r = new_report(one);
        const char *claims = claims_file(r);
        weave(b, r, claims);
        g_ptr_array_add(editions, new_edition(folder, r, claims));
    }
    bool is_current = !b->check || outputs_are_current(folder, b->outputs);
    if (b->check) {
        EACH (edition, e, editions) {
            is_current &= has_no_leftovers(e);
            print_changes(e, stderr);
        }
        return is_current ? status : MAX(status, STATUS_FAILS);
    }
    render(b->renderings);
    write_outputs(folder, b->outputs);
    EACH (edition, e, editions) {
        const report *r = e->report;
        remove_leftovers(e);
        printf("%s%sreports/%s.%s: %s\n", b->out ? b->out : "",
               b->out && !g_str_has_suffix(b->out, "/") ? "/" : "", r->document->name,
               b->markdown ? "md" : "tex", draft_notice(r) ? draft_notice(r) : claims_summary(r));
        print_changes(e, stdout);
    }
    return status;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Two builds of one report take turns, from before either reads its source, so the later report is
 * that of the later source. Taking names in order keeps them from waiting for each other. */
static void take_turn(const build *b, char **paths)
{
    GPtrArray *names = new_list();
    for (char **path = paths; *path; path++)
        if (exists(*path))
            g_ptr_array_add(names, (char *)stem_of(*path));
    g_ptr_array_sort(names, by_text);
    open_cache(format("%s/.selvage", b->out ? b->out : "."));
    EACH (char, name, names)
        hold_in_cache(name);
}

int build_command(const command *c, char **words)
{
    enum { USUAL_SECONDS = 600 };
    build b = {.outputs = new_list(), .renderings = new_list()};
    run_options run = {.seconds = USUAL_SECONDS};
    const GOptionEntry entries[] = {
        TEXT_OPTION("out", 0, b.out, "Write reports/ and figures/ under DIR", "DIR"),
        TEXT_OPTION("to", 0, b.to, "Write these formats (default: md,tex)", "FORMATS"),
        TEXT_OPTION("templates", 0, b.templates, "Take templates from DIR", "DIR"),
        FLAG_OPTION("check", b.check, "Write no report; exit 1 if a report is not current"),
        FLAG_OPTION("draft", b.draft, "Write the reports even if something fails"),
        {0}};
    char **paths = read_options(c, words, entries, &run, 1, G_MAXUINT);
    read_formats(&b);
    take_turn(&b, paths);
    GPtrArray *documents = read_documents(paths), *programs = new_list();
    set_params(documents, run.params);
    EACH (document, d, documents) {
        chunk_table *chunks = gather_chunks(&d, 1);
        warn_of_unused(chunks);
        templates_for(&b, d);
        g_ptr_array_add(programs, tangle(d, chunks));
    }
    GPtrArray *found = run_documents(programs, run.seconds, b.draft);
    int status = STATUS_HOLDS;
    EACH (results, r, found)
        status = MAX(status, r->status);
    if (status == STATUS_HOLDS || b.draft)
        return publish(&b, found, status);
    if (!b.check)
        fputs("selvage: no report was written; --draft writes one with its failures marked\n",
              stderr);
    return status;
}
