/* selvage games */
#include <stdio.h>

#include <jansson.h>

#include "base/files.h"
#include "cli/command.h"
#include "tangle/program.h"

static const char *bounds_of(const param *p)
{
    const char *text = p->least && p->greatest ? format("%s to %s", p->least, p->greatest)
                       : p->least              ? format("at least %s", p->least)
                       : p->greatest           ? format("at most %s", p->greatest)
                                               : NULL;
    EACH (char, choice, p->choices)
        text = text ? format("%s, or %s", text, choice) : choice;
    return text ? format(" (%s)", text) : "";
}

static void print_names(const char *heading, GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++)
        printf("%s%s%s", i ? ", " : format("  %s: ", heading), (char *)names->pdata[i],
               i + 1 == names->len ? "\n" : "");
}

static json_t *names_json(GPtrArray *names)
{
    json_t *list = json_array();
    EACH (char, name, names)
        json_array_append_new(list, json_string(name));
    return list;
}

static void print_game(const game *g)
{
    printf("%s\n", g->name);
    for (guint i = 0; i < g->params->len; i++) {
        const param *p = g->params->pdata[i];
        printf("%s%s=%s%s%s", i ? ", " : "  parameters: ", p->name, p->value, bounds_of(p),
               i + 1 == g->params->len ? "\n" : "");
    }
    print_names("measures", g->measures);
    print_names("features", g->features);
    print_names("objectives", g->objectives);
}

static void print_json(const game *g)
{
    json_t *params = json_object();
    EACH (param, p, g->params)
        json_object_set_new(params, p->name, json_string(p->value));

    json_t *object = json_pack("{ss so so so so}", "name", g->name, "params", params, "measures",
                               names_json(g->measures), "features", names_json(g->features),
                               "objectives", names_json(g->objectives));
    json_dumpf(object, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(object);
}

int games_command(const command *c, char **words)
{
    gboolean json = false;
    const GOptionEntry entries[] = {FLAG_OPTION("json", json, "Print one JSON object a line"), {0}};
    read_options(c, words, entries, NULL, 0, 0);
    for (const char *const *name = shipped_games(); *name; name++) {
        document *d = read_document(shipped_game(*name));
        const tangled *t = tangle(d, gather_for_programs(d));
        EACH (game, g, t->games)
            (json ? print_json : print_game)(g);
    }
    return STATUS_HOLDS;
}
