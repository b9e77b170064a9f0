/* The games that a document defines, and the C that their front matter stands for. */
#ifndef TOOL_TANGLE_GAMES_H
#define TOOL_TANGLE_GAMES_H

#include "tangle/chunks.h"

typedef struct {
    const char *name, *identifier; /* toads-and-frogs, toads_and_frogs */
    place place;
    GPtrArray *params, *measures, *features, *objectives;
} game;

/* Finds each SV_GAME in the definitions, and matches it with the front matter. */
GPtrArray *find_games(const document *d, const char *definitions);

/* What other code needs in order to make the game; and what only its own unit does. */
void declare_game(code *to, const game *g);
void define_game(code *to, const game *g);

#endif
