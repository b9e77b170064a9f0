/* Compiles and runs every scope of some documents. */
#ifndef TOOL_RUN_SCOPES_H
#define TOOL_RUN_SCOPES_H

#include "run/results.h"

/* Returns the results of each tangled document. If anything fails to compile, nothing is run,
 * unless `goes_on`. Each program may take `seconds`. */
GPtrArray *run_documents(GPtrArray *documents, double seconds, bool goes_on);

#endif
