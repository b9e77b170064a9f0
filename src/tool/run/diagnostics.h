/* The compiler's and linker's messages, as messages about the Markdown. */
#ifndef TOOL_RUN_DIAGNOSTICS_H
#define TOOL_RUN_DIAGNOSTICS_H

#include "document/document.h"
#include "run/jobs.h"

/* Prints what a job that compiled or linked code of `d` had to say, leaving out what another scope
 * has said already. If the job failed, that includes at least one error. */
void relay_diagnostics(const job *j, const document *d);

/* What a sanitizer said in a program's messages, in one line; or NULL. */
const char *sanitizers_objection(const char *messages);

#endif
