#include "weave/latex/pdf.h"

#include <stdlib.h>

#include "base/files.h"
#include "run/scratch.h"
#include "weave/latex/report.h"

enum { MOST_PASSES = 6 };

/* A printing as it goes through pdflatex, in a folder laid out as the output folder is. */
typedef struct {
    const printing *printing;
    const char *folder, *notes; /* the latter are what the last pass left for the next */
    job *job;
} press;

static void put(const char *root, const char *name, const char *bytes, size_t size)
{
    const char *path = format("%s/%s", root, name);
    if (g_mkdir_with_parents(folder_of(path), 0700) != 0 ||
        !g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        give_up(NOWHERE, "cannot write in the temporary folder %s", root);
}

static captured product(const press *p, const char *extension)
{
    char *bytes = NULL;
    size_t size = 0;
    g_file_get_contents(format("%s/report.%s", p->folder, extension), &bytes, &size, NULL);
    return (captured){bytes ? keep(bytes) : "", size};
}

static press *set_up(const printing *what, GArray *trace)
{
    static int count;
    const char *root = format("%s/print-%d", scratch_folder(), count++),
               *text = weave_latex(what->report, what->templates, trace);
    put(root, "reports/report.tex", text, strlen(text));
    EACH (output, figure, what->figures)
        put(root, figure->path, figure->bytes, figure->size);
    press *p = KEEP_NEW(press);
    *p = (press){what, format("%s/reports", root), ""};
    return p;
}

/* A class or package that a template needs may lie beside it. Lines of the log are not wrapped. */
static job *next_pass(press *p)
{
    const char *templates = p->printing->templates, *inputs = g_getenv("TEXINPUTS");
    job *j = p->job = new_job(
        "setting a PDF", "pdflatex", "-no-shell-escape", "-halt-on-error",
        "-interaction=nonstopmode", "-jobname=report",
        "\\pdfinfoomitdate=1 \\pdfsuppressptexinfo=-1 \\pdftrailerid{}\\input{report.tex}", NULL);
    j->folder = p->folder;
    j->seconds = (double)most(LIMIT_TYPESETTING);
    j->prints_freely = true;
    j->variables = new_list();
    g_ptr_array_add(j->variables, "SOURCE_DATE_EPOCH=0");
    g_ptr_array_add(j->variables, "FORCE_SOURCE_DATE=1");
    g_ptr_array_add(j->variables, "max_print_line=10000");
    if (templates)
        g_ptr_array_add(j->variables, format("TEXINPUTS=.:%s:%s",
                                             (char *)keep(g_canonicalize_filename(templates, NULL)),
                                             inputs ? inputs : ""));
    return j;
}

static const char *line_at(const char *at)
{
    return keep(g_utf8_make_valid(trimmed(at, strcspn(at, "\n")), -1));
}

/* TeX shows what it had read, and that ends with the command that it did not know. */
static const char *unknown_command(const char *error)
{
    const char *context = strstr(error, "Undefined control sequence.\n");
    return context ? strrchr(line_at(strchr(context, '\n') + 1), '\\') : NULL;
}

/* Math may be many lines long, and the command may stand in any of them. */
static place place_of_command(place where, const char *command)
{
    const char *line = where.source->text;
    for (int i = 1; i < where.line && *line; i++)
        line = strchr(line, '\n') + 1;
    const char *use = strstr(line, command), *gap = strstr(line, "\n\n");
    if (use && (!gap || use < gap))
        where.line += lines_between(line, use);
    return where;
}

static const char *fault_in(const char *log)
{
    const char *error = strstr(log, "\n!");
    return error ? error + 2 : strstr(log, "Missing character: ");
}

/* Only now is it worth setting the report with a trace. */
static _Noreturn void explain_failure(const press *failed)
{
    place where = top_of(failed->printing->report->document);
    if (failed->job->ending == JOB_TIMED_OUT)
        give_up(where, "pdflatex ran for longer than %s", limit_text(LIMIT_TYPESETTING));
    if (!fault_in(product(failed, "log").bytes))
        give_up(where, "pdflatex %s: %s", ending_text(failed->job),
                line_at(failed->job->err.bytes));
    GArray *trace = keep(g_array_new(false, false, sizeof(place)));
    press *traced = set_up(failed->printing, trace);
    run_job(next_pass(traced));
    const char *log = product(traced, "log").bytes;
    log = fault_in(log) ? log : product(failed, "log").bytes;
    const char *fault = fault_in(log), *mark = g_strrstr_len(log, fault - log, TRACE_MARK);
    unsigned long index = mark ? strtoul(mark + strlen(TRACE_MARK), NULL, 10) : trace->len;
    if (index < trace->len)
        where = g_array_index(trace, place, index);
    if (index < trace->len && unknown_command(fault))
        refuse(place_of_command(where, unknown_command(fault)),
               "LaTeX does not know the command %s; a macro of your own is defined under 'macros' "
               "in the front matter",
               unknown_command(fault));
    refuse(where, "LaTeX cannot set %s: %s%s%s",
           index < trace->len ? "this" : "the template or the title", line_at(fault),
           unknown_command(fault) ? " " : "", unknown_command(fault) ? unknown_command(fault) : "");
}

/* Returns whether the pass changed nothing that the next would read. */
static bool has_settled(press *p)
{
    if (!succeeded(p->job) || fault_in(product(p, "log").bytes))
        explain_failure(p);
    const char *before = p->notes;
    p->notes =
        format("%s%s%s", product(p, "aux").bytes, product(p, "toc").bytes, product(p, "out").bytes);
    return same(before, p->notes);
}

void print_pdfs(GPtrArray *printings)
{
    GPtrArray *due = new_list();
    EACH (printing, what, printings)
        g_ptr_array_add(due, set_up(what, NULL));
    for (int pass = 1; due->len; pass++) {
        GPtrArray *jobs = new_list(), *unsettled = new_list();
        EACH (press, p, due) {
            explain("setting %s, pass %d", p->printing->output->path, pass);
            g_ptr_array_add(jobs, next_pass(p));
        }
        run_jobs(jobs);
        EACH (press, p, due) {
            if (has_settled(p)) {
                captured pdf = product(p, "pdf");
                p->printing->output->bytes = pdf.bytes;
                p->printing->output->size = pdf.size;
            } else if (pass == MOST_PASSES) {
                give_up(top_of(p->printing->report->document),
                        "the page numbers have not settled after %d passes of pdflatex", pass);
            } else {
                g_ptr_array_add(unsettled, p);
            }
        }
        due = unsettled;
    }
}
