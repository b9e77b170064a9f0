/* The check of wins, losses and draws. */
#ifndef SV_CHECK_FATES_H
#define SV_CHECK_FATES_H

#include "check/recheck.h"

typedef struct {
    sv_player winner; /* SV_NOBODY for a draw */
    long moves;
} sv_destiny;

typedef struct {
    sv_domain domain;
    long positions;
    /* `who` is to move, unless the game has turns. False if the position is not known. */
    bool (*look_up)(void *context, const void *at, sv_player who, sv_destiny *destiny);
    void *context;
} sv_fate_certificate;

void sv_check_fates(sv_recheck *r, const sv_fate_certificate *c);

#endif
