/* Checks of canonical forms. Each needs sv_games_begin first, with the same `r`. */
#ifndef SV_CHECK_VALUES_H
#define SV_CHECK_VALUES_H

#include "check/games.h"
#include "selvage/value.h"

/* The engine's answers, each of which is checked as it is used. */
typedef struct {
    uint32_t (*value_of)(sv_position position);
    uint32_t (*sum)(uint32_t g, uint32_t h);
} sv_value_certificate;

void sv_check_value(sv_recheck *r, const sv_value_certificate *c, sv_position position,
                    uint32_t form);
void sv_check_sum(sv_recheck *r, uint32_t g, uint32_t h, uint32_t sum);
void sv_check_simplified(sv_recheck *r, sv_list left, sv_list right, uint32_t form);
void sv_check_relation(sv_recheck *r, uint32_t g, uint32_t h, sv_relation relation);

#endif
