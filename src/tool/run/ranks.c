#include "run/ranks.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "base/files.h"

enum { PATIENCE_SECONDS = 5 };

/* Open MPI's variable, or else the one that srun sets. */
static long number_in(const char *variable, const char *otherwise)
{
    const char *text = g_getenv(g_getenv("OMPI_COMM_WORLD_SIZE") ? variable : otherwise);
    return text ? strtol(text, NULL, 10) : -1;
}

static long rank(void)
{
    return number_in("OMPI_COMM_WORLD_RANK", "PMIX_RANK");
}

bool is_launched(void)
{
    return rank() >= 0 && number_in("OMPI_COMM_WORLD_SIZE", "SLURM_STEP_NUM_TASKS") > 1;
}

bool is_follower(void)
{
    return is_launched() && rank() > 0;
}

static int terminal;

static void speak_up(int status, void *unused)
{
    (void)unused;
    if (status == STATUS_HOLDS)
        return;
    sleep(PATIENCE_SECONDS);
    dprintf(terminal, "selvage: error: rank %ld failed, so there is no result\n", rank());
    sendfile(terminal, STDERR_FILENO, &(off_t){0}, 1 << 16);
}

void follow_quietly(void)
{
    terminal = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    dup2(memfd_create("selvage", MFD_CLOEXEC), STDERR_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    on_exit(speak_up, NULL);
}

const char *mpi_plug_in(void)
{
    const char *path = installed("lib/selvage/mpi.so");
    if (!exists(path))
        refuse(NOWHERE,
               "this selvage was built without MPI; install libopenmpi-dev, and build it again");
    return path;
}

/* The launcher has placed the ranks on the processors, so each takes one unless it is told
 * otherwise. */
void share_among_ranks(job *j, const char *work)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    j->variables = j->variables ? j->variables : new_list();
    if (same(variable_for(j, "SELVAGE_JOBS"), "0"))
        g_ptr_array_add(j->variables, "SELVAGE_JOBS=1");
    g_ptr_array_add(j->variables, format("SELVAGE_CLUSTER=%s", mpi_plug_in()));
    g_ptr_array_add(j->variables, format("SELVAGE_WORK=" SELVAGE_VERSION " %s", work));
}
