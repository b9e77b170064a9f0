#include "cli/edition.h"

#include <unistd.h>

#include "base/files.h"
#include "weave/values.h"

enum { MOST_CHANGES = 20 };

/* The old claims file may have been edited, so it can name only files in the report's own folder.
 */
static void find_leftovers(edition *e, const char *folder, const json_t *old, const json_t *now)
{
    GHashTable *used = new_table();
    for (size_t i = 0; i < json_array_size(now); i++)
        g_hash_table_add(used, format("%s", json_string_value(json_array_get(now, i))));
    for (size_t i = 0; i < json_array_size(old); i++) {
        const char *name = json_string_value(json_array_get(old, i));
        if (!name || strchr(name, '/') || g_hash_table_contains(used, name))
            continue;
        char *path = format("%s/%s", e->report->folder, name);
        if (is_removable(folder, path))
            g_ptr_array_add(e->leftovers,
                            same(folder, ".") ? path : keep(g_build_filename(folder, path, NULL)));
    }
}

edition *new_edition(const char *folder, const report *r, const char *claims)
{
    edition *e = KEEP_NEW(edition);
    *e = (edition){r, new_list(), new_list()};
    const char *path = format("%s/reports/%s.claims.json", folder, r->document->name);
    g_autofree char *text = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &text, NULL, NULL) || same(text, claims))
        return e;
    json_t *old = json_loads(text, 0, NULL), *now = json_loads(claims, 0, NULL);
    if (old) {
        e->changes = changes_between(old, now);
        find_leftovers(e, folder, json_object_get(old, "figures"), json_object_get(now, "figures"));
    }
    json_decref(old);
    json_decref(now);
    return e;
}

void print_changes(const edition *e, FILE *to)
{
    for (guint i = 0; i < MIN(e->changes->len, MOST_CHANGES); i++)
        fprintf(to, "  %s\n", (char *)e->changes->pdata[i]);
    if (e->changes->len > MOST_CHANGES)
        fprintf(to, "  and %u more changes\n", e->changes->len - MOST_CHANGES);
}

void remove_leftovers(const edition *e)
{
    EACH (char, path, e->leftovers) {
        explain("removing %s, which is no longer used", path);
        unlink(path);
        rmdir(folder_of(path));
    }
}

bool has_no_leftovers(const edition *e)
{
    EACH (char, path, e->leftovers)
        complain(top_of(e->report->document), "%s is no longer used", path);
    return !e->leftovers->len;
}
