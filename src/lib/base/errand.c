#include "base/errand.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

#include "base/stop.h"

enum { MOST_WAITING = 32 };

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct {
        void (*errand)(void *context);
        void *context;
    } at[MOST_WAITING];
    size_t sent, done;
    bool is_closing;
} queue = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

static pthread_t runner;
static bool has_runner;

size_t sv_processors(void)
{
    static size_t count;
    cpu_set_t allowed;
    if (!count)
        count = (size_t)sv_setting("SELVAGE_JOBS", sched_getaffinity(0, sizeof allowed, &allowed)
                                                       ? 1
                                                       : CPU_COUNT(&allowed));
    return count;
}

static void *run_errands(void *unused)
{
    pthread_mutex_lock(&queue.lock);
    while (queue.done < queue.sent || !queue.is_closing) {
        if (queue.done == queue.sent) {
            pthread_cond_wait(&queue.changed, &queue.lock);
            continue;
        }
        size_t next = queue.done % MOST_WAITING;
        pthread_mutex_unlock(&queue.lock);
        queue.at[next].errand(queue.at[next].context);
        pthread_mutex_lock(&queue.lock);
        queue.done++;
        pthread_cond_broadcast(&queue.changed);
    }
    pthread_mutex_unlock(&queue.lock);
    return unused;
}

/* A child would have the queue, but no thread to work through it. */
static void await_before_forking(void)
{
    pthread_atfork(sv_await_errands, NULL, NULL);
}

void sv_send_errand(void (*errand)(void *context), void *context)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, await_before_forking);
    if (!has_runner && sv_processors() > 1) {
        queue.is_closing = false;
        has_runner = pthread_create(&runner, NULL, run_errands, NULL) == 0;
    }
    if (!has_runner) {
        errand(context);
        return;
    }
    pthread_mutex_lock(&queue.lock);
    while (queue.sent - queue.done == MOST_WAITING)
        pthread_cond_wait(&queue.changed, &queue.lock);
    queue.at[queue.sent % MOST_WAITING].errand = errand;
    queue.at[queue.sent++ % MOST_WAITING].context = context;
    pthread_cond_broadcast(&queue.changed);
    pthread_mutex_unlock(&queue.lock);
}

void sv_await_errands(void)
{
    if (!has_runner)
        return;
    pthread_mutex_lock(&queue.lock);
    queue.is_closing = true;
    pthread_cond_broadcast(&queue.changed);
    pthread_mutex_unlock(&queue.lock);
    pthread_join(runner, NULL);
    has_runner = false;
}
