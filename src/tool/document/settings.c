#include "document/settings.h"

#include <yaml.h>

#include "base/limit.h"
#include "document/document.h"

#define QUOTE_IT "put the text in single quotes, as in title: 'Nim: a game'"

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *text;
    place first;
    size_t index; /* libyaml counts characters; this one is at `at` */
    const char *at;
} reader;

static const char *pointer_to(reader *r, yaml_mark_t mark)
{
    r->at = g_utf8_offset_to_pointer(r->at, (glong)mark.index - (glong)r->index);
    r->index = mark.index;
    return r->at;
}

static place place_of(const reader *r, yaml_mark_t mark)
{
    return (place){r->first.source, r->first.line + (int)mark.line};
}

static yaml_event_type_t next_event(reader *r)
{
    yaml_event_delete(&r->event);
    if (!yaml_parser_parse(&r->parser, &r->event)) {
        yaml_mark_t mark = r->parser.context ? r->parser.context_mark : r->parser.problem_mark;
        if (r->parser.error == YAML_PARSER_ERROR && *pointer_to(r, r->parser.problem_mark))
            mark = r->parser.problem_mark;
        refuse(place_of(r, mark), "this is not valid YAML (%s); indent with spaces, and " QUOTE_IT,
               r->parser.problem);
    }
    return r->event.type;
}

static bool has_surprising_escape(const char *at, const char *end)
{
    for (; at < end; at++)
        if (*at == '\\' && !strchr("\\\"\n", *++at))
            return true;
    return false;
}

static void read_scalar(reader *r, setting *s)
{
    const char *begin = pointer_to(r, r->event.start_mark), *end = pointer_to(r, r->event.end_mark);
    const char *after = end + strspn(end, " \t");
    yaml_scalar_style_t style = r->event.data.scalar.style;
    s->text = trimmed((char *)r->event.data.scalar.value, r->event.data.scalar.length);
    s->first_line =
        s->place.line + (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE);
    s->has_comment = style == YAML_PLAIN_SCALAR_STYLE && *after == '#';
    if (r->event.data.scalar.anchor || r->event.data.scalar.tag)
        s->problem = "YAML would drop a first word that begins with & or !";
    else if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE && has_surprising_escape(begin, end))
        s->problem = "YAML would change a backslash between double quotes";
    else if (s->has_comment && !g_ascii_isspace(after[1]))
        s->problem = "YAML would drop all that follows the #";
}

static setting *read_node(reader *r, int depth);

static void read_entries(reader *r, setting *map, int depth)
{
    GHashTable *seen = new_table();
    setting *previous = NULL;
    while (next_event(r) != YAML_MAPPING_END_EVENT) {
        const char *begin = pointer_to(r, r->event.start_mark);
        if (depth == 0 && previous)
            previous->written = copy_of(previous->written, (size_t)(begin - previous->written));
        setting *key = read_node(r, depth + 1);
        next_event(r);
        setting *value = previous = read_node(r, depth + 1);
        value->key = key->text ? key->text : "";
        value->place = key->place;
        value->written = begin;
        if (!g_hash_table_add(seen, (char *)value->key))
            refuse(key->place, "'%s' is given twice", value->key);
        g_ptr_array_add(map->items, value);
    }
}

static setting *read_node(reader *r, int depth)
{
    setting *s = KEEP_NEW(setting);
    *s = (setting){.place = place_of(r, r->event.start_mark), .items = new_list()};
    if ((size_t)depth > most(LIMIT_NESTING))
        refuse(s->place, "this YAML is nested deeper than %s", limit_text(LIMIT_NESTING));
    if (r->event.type == YAML_SCALAR_EVENT) {
        read_scalar(r, s);
    } else if (r->event.type == YAML_MAPPING_START_EVENT) {
        s->is_map = true;
        read_entries(r, s, depth);
    } else if (r->event.type == YAML_SEQUENCE_START_EVENT) {
        while (next_event(r) != YAML_SEQUENCE_END_EVENT)
            g_ptr_array_add(s->items, read_node(r, depth + 1));
    } else {
        s->problem = "YAML takes a text that begins with * for an alias";
    }
    return s;
}

/* One within a value is the author's text; one in the margin or by the colon changes the meaning.
 */
static void refuse_no_break_space(const char *text, place where)
{
    for (const char *line = text; *line; line = strchr(line, '\n') + 1, where.line++) {
        size_t length = strcspn(line, ":\n");
        const char *end = line[length] == ':' ? line + length + 1 : line + strspn(line, " ");
        if (memmem(line, MIN((size_t)(end - line) + 2, strcspn(line, "\n")), NO_BREAK_SPACE, 2))
            refuse(where, "this line has a no-break space where YAML needs a plain one");
    }
}

GPtrArray *read_settings(const char *text, place first)
{
    refuse_no_break_space(text, first);
    reader *r = keep(g_new0(reader, 1));
    *r = (reader){.text = text, .first = first, .at = text};
    yaml_parser_initialize(&r->parser);
    yaml_parser_set_input_string(&r->parser, (const unsigned char *)text, strlen(text));
    next_event(r);
    if (next_event(r) == YAML_STREAM_END_EVENT)
        return new_list();
    next_event(r);
    setting *top = read_node(r, 0);
    next_event(r);
    if (!top->is_map || next_event(r) != YAML_STREAM_END_EVENT)
        refuse(first, "expected lines of the form 'key: value', with a space after the colon");
    yaml_parser_delete(&r->parser);
    return top->items;
}

static const char *name_of(const setting *s)
{
    return s->key ? format("'%s'", s->key) : "this item";
}

const char *setting_text(const setting *s)
{
    if (s->problem || !s->text)
        refuse(s->place, "%s is not read as it was meant: %s; " QUOTE_IT, name_of(s),
               s->problem ? s->problem : "YAML takes it for a list or a map");
    return s->text;
}

const char *setting_prose(const setting *s)
{
    if (s->has_comment)
        refuse(s->place, "in %s, YAML would drop all that follows the #; " QUOTE_IT, name_of(s));
    return setting_text(s);
}

bool setting_flag(const setting *s)
{
    bool yes = g_ascii_strcasecmp(setting_text(s), "true") == 0;
    if (!yes && g_ascii_strcasecmp(s->text, "false") != 0)
        refuse(s->place, "%s must be true or false", name_of(s));
    return yes;
}

GPtrArray *setting_map(const setting *s)
{
    if (!s->is_map && !same(s->text, ""))
        refuse(s->place, "%s must hold lines of the form 'name: value'", name_of(s));
    return s->items;
}

GPtrArray *setting_list(const setting *s)
{
    if (s->is_map || s->problem)
        refuse(s->place, "%s must be a list, as in [a, b]", name_of(s));
    if (!s->text || !*s->text)
        return s->items;
    GPtrArray *one = new_list();
    g_ptr_array_add(one, (setting *)s);
    return one;
}
