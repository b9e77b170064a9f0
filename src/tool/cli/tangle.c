/* selvage tangle */
#include "base/output.h"
#include "cli/command.h"
#include "tangle/program.h"

/* Marked text comes first in any case, since only it lets a refusal name its line. */
static void add_program(GPtrArray *outputs, const char *path, const tangled *t, const scope *s,
                        bool marks_lines)
{
    const char *text = s ? program_text(t, s, true, true) : unit_text(t, true);
    if (!marks_lines)
        text = s ? program_text(t, s, false, true) : unit_text(t, false);
    add_output(outputs, path, text, top_of(t->document));
}

static void add_programs(GPtrArray *outputs, document *d, bool marks_lines)
{
    if (!d->scopes->len)
        return;
    const tangled *t = tangle(d, gather_for_programs(d));
    EACH (scope, s, d->scopes)
        add_program(outputs, format("tangled/%s/%s.c", d->name, s->name), t, s, marks_lines);
    EACH (tangled, used, t->linked)
        add_program(outputs, format("tangled/%s/uses/%s.c", d->name, used->document->name), used,
                    NULL, marks_lines);
}

int tangle_command(const command *c, char **words)
{
    char *out = NULL;
    gboolean no_line = false;
    const GOptionEntry entries[] = {TEXT_OPTION("out", 0, out, "Write under DIR", "DIR"),
                                    FLAG_OPTION("no-line", no_line, "Leave out #line"),
                                    {0}};
    GPtrArray *documents = new_list(), *outputs = new_list();
    for (char **path = read_options(c, words, entries, NULL, 1, G_MAXUINT); *path; path++) {
        document *d = read_document(*path);
        EACH (document, other, documents)
            if (other->source->device == d->source->device &&
                other->source->inode == d->source->inode)
                refuse(top_of(d), "this document is given twice");
        g_ptr_array_add(documents, d);
    }
    const chunk_table *chunks = gather_chunks((document **)documents->pdata, documents->len);
    warn_of_unused(chunks);
    expand_files(outputs, chunks, !no_line);
    EACH (document, d, documents)
        add_programs(outputs, d, !no_line);
    write_outputs(out ? out : ".", outputs);
    return STATUS_HOLDS;
}
