/* selvage build */
#include <stdio.h>

#include "base/files.h"
#include "base/output.h"
#include "cache/store.h"
#include "cli/command.h"
#include "cli/documents.h"
#include "cli/edition.h"
#include "run/launcher.h"
#include "run/scopes.h"
#include "weave/claims.h"

typedef struct {
    char *out, **to, *launcher;
    const char *first_format;
    gboolean check, draft, index;
    report_files files;
} build;

static const char *const formats[] = {"md", "tex", "html", "pdf", NULL};

static void read_formats(build *b)
{
    bool *wanted[] = {&b->files.markdown, &b->files.latex, &b->files.html, &b->files.pdf};
    char **names = keep(g_strsplit(b->to ? keep(g_strjoinv(",", b->to)) : "md,tex", ",", 0));
    for (char **name = names; *name; name++) {
        size_t i = 0;
        while (formats[i] && !same(formats[i], g_strstrip(*name)))
            i++;
        if (!formats[i])
            refuse(NOWHERE, "--to takes some of md,tex,html,pdf, not '%s'%s", *name,
                   suggestion(*name, formats));
        *wanted[i] = true;
    }
    if (!*names)
        refuse(NOWHERE, "--to names no format");
    if (b->index && !b->files.markdown && !b->files.html)
        refuse(NOWHERE, "--index lists Markdown or HTML reports, and --to names neither");
    b->first_format = names[0];
    b->files.only_sources = b->check;
}

static int publish(build *b, GPtrArray *found, int status)
{
    const char *folder = b->out ? b->out : ".";
    GPtrArray *editions = new_list();
    EACH (results, one, found) {
        const report *r = new_report(one);
        g_ptr_array_add(editions, new_edition(folder, r, add_report(&b->files, r)));
    }
    if (b->index)
        add_index(&b->files);
    if (b->check) {
        bool is_current = outputs_are_current(folder, b->files.outputs);
        EACH (edition, e, editions) {
            is_current &= has_no_leftovers(e);
            print_changes(e, stderr);
        }
        return is_current ? status : MAX(status, STATUS_FAILS);
    }
    finish_files(&b->files);
    write_outputs(folder, b->files.outputs);
    EACH (edition, e, editions) {
        const report *r = e->report;
        remove_leftovers(e);
        printf("%s%sreports/%s.%s: %s\n", b->out ? b->out : "",
               b->out && !g_str_has_suffix(b->out, "/") ? "/" : "", r->document->name,
               b->files.markdown ? "md" : b->first_format,
               draft_notice(r) ? draft_notice(r) : claims_summary(r));
        print_changes(e, stdout);
    }
    return status;
}

/* Two builds of one report take turns, from before either reads its source, so the later report is
 * that of the later source. Taking names in order keeps them from waiting for each other. */
static void take_turn(const build *b, char **paths)
{
    GPtrArray *names = new_list();
    for (char **path = paths; *path; path++)
        if (exists(*path))
            g_ptr_array_add(names, (char *)stem_of(*path));
    sort_texts(names);
    open_cache(format("%s/.selvage", b->out ? b->out : "."));
    EACH (char, name, names)
        hold_in_cache(name);
}

int build_command(const command *c, char **words)
{
    enum { USUAL_SECONDS = 600 };
    build b = {.files = no_files()};
    run_options run = {.seconds = USUAL_SECONDS};
    const GOptionEntry entries[] = {
        TEXT_OPTION("out", 0, b.out, "Write reports/ and figures/ under DIR", "DIR"),
        {"to", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &b.to,
         "Write some of md,tex,html,pdf (default: md,tex)", "FORMATS"},
        TEXT_OPTION("templates", 0, b.files.templates, "Take templates from DIR", "DIR"),
        TEXT_OPTION("launcher", 0, b.launcher, "Share sweeps and simulations among MPI ranks",
                    "COMMAND"),
        FLAG_OPTION("index", b.index, "Also write a list of these reports"),
        FLAG_OPTION("check", b.check, "Write no report; exit 1 if a report is not current"),
        FLAG_OPTION("draft", b.draft, "Write the reports even if something fails"),
        {0}};
    char **paths = read_options(c, words, entries, &run, 1, G_MAXUINT);
    read_formats(&b);
    if (b.launcher)
        name_launcher(b.launcher, format("%s/.selvage", b.out ? b.out : "."));
    take_turn(&b, paths);
    GPtrArray *programs = tangle_documents(paths, run.params, &b.files);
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
