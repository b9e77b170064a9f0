/* The check of odds, exact or enclosed. */
#ifndef SV_CHECK_ODDS_H
#define SV_CHECK_ODDS_H

#include "check/recheck.h"
#include "game/aim.h"

/* A side is 1 for the player who makes the total large, and -1 for the other. */
typedef struct {
    int infinity;    /* its sign, if the value is infinite */
    mpq_t claimed;   /* what the side is said to make sure of: the value, or a bound on it */
    mpq_t bound;     /* the same, or a better bound which the equations bear out */
    uint32_t action; /* the index of the one that the position's player takes */
} sv_odds_entry;

typedef struct {
    sv_position root; /* in a game with turns */
    sv_game plain;    /* the author's game, for the objective */
    sv_strategy strategies[2];
    sv_objective objective;
    sv_number value;
    long positions;
    bool is_exact; /* then both sides have the same entries */
    /* False if the position is not known. */
    bool (*look_up)(void *context, const void *at, int side, sv_odds_entry *entry);
    void *context;
} sv_odds_certificate;

void sv_check_odds(sv_recheck *r, const sv_odds_certificate *c);

#endif
