/* The game interface, as engines use it. Every position that it hands out is tidy: equal positions
 * have equal bytes. */
#ifndef SV_GAME_GAME_H
#define SV_GAME_GAME_H

#include "selvage/define.h"

struct sv_game {
    const sv_rulebook *book;
    const void *rules;
    size_t size; /* of a position */
    sv_traits traits;
    sv_range range;
    const char *name;
    const char *description; /* the name with the parameters */
};

/* The game with its default parameters, or with another's, changed by texts of the form
 * "name=value". */
sv_game sv_game_with(const sv_rulebook *book, const char *const *settings, size_t count);
sv_game sv_game_changed(sv_game game, const char *const *settings, size_t count);

/* A parameter's value, and the game with another. */
sv_number sv_param_of(sv_game game, const sv_param *param);
sv_game sv_game_setting(sv_game game, const sv_param *param, sv_number value);

/* The game with a parameter 1 greater, or NULL if that is no integer or is at its bound. */
sv_game sv_game_raised(sv_game game, const sv_param *param);

/* Whether it declares positions to count off. */
bool sv_has_range(sv_game game);

/* Gives a domain its starting position, which a game takes from its start. */
sv_position sv_root(sv_domain domain);

void sv_tidy(sv_game game, void *positions, size_t count);

/* Refuses the position of a counterexample or witness that was not found. */
sv_position sv_present(sv_position position);

/* A lasting copy of a tidy position. */
sv_position sv_keep(sv_game game, const void *at);
const char *sv_text_at(sv_game game, const void *at);

/* "Left", "Right", "chance" or "nobody". */
const char *sv_player_name(sv_player player);

#endif
