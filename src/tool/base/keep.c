#include "base/keep.h"

#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

/* The list tells a leak checker that nothing in it was lost. */
void *keep(void *thing)
{
    static GPtrArray *everything;
    everything = everything ? everything : g_ptr_array_new();
    g_ptr_array_add(everything, thing);
    return thing;
}

/* Taking memory a small page at a time would be a quarter of the work. */
void expect_to_keep(size_t bytes)
{
    enum { HUGE_PAGE = 1 << 21, MOST = 1 << 30 };
    if (bytes < 4 * (size_t)HUGE_PAGE || !mallopt(M_TOP_PAD, (int)MIN(bytes, MOST)))
        return;
    mallopt(M_MMAP_MAX, 0);
    char *start = sbrk(0);
    keep(g_malloc(HUGE_PAGE));
    start -= (uintptr_t)start % (uintptr_t)getpagesize();
    madvise(start, (size_t)((char *)sbrk(0) - start), MADV_HUGEPAGE);
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    va_list again;
    va_copy(again, arguments);
    /* Most texts are short, and this spares them a stream of their own. */
    char first[256];
    int length = vsnprintf(first, sizeof first, pattern, arguments);
    char *text = (size_t)length < sizeof first ? g_memdup2(first, (size_t)length + 1)
                                               : g_strdup_vprintf(pattern, again);
    va_end(again);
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

char *on_one_line(const char *text)
{
    char *line = format("%s", text);
    for (char *c = line; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return line;
}

char *finish(GString *text)
{
    return keep(g_string_free(text, false));
}

GString *new_string(void)
{
    return keep(g_string_new(""));
}

GPtrArray *new_list(void)
{
    return keep(g_ptr_array_new());
}

GHashTable *new_table(void)
{
    return keep(g_hash_table_new(g_str_hash, g_str_equal));
}

GHashTable *new_pointer_table(void)
{
    return keep(g_hash_table_new(NULL, NULL));
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void sort_texts(GPtrArray *texts)
{
    g_ptr_array_sort(texts, by_text);
}
