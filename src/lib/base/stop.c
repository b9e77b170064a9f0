#include "base/stop.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/stream.h"

enum { PROGRESS_DESCRIPTOR = 4, PROGRESS_BYTES = 128, PROGRESS_INTERVAL_MS = 50, STALE_MS = 1000 };

static bool quietly;

void sv_stop_quietly(void)
{
    quietly = true;
}

/* The buffer is static, as this also reports that memory ran out. Of two threads, only the first
 * speaks. It may come again, as the fuzzer goes on after a refusal. */
static _Noreturn void stop(int status, const char *format, va_list arguments)
{
    static char message[4096];
    static pthread_mutex_t first = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    pthread_mutex_lock(&first);
    if (quietly)
        _exit(status);
    vsnprintf(message, sizeof message, format, arguments);
    if (sv_is_supervised())
        sv_emit("\n{'type':'error','status':%ld,'message':%s}\n", (long)status, message);
    else
        fprintf(stderr, "error: %s\n", message);
    sv_flush();
    _exit(status);
}

void sv_refuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(2, format, arguments);
}

void sv_give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(3, format, arguments);
}

/* No result depends on a setting, so it is read in a way that is not observed. */
long sv_setting(const char *name, long otherwise)
{
    const char *text = secure_getenv(name);
    long value = text ? strtol(text, NULL, 10) : 0;
    return value > 0 ? value : otherwise;
}

/* What this thread last said of its work, and when that was last shown. */
static _Thread_local struct {
    const char *doing;
    uint64_t done;
    long shown;
} latest;

static long milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void sv_check_memory(uint64_t more)
{
    long installed = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20;
    long limit = sv_setting("SELVAGE_MEMORY", installed / 2);
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) != 0 ||
        (usage.ru_maxrss >> 10) + (long)(more >> 20) <= limit)
        return;
    char work[PROGRESS_BYTES] = "";
    if (latest.doing && milliseconds() - latest.shown < STALE_MS)
        snprintf(work, sizeof work, " while %s, after %lu", latest.doing, latest.done);
    sv_give_up("passed the memory limit of %ld MB%s; --memory raises it", limit, work);
}

void sv_progress(const char *doing, uint64_t done, uint64_t total)
{
    long now = milliseconds();
    latest.doing = doing;
    latest.done = done;
    if (now - latest.shown < PROGRESS_INTERVAL_MS)
        return;
    latest.shown = now;
    sv_check_memory(0);
    char line[PROGRESS_BYTES] = "";
    if (total)
        snprintf(line, sizeof line, "%s, %d%%", doing, (int)(100.0 * (double)done / (double)total));
    else
        snprintf(line, sizeof line, "%s, %lu so far", doing, done);
    if (sv_is_supervised())
        (void)!pwrite(PROGRESS_DESCRIPTOR, line, sizeof line, 0);
}
