/* A command is one short run, so most of what it builds is simply kept until it exits. */
#ifndef TOOL_BASE_KEEP_H
#define TOOL_BASE_KEEP_H

#include <stdbool.h>

#include <glib.h>

/* Returns its argument, which is never to be freed. */
void *keep(void *thing);

/* A hint, which only saves time. */
void expect_to_keep(size_t bytes);

/* All of these are kept. */
#define KEEP_NEW(type) ((type *)keep(g_new0(type, 1)))
char *format(const char *pattern, ...) G_GNUC_PRINTF(1, 2);
char *copy_of(const char *text, size_t size);
char *trimmed(const char *text, size_t size);
char *replaced(const char *text, const char *old, const char *by);
char *on_one_line(const char *text); /* with a space for each control character */
char *finish(GString *text);
GString *new_string(void);
GPtrArray *new_list(void);
GHashTable *new_table(void); /* keyed by strings */
GHashTable *new_pointer_table(void);

void sort_texts(GPtrArray *texts);

/* Runs a statement with `item`, of type `type *`, set to each element of a list in turn. The list
 * is evaluated many times, and must not change meanwhile. */
#define EACH(type, item, list)                                              \
    for (type *item = NULL, **item##_at = (type **)(list)->pdata;           \
         (list)->len && item##_at < (type **)(list)->pdata + (list)->len && \
         (item = *item##_at, true);                                         \
         item##_at++)

static inline bool same(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

#endif
