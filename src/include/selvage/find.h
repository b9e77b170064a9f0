/* The measure finder: integer weights for features, whose sum is never negative and falls on every
 * move. A position at which some feature is an infinite ordinal is given the measure ω. */
#ifndef SELVAGE_FIND_H
#define SELVAGE_FIND_H

#include "selvage/define.h"
#include "selvage/sweep.h"

typedef struct {
    long length; /* 1 for a sum, more for a tuple of sums, and 0 if there is none */
    long weights[SV_MOST_MEASURES][SV_MOST_MEASURES]; /* by place in the tuple, and by feature */
    long total;                                       /* of their sizes */
    bool is_least;      /* false if the search for lighter ones ran out */
    sv_measure measure; /* its name is its formula */
    sv_swept swept;     /* the recheck */
    sv_swept retest;    /* on the larger domain */
} sv_candidate;

/* A move on which the measure must fall; or, with SV_NOBODY, a position where it must not be
 * negative. */
typedef struct {
    sv_player player;
    sv_position from, to;
    sv_number times;
} sv_obstacle;

typedef struct {
    sv_domain domain;
    long feature_count;
    sv_measure features[SV_MOST_MEASURES];
    /* A tuple is given if it is lighter than the sum, or if the sum fails its retest. `best` is the
     * tuple in the second case, and otherwise the sum. */
    sv_candidate sum, tuple, best;
    /* If there is no sum, a Farkas certificate: taken so many times each, the falls on these moves
     * and the values at these positions cancel in every feature. It rules out tuples too. */
    long obstacle_count;
    sv_obstacle obstacles[SV_MOST_MEASURES + 1];
} sv_fit;

/* Features are given as measures are; with none, the game's own are taken. If `larger` is NULL and
 * the domain is a game, it is that game with its integer parameters raised. */
#define sv_find_measure(domain, larger, ...)                    \
    sv_fit_features(sv_domain_of(domain), sv_domain_of(larger), \
                    (const sv_measure[]){__VA_OPT__(SV_EACH(sv_measure_of, __VA_ARGS__), ){NULL}})

/* No weights will do, by a certificate that stands when it is replayed. Evidence: counterexample.
 */
#define sv_claim_no_weights(id, fit, statement) \
    sv_claim_certificate(SV_SITE(id, statement, "counterexample"), id, fit, statement)

/* Shows the certificate as a table. */
void sv_certificate_table(sv_fit fit);

/* The functions behind the macros. */
sv_fit sv_fit_features(sv_domain domain, sv_domain larger, const sv_measure *features);
sv_status sv_claim_certificate(const sv_site *site, const char *id, sv_fit fit,
                               const char *statement);

#endif
