/* selvage new */
#include <stdio.h>

#include "base/files.h"
#include "base/output.h"
#include "cli/command.h"
#include "weave/skeleton.h"

/* my-game.md has the title 'My game', quoted for YAML. */
static const char *title_for(const char *path)
{
    char *title = g_strdelimit(keep(g_utf8_make_valid(stem_of(path), -1)), "-_\n\r\t`$@", ' ');
    title[0] = g_ascii_toupper(title[0]);
    return format("'%s'", replaced(title, "'", "''"));
}

int new_command(const command *c, char **words)
{
    gboolean chance = false;
    const GOptionEntry entries[] = {FLAG_OPTION("chance", chance, "Start from a game of chance"),
                                    {0}};
    const char *path = read_options(c, words, entries, NULL, 1, 1)[0];
    struct stat file;
    if (lstat(path, &file) == 0)
        refuse(NOWHERE, "%s is there already", path);
    const slot slots[] = {{"title", title_for(path)}, {0}};
    GPtrArray *outputs = new_list();
    add_output(outputs, keep(g_path_get_basename(path)),
               fill_skeleton(NULL, chance ? "starter-chance.md" : "starter.md", slots), NOWHERE);
    write_outputs(folder_of(path), outputs);
    printf("Wrote %s. Next: selvage build %s\n", path,
           strpbrk(path, " '\"$&;()") ? (char *)keep(g_shell_quote(path)) : path);
    return STATUS_HOLDS;
}
