#include "walk/workers.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/errand.h"
#include "base/memory.h"
#include "base/stop.h"
#include "base/stream.h"
#include "walk/cluster.h"

/* Shared with the workers. Each task has a flag, set once its result is whole, and then the result.
 */
typedef struct {
    atomic_size_t next;
    unsigned char slots[];
} board;

static _Noreturn void work(board *shared, sv_copies ranks, sv_task *task, void *context,
                           size_t count, void *result, size_t size)
{
    sv_stop_quietly();
    sv_forget_cluster();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (size_t index; (index = shared->next++ * ranks.count + ranks.rank) < count;) {
        unsigned char *slot = shared->slots + index * (size + 1);
        task(context, index, result);
        memcpy(slot + 1, result, size);
        __atomic_store_n(slot, 1, __ATOMIC_RELEASE);
    }
    _exit(0);
}

size_t sv_round_size(uint64_t done, uint64_t all)
{
    enum { FIRST = 1 << 8, LARGEST = 1 << 15 };
    uint64_t most = done < FIRST ? FIRST : done < LARGEST ? done : LARGEST;
    return all - done < most ? all - done : most;
}

void sv_run_tasks(sv_task *task, void *context, size_t count, void *results, size_t size)
{
    size_t workers = sv_processors();
    size_t length = sizeof(board) + count * (size + 1);
    board *shared = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        sv_give_up("out of memory");
    workers = workers < count ? workers : count;
    sv_copies ranks = count > 1 ? sv_begin_round(count, size) : (sv_copies){0, 1};
    workers = workers * ranks.count > 1 ? workers : 0;
    pid_t *children = sv_allocate(workers, sizeof *children);
    sv_flush();
    for (size_t i = 0; i < workers; i++)
        if ((children[i] = fork()) == 0)
            work(shared, ranks, task, context, count, results, size);
    for (size_t i = 0; i < workers; i++)
        while (children[i] > 0 && waitpid(children[i], NULL, 0) < 0 && errno == EINTR) {
        }
    if (ranks.count > 1)
        sv_merge_round(shared->slots, count * (size + 1));
    for (size_t index = 0; index < count; index++) {
        const unsigned char *slot = shared->slots + index * (size + 1);
        void *result = (char *)results + index * size;
        if (*slot)
            memcpy(result, slot + 1, size);
        else
            task(context, index, result);
    }
    free(children);
    munmap(shared, length);
}
