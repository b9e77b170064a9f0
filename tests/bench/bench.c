/* Times selvage as a user runs it, and checks the answers. Exits 1 if a goal is missed.
 * Usage, from the top of the source tree: run-bench PATH-OF-SELVAGE [peers|engines|commands]... */
#include <stdio.h>
#include <unistd.h>

#include "bench/peers.h"
#include "bench/timing.h"
#include "bench/wide.h"
#include "bench/writeups.h"
#include "bench/yardstick.h"

static bool is_asked(const char *const *parts, const char *part)
{
    return !*parts || g_strv_contains(parts, part);
}

int main(int count, const char *const *words)
{
    if (count < 2) {
        fputs("usage: run-bench PATH-OF-SELVAGE [peers|engines|commands]...\n", stderr);
        return 2;
    }
    if (g_str_equal(words[1], "yardstick")) {
        run_yardstick();
        return 0;
    }
    g_autofree char *tree = g_get_current_dir();
    g_autofree char *bench = g_canonicalize_filename(words[0], NULL);
    g_autofree char *selvage = g_canonicalize_filename(words[1], NULL);
    g_autofree char *programs = g_path_get_dirname(selvage);
    g_autofree char *folder = g_dir_make_tmp("selvage-bench-XXXXXX", NULL);
    if (!folder || chdir(folder) != 0)
        return 2;
    g_setenv("TREE", tree, true);
    g_setenv("BENCH", bench, true);
    g_setenv("PATH", textf("%s:%s", programs, g_getenv("PATH")), true);
    g_setenv("XDG_CACHE_HOME", textf("%s/caches", folder), true);
    setlinebuf(stdout);
    run_once("cp \"$TREE\"/tests/bench/* .");
    write_writeups();
    bool is_met = !is_asked(words + 2, "peers") || compare_with_peers();
    if (is_asked(words + 2, "engines"))
        time_engines();
    if (is_asked(words + 2, "commands"))
        time_commands();
    g_spawn_sync(NULL, (char *[]){"rm", "-rf", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                 NULL, NULL, NULL, NULL);
    return !is_met;
}
