/* What a report computed, as the claims file records it, and what has changed since the last one.
 */
#ifndef TOOL_WEAVE_VALUES_H
#define TOOL_WEAVE_VALUES_H

#include "weave/report.h"

/* Its inline values, and the rows of its tables and output. The caller owns the result. */
json_t *value_objects(const report *r);

/* Lines that say how one claims file differs from another. */
GPtrArray *changes_between(const json_t *old, const json_t *now);

#endif
