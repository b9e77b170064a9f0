/* Sweeps: is a measure never negative, and does it fall on every move of every player? */
#ifndef SELVAGE_SWEEP_H
#define SELVAGE_SWEEP_H

#include "selvage/claim.h"
#include "selvage/game.h"
#include "selvage/number.h"

/* A move is counted once for each player and distinct successor. With no moves, the falls are 0. A
 * measure that is not an integer throughout has no falls: they equal no number. */
typedef struct {
    long moves;
    sv_number least_fall, greatest_fall;
} sv_tally;

typedef struct {
    sv_player player; /* SV_NOBODY if `from` has a negative measure and no moves */
    sv_position from, to;
    sv_number before, after;
} sv_counterexample;

typedef struct {
    sv_status status;
    const char *reason; /* why the status is unknown */
    long positions;
    sv_tally left, right, chance, all;
    sv_number greatest; /* of the measure, among the positions */
    sv_cut cut;
    /* The first in the range's order, or the first found by a breadth-first walk; Left's moves
     * come before Right's. */
    sv_counterexample counterexample;
    /* False if the sweep stopped early, which it does only after a counterexample: at once when it
     * follows play, and at the next multiple of 2^24 positions in a range. */
    bool complete;
    sv_domain domain;
    sv_measure measure;
} sv_swept;

/* Sweeps a game, or all that a position reaches. */
#define sv_sweep(domain, measure) sv_sweep_domain(sv_domain_of(domain), sv_measure_of(measure))

/* In words: the order that a measure with this greatest value needs, and what it lets a solver
 * promise. */
typedef struct {
    const char *order, *promise;
} sv_level;

sv_level sv_level_of(sv_number greatest);

/* What a sweep went through, as its claim states it. */
const char *sv_swept_range(sv_swept swept);

/* The measure falls on every move that was swept. Evidence: exhaustive. */
#define sv_claim_falls(id, swept, statement) \
    sv_claim_swept(SV_SITE(id, statement, "exhaustive"), id, swept, statement)

/* It does not, and the counterexample stands when it is replayed. Evidence: counterexample. */
#define sv_claim_refuted(id, swept, statement) \
    sv_claim_refutation(SV_SITE(id, statement, "counterexample"), id, swept, statement)

/* The functions behind the macros. */
sv_swept sv_sweep_domain(sv_domain domain, sv_measure measure);
sv_status sv_claim_swept(const sv_site *site, const char *id, sv_swept swept,
                         const char *statement);
sv_status sv_claim_refutation(const sv_site *site, const char *id, sv_swept swept,
                              const char *statement);

#endif
