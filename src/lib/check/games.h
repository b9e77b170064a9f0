/* Short games and their order, by the definitions. Only numbers are left to arithmetic. */
#ifndef SV_CHECK_GAMES_H
#define SV_CHECK_GAMES_H

#include "check/recheck.h"

typedef struct {
    const uint32_t *at;
    size_t count;
} sv_list;

/* How the engine's forms are read. */
typedef struct {
    bool (*is_number)(uint32_t form, sv_number *number);
    sv_list (*options)(uint32_t form, sv_player who);
} sv_form_reader;

/* Games are numbered, and what is known of them lasts from one check to the next. */
void sv_games_begin(sv_recheck *r, const sv_form_reader *given);

/* Rejects a form that is not canonical: a number in disguise, or with an option that is dominated
 * or reversible. */
uint32_t sv_game_of_form(uint32_t form);

/* Each takes games that came from forms. */
uint32_t sv_game_with_options(sv_list left, sv_list right);
uint32_t sv_game_sum(uint32_t g, uint32_t h);

/* Whether Right, moving second, wins g - h. */
bool sv_game_at_most(uint32_t g, uint32_t h);

static inline bool sv_games_equal(uint32_t g, uint32_t h)
{
    return sv_game_at_most(g, h) && sv_game_at_most(h, g);
}

#endif
