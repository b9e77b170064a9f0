/* Checks of sweeps, of the finder's answers, and of ranks and cycles. */
#ifndef SV_CHECK_MEASURES_H
#define SV_CHECK_MEASURES_H

#include "check/recheck.h"
#include "selvage/find.h"
#include "selvage/rank.h"

/* Counts a complete sweep again, and replays a counterexample. */
void sv_check_sweep(sv_recheck *r, const sv_swept *swept);

/* Confirms that a candidate's measure is the sum that its weights say, throughout the domain. */
void sv_check_weights(sv_recheck *r, const sv_fit *fit, const sv_candidate *candidate);

/* Replays a Farkas certificate. */
void sv_check_obstacles(sv_recheck *r, const sv_fit *fit);

#define SV_NO_RANK (-1L)

typedef struct {
    sv_domain domain;
    sv_ranks ranks;
    /* The longest play from a position, or SV_NO_RANK; and the shortest. False if it is not known.
     */
    bool (*look_up)(void *context, const void *at, long plays[2]);
    void *context;
    sv_measure measure; /* if it has a function, it is said to be the rank at so many positions: */
    long equal;
} sv_rank_certificate;

void sv_check_ranks(sv_recheck *r, const sv_rank_certificate *c);

#endif
