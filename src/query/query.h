/* What the query programs share. Each is linked with one game, and run by the selvage program with
 * arguments of the form KEY=VALUE: `param` (repeated), `position`, and the query's own options.
 * It prints its answer for people, and emits it for --json as an "answer" record. */
#ifndef SV_QUERY_QUERY_H
#define SV_QUERY_QUERY_H

#include "base/stream.h"
#include "game/game.h"
#include "selvage.h"

/* Each query defines this. `domain` has no position if none was given. Returns whether all holds.
 */
bool answer(sv_domain domain);

/* The value of an option, or NULL; and of one that is a count, or 0. */
const char *option(const char *key);
int count_option(const char *key);

/* Sets an integer, if the option was given. */
void take_option(const char *key, long *value);

/* A player as --json names one; NULL for nobody. */
const char *player_key(sv_player player);

#endif
