#include "document/front.h"

#include "document/prose.h"
#include "document/settings.h"

#define INTEGER "[-+]?[0-9]+"
#define DECIMAL "[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE]" INTEGER ")?"
#define NUMBER DECIMAL "( */ *" DECIMAL ")?"

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(format("^(%s)\\z", pattern), text, 0, 0);
}

bool is_name(const char *text)
{
    return g_ascii_isalpha(*text) &&
           !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_")];
}

static const char *name_from(const char *text, place where)
{
    if (!is_name(text))
        refuse(where,
               "'%s' cannot be a name: use letters, digits, - and _, and begin with a letter",
               text);
    return text;
}

static const char *number_from(const setting *s)
{
    if (!matches(NUMBER, setting_text(s)))
        refuse(s->place, "'%s' must be a number, as 3, 3/5 or 0.6", s->key);
    return s->text;
}

/* Returns the type, if one is given. */
static const char *read_declaration(param *p, const setting *declaration)
{
    static const char *const keys[] = {"default", "min", "max", "choices", "type", NULL};
    const char *type = NULL;
    EACH (setting, s, declaration->items) {
        if (same(s->key, "default")) {
            p->value = setting_text(s);
        } else if (same(s->key, "min")) {
            p->least = number_from(s);
        } else if (same(s->key, "max")) {
            p->greatest = number_from(s);
        } else if (same(s->key, "type")) {
            type = setting_text(s);
        } else if (same(s->key, "choices")) {
            GPtrArray *choices = setting_list(s);
            EACH (setting, choice, choices)
                g_ptr_array_add(p->choices, (char *)name_from(setting_text(choice), choice->place));
        } else {
            refuse(s->place, "a parameter has default, min, max, choices and type, not '%s'%s",
                   s->key, suggestion(s->key, keys));
        }
    }
    if (!p->value)
        refuse(p->place, "the parameter '%s' has no default", p->name);
    return type;
}

/* A game's parameter is a member of a struct, so it must have a type that -P cannot change. A
 * document's `p: 1` may be given 1/2, and is checked by the call that reads it. */
static param_type type_of(const param *p, const char *given, bool of_game)
{
    static const char *const types[] = {"integer", "fraction", "choice", "text"};
    for (param_type type = PARAM_INTEGER; given && type <= PARAM_TEXT; type++)
        if (same(given, types[type]))
            return type;
    if (given)
        refuse(p->place, "a parameter's type is integer, fraction, choice or text, not '%s'",
               given);
    if (matches(INTEGER, p->value))
        return of_game || p->choices->len ? PARAM_INTEGER : PARAM_FRACTION;
    if (p->choices->len)
        return p->least || p->greatest ? PARAM_INTEGER : PARAM_CHOICE;
    return matches(NUMBER, p->value) || p->least || p->greatest ? PARAM_FRACTION : PARAM_TEXT;
}

static void check_default(const param *p, bool of_game)
{
    bool is_choice = g_ptr_array_find_with_equal_func(p->choices, p->value, g_str_equal, NULL);
    if (of_game && p->type == PARAM_TEXT)
        refuse(p->place,
               "a game's parameter is an integer, a fraction or one of its choices, not '%s'",
               p->value);
    if (!is_choice && p->type != PARAM_TEXT &&
        (p->type == PARAM_CHOICE ||
         !matches(p->type == PARAM_INTEGER ? INTEGER : NUMBER, p->value)))
        refuse(p->place, "'%s' cannot be the default of '%s'", p->value, p->name);
    if (p->choices->len && (p->type == PARAM_FRACTION || p->type == PARAM_TEXT))
        refuse(p->place, "only an integer can also have choices");
}

static GPtrArray *read_params(const setting *map, bool of_game)
{
    GPtrArray *params = new_list(), *entries = setting_map(map);
    EACH (setting, s, entries) {
        param *p = KEEP_NEW(param);
        *p = (param){name_from(s->key, s->place), s->place, .choices = new_list()};
        if (!s->is_map)
            p->value = setting_text(s);
        p->type = type_of(p, s->is_map ? read_declaration(p, s) : NULL, of_game);
        check_default(p, of_game);
        g_ptr_array_add(params, p);
    }
    return params;
}

static mention *new_mention(const char *name, place where, GPtrArray *params)
{
    mention *m = KEEP_NEW(mention);
    *m = (mention){name, where, params};
    return m;
}

/* Returns false for a key that is not ours. A blog's `author:` may be a list or a map. */
static bool read_key(front_matter *front, const setting *s)
{
    if (same(s->key, "title")) {
        front->title = read_phrase(setting_prose(s), s->place);
    } else if (same(s->key, "author") && s->text) {
        front->author = read_phrase(setting_prose(s), s->place);
    } else if (same(s->key, "params")) {
        front->params = read_params(s, false);
    } else if (same(s->key, "echo")) {
        front->echo = setting_flag(s);
    } else if (same(s->key, "templates")) {
        front->templates = new_mention(setting_text(s), s->place, NULL);
    } else if (same(s->key, "games")) {
        GPtrArray *games = setting_map(s);
        EACH (setting, game, games)
            g_ptr_array_add(front->games,
                            new_mention(game->key, game->place, read_params(game, true)));
    } else if (same(s->key, "uses")) {
        GPtrArray *uses = setting_list(s);
        EACH (setting, used, uses)
            g_ptr_array_add(front->uses, new_mention(setting_text(used), used->place, NULL));
    } else {
        return false;
    }
    return true;
}

static void read_keys(front_matter *front, GPtrArray *settings)
{
    static const char *const ours[] = {"title",     "author", "params", "echo",
                                       "templates", "games",  "uses",   NULL};
    GString *kept = g_string_new("");
    bool any_foreign = false;
    EACH (setting, s, settings) {
        bool foreign = !read_key(front, s);
        if (foreign && nearest(s->key, ours) && !g_str_has_prefix(s->key, "author"))
            warn(s->place, "Selvage has no key '%s'%s", s->key, suggestion(s->key, ours));
        if (foreign || same(s->key, "title") || same(s->key, "author"))
            g_string_append(kept, s->written);
        any_foreign |= foreign;
    }
    const char *text = finish(kept);
    front->foreign = any_foreign ? text : NULL;
}

static bool is_line(const char *line, const char *marker)
{
    return strncmp(line, marker, 3) == 0 && line[3 + strspn(line + 3, " \t")] == '\n';
}

const char *read_front_matter(const source *s, front_matter *front)
{
    *front =
        (front_matter){.params = new_list(), .games = new_list(), .uses = new_list(), .echo = true};
    const char *top = s->text + strspn(s->text, " \t\n");
    if (!is_line(top, "---"))
        return s->text;
    place where = {s, 1 + lines_between(s->text, top)};
    const char *first = strchr(top, '\n') + 1, *line = first;
    while (*line && !is_line(line, "---") && !is_line(line, "..."))
        line = strchr(line, '\n') + 1;
    if (!*line)
        refuse(where, "this front matter is never closed by a line of ---");
    where.line++;
    read_keys(front, read_settings(copy_of(first, (size_t)(line - first)), where));
    return strchr(line, '\n') + 1;
}
