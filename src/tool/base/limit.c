#include "base/limit.h"

enum { MEGABYTE = 1 << 20, ANY = 1 << 30 };

/* Depths have a ceiling, since what they limit is read by recursion. */
static struct {
    const char *name, *unit;
    guint64 value, ceiling;
} limits[] = {
    [LIMIT_DOCUMENT] = {"document", " MB", 256, 2000},
    [LIMIT_FILES] = {"files", " files", 10000, ANY},
    [LIMIT_NESTING] = {"nesting", "", 100, 2000},
    [LIMIT_CHUNK_DEPTH] = {"chunk-depth", "", 5000, 20000},
    [LIMIT_VALUE_DEPTH] = {"value-depth", "", 2000, ANY},
    [LIMIT_EXPANSION] = {"expansion", " MB", 64, ANY},
    [LIMIT_OUTPUT] = {"output", " MB", 16, ANY},
    [LIMIT_RESULTS] = {"results", " MB", 256, ANY},
    [LIMIT_FIGURE] = {"figure", " nodes and edges", 5000, ANY},
    [LIMIT_DRAWING] = {"drawing", " seconds", 120, ANY},
    [LIMIT_TYPESETTING] = {"typesetting", " seconds", 600, ANY},
};

size_t most(limit which)
{
    return limits[which].value * (strcmp(limits[which].unit, " MB") == 0 ? MEGABYTE : 1);
}

const char *limit_text(limit which)
{
    return format("the limit of %" G_GUINT64_FORMAT "%s; --limit %s=N raises it",
                  limits[which].value, limits[which].unit, limits[which].name);
}

void set_limit(const char *setting)
{
    const char *names[G_N_ELEMENTS(limits) + 1] = {0};
    const char *name = copy_of(setting, strcspn(setting, "=")), *number = setting + strlen(name);
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        if (!same(name, names[i] = limits[i].name))
            continue;
        if (!*number || !g_ascii_string_to_unsigned(number + 1, 10, 1, limits[i].ceiling,
                                                    &limits[i].value, NULL))
            refuse(NOWHERE, "--limit takes %s=N, for an integer N from 1 to %" G_GUINT64_FORMAT,
                   name, limits[i].ceiling);
        return;
    }
    refuse(NOWHERE, "there is no limit '%s' (only %s)%s", name,
           (char *)keep(g_strjoinv(", ", (char **)names)), suggestion(name, names));
}
