/* What Selvage would generate for a game with no parameters. */
#ifndef TESTS_LIB_GAMES_H
#define TESTS_LIB_GAMES_H

#include "game/game.h"
#include "harness.h"
#include "selvage.h"

#define DECLARE_GAME(name) \
    typedef struct {       \
        long unused;       \
    } name##_rules;        \
    static const sv_param name##_params[] = {{NULL}}

#define GAME(name) sv_game_with(&name##_book, NULL, 0)

static inline GRand *seeded(int seed)
{
    return kept(g_rand_new_with_seed((guint32)seed));
}

#endif
