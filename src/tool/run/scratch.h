/* Files that last for one command. */
#ifndef TOOL_RUN_SCRATCH_H
#define TOOL_RUN_SCRATCH_H

#include "run/jobs.h"

/* A folder of our own, which is removed at exit, and also when a signal ends the command. */
const char *scratch_folder(void);

/* A new name in the scratch folder. */
const char *scratch_path(const char *suffix);

void write_scratch(const char *path, captured content, int mode);
captured read_scratch(const char *path);

#endif
