#include "query.h"

#include "base/memory.h"
#include "walk/cluster.h"

/* The selvage program adds this to the game's code. */
extern const sv_rulebook *const sv_query_book;

static char **arguments;

static const char *value_for(const char *argument, const char *key)
{
    size_t length = strlen(key);
    return strncmp(argument, key, length) == 0 && argument[length] == '=' ? argument + length + 1
                                                                          : NULL;
}

const char *option(const char *key)
{
    const char *value = NULL;
    for (char **argument = arguments; *argument && !value; argument++)
        value = value_for(*argument, key);
    return value;
}

int count_option(const char *key)
{
    return option(key) ? (int)sv_get_long(sv_exact(option(key))) : 0;
}

void take_option(const char *key, long *value)
{
    if (option(key))
        *value = sv_get_long(sv_exact(option(key)));
}

const char *player_key(sv_player player)
{
    static const char *const keys[] = {"left", "right", "chance", NULL};
    return keys[player];
}

int main(int count, char **words)
{
    arguments = words + 1;
    const char **settings = sv_allocate((size_t)count, sizeof *settings);
    size_t given = 0;
    for (char **argument = arguments; *argument; argument++)
        if ((settings[given] = value_for(*argument, "param")))
            given++;
    sv_game game = sv_game_with(sv_query_book, settings, given);
    free(settings);
    const char *position = option("position");
    bool holds = answer(position ? sv_at(game, position) : sv_domain_of(game));
    sv_leave_cluster();
    sv_emit("{'type':'end','printed':%ld}\n", sv_printed());
    sv_flush();
    return holds ? 0 : 1;
}
