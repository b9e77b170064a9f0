/* selvage watch. Each build runs in a child, which an error ends as it would any build. The child
 * tells of each file as it comes to depend on it, with the file's identity then, so a save during
 * the build is not missed. Those files are then looked at by name a few times a second, which works
 * for editors that save by renaming, for files that do not exist yet, and on any file system. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "base/identity.h"
#include "cli/command.h"

enum { POLL_MICROSECONDS = 100000, SETTLE_MICROSECONDS = 30000 };

/* Returns the child's exit status. */
static int build_once(const command *c, char **words, int notes)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        note_dependencies_in(notes);
        exit(build_command(c, words));
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        give_up(NOWHERE, "cannot start a build: %s", g_strerror(errno));
    return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_CRASHED;
}

static const char *first_change(const char *notes, size_t size)
{
    for (const char *path = notes; path < notes + size; path = strchr(strchr(path, 0) + 1, 0) + 1) {
        g_autofree char *identity = new_identity(path);
        if (!same(identity, strchr(path, 0) + 1))
            return path;
    }
    return NULL;
}

int watch_command(const command *c, char **words)
{
    signal(SIGCHLD, SIG_DFL);
    for (;;) {
        int file = memfd_create("selvage", MFD_CLOEXEC), status = build_once(c, words, file);
        off_t size = lseek(file, 0, SEEK_CUR);
        /* A build that read nothing was given bad options, or was asked for help. */
        if (size <= 0)
            return status;
        g_autofree char *notes = g_malloc0((size_t)size + 2);
        if (pread(file, notes, (size_t)size, 0) != size)
            give_up(NOWHERE, "cannot tell what to watch: %s", g_strerror(errno));
        close(file);
        fputs("selvage: watching for changes\n", stderr);
        const char *changed;
        while (!(changed = first_change(notes, (size_t)size)))
            g_usleep(POLL_MICROSECONDS);
        g_usleep(SETTLE_MICROSECONDS);
        fprintf(stderr, "selvage: %s has changed\n", changed);
    }
}
