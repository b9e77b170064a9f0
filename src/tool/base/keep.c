#include "base/keep.h"

#include <stdlib.h>

typedef struct {
    void *thing;
    GDestroyNotify release;
} kept;

static GArray *everything;

static void release_everything(void)
{
    for (guint i = everything->len; i--;)
        g_array_index(everything, kept, i).release(g_array_index(everything, kept, i).thing);
    g_array_unref(everything);
}

void *keep_with(void *thing, GDestroyNotify release)
{
    if (!everything) {
        everything = g_array_new(false, false, sizeof(kept));
        atexit(release_everything);
    }
    kept entry = {thing, release};
    if (thing)
        g_array_append_val(everything, entry);
    return thing;
}

void *keep(void *memory)
{
    return keep_with(memory, g_free);
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = g_strdup_vprintf(pattern, arguments);
    va_end(arguments);
    return keep(text);
}

char *copy_of(const char *text, size_t size)
{
    return keep(g_strndup(text, size));
}

char *trimmed(const char *text, size_t size)
{
    return g_strstrip(copy_of(text, size));
}

char *replaced(const char *text, const char *old, const char *by)
{
    GString *changed = g_string_new(text);
    g_string_replace(changed, old, by, 0);
    return finish(changed);
}

char *finish(GString *text)
{
    return keep(g_string_free(text, false));
}

static void free_string(void *text)
{
    g_string_free(text, true);
}

GString *new_string(void)
{
    return keep_with(g_string_new(""), free_string);
}

GPtrArray *new_list(void)
{
    return keep_with(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GHashTable *new_table(void)
{
    return keep_with(g_hash_table_new(g_str_hash, g_str_equal), (GDestroyNotify)g_hash_table_unref);
}

GHashTable *new_pointer_table(void)
{
    return keep_with(g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
}
