/* Running as one of the copies, or ranks, that mpirun or srun has started. */
#ifndef TOOL_RUN_RANKS_H
#define TOOL_RUN_RANKS_H

#include "document/document.h"
#include "run/jobs.h"

/* Whether there are several ranks; and whether this is one after the first. */
bool is_launched(void);
bool is_follower(void);

/* Only the first rank speaks. A follower that fails gives it time to fail too and end the job, and
 * speaks only if that does not happen. */
void follow_quietly(void);

/* The plug-in for MPI. Refuses if Selvage was built without it. */
const char *mpi_plug_in(void);

/* Has a program share its sweeps and simulations with the other ranks, whose `work` must be the
 * same. */
void share_among_ranks(job *j, const char *work);

#endif
