/* Documents and results streams, read and then woven in every format. */
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cite/spelling.h"
#include "cite/works.h"
#include "document/prose.h"
#include "fuzz/fuzz.h"
#include "tangle/program.h"
#include "weave/claims.h"
#include "weave/html/prose.h"
#include "weave/latex/report.h"
#include "weave/markdown/report.h"

static document *document_of(const char *text)
{
    static int file;
    file = file ? file : memfd_create("document", 0);
    if (ftruncate(file, 0) != 0 || pwrite(file, text, strlen(text), 0) < 0)
        abort();
    document *d = read_document(format("/proc/self/fd/%d", file));
    d->front.bibliographies = new_list();
    look_up_works(d);
    return d;
}

/* Nothing is drawn, and the HTML of a figure needs its drawing. */
static void weave(results *found)
{
    close_results(found);
    const report *r = new_report(found);
    claims_file(r);
    weave_markdown(r, NULL);
    if (!r->figures->len)
        html_prose(&(html){new_string(), r, &(page){0}}, r->document->pieces);
    weave_latex(r, NULL, NULL);
}

void fuzz_markdown(const char *text)
{
    document *d = document_of(text);
    const tangled *t = tangle(d, gather_chunks(&d, 1));
    EACH (scope, s, d->scopes)
        program_text(t, s, true, true);
    weave(new_results(d));
}

void fuzz_attributes(const char *text)
{
    static const char *const frames[][2] = {
        {"``` {", "}\nx\n```\n"},   {"::: {", "}\nx\n\ny\n:::\n"},
        {"# x {", "}\n"},           {"![x](x){", "}\n"},
        {"$$x$$ {", "}\n"},         {"| x |\n|-|\n\n: y {", "}\n"},
        {"```{c}\n//| ", "\n```\n"}};
    const char *const *frame = frames[(guchar)*text % G_N_ELEMENTS(frames)];
    fuzz_markdown(format("%s%s%s", frame[0], *text ? g_utf8_next_char(text) : "", frame[1]));
}

void fuzz_math(const char *text)
{
    fuzz_markdown(format("---\nmacros:\n  R: \\mathbb{R}\n  f: '#2\\R#1#1'\n---\n$%s$\n", text));
}

void fuzz_bibliography(const char *text)
{
    read_phrase(from_tex(text, NOWHERE), NOWHERE);
}

void fuzz_stream(const char *text)
{
    document *d = document_of("```{c}\n//| label: fig-a\n```\n\n$x^`{c} x`$ and `{c} y`\n");
    results *found = new_results(d);
    job run = {.out = text_part("printed\n"), .err = text_part(""), .results = text_part(text)};
    add_scope_results(found, d->scopes->pdata[0], &run, new_list());
    weave(found);
}
