#include "tangle/games.h"

#include "tangle/lexer.h"

static char *name_of(const char *identifier, size_t size)
{
    return g_strdelimit(copy_of(identifier, size), "_", '-');
}

static char *identifier_of(const char *name)
{
    return g_strdelimit(format("%s", name), "-", '_');
}

static game *read_game(const token *macro)
{
    const token *name = macro + 2, *end = closer_of(macro + 1);
    game *g = KEEP_NEW(game);
    *g = (game){name_of(name->at, name->size),
                copy_of(name->at, name->size),
                macro->place,
                new_list(),
                new_list(),
                new_list(),
                new_list()};
    for (const token *t = name; t < end; t++) {
        GPtrArray *list = token_is(t, "SV_MEASURES")     ? g->measures
                          : token_is(t, "SV_FEATURES")   ? g->features
                          : token_is(t, "SV_OBJECTIVES") ? g->objectives
                                                         : NULL;
        for (const token *word = t + 1, *last = list ? closer_of(word) : word; word < last; word++)
            if (word->kind == TOKEN_WORD && !token_is(word + 1, "("))
                g_ptr_array_add(list, name_of(word->at, word->size));
    }
    return g;
}

GPtrArray *find_games(const document *d, const char *definitions)
{
    GPtrArray *games = new_list();
    GHashTable *by_name = new_table();
    for (const token *t = read_tokens(definitions, d); t->kind != TOKEN_END; t++)
        if (token_is(t, "SV_GAME") && token_is(t + 1, "(") && t[2].kind == TOKEN_WORD) {
            game *g = read_game(t);
            g_hash_table_insert(by_name, (char *)g->name, g);
            g_ptr_array_add(games, g);
        }
    EACH (mention, m, d->front.games) {
        game *g = g_hash_table_lookup(by_name, name_of(m->name, strlen(m->name)));
        if (!g)
            refuse(m->place, "no SV_GAME in the chunk <<definitions>> defines '%s'%s", m->name,
                   suggestion_from(m->name, by_name));
        g->params = m->params;
    }
    return games;
}

static const char *choice_constant(const game *g, const char *choice)
{
    return keep(g_ascii_strup(format("%s_%s", g->identifier, identifier_of(choice)), -1));
}

static const char *default_of(const game *g, const param *p)
{
    if (g_ascii_isalpha(*p->value))
        return choice_constant(g, p->value);
    /* Not as a literal, which C would read as octal if it began with 0. */
    return format(p->type == PARAM_FRACTION ? "sv_exact(%s)" : "sv_get_long(sv_exact(%s))",
                  c_string(p->value));
}

void declare_game(code *to, const game *g)
{
    const char *id = g->identifier, *defaults = "";
    /* An argument with no name would land on the last member, which the attribute forbids. */
    add_line(to, g->place, "typedef struct __attribute__((designated_init)) {");
    EACH (param, p, g->params) {
        add_line(to, p->place, "    %s %s;", p->type == PARAM_FRACTION ? "sv_number" : "long",
                 identifier_of(p->name));
        defaults = format("%s.%s = %s, ", defaults, identifier_of(p->name), default_of(g, p));
    }
    add_line(to, g->place, "    long sv_last, sv_name_each_parameter;");
    add_line(to, g->place, "} %s_rules;", id);
    EACH (param, p, g->params)
        for (guint i = 0; i < p->choices->len; i++)
            add_line(to, p->place, "#define %s SV_CHOICE(%u)",
                     choice_constant(g, p->choices->pdata[i]), i);
    add_line(to, g->place, "extern const sv_rulebook %s_book;", id);
    add_line(to, g->place,
             "#define %s(...) sv_make_game(&%s_book, &(%s_rules){%s.sv_last = 0, __VA_ARGS__})", id,
             id, id, defaults);
}

void define_game(code *to, const game *g)
{
    static const char *const types[] = {"SV_INTEGER", "SV_FRACTION", "SV_CHOICES", "SV_TEXT"};
    add_line(to, g->place, "static const sv_param %s_params[] = {", g->identifier);
    EACH (param, p, g->params) {
        const char *choices = "";
        EACH (char, choice, p->choices)
            choices = format("%s%s, ", choices, c_string(choice));
        add_line(to, p->place,
                 "    {%s, %s, %s, %s, %s, (const char *const[]){%sNULL}, offsetof(%s_rules, %s)},",
                 c_string(p->name), types[p->type], c_string(p->value), c_string(p->least),
                 c_string(p->greatest), choices, g->identifier, identifier_of(p->name));
    }
    add_line(to, g->place, "    {NULL}};");
}
