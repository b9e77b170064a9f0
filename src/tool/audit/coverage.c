/* The lines that no check reached, in the functions that some check entered. A function that none
 * entered is no part of what was checked, or else the line that calls it is listed. */
#include "audit/audit.h"
#include "base/files.h"
#include "cache/inputs.h"
#include "tangle/listing.h"

typedef struct {
    place place;
    bool is_entered, is_reached, has_idle_move;
} line;

typedef struct {
    audit *audit;
    GPtrArray *lines;
    GHashTable *by_place, *headers;
} coverage;

static place place_of(coverage *c, const char *file, json_int_t number)
{
    const results *r = c->audit->results;
    place where = place_in(r->listings, file, (long)number);
    const source *s = source_named(r->document, file);
    if (where.source || !file)
        return where;
    if (!s && !is_toolchain(file) && !(s = g_hash_table_lookup(c->headers, file)) && exists(file)) {
        source *header = read_bytes(file, NOWHERE);
        header->name = keep(g_filename_display_basename(file));
        g_hash_table_insert(c->headers, format("%s", file), (source *)(s = header));
    }
    return (place){s, (int)number};
}

static line *line_at(coverage *c, place where)
{
    char *key = format("%s:%d", where.source->name, where.line);
    line *l = g_hash_table_lookup(c->by_place, key);
    if (!l) {
        g_hash_table_insert(c->by_place, key, l = KEEP_NEW(line));
        g_ptr_array_add(c->lines, l);
        l->place = where;
    }
    return l;
}

static void read_file(coverage *c, const json_t *file)
{
    const json_t *functions = json_object_get(file, "functions"),
                 *lines = json_object_get(file, "lines");
    GHashTable *entered = new_table();
    for (size_t i = 0; i < json_array_size(functions); i++) {
        const char *name = text_in(json_array_get(functions, i), "name");
        if (name && integer_in(json_array_get(functions, i), "execution_count") &&
            !same(name, "main") && !g_str_has_prefix(name, "sv_"))
            g_hash_table_add(entered, format("%s", name));
    }
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *counted = json_array_get(lines, i);
        const char *function = text_in(counted, "function_name");
        place where = function && g_hash_table_contains(entered, function)
                          ? place_of(c, text_in(file, "file"), integer_in(counted, "line_number"))
                          : NOWHERE;
        if (where.source) {
            line_at(c, where)->is_entered = true;
            line_at(c, where)->is_reached |= integer_in(counted, "count") > 0;
        }
    }
}

static void read_counts(coverage *c)
{
    const results *r = c->audit->results;
    GPtrArray *jobs = new_list();
    EACH (char, object, r->objects) {
        job *j = new_job("counting lines", "gcov", "--json-format", "--stdout", object, NULL);
        j->prints_freely = true;
        g_ptr_array_add(jobs, j);
    }
    run_jobs(jobs);
    EACH (job, j, jobs) {
        json_t *counts = succeeded(j) ? json_loadb(j->out.bytes, j->out.size, 0, NULL) : NULL;
        const json_t *files = json_object_get(counts, "files");
        if (!counts)
            add_problem(c->audit, "coverage", top_of(r->document),
                        "gcov, which must be that of the compiler, failed: %s",
                        trimmed(j->err.bytes, j->err.size));
        for (size_t i = 0; i < json_array_size(files); i++)
            read_file(c, json_array_get(files, i));
        json_decref(counts);
    }
}

/* A move is known, across programs, by its place and by how many stand there before it. */
static void read_moves(coverage *c)
{
    GHashTable *counts = new_table(), *fired = new_table(), *moves = new_table();
    EACH (event, e, c->audit->results->events) {
        place where = has_type(e->record, "rule")
                          ? place_of(c, text_in(e->record, "file"), integer_in(e->record, "line"))
                          : NOWHERE;
        if (!where.source)
            continue;
        char *here = format("%p %s %lld", (void *)e->scope, text_in(e->record, "file"),
                            integer_in(e->record, "line"));
        int before = GPOINTER_TO_INT(g_hash_table_lookup(counts, here));
        char *move = format("%s:%d %d", where.source->name, where.line, before);
        g_hash_table_insert(counts, here, GINT_TO_POINTER(before + 1));
        g_hash_table_insert(moves, move, line_at(c, where));
        if (json_is_true(json_object_get(e->record, "fired")))
            g_hash_table_add(fired, move);
    }
    for (const char **move = keep(g_hash_table_get_keys_as_array(moves, NULL)); *move; move++)
        ((line *)g_hash_table_lookup(moves, *move))->has_idle_move |=
            !g_hash_table_contains(fired, *move);
}

static const char *text_at(place where)
{
    const char *at = where.source->text;
    for (int i = 1; i < where.line && strchr(at, '\n'); i++)
        at = strchr(at, '\n') + 1;
    return trimmed(at, strcspn(at, "\n"));
}

static int by_place(const void *a, const void *b)
{
    place s = (*(line *const *)a)->place, t = (*(line *const *)b)->place;
    int sign = strcmp(s.source->name, t.source->name);
    return sign ? sign : s.line - t.line;
}

/* A line that only refuses a text or a successor is not meant to be reached. */
void find_unreached_rules(audit *a)
{
    coverage c = {a, new_list(), new_table(), new_table()};
    read_counts(&c);
    read_moves(&c);
    g_ptr_array_sort(c.lines, by_place);
    EACH (line, l, c.lines) {
        const char *text =
            l->is_entered && (!l->is_reached || l->has_idle_move) ? text_at(l->place) : "";
        if (!g_regex_match_simple("^(}?|sv_too_large\\(\\w+\\);|return \"[^\"]* [^\"]*\";)$", text,
                                  G_REGEX_RAW, 0))
            add_note(a, "coverage", l->place, "%s: %s",
                     l->has_idle_move ? "this rule never fired in a check"
                                      : "no check reached this line",
                     text);
    }
}
