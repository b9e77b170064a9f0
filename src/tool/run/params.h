/* A document's parameters. */
#ifndef TOOL_RUN_PARAMS_H
#define TOOL_RUN_PARAMS_H

#include "document/document.h"

/* Refuses a value that its declaration does not allow. */
void check_params(const document *d);

#endif
