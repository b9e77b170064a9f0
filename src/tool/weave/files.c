#include "weave/files.h"

#include "base/files.h"
#include "weave/claims.h"
#include "weave/html/report.h"
#include "weave/latex/pdf.h"
#include "weave/latex/report.h"
#include "weave/markdown/report.h"

/* A report, with what must wait until its figures are drawn. */
typedef struct {
    printing printing; /* with no output unless there is to be a PDF */
    output *page;      /* or NULL */
} woven;

report_files no_files(void)
{
    return (report_files){.outputs = new_list(), .renderings = new_list(), .woven = new_list()};
}

const char *templates_for(const report_files *files, const document *d)
{
    const mention *own = d->front.templates;
    const char *folder = files->templates ? files->templates
                         : own            ? beside(own->place.source->path, own->name)
                                          : NULL;
    if (folder && !(exists(folder) && g_file_test(folder, G_FILE_TEST_IS_DIR)))
        refuse(files->templates ? NOWHERE : own->place, "there is no folder of templates at %s",
               folder);
    return folder;
}

static void add_rendering(report_files *files, GPtrArray *figures, const drawing *d,
                          const char *stem, const char *type)
{
    rendering *r = KEEP_NEW(rendering);
    *r = (rendering){d, type, add_output(figures, format("%s.%s", stem, type), NULL, d->place)};
    g_ptr_array_add(files->renderings, r);
}

static GPtrArray *figures_of(report_files *files, const report *r)
{
    GPtrArray *figures = new_list();
    bool for_latex = (files->latex || files->pdf) && !files->only_sources;
    EACH (display, figure, r->figures) {
        const drawing *art = figure->drawing;
        const char *stem = format("%s/%s", r->folder, figure->file);
        add_output(figures, format("%s.%s", stem, source_extension(art)), art->source, art->place);
        add_rendering(files, figures, art, stem, "svg");
        if (for_latex)
            add_rendering(files, figures, art, stem, "pdf");
    }
    EACH (image, i, r->images) {
        g_ptr_array_add(figures, i->copy);
        if (i->vector && for_latex)
            add_rendering(files, figures, i->vector, i->copy->path, "pdf");
    }
    return figures;
}

static output *add_format(report_files *files, const document *d, const char *extension,
                          const char *text)
{
    return add_output(files->outputs, format("reports/%s.%s", d->name, extension), text, top_of(d));
}

const char *add_report(report_files *files, const report *r)
{
    const document *d = r->document;
    const char *templates = templates_for(files, d), *claims = claims_file(r);
    woven *w = KEEP_NEW(woven);
    w->printing = (printing){r, templates, figures_of(files, r)};
    g_ptr_array_add(files->woven, w);
    g_ptr_array_extend(files->outputs, w->printing.figures, NULL, NULL);
    if (files->markdown)
        add_format(files, d, "md", weave_markdown(r, templates));
    if (files->latex)
        add_format(files, d, "tex", weave_latex(r, templates, NULL));
    if (files->html && !files->only_sources)
        w->page = add_format(files, d, "html", NULL);
    if (files->pdf && !files->only_sources)
        w->printing.output = add_format(files, d, "pdf", NULL);
    add_format(files, d, "claims.json", claims);
    return claims;
}

void add_index(report_files *files)
{
    GPtrArray *reports = new_list();
    EACH (woven, w, files->woven)
        g_ptr_array_add(reports, (report *)w->printing.report);
    place first = top_of(((report *)reports->pdata[0])->document);
    if (files->markdown)
        add_output(files->outputs, "reports/index.md", markdown_index(reports, files->templates),
                   first);
    if (files->html && !files->only_sources)
        add_output(files->outputs, "reports/index.html", html_index(reports, files->templates),
                   first);
}

void finish_files(report_files *files)
{
    render(files->renderings);
    GPtrArray *printings = new_list();
    EACH (woven, w, files->woven) {
        const printing *p = &w->printing;
        if (w->page)
            w->page->size =
                strlen(w->page->bytes = weave_html(p->report, p->templates, p->figures));
        if (p->output)
            g_ptr_array_add(printings, (printing *)p);
    }
    print_pdfs(printings);
}
