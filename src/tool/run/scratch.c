#include "run/scratch.h"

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
