#include "document/macros.h"

#include "base/limit.h"

#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z
#define SPACES " \t\n"

enum { MOST_ARGUMENTS = 9, LEAST_COST = 256 };

/* The end of the group, command or character at `at`; or NULL if there is none. */
static const char *end_of_argument(const char *at)
{
    int depth = 0;
    do {
        if (!*at || (*at == '}' && !depth))
            return NULL;
        depth += (*at == '{') - (*at == '}');
        size_t letters = *at == '\\' ? strspn(at + 1, LETTERS) : 0;
        at = letters ? at + 1 + letters : g_utf8_next_char(at + (*at == '\\' && at[1]));
    } while (depth);
    return at;
}

/* Takes an argument, and gives it without its braces; or NULL. */
static const char *take_argument(const char **at)
{
    const char *start = *at + strspn(*at, SPACES), *end = end_of_argument(start);
    if (!end)
        return NULL;
    *at = end;
    size_t braces = *start == '{';
    return copy_of(start + braces, (size_t)(end - start) - 2 * braces);
}

static void define(GHashTable *macros, const char *name, math_macro m)
{
    name += *name == '\\';
    if (!*name || name[strspn(name, LETTERS)])
        refuse(m.place, "a macro's name has only letters, so '%s' cannot be one", name);
    const char *group = format("{%s}", m.body);
    if (end_of_argument(group) != strchr(group, 0))
        refuse(m.place, "the braces of the macro \\%s do not match", name);
    for (const char *at = m.body; *at; at += *at == '\\' && at[1] ? 2 : 1)
        if (*at == '#' && g_ascii_isdigit(at[1]))
            m.arguments = MAX(m.arguments, at[1] - '0');
    const math_macro *earlier = g_hash_table_lookup(macros, name);
    if (earlier && (!same(earlier->body, m.body) || earlier->arguments != m.arguments))
        refuse(m.place, "the macro \\%s is already defined, at %s:%d", name,
               earlier->place.source->path, earlier->place.line);
    g_hash_table_insert(macros, (char *)name, keep(g_memdup2(&m, sizeof m)));
}

bool begins_with_definition(const char *latex)
{
    static const char *const definers[] = {
        "newcommand", "renewcommand", "providecommand", "def", "gdef", "DeclareMathOperator", NULL};
    latex += strspn(latex, SPACES);
    return *latex == '\\' &&
           g_strv_contains(definers, copy_of(latex + 1, strspn(latex + 1, LETTERS)));
}

static const char *read_definition(GHashTable *macros, const char *at, place where)
{
    const char *definer = begins_with_definition(at) ? take_argument(&at) : NULL;
    const char *star = *at == '*' ? "*" : "";
    at += strlen(star);
    const char *name = definer ? take_argument(&at) : NULL;
    math_macro m = {where};
    at += strspn(at, SPACES);
    if (at[0] == '[' && g_ascii_isdigit(at[1]) && at[2] == ']') {
        m.arguments = at[1] - '0';
        at += 3;
    }
    for (; at[0] == '#' && g_ascii_isdigit(at[1]); at += 2)
        m.arguments = at[1] - '0';
    if (!name || at[strspn(at, SPACES)] != '{' || !(m.body = take_argument(&at)))
        refuse(where,
               "a macro is defined as \\newcommand{\\name}[2]{...}, with no optional argument");
    if (same(definer, "\\DeclareMathOperator"))
        m.body = format("\\operatorname%s{%s}", star, m.body);
    define(macros, name, m);
    return at;
}

void read_definitions(GHashTable *macros, const char *latex, place where)
{
    for (const char *at = latex, *end; *at; at = end) {
        end = *at == '%'             ? at + strcspn(at, "\n")
              : g_ascii_isspace(*at) ? at + 1
                                     : read_definition(macros, at, where);
        where.line += lines_between(at, end);
    }
}

void read_macros(GHashTable *macros, const setting *s)
{
    if (s->text)
        read_definitions(macros, setting_prose(s), (place){s->place.source, s->first_line});
    EACH (setting, item, s->items) {
        if (s->is_map)
            define(macros, item->key, (math_macro){item->place, setting_prose(item)});
        else
            read_macros(macros, item);
    }
}

void merge_macros(GHashTable *into, GHashTable *more)
{
    GPtrArray *names = new_list();
    for (char **name = keep(g_hash_table_get_keys_as_array(more, NULL)); *name; name++)
        g_ptr_array_add(names, *name);
    sort_texts(names);
    EACH (char, name, names)
        define(into, name, *(math_macro *)g_hash_table_lookup(more, name));
}

typedef struct {
    GHashTable *macros;
    place place;
    size_t cost; /* in bytes, so far */
} expansion;

/* A command must not run on into a letter. */
static void join(GString *to, const char *text, size_t size)
{
    size_t start = to->len;
    while (start && size && g_ascii_isalpha(*text) && g_ascii_isalpha(to->str[start - 1]))
        start--;
    if (start && start < to->len && to->str[start - 1] == '\\')
        g_string_append_c(to, ' ');
    g_string_append_len(to, text, (gssize)size);
}

static void spend(expansion *e, size_t bytes)
{
    if ((e->cost += MAX(bytes, LEAST_COST)) > most(LIMIT_EXPANSION))
        refuse(e->place, "the macros here expand to more than %s", limit_text(LIMIT_EXPANSION));
}

/* Takes the arguments that follow a macro's name. The caller frees the result. */
static char *substituted(expansion *e, const math_macro *m, const char *name, const char **at)
{
    const char *arguments[MOST_ARGUMENTS + 1] = {"#0"};
    for (int i = 1; i <= m->arguments; i++)
        if (!(arguments[i] = take_argument(at)))
            refuse(e->place, "the macro \\%s takes %d argument%s", name, m->arguments,
                   m->arguments > 1 ? "s" : "");
    GString *body = g_string_new("");
    for (const char *c = m->body; *c;) {
        bool is_argument = *c == '#' && g_ascii_isdigit(c[1]);
        size_t size = is_argument ? 2 : *c == '\\' && c[1] ? 2 : 1;
        size += is_argument ? 0 : strcspn(c + size, "\\#");
        const char *text = is_argument ? arguments[c[1] - '0'] : c;
        spend(e, is_argument ? strlen(text) : size);
        join(body, text, is_argument ? strlen(text) : size);
        c += size;
    }
    return g_string_free(body, false);
}

static void expand(expansion *e, GString *to, const char *at, size_t depth)
{
    while (*at) {
        size_t letters = *at == '\\' ? strspn(at + 1, LETTERS) : 0;
        g_autofree char *name = letters ? g_strndup(at + 1, letters) : NULL;
        const math_macro *m = name ? g_hash_table_lookup(e->macros, name) : NULL;
        size_t size = *at == '\\' && at[1] ? 1 + MAX(letters, 1) : 1 + strcspn(at + 1, "\\");
        if (!m)
            join(to, at, size);
        at += size;
        if (m && depth >= most(LIMIT_NESTING))
            refuse(e->place, "the macro \\%s uses itself, or macros are nested deeper than %s",
                   name, limit_text(LIMIT_NESTING));
        if (m) {
            g_autofree char *body = substituted(e, m, name, &at);
            expand(e, to, body, depth + 1);
        }
    }
}

const char *expand_macros(GHashTable *macros, const char *latex, place where)
{
    if (!g_hash_table_size(macros))
        return latex;
    GString *expanded = new_string();
    expand(&(expansion){macros, where}, expanded, latex, 0);
    return expanded->str;
}
