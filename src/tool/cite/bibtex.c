#include "cite/bibtex.h"

#include <stdio.h>
#include <stdlib.h>

#include <btparse.h>

#include "base/files.h"
#include "run/results.h"

static json_t *name_parts(char *name)
{
    bt_name *split = bt_split_name(name, NULL, 0, 0);
    json_t *parts = json_array();
    for (bt_namepart part = BTN_FIRST; part < BT_MAX_NAMEPARTS; part++) {
        const char *text = "";
        for (int i = 0; i < split->part_len[part]; i++)
            text = format("%s%s%s", text, i ? " " : "", split->parts[part][i]);
        json_array_append_new(parts, json_string(text));
    }
    return parts;
}

static json_t *field_value(const char *name, char *text)
{
    if (!same(name, "author") && !same(name, "editor"))
        return json_string(text);
    json_t *names = json_array();
    bt_stringlist *list = bt_split_list(text, "and", NULL, 0, NULL);
    for (int i = 0; list && i < list->num_items; i++)
        if (list->items[i])
            json_array_append_new(names, name_parts(list->items[i]));
    return names;
}

static void print_entry(AST *entry, long complaints_from)
{
    json_t *fields = json_object();
    char *name;
    for (AST *field = NULL; (field = bt_next_field(entry, field, &name));)
        json_object_set_new(fields, name, field_value(name, bt_get_text(field)));
    json_dumpf(json_pack("{ss ss si so sI sI}", "key", bt_entry_key(entry), "type",
                         bt_entry_type(entry), "line", entry->line, "fields", fields, "from",
                         (json_int_t)complaints_from, "to", (json_int_t)ftell(stderr)),
               stdout, JSON_COMPACT);
    putchar('\n');
}

/* In a child of its own, since btparse prints its complaints, and exits on some. */
static int parse(const job *j)
{
    static char *const months[] = {"January",   "February", "March",    "April",
                                   "May",       "June",     "July",     "August",
                                   "September", "October",  "November", "December"};
    (void)j;
    bt_initialize();
    for (size_t i = 0; i < G_N_ELEMENTS(months); i++)
        bt_add_macro_text(g_ascii_strdown(months[i], 3), months[i], NULL, 0);
    boolean is_sound = true;
    long complaints_from = 0;
    for (AST *entry; (entry = bt_parse_entry(stdin, "bib", 0, &is_sound)) && is_sound;) {
        if (bt_entry_metatype(entry) == BTE_REGULAR)
            print_entry(entry, complaints_from);
        complaints_from = ftell(stderr);
    }
    return fflush(stdout) != 0 || bt_get_error_count(BTERR_SYNTAX) ||
           bt_get_error_count(BTERR_LEXERR);
}

/* The first complaint that matches, with its line. */
static const char *complaint_in(const char *said, const char *pattern, place *where)
{
    char **parts = keep(g_regex_split_simple(format("line (\\d+), (?:warning: )?(%s.*)", pattern),
                                             keep(g_utf8_make_valid(said, -1)), 0, 0));
    if (g_strv_length(parts) < 3)
        return NULL;
    where->line = (int)strtol(parts[1], NULL, 10);
    return parts[2];
}

static void add_entries(GHashTable *entries, const source *s)
{
    job *j = KEEP_NEW(job);
    *j = (job){"reading a bibliography", .function = parse, .input = {s->text, s->size},
               .prints_freely = true};
    run_job(j);
    place where = {s, 1};
    const char *error =
        succeeded(j) ? NULL : complaint_in(j->err.bytes, "(?:syntax |fatal )?error", &where);
    if (!succeeded(j))
        refuse(where, "this is not valid BibTeX (%s)", error ? error : "the parser gave up");
    for (const char *line = j->out.bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
        json_t *record = keep(json_loadb(line, (size_t)(end - line), 0, NULL));
        const char *said = copy_of(j->err.bytes + integer_in(record, "from"),
                                   (size_t)(integer_in(record, "to") - integer_in(record, "from")));
        bib_entry *e = KEEP_NEW(bib_entry);
        *e = (bib_entry){{s, (int)integer_in(record, "line")},
                         text_in(record, "key"),
                         text_in(record, "type"),
                         json_object_get(record, "fields")};
        e->problem = *said ? complaint_in(said, "undefined macro", &e->place) : NULL;
        const bib_entry *earlier = e->key ? g_hash_table_lookup(entries, e->key) : NULL;
        if (earlier && !json_equal(earlier->fields, e->fields))
            e->problem = format("its key is also used at %s:%d", earlier->place.source->path,
                                earlier->place.line);
        if (e->key)
            g_hash_table_insert(entries, (char *)e->key, e);
    }
}

GHashTable *read_bibtex(GPtrArray *files)
{
    GHashTable *entries = new_table();
    EACH (mention, m, files)
        add_entries(entries,
                    read_source(beside(m->place.source->path, m->name), m->name, m->place));
    return entries;
}
