#include "weave/values.h"

/* Rows after the first so many are recorded only by a digest. */
enum { MOST_ROWS = 300, LONGEST_QUOTED = 70 };

static GPtrArray *rows_of(const display *d)
{
    GPtrArray *rows = new_list();
    for (const char *at = d->printed; at && *at; at += *at == '\n') {
        g_ptr_array_add(rows, copy_of(at, strcspn(at, "\n")));
        at += strcspn(at, "\n");
    }
    for (guint row = 0; d->table && row < d->table->rows; row++) {
        GString *text = new_string();
        for (guint column = 0; column < d->table->columns; column++)
            g_string_append_printf(text, "%s%s", column ? " | " : "",
                                   cell_of(d->table, row, column).text);
        g_ptr_array_add(rows, text->str);
    }
    return rows;
}

static json_t *row_strings(GPtrArray *rows)
{
    json_t *strings = json_array();
    g_autoptr(GChecksum) rest = g_checksum_new(G_CHECKSUM_MD5);
    for (guint i = 0; i < rows->len; i++)
        if (i < MOST_ROWS)
            json_array_append_new(strings, json_string(rows->pdata[i]));
        else
            g_checksum_update(rest, rows->pdata[i], (gssize)strlen(rows->pdata[i]) + 1);
    if (rows->len > MOST_ROWS)
        json_array_append_new(strings, json_sprintf("(%u more, with MD5 %s)", rows->len - MOST_ROWS,
                                                    g_checksum_get_string(rest)));
    return strings;
}

static void add_value(json_t *all, const scope *s, const char *name, place where, json_t *shown)
{
    json_array_append_new(all,
                          json_pack("{ss ss so ss si}", "scope", s->name, "name", name, "value",
                                    shown, "file", where.source->name, "line", where.line));
}

static void add_step(json_t *all, const report *r, const scope *s, const step *next)
{
    const char *text = r->results->steps[next->number].value.text;
    if (!next->cell && text)
        add_value(all, s, next->code, next->place, json_string(text));
    GPtrArray *displays = next->cell ? displays_of(r, next->cell) : new_list();
    EACH (display, d, displays)
        if (d->table || d->printed)
            add_value(all, s,
                      d->label   ? d->label
                      : d->table ? "table"
                                 : "output",
                      next->place, row_strings(rows_of(d)));
}

json_t *value_objects(const report *r)
{
    json_t *all = json_array();
    EACH (scope, s, r->document->scopes) {
        EACH (step, next, s->steps)
            add_step(all, r, s, next);
        EACH (step, next, s->closing_steps)
            add_step(all, r, s, next);
    }
    return all;
}

/* On one line, and no more of a long text than the part about `from`. */
static const char *quoted(const char *text, size_t from)
{
    text = text ? text : "(nothing)";
    const char *start = from > LONGEST_QUOTED / 2 && g_utf8_strlen(text, -1) > LONGEST_QUOTED
                            ? g_utf8_find_prev_char(text, text + from - LONGEST_QUOTED / 4)
                            : text;
    bool is_long = g_utf8_strlen(start, -1) > LONGEST_QUOTED;
    return on_one_line(
        format("%s%s%s", start > text ? "…" : "",
               is_long ? (char *)keep(g_utf8_substring(start, 0, LONGEST_QUOTED)) : start,
               is_long ? "…" : ""));
}

static void compare(GPtrArray *lines, const json_t *where, const char *what, const char *old,
                    const char *now)
{
    size_t shared = 0;
    while (old && now && old[shared] && old[shared] == now[shared])
        shared++;
    if (!same(old, now))
        g_ptr_array_add(lines, format("%s:%lld: %s was %s, and is now %s",
                                      quoted(text_in(where, "file"), 0), integer_in(where, "line"),
                                      what, quoted(old, shared), quoted(now, shared)));
}

static void compare_values(GPtrArray *lines, const json_t *old, const json_t *now)
{
    const json_t *before = json_object_get(old, "value"), *after = json_object_get(now, "value");
    const char *name = quoted(text_in(now, "name"), 0);
    if (json_is_string(after))
        compare(lines, now, format("`%s`", name), json_string_value(before),
                json_string_value(after));
    for (size_t i = 0;
         json_is_array(after) && i < MAX(json_array_size(before), json_array_size(after)); i++)
        compare(lines, now, format("%s, row %zu,", name, i + 1),
                json_string_value(json_array_get(before, i)),
                json_string_value(json_array_get(after, i)));
}

static void compare_claims(GPtrArray *lines, const json_t *old, const json_t *now)
{
    static const char *const keys[] = {"status", "statement", "evidence",
                                       "range",  "detail",    "condition"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        compare(lines, now,
                format("the %s of the claim '%s'", keys[i], quoted(text_in(now, "id"), 0)),
                text_in(old, keys[i]), text_in(now, keys[i]));
}

/* A claim is known by its id. A value is known by its scope and name, and by how many before it
 * have the same. */
static GPtrArray *keys_of(const json_t *list, GHashTable *by_key)
{
    GPtrArray *keys = new_list();
    GHashTable *counts = new_table();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        char *name = format("%s %s", quoted(text_in(item, "scope"), 0),
                            text_in(item, "id")     ? text_in(item, "id")
                            : text_in(item, "name") ? text_in(item, "name")
                                                    : "");
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, name)) + 1;
        g_hash_table_insert(counts, name, GINT_TO_POINTER(count));
        g_ptr_array_add(keys, format("%d %s", count, name));
        g_hash_table_insert(by_key, keys->pdata[i], item);
    }
    return keys;
}

static const char *subject_of(const json_t *item)
{
    const char *text = text_in(item, "value");
    if (text_in(item, "id"))
        return format("the claim '%s' (%s)", quoted(text_in(item, "id"), 0),
                      quoted(text_in(item, "status"), 0));
    return text ? format("`%s` (%s)", quoted(text_in(item, "name"), 0), quoted(text, 0))
                : quoted(text_in(item, "name"), 0);
}

static void compare_lists(GPtrArray *lines, const json_t *old, const json_t *now,
                          void (*compare_items)(GPtrArray *, const json_t *, const json_t *))
{
    GHashTable *before = new_table(), *after = new_table();
    GPtrArray *old_keys = keys_of(old, before), *new_keys = keys_of(now, after);
    EACH (char, key, new_keys)
        if (g_hash_table_contains(before, key))
            compare_items(lines, g_hash_table_lookup(before, key), g_hash_table_lookup(after, key));
    EACH (char, key, old_keys)
        if (!g_hash_table_contains(after, key))
            g_ptr_array_add(lines,
                            format("%s has gone", subject_of(g_hash_table_lookup(before, key))));
    EACH (char, key, new_keys)
        if (!g_hash_table_contains(before, key))
            g_ptr_array_add(lines,
                            format("%s is new", subject_of(g_hash_table_lookup(after, key))));
}

GPtrArray *changes_between(const json_t *old, const json_t *now)
{
    GPtrArray *lines = new_list();
    compare_lists(lines, json_object_get(old, "claims"), json_object_get(now, "claims"),
                  compare_claims);
    compare_lists(lines, json_object_get(old, "values"), json_object_get(now, "values"),
                  compare_values);
    return lines;
}
