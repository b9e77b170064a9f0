/* How engines put their claims on the results stream. */
#ifndef SV_RECORD_CLAIM_H
#define SV_RECORD_CLAIM_H

#include "selvage/claim.h"

/* What stands behind a status. Anything that does not apply is NULL or 0. */
typedef struct {
    const char *range;
    const char *detail;    /* what was found, in words */
    const char *condition; /* the author's C */
    const char *witness;
    long count;           /* of cases or positions */
    const char *evidence; /* in place of the site's */
} sv_finding;

/* Returns `status`. */
sv_status sv_record_claim(const sv_site *site, const char *id, const char *statement,
                          sv_status status, sv_finding finding);

const char *sv_status_name(sv_status status);

/* Lists the claims that stand in cells, before any has run. */
void sv_record_sites(void);

/* Whether every claim so far held, and every one that stands in a cell was reached. */
bool sv_claims_held(void);

#endif
