/* What a checker concludes. Checkers verify what an engine found against the author's rules, and
 * share no code with any engine. */
#ifndef SV_CHECK_RECHECK_H
#define SV_CHECK_RECHECK_H

#include "selvage/claim.h"

typedef struct {
    long budget, count; /* of steps: positions, or comparisons of games */
    sv_status status;
    const char *reason; /* why it fails or is unknown */
    const char *note;   /* something that a referee should know besides */
} sv_recheck;

static inline sv_recheck sv_new_recheck(long budget)
{
    return (sv_recheck){budget, .status = SV_HOLDS};
}

static inline bool sv_stands(const sv_recheck *r)
{
    return r->status == SV_HOLDS;
}

/* Only the first objection counts. Each of these returns false. */
bool sv_reject(sv_recheck *r, const char *format, ...) SV_PRINTF(2);
bool sv_leave_open(sv_recheck *r, const char *reason);

/* Counts a step, and returns whether the check may go on. */
bool sv_spend(sv_recheck *r);

#endif
