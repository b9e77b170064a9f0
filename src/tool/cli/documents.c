#include "cli/documents.h"

#include "cite/works.h"
#include "cli/command.h"
#include "tangle/program.h"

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
        EACH (document, d, documents) {
            param *p = param_for(d->front.params, *setting);
            if (p)
                p->value = strchr(*setting, '=') + 1;
            is_known |= p != NULL;
        }
        if (!is_known)
            refuse_param(all, *setting,
                         documents->len == 1 ? ((document *)documents->pdata[0])->source->path
                                             : "this set of documents");
    }
}

GPtrArray *tangle_documents(char **paths, char **settings, const report_files *files)
{
    GPtrArray *documents = read_documents(paths), *programs = new_list();
    set_params(documents, settings);
    EACH (document, d, documents) {
        chunk_table *chunks = gather_chunks(&d, 1);
        warn_of_unused(chunks);
        templates_for(files, d);
        look_up_works(d);
        g_ptr_array_add(programs, tangle(d, chunks));
    }
    return programs;
}
