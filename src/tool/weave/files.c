#include "weave/files.h"

#include "base/files.h"
#include "weave/claims.h"
#include "weave/latex.h"
#include "weave/markdown.h"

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

static void add_rendering(report_files *files, const drawing *d, const char *stem, const char *type)
{
    rendering *r = KEEP_NEW(rendering);
    *r = (rendering){d, type,
                     add_output(files->outputs, format("%s.%s", stem, type), NULL, d->place)};
    g_ptr_array_add(files->renderings, r);
}

const char *add_report(report_files *files, const report *r)
{
    const document *d = r->document;
    const char *templates = templates_for(files, d), *claims = claims_file(r);
    EACH (display, figure, r->figures) {
        const drawing *art = figure->drawing;
        const char *stem = format("%s/%s", r->folder, figure->file);
        add_output(files->outputs, format("%s.%s", stem, source_extension(art)), art->source,
                   art->place);
        add_rendering(files, art, stem, "svg");
        if (files->pdf)
            add_rendering(files, art, stem, "pdf");
    }
    g_ptr_array_extend(files->outputs, r->images, NULL, NULL);
    if (files->markdown)
        add_output(files->outputs, format("reports/%s.md", d->name), weave_markdown(r, templates),
                   top_of(d));
    if (files->latex)
        add_output(files->outputs, format("reports/%s.tex", d->name), weave_latex(r, templates),
                   top_of(d));
    add_output(files->outputs, format("reports/%s.claims.json", d->name), claims, top_of(d));
    return claims;
}
