/* The rank of a position is the length of the longest play from it, with the players moving in any
 * order. It is the least measure there can be, and where a position can recur there is none. */
#ifndef SELVAGE_RANK_H
#define SELVAGE_RANK_H

#include "selvage/claim.h"
#include "selvage/game.h"
#include "selvage/number.h"

/* players[i] moves from at[i] to the next position, and from the last to the first. */
typedef struct {
    long length;
    const sv_position *at;
    const sv_player *players;
} sv_cycle;

typedef struct {
    long positions, moves;
    sv_cut cut;     /* if any moves were left out, the ranks are only lower bounds */
    sv_cycle cycle; /* a shortest; its length is 0 if there is none */
    long longest;   /* the greatest rank, among the positions that have one */
    sv_position deepest;
    struct sv_ranked *ranked;
} sv_ranks;

/* Goes through a domain and all that it reaches, within the rules' limit. */
#define sv_ranks_of(domain) sv_rank_domain(sv_domain_of(domain))

/* These refuse a position from which play can go on for ever, or can meet the rules' limit. */
long sv_rank_at(sv_ranks ranks, sv_position position);
long sv_shortest_play_at(sv_ranks ranks, sv_position position);
sv_positions sv_longest_play(sv_ranks ranks, sv_position position);

/* At how many positions a measure is equal to the rank, above it, or below it (as no true measure
 * is), and the first where it is furthest above. Refuses ranks with a cycle or with moves left out.
 */
typedef struct {
    long equal, above, below;
    sv_number greatest_slack;
    sv_position loosest;
} sv_tightness;

#define sv_tightness_of(ranks, measure) sv_compare_with_ranks(ranks, sv_measure_of(measure))

/* The measure is the rank at every position. Evidence: exhaustive. */
#define sv_claim_tight(id, ranks, measure, statement)                                      \
    sv_claim_rank(SV_SITE(id, statement, "exhaustive"), id, ranks, sv_measure_of(measure), \
                  statement)

/* There is a cycle, which stands when it is replayed, and so no measure. Evidence: counterexample.
 */
#define sv_claim_loopy(id, ranks, statement) \
    sv_claim_cycle(SV_SITE(id, statement, "counterexample"), id, ranks, statement)

void sv_draw_cycle(sv_cycle cycle);

/* The functions behind the macros. */
sv_ranks sv_rank_domain(sv_domain domain);
sv_tightness sv_compare_with_ranks(sv_ranks ranks, sv_measure measure);
sv_status sv_claim_rank(const sv_site *site, const char *id, sv_ranks ranks, sv_measure measure,
                        const char *statement);
sv_status sv_claim_cycle(const sv_site *site, const char *id, sv_ranks ranks,
                         const char *statement);

#endif
