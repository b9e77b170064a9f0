/* Tells the selvage program of each file and variable that a program reads. It has the linker send
 * those calls here, and it keeps results only for programs that have no other way to read. */
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "base/stop.h"
#include "base/stream.h"
#include "walk/cluster.h"

enum { CALLS_DESCRIPTOR = 5 };

FILE *real_fopen(const char *path, const char *mode) __asm__("__real_fopen");
int real_open(const char *path, int flags, ...) __asm__("__real_open");
char *real_getenv(const char *name) __asm__("__real_getenv");
FILE *sv_observed_fopen(const char *path, const char *mode) __asm__("__wrap_fopen");
int sv_observed_open(const char *path, int flags, ...) __asm__("__wrap_open");
char *sv_observed_getenv(const char *name) __asm__("__wrap_getenv");
FILE *sv_observed_fopen64(const char *path, const char *mode) __asm__("__wrap_fopen64")
    __attribute__((alias("__wrap_fopen")));
int sv_observed_open64(const char *path, int flags, ...) __asm__("__wrap_open64")
    __attribute__((alias("__wrap_open")));

/* One write, with no buffer, so that a worker's calls are told too. A rule may make the same call
 * at every position, so the latest few are not told again. */
static void tell(int letter, const char *name)
{
    static char latest[8][256];
    static unsigned count;
    char kind = (char)letter;
    int error = errno;
    size_t size = strlen(name) + 1;
    for (size_t i = 0; i < sizeof latest / sizeof *latest; i++)
        if (*latest[i] == kind && strcmp(latest[i] + 1, name) == 0)
            return;
    struct iovec parts[] = {{&kind, 1}, {(char *)name, size}};
    if (sv_is_supervised() && writev(CALLS_DESCRIPTOR, parts, 2) != (ssize_t)size + 1)
        _exit(3);
    if (size < sizeof *latest) {
        char *slot = latest[count++ % (sizeof latest / sizeof *latest)];
        *slot = kind;
        memcpy(slot + 1, name, size);
    }
    errno = error;
}

static bool may_write(bool wants_to, const char *path)
{
    if (wants_to && sv_is_clustered())
        sv_refuse(
            "every rank would write %s; write it in a scope that neither sweeps nor simulates",
            path);
    return wants_to;
}

FILE *sv_observed_fopen(const char *path, const char *mode)
{
    bool writes = may_write(*mode != 'r' || strchr(mode, '+'), path);
    FILE *file = real_fopen(path, mode);
    if (path)
        tell(writes ? 'w' : file ? 'r' : 'a', path);
    return file;
}

int sv_observed_open(const char *path, int flags, ...)
{
    bool writes = may_write((flags & O_ACCMODE) != O_RDONLY || flags & (O_CREAT | O_TRUNC), path);
    va_list rest;
    va_start(rest, flags);
    int file =
        real_open(path, flags,
                  flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0);
    va_end(rest);
    tell(writes ? 'w' : file >= 0 ? 'r' : 'a', path);
    return file;
}

char *sv_observed_getenv(const char *name)
{
    tell('v', name);
    return real_getenv(name);
}
