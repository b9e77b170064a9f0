#include "tangle/chunks.h"

#include "base/limit.h"
#include "base/output.h"

enum { LINE_MARK_BYTES = 32 };

/* The chunks that programs use by themselves. */
static const char *const special[] = {"definitions", "header", NULL};

typedef struct {
    size_t bytes, lines;
} extent;

typedef struct {
    const char *name;
    GPtrArray *blocks;
    enum { UNMEASURED, MEASURING, MEASURED } state;
    extent extent;
    bool is_used;
} chunk;

struct chunk_table {
    GHashTable *by_name;
    GPtrArray *in_order;
    GPtrArray *files; /* the first block to name each */
};

char *reference_in(const char *line, const char *end)
{
    while (*line == ' ' || *line == '\t')
        line++;
    if (line[0] != '<' || line[1] != '<')
        return NULL;
    while (g_ascii_isspace(end[-1]))
        end--;
    size_t length = strcspn(line + 2, "<>\n");
    return length && (size_t)(end - line) == length + 4 && end[-1] == '>' && end[-2] == '>'
               ? g_strstrip(g_strndup(line + 2, length))
               : NULL;
}

static void grow(extent *sum, extent more, place where)
{
    sum->bytes += more.bytes;
    sum->lines += more.lines;
    if (sum->bytes >= most(LIMIT_EXPANSION))
        refuse(where, "this expands to more than %s", limit_text(LIMIT_EXPANSION));
}

static extent measure_chunk(const chunk_table *table, chunk *c, place asked, int depth);

static extent measure_block(const chunk_table *table, const block *b, int depth)
{
    extent sum = {LINE_MARK_BYTES, 0};
    place where = {b->place.source, b->code_line};
    for (const char *line = b->code, *end; *line; line = end + 1, where.line++) {
        end = strchr(line, '\n');
        const char *name = keep(reference_in(line, end));
        chunk *c = name ? g_hash_table_lookup(table->by_name, name) : NULL;
        extent more = {(size_t)(end - line) + 1, 1};
        if (name && !c)
            refuse(where, "there is no chunk <<%s>>%s", name,
                   suggestion_from(name, table->by_name));
        if (c) {
            c->is_used = true;
            more = measure_chunk(table, c, where, depth + 1);
            more.bytes += more.lines * strspn(line, " \t");
        }
        grow(&sum, more, where);
    }
    return sum;
}

static extent measure_chunk(const chunk_table *table, chunk *c, place asked, int depth)
{
    if (c->state == MEASURING)
        refuse(asked, "<<%s>> is circular: it is used within its own expansion", c->name);
    if ((size_t)depth > most(LIMIT_CHUNK_DEPTH))
        refuse(asked, "chunks are nested deeper than %s", limit_text(LIMIT_CHUNK_DEPTH));
    if (c->state == UNMEASURED) {
        c->state = MEASURING;
        EACH (block, b, c->blocks)
            grow(&c->extent, measure_block(table, b, depth), b->place);
        c->state = MEASURED;
    }
    return c->extent;
}

static void measure_cells(const chunk_table *table, const document *d)
{
    extent sum = {0};
    EACH (step, s, d->steps)
        if (s->cell)
            grow(&sum, measure_block(table, s->cell, 0), s->place);
}

/* A file= chunk with no name of its own goes by its path. */
static const char *name_of(const block *b)
{
    return b->name ? b->name : b->file;
}

static void add_block(chunk_table *table, GHashTable *by_file, block *b)
{
    chunk *c = g_hash_table_lookup(table->by_name, name_of(b));
    if (!c) {
        c = KEEP_NEW(chunk);
        *c = (chunk){name_of(b), new_list(), .is_used = g_strv_contains(special, name_of(b))};
        g_hash_table_insert(table->by_name, (char *)c->name, c);
        g_ptr_array_add(table->in_order, c);
    }
    g_ptr_array_add(c->blocks, b);
    if (!b->file)
        return;
    c->is_used = true;
    const block *first = g_hash_table_lookup(by_file, b->file);
    if (first && !same(name_of(first), name_of(b)))
        refuse(b->place, "%s is already the file of <<%s>>, at %s:%d", b->file, name_of(first),
               first->place.source->path, first->place.line);
    if (!first) {
        g_hash_table_insert(by_file, (char *)b->file, b);
        g_ptr_array_add(table->files, b);
    }
}

static chunk_table *gather(document *const *documents, size_t count)
{
    chunk_table *table = KEEP_NEW(chunk_table);
    *table = (chunk_table){new_table(), new_list(), new_list()};
    GHashTable *by_file = new_table();
    for (size_t i = 0; i < count; i++)
        EACH (block, b, documents[i]->chunks)
            add_block(table, by_file, b);
    return table;
}

chunk_table *gather_chunks(document *const *documents, size_t count)
{
    chunk_table *table = gather(documents, count);
    EACH (chunk, c, table->in_order)
        measure_chunk(table, c, NOWHERE, 0);
    for (size_t i = 0; i < count; i++)
        measure_cells(table, documents[i]);
    return table;
}

chunk_table *gather_for_programs(document *d)
{
    chunk_table *table = gather(&d, 1);
    EACH (chunk, c, table->in_order)
        if (g_strv_contains(special, c->name))
            measure_chunk(table, c, NOWHERE, 0);
    measure_cells(table, d);
    return table;
}

void warn_of_unused(const chunk_table *table)
{
    EACH (chunk, c, table->in_order)
        if (!c->is_used)
            warn(((block *)c->blocks->pdata[0])->place, "nothing uses the chunk <<%s>>%s", c->name,
                 suggestion(c->name, special));
}

bool has_chunk(const chunk_table *table, const char *name)
{
    return g_hash_table_contains(table->by_name, name);
}

static void expand(code *to, const chunk_table *table, const block *b, GString *indent)
{
    place where = {b->place.source, b->code_line};
    bool has_expanded = false;
    for (const char *line = b->code, *end; *line; line = end + 1, where.line++) {
        end = strchr(line, '\n');
        g_autofree char *name = reference_in(line, end);
        size_t outer = indent->len;
        if (name) {
            const chunk *c = g_hash_table_lookup(table->by_name, name);
            g_string_append_len(indent, line, (gssize)strspn(line, " \t"));
            EACH (block, part, c->blocks)
                expand(to, table, part, indent);
            g_string_truncate(indent, outer);
            has_expanded = true;
            continue;
        }
        begin_line(to, where);
        g_string_append_len(to->text, indent->str, line == end ? 0 : (gssize)outer);
        g_string_append_len(to->text, line, end + 1 - line);
        /* The compiler skips the marks in a branch that it does not take, up to #else or #endif. */
        if (has_expanded && strncmp(line + strspn(line, " \t"), "#e", 2) == 0)
            to->expected = NOWHERE;
    }
}

void expand_block(code *to, const chunk_table *table, const block *b)
{
    g_autoptr(GString) indent = g_string_new("");
    expand(to, table, b, indent);
}

void expand_chunk(code *to, const chunk_table *table, const char *name)
{
    const chunk *c = g_hash_table_lookup(table->by_name, name);
    if (c)
        EACH (block, b, c->blocks)
            expand_block(to, table, b);
}

void expand_files(GPtrArray *outputs, const chunk_table *table, bool marks_lines)
{
    EACH (block, b, table->files) {
        code file = {g_string_new(""), marks_lines && g_ascii_strcasecmp(b->language, "c") == 0};
        expand_chunk(&file, table, name_of(b));
        add_output(outputs, b->file, finish(file.text), b->place);
    }
}
