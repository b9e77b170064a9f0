#include "walk/cluster.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"

static const sv_messenger *messenger;
static bool is_forgotten;

bool sv_is_clustered(void)
{
    return !is_forgotten && secure_getenv("SELVAGE_CLUSTER");
}

static sv_copies join(void)
{
    void *plug_in = dlopen(secure_getenv("SELVAGE_CLUSTER"), RTLD_NOW | RTLD_GLOBAL);
    if (!plug_in || !(messenger = dlsym(plug_in, "sv_mpi")))
        sv_give_up("cannot load MPI: %s", dlerror());
    return messenger->join();
}

/* A mark and its complement, merged, have no bit in common just when all the marks are the same. */
sv_copies sv_begin_round(size_t tasks, size_t result_size)
{
    static sv_copies ranks;
    static uint64_t mark;
    if (!sv_is_clustered())
        return (sv_copies){0, 1};
    if (!messenger) {
        const char *work = secure_getenv("SELVAGE_WORK");
        mark = work ? sv_hash(work, strlen(work)) : 0;
        ranks = join();
    }
    mark = sv_hash((uint64_t[]){mark, tasks, result_size}, 3 * sizeof mark);
    uint64_t both[] = {mark, ~mark};
    messenger->merge((unsigned char *)both, sizeof both);
    if (both[0] & both[1])
        sv_give_up("the ranks are not doing the same work; each needs the same files, options and "
                   "version of Selvage");
    return ranks;
}

void sv_merge_round(unsigned char *results, size_t size)
{
    if (sv_is_clustered())
        messenger->merge(results, size);
}

void sv_forget_cluster(void)
{
    is_forgotten = true;
}

void sv_leave_cluster(void)
{
    if (messenger && !is_forgotten)
        messenger->leave();
    is_forgotten = true;
}
