/* Takes a measure on a batch of positions and their successors, and sums up what it does. */
#ifndef SV_MEASURE_TALLY_H
#define SV_MEASURE_TALLY_H

#include "selvage/sweep.h"
#include "walk/walk.h"

enum { SV_PLAYERS = SV_NOBODY + 1 };

/* The places of a summary's extremes. The first two are followed by one for each player. */
enum {
    SV_LEAST_FALL = 0,
    SV_GREATEST_FALL = SV_PLAYERS,
    SV_GREATEST_VALUE = 2 * SV_PLAYERS,
    SV_EXTREMES
};

typedef struct {
    bool is_set;
    sv_number value;
    uint64_t batch; /* where the walk stood before the batch that had it */
} sv_extreme;

/* All zero, it is empty. */
typedef struct {
    long positions, moves[SV_PLAYERS];
    sv_extreme extremes[SV_EXTREMES];
    bool fails, passes_integers;
    sv_cut cut;
} sv_summary;

typedef struct {
    sv_walk walk;
    sv_measure measure;
    uint64_t batch;
    bool has_numbers; /* whether this batch's readings are sv_numbers */
    sv_reading before[SV_BATCH], *after;
    uint32_t *list_steps; /* at each successor, how many lists end just before it */
    size_t room;
    /* A measure that gives sv_numbers is slow beside a lookup, so its recent readings are kept. */
    sv_store measured;
    sv_reading *readings;
    size_t reading_room;
} sv_tallier;

void sv_tallier_init(sv_tallier *t, sv_domain domain, sv_measure measure);
void sv_tallier_clear(sv_tallier *t);

/* Loads and measures the next batch, or returns false. */
bool sv_measure_next(sv_tallier *t);

/* Adds the first `count` positions of the batch to a summary. */
void sv_tally_batch(sv_tallier *t, size_t count, sv_summary *sum);

/* Finds the first counterexample of a batch that has one, and returns its position's index. */
size_t sv_first_failure(const sv_tallier *t, sv_counterexample *found);

void sv_merge_summary(sv_summary *sum, const sv_summary *part);

/* Of the players from `first` to `last` together. */
sv_tally sv_tally_of(const sv_summary *sum, sv_player first, sv_player last);

#endif
