#include "document/parameters.h"

#include "document/attributes.h"

#define INTEGER "[-+]?[0-9]+"
#define DECIMAL "[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE]" INTEGER ")?"
#define NUMBER DECIMAL "( */ *" DECIMAL ")?"

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(format("^(%s)\\z", pattern), text, 0, 0);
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

GPtrArray *read_params(const setting *map, bool of_game)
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
