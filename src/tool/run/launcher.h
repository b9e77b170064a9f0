/* Running a scope's program under a launcher such as mpirun. A launcher passes on neither
 * descriptors nor temporary files, so it starts `selvage launched` as each rank. Those find the
 * program in a folder that the machines share, and the first leaves there all that the program
 * wrote. */
#ifndef TOOL_RUN_LAUNCHER_H
#define TOOL_RUN_LAUNCHER_H

#include "run/jobs.h"

/* From now on, programs that sweep or simulate are started by this command, by way of a folder
 * within `shared`. Refuses a command that cannot be split into words. */
void name_launcher(const char *command, const char *shared);
bool has_launcher(void);

/* Runs a job so, and fills in its results. Gives up if a rank is lost. `name` is its document's. */
void launch(job *j, const char *name, place where);

/* One rank's part in that. Returns the exit status. */
int run_as_rank(const char *folder, job *j);

#endif
