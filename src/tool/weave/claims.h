/* The claims of a report, as a file and in words. */
#ifndef TOOL_WEAVE_CLAIMS_H
#define TOOL_WEAVE_CLAIMS_H

#include "weave/report.h"

const char *claims_file(const report *r);

/* One claim, as that file has it. The caller owns the result. */
json_t *claim_object(const claim *c);

guint count_holding(const report *r);

/* "All 7 claims hold.", or how many do not. */
const char *claims_summary(const report *r);

/* A sentence on each kind of evidence that the report has, and one on its parameters. */
const char *claims_legend(const report *r);

/* "holds", "fails" or "is unknown". */
const char *status_phrase(const claim *c);

/* Whether it has a mark: one that is made by an inline value has none. */
bool is_marked(const report *r, const claim *c);

/* A claim's range and what was found there, or "". */
const char *claim_grounds(const claim *c);

/* What stands at the top of a report that has failures, or NULL. */
const char *draft_notice(const report *r);

#endif
