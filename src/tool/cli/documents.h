/* The documents that a command line names. */
#ifndef TOOL_CLI_DOCUMENTS_H
#define TOOL_CLI_DOCUMENTS_H

#include "weave/files.h"

/* Reads and tangles them, with each NAME=VALUE of `settings`. Returns a list of `tangled`. */
GPtrArray *tangle_documents(char **paths, char **settings, const report_files *files);

#endif
