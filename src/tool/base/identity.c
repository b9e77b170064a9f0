#include "base/identity.h"

#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>

static int notes = -1;

/* A folder's time changes with each file that is written in it, which is no change to the folder.
 */
char *new_identity(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return g_strdup("absent");
    if (S_ISDIR(file.st_mode))
        return g_strdup("a folder");
    return g_strdup_printf("%ju %jd %jd.%09ld", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                           (intmax_t)file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
}

const char *identity_of(const char *path)
{
    return keep(new_identity(path));
}

void note_dependencies_in(int descriptor)
{
    notes = descriptor;
}

void note_dependency(const char *path, bool has_changed)
{
    if (notes >= 0)
        dprintf(notes, "%s%c%s%c", path, 0, has_changed ? "changed" : identity_of(path), 0);
}
