#include "run/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static char *scratch;

static int remove_entry(const char *path, const struct stat *file, int type, struct FTW *walk)
{
    (void)file, (void)type, (void)walk;
    remove(path);
    return 0;
}

static void clear_up(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (scratch)
        return scratch;
    hold_signals();
    if (!(scratch = g_dir_make_tmp("selvage-XXXXXX", NULL)))
        give_up(NOWHERE, "cannot make a temporary folder in %s", g_get_tmp_dir());
    atexit(clear_up);
    return scratch;
}

const char *scratch_path(const char *suffix)
{
    static int count;
    return format("%s/%d%s", scratch_folder(), ++count, suffix);
}

static _Noreturn void fail(GError *error)
{
    give_up(NOWHERE, "%s", ((GError *)keep(error))->message);
}

void write_scratch(const char *path, captured content, int mode)
{
    GError *error = NULL;
    if (!g_file_set_contents_full(path, content.bytes, (gssize)content.size,
                                  G_FILE_SET_CONTENTS_NONE, mode, &error))
        fail(error);
}

captured read_scratch(const char *path)
{
    GError *error = NULL;
    char *bytes;
    size_t size;
    if (!g_file_get_contents(path, &bytes, &size, &error))
        fail(error);
    return (captured){keep(bytes), size};
}
