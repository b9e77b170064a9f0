/* Who wins a game without chance in which positions may recur, by retrograde analysis. Play that
 * never ends is a draw. In a game of Left and Right moves, turns alternate and who cannot move
 * loses. In a game with turns, the payoffs must be 0, 1/2 and 1. */
#ifndef SELVAGE_FATE_H
#define SELVAGE_FATE_H

#include "selvage/claim.h"
#include "selvage/game.h"

typedef enum { SV_DRAW, SV_WIN, SV_LOSS } sv_result;

typedef struct {
    long wins, losses, draws;
} sv_results;

typedef struct {
    long positions;
    sv_results left, right; /* for each player: moving first, or, with turns, whoever is to move */
    struct sv_fated *fated;
} sv_fates;

/* Solves a domain and all that it reaches. */
#define sv_fates_of(domain) sv_retrograde(sv_domain_of(domain))

typedef struct {
    sv_result result;
    const char *word;  /* "win", "loss" or "draw" */
    long moves;        /* to the end, if the winner hurries and the loser delays; 0 for a draw */
    sv_positions best; /* where the player to move may go, to keep to that */
} sv_fate;

/* The fate of `who`, who moves first unless the game has turns of its own. */
sv_fate sv_fate_at(sv_fates fates, sv_position position, sv_player who);

/* That fate is `result`. Evidence: exact. */
#define sv_claim_fate(id, fates, position, who, result, statement) \
    sv_claim_result(SV_SITE(id, statement, "exact"), id, fates, position, who, result, statement)

/* The functions behind the macros. */
sv_fates sv_retrograde(sv_domain domain);
sv_status sv_claim_result(const sv_site *site, const char *id, sv_fates fates, sv_position position,
                          sv_player who, sv_result result, const char *statement);

#endif
