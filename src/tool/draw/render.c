/* Running the programs that draw, by way of the cache. */
#include <stdlib.h>
#include <sys/stat.h>

#include <gvc.h>

#include "base/identity.h"
#include "cache/inputs.h"
#include "draw/draw.h"

/* The exit status of a layout whose graph passes the limit. */
enum { TOO_LARGE = 3 };

/* Fontconfig writes its caches anew when the fonts change. */
static const char *painters_state(void)
{
    static const char *state;
    if (state)
        return state;
    const char *const folders[] = {"/var/cache/fontconfig",
                                   format("%s/fontconfig", g_get_user_cache_dir()),
                                   "/etc/fonts/conf.d"};
    const char *gnuplot = keep(g_find_program_in_path("gnuplot"));
    state = format("%s %s", installation_state(), gnuplot ? identity_of(gnuplot) : "");
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        struct stat folder = {0};
        stat(folders[i], &folder);
        state = format("%s %ld.%ld", state, (long)folder.st_mtim.tv_sec, folder.st_mtim.tv_nsec);
    }
    return state;
}

/* DOT that was written by hand can bring in a file. */
static const char *key_of_rendering(const rendering *r)
{
    if (r->drawing->by_hand && g_regex_match_simple("image|shapefile|<img|fontpath",
                                                    r->drawing->source, G_REGEX_CASELESS, 0))
        return NULL;
    return key_for("figure", r->type, r->drawing->source, painters_state(), NULL);
}

static void check(const drawing *d, const job *j)
{
    if (j->ending == JOB_TIMED_OUT)
        give_up(d->place, "this figure cannot be drawn within %s", limit_text(LIMIT_DRAWING));
    if (d->kind == DRAWING_GRAPH && j->ending == JOB_EXITED && j->code == TOO_LARGE)
        give_up(d->place, "this figure is larger than %s", limit_text(LIMIT_FIGURE));
    if (j->ending != JOB_EXITED)
        give_up(d->place, "drawing this figure %s", ending_text(j));
    if (succeeded(j) && j->out.size)
        return;
    place where = d->place;
    const char *line = strstr(j->err.bytes, " in line ");
    if (d->by_hand && line)
        where.line += (int)strtol(line + strlen(" in line "), NULL, 10) - 1;
    refuse(where, "cannot draw this figure: %s",
           g_strdelimit(trimmed(j->err.bytes, j->err.size), "\n", ' '));
}

/* Cairo dates a PDF. Spaces take the date's place, so that the file's offsets still hold. */
static void remove_date(captured pdf)
{
    char *date = memmem(pdf.bytes, pdf.size, "/CreationDate (D:", strlen("/CreationDate (D:"));
    char *end = date ? strchr(date, ')') : NULL;
    if (end)
        memset(date, ' ', (size_t)(end + 1 - date));
}

/* A reader may not have our fonts, and a browser would then take one of quite another width. */
static captured with_other_fonts(captured svg)
{
    const char *text = replaced(svg.bytes, "font-family=\"" FONT " Mono\"",
                                "font-family=\"" FONT " Mono,Menlo,Consolas,monospace\"");
    return text_part(
        replaced(text, "font-family=\"" FONT "\"", "font-family=\"" FONT ",Verdana,sans-serif\""));
}

/* In a child of its own: Graphviz is not thread-safe, cannot be interrupted, and may crash. */
static int lay_out(const job *j)
{
    GVC_t *context = gvContext();
    Agraph_t *graph = agread(stdin, NULL);
    if (!graph && !agerrors())
        fputs("there is no graph", stderr);
    if (graph && (size_t)agnnodes(graph) + (size_t)agnedges(graph) > most(LIMIT_FIGURE))
        return TOO_LARGE;
    if (graph && same(j->context, "png"))
        agsafeset(graph, "dpi", "144", "");
    bool drawn = graph && gvLayout(context, graph, "dot") == 0 &&
                 gvRender(context, graph, j->context, stdout) == 0;
    return fflush(stdout) != 0 || !drawn || agreseterrors() > AGWARN;
}

static job *graph_job(const char *dot, const char *type)
{
    job *j = KEEP_NEW(job);
    *j = (job){"drawing a graph", .function = lay_out, .context = type, .input = text_part(dot)};
    return j;
}

static job *plot_job(const char *script, const char *type)
{
    const char *terminal = same(type, "svg") ? "svg size 680,420 font '" FONT ",13'"
                                             : "pdfcairo size 6in,3.5in font '" FONT ",12'";
    job *j = new_job("drawing a plot", "gnuplot", "-d", "-e",
                     format("set terminal %s noenhanced background 'white'", terminal),
                     "/dev/stdin", NULL);
    j->input = text_part(script);
    return j;
}

static job *svg_job(const char *svg)
{
    job *j = new_job("converting an image", "rsvg-convert", "--format=pdf", NULL);
    j->input = text_part(svg);
    return j;
}

static job *job_for(const rendering *r)
{
    const drawing *d = r->drawing;
    job *j = d->kind == DRAWING_SVG
                 ? svg_job(d->source)
                 : (d->kind == DRAWING_PLOT ? plot_job : graph_job)(d->source, r->type);
    j->seconds = (double)most(LIMIT_DRAWING);
    j->prints_freely = true;
    j->variables = new_list();
    g_ptr_array_add(j->variables, "TZ=UTC");
    return j;
}

void render(GPtrArray *renderings)
{
    GPtrArray *due = new_list(), *jobs = new_list();
    EACH (rendering, r, renderings) {
        captured figure;
        if (fetch(key_of_rendering(r), &figure, 1)) {
            r->output->bytes = figure.bytes;
            r->output->size = figure.size;
            continue;
        }
        explain("drawing %s", r->output->path);
        g_ptr_array_add(due, r);
        g_ptr_array_add(jobs, job_for(r));
    }
    run_jobs(jobs);
    for (guint i = 0; i < due->len; i++) {
        const rendering *r = due->pdata[i];
        job *j = jobs->pdata[i];
        check(r->drawing, j);
        if (same(r->type, "pdf"))
            remove_date(j->out);
        if (same(r->type, "svg"))
            j->out = with_other_fonts(j->out);
        r->output->bytes = j->out.bytes;
        r->output->size = j->out.size;
        store(key_of_rendering(r), &j->out, 1);
    }
}
