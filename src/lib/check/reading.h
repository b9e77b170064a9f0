/* The values of measures, and their order, by the definitions. */
#ifndef SV_CHECK_READING_H
#define SV_CHECK_READING_H

#include "check/recheck.h"
#include "selvage/define.h"

/* A tuple, or a single value as one of length 1. Each entry is an integer or an ordinal. */
typedef struct {
    long count;
    sv_number at[SV_MOST_MEASURES];
} sv_entries;

sv_entries sv_entries_of(sv_number value);

/* Takes a measure twice. Rejects two answers, and a value that is in no order that we know. */
sv_number sv_plain_reading(sv_recheck *r, sv_game game, sv_measure measure, const void *at);

/* Negative, zero or positive. Rejects tuples of different lengths. */
int sv_plain_order(sv_recheck *r, sv_number a, sv_number b);
bool sv_plainly_negative(sv_number value);

#endif
