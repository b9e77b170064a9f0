/* Finding a game's measures, and taking them. */
#ifndef SV_GAME_MEASURE_H
#define SV_GAME_MEASURE_H

#include "game/game.h"

/* The function of a measure that the library made, whose `gives` is SV_GIVES_MANY. */
typedef void sv_many(const void *context, sv_game game, const void *positions, size_t count,
                     sv_reading *values);

/* Fills in a measure or feature that was given by name, and refuses one that is not this game's. */
sv_measure sv_resolve_measure(sv_game game, sv_measure measure);

void sv_take_readings(sv_game game, sv_measure resolved, const void *positions, size_t count,
                      sv_reading *values);

sv_number sv_reading_at(sv_game game, sv_measure resolved, const void *position);

/* Whether its readings are sv_numbers, and not longs. */
static inline bool sv_gives_numbers(sv_measure measure)
{
    return measure.gives >= SV_GIVES_NUMBER;
}

#endif
