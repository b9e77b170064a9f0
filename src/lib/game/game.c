/* Making games from rulebooks and parameters. */
#include "game/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "number/param.h"
#include "selvage/show.h"

sv_number sv_param_of(sv_game game, const sv_param *param)
{
    const void *member = (const char *)game->rules + param->offset;
    return param->type == SV_FRACTION ? *(const sv_number *)member : sv_num(*(const long *)member);
}

static void set_param(const sv_param *param, void *rules, sv_number value)
{
    void *member = (char *)rules + param->offset;
    if (param->type == SV_FRACTION)
        *(sv_number *)member = value;
    else
        *(long *)member = sv_get_long(value);
}

static void describe(struct sv_game *game)
{
    const char *settings = NULL;
    for (const sv_param *param = game->book->params; param->name; param++) {
        sv_number value = sv_param_of(game, param);
        sv_param_check(param, value, game->name);
        settings =
            sv_joined(settings, ", ", sv_text("%s=%s", param->name, sv_param_show(param, value)));
    }
    game->description = settings ? sv_text("%s (%s)", game->name, settings) : game->name;
}

static void check_definition(sv_game game)
{
    if (game->traits.has_moves == game->traits.has_play ||
        (game->traits.is_impartial && game->traits.has_play))
        sv_refuse("%s must have just one of .moves, .impartial and .play", game->name);
    if (game->traits.players < 0 || game->traits.players > 2)
        sv_refuse("%s must have 1 or 2 players", game->name);
    if (game->book->alignment > _Alignof(max_align_t) || game->size == 0)
        sv_refuse("the position type of %s is empty or over-aligned", game->name);
    if (game->range.size != game->size)
        sv_refuse("the range of %s is for another position type", game->name);
}

sv_game sv_make_game(const sv_rulebook *book, const void *rules)
{
    const void *key[] = {book, sv_intern(rules, book->rules_size)};
    void **known = sv_note(sv_intern(key, sizeof key));
    if (!*known) {
        struct sv_game *game = *known = sv_allocate(1, sizeof *game);
        *game = (struct sv_game){book, key[1], book->size, book->traits(),
                                 .name = sv_hyphenated(book->name)};
        describe(game);
        game->range = book->range(game->rules);
        check_definition(game);
    }
    return *known;
}

/* Frees `rules`. */
static sv_game game_from(const sv_rulebook *book, void *rules, const char *const *settings,
                         size_t count)
{
    const char *owner = sv_hyphenated(book->name);
    for (size_t i = 0; i < count; i++) {
        size_t length = strcspn(settings[i], "=");
        const sv_param *param = sv_param_find(book->params, sv_intern(settings[i], length), owner);
        set_param(param, rules,
                  sv_param_read(param, settings[i] + length + (settings[i][length] == '='), owner));
    }
    sv_game game = sv_make_game(book, rules);
    free(rules);
    return game;
}

sv_game sv_game_with(const sv_rulebook *book, const char *const *settings, size_t count)
{
    void *rules = sv_allocate(1, book->rules_size);
    for (const sv_param *param = book->params; param->name; param++)
        set_param(param, rules, sv_param_read(param, param->value, sv_hyphenated(book->name)));
    return game_from(book, rules, settings, count);
}

static void *copy_of_rules(sv_game game)
{
    return memcpy(sv_allocate(1, game->book->rules_size), game->rules, game->book->rules_size);
}

sv_game sv_game_changed(sv_game game, const char *const *settings, size_t count)
{
    return game_from(game->book, copy_of_rules(game), settings, count);
}

sv_game sv_game_setting(sv_game game, const sv_param *param, sv_number value)
{
    void *rules = copy_of_rules(game);
    set_param(param, rules, value);
    return game_from(game->book, rules, NULL, 0);
}

sv_game sv_game_raised(sv_game game, const sv_param *param)
{
    sv_number raised = sv_add(sv_param_of(game, param), 1);
    if (param->type != SV_INTEGER || sv_less(raised, LONG_MIN / 2) || sv_less(LONG_MAX, raised) ||
        (param->greatest && sv_less(sv_exact(param->greatest), raised)))
        return NULL;
    return sv_game_setting(game, param, raised);
}

const void *sv_rules_of(const sv_rulebook *book, sv_game game)
{
    if (game->book != book)
        sv_refuse("%s was used where %s was expected", game->name, sv_hyphenated(book->name));
    return game->rules;
}

bool sv_has_range(sv_game game)
{
    return game->range.kind->nth;
}

const char *sv_player_name(sv_player player)
{
    static const char *const names[] = {"Left", "Right", "chance", "nobody"};
    return names[player];
}
