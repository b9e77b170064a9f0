/* In an audit, each engine hands what it has found to a checker, whose conclusion is recorded. */
#ifndef SV_RECORD_AUDIT_H
#define SV_RECORD_AUDIT_H

#include "check/recheck.h"

/* False within a check, as what the rules ask of an engine then has been asked before. */
bool sv_is_audited(void);

/* Runs check(&recheck, ...) in an audit. `subject` names the game. */
#define SV_AUDIT(kind, subject, check, ...)         \
    do {                                            \
        if (sv_is_audited()) {                      \
            sv_recheck sv_found = sv_begin_check(); \
            check(&sv_found, __VA_ARGS__);          \
            sv_end_check(kind, subject, &sv_found); \
        }                                           \
    } while (0)

sv_recheck sv_begin_check(void);
void sv_end_check(const char *kind, const char *subject, const sv_recheck *found);

/* Records that results of this kind, such as "formulas", were used and have no checker. */
void sv_admit_unchecked(const char *kind);

/* Many small checks are better made together, by a function that runs before the next claim or
 * step. */
void sv_defer_checks(void (*make)(void));
void sv_make_deferred_checks(void);

/* The author's lines that run between these count as reached by a check. They nest. */
void sv_open_check(void);
void sv_close_check(void);

/* The first goes at the start of a program. The second records which calls in the rules no check
 * reached. */
void sv_begin_coverage(void);
void sv_record_coverage(void);

#endif
