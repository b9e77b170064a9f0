/* The plug-in for clusters. MPI ends the whole job on any error. */
#include <mpi.h>

#include "walk/cluster.h"

/* Other threads and processes may be at work, but they never come here. A deep recursion goes on in
 * a new thread, so the one that does may change. */
static sv_copies join(void)
{
    int level, rank, count;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    return (sv_copies){(size_t)rank, (size_t)count};
}

static void merge(unsigned char *bytes, size_t size)
{
    enum { MOST_AT_ONCE = 1 << 30 };
    for (size_t done = 0; done < size; done += MOST_AT_ONCE)
        MPI_Allreduce(MPI_IN_PLACE, bytes + done,
                      (int)(size - done < MOST_AT_ONCE ? size - done : MOST_AT_ONCE), MPI_BYTE,
                      MPI_BOR, MPI_COMM_WORLD);
}

static void leave(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
}

const sv_messenger sv_mpi = {join, merge, leave};
