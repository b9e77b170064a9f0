/* Claims. Each has an id that is unique in its document, and a statement in plain text. One that
 * stands in a cell and is never reached is reported as unknown. */
#ifndef SELVAGE_CLAIM_H
#define SELVAGE_CLAIM_H

#include "selvage/game.h"
#include "selvage/macro.h"
#include "selvage/number.h"

typedef enum { SV_UNKNOWN, SV_HOLDS, SV_FAILS } sv_status;

/* The author's own condition. Evidence: computed. */
#define sv_claim(id, condition, statement)                                                     \
    sv_claim_computed(SV_SITE(id, statement, "computed"), id, SV_TRUTH(condition), #condition, \
                      statement)

/* The result of a claim "for all" or "there exists". Both stop at the case that settles them. */
typedef struct {
    sv_status status;
    long count;           /* of the cases that were tried */
    long n;               /* the first counterexample or witness among integers, */
    sv_position position; /* or among positions */
} sv_survey;

/* These declare the long `name`, and try the condition from low to high. Evidence: exhaustive. */
#define sv_for_all(id, name, low, high, condition, statement)               \
    SV_SURVEY(id, true, sv_cases_between(#name, sv_num(low), sv_num(high)), \
              const long name = sv_found.n, condition, #condition, statement)
#define sv_exists(id, name, low, high, condition, statement)                 \
    SV_SURVEY(id, false, sv_cases_between(#name, sv_num(low), sv_num(high)), \
              const long name = sv_found.n, condition, #condition, statement)

/* These declare the sv_position `s`, and try the condition over a game or all that a position
 * reaches. `s` lasts only while the condition is tried. */
#define sv_for_all_positions(id, s, domain, condition, statement) \
    SV_SURVEY(id, true, sv_cases_in(sv_domain_of(domain)),        \
              const sv_position s = sv_found.position, condition, #condition, statement)
#define sv_exists_position(id, s, domain, condition, statement) \
    SV_SURVEY(id, false, sv_cases_in(sv_domain_of(domain)),     \
              const sv_position s = sv_found.position, condition, #condition, statement)

/* The rest is not for authors. */

/* Where a claim stands. The linker gathers the sites, so that the program can list them before it
 * has reached any. An id or statement that is computed is not known until then. */
typedef struct {
    const char *id, *statement, *evidence, *file;
    int line;
    int number; /* shared by the copies of a claim that is the argument of a macro */
    bool in_cell;
} sv_site;

enum { SV_IN_CELL = 0 }; /* a scope's program hides this with 1 */

#define SV_IF_LITERAL(text) (__builtin_constant_p(text) ? (text) : NULL)
#define SV_SITE(id, statement, evidence)                                                           \
    ({                                                                                             \
        static const sv_site sv_this_site = {SV_IF_LITERAL(id), SV_IF_LITERAL(statement),          \
                                             evidence,          __FILE__,                          \
                                             __LINE__,          __COUNTER__,                       \
                                             SV_IN_CELL};                                          \
        static const sv_site *sv_entry __attribute__((used, section("sv_sites"))) = &sv_this_site; \
        &sv_this_site;                                                                             \
    })

/* An mpq_t or a string would always be true. */
#define SV_TRUTH(condition)                                                              \
    ((void)SV_REQUIRE(                                                                   \
         SV_IS_INTEGER(condition),                                                       \
         "a condition must be true or false, as sv_less(a, b) or mpq_cmp(a, b) < 0 is"), \
     (condition) != 0)

typedef struct sv_cases sv_cases;

#define SV_SURVEY(id, for_all, cases, declaration, condition, text, statement)           \
    ({                                                                                   \
        sv_cases *sv_all_cases = cases;                                                  \
        sv_survey sv_found = {SV_UNKNOWN};                                               \
        bool sv_settled = false;                                                         \
        while (!sv_settled && sv_cases_next(sv_all_cases, &sv_found)) {                  \
            declaration;                                                                 \
            sv_settled = SV_TRUTH(condition) != (for_all);                               \
        }                                                                                \
        sv_claim_survey(SV_SITE(id, statement, "exhaustive"), id, sv_all_cases, for_all, \
                        sv_settled, text, statement);                                    \
    })

sv_status sv_claim_computed(const sv_site *site, const char *id, bool truth, const char *condition,
                            const char *statement);
sv_cases *sv_cases_between(const char *name, sv_number low, sv_number high);
sv_cases *sv_cases_in(sv_domain domain);
bool sv_cases_next(sv_cases *cases, sv_survey *next);
sv_survey sv_claim_survey(const sv_site *site, const char *id, sv_cases *cases, bool for_all,
                          bool settled, const char *condition, const char *statement);

#endif
