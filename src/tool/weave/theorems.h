/* What stands behind each theorem, in words. */
#ifndef TOOL_WEAVE_THEOREMS_H
#define TOOL_WEAVE_THEOREMS_H

#include "weave/report.h"

/* Refuses a theorem that names a claim which its document does not make. */
void check_theorems(const report *r);

/* A phrase to end a division with, or NULL. */
GPtrArray *support_of(const report *r, const division *d);

/* Whether it asserts something that no program checks, or checks only in part. */
bool is_unchecked(const division *d);

/* A phrase for each such theorem, to be listed apart from the claims. */
GPtrArray *unchecked_theorems(const report *r);

#define UNCHECKED_HEADING "These are not machine-checked:"

#endif
