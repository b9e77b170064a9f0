#include "cli/subject.h"

#include "base/files.h"
#include "cli/command.h"
#include "run/query.h"

subject find_game(const char *asked)
{
    const char *path = shipped_game(asked) ? shipped_game(asked) : asked,
               *colon = strrchr(asked, ':'), *name = NULL;
    if (colon && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        path = copy_of(asked, (size_t)(colon - asked));
        name = g_strdelimit(format("%s", colon + 1), "_", '-');
    }
    if (!strpbrk(asked, "./") && !g_file_test(path, G_FILE_TEST_EXISTS))
        refuse(NOWHERE, "'%s' is neither a shipped game nor a file%s", asked,
               *suggestion(asked, shipped_games()) ? suggestion(asked, shipped_games())
                                                   : "; see 'selvage games'");
    document *d = read_document(path);
    const tangled *t = tangle(d, gather_chunks(&d, 1));
    const char *names = NULL;
    EACH (game, g, t->games) {
        if (name ? same(name, g->name) : t->games->len == 1)
            return (subject){t, g};
        names = names ? format("%s, %s", names, g->name) : g->name;
    }
    if (!names)
        refuse(top_of(d),
               "this document defines no game: it has no SV_GAME in the chunk <<definitions>>");
    refuse(top_of(d), "say which game is meant, as %s:NAME; this document defines %s", path, names);
}

job *query_job(subject s, const char *query, char **settings, double seconds)
{
    job *j = new_job(format("%s %s", query, s.game->name), query_program(s.tangled, s.game, query),
                     NULL);
    for (char **setting = settings; *setting; setting++)
        if (param_for(s.game->params, *setting))
            add_words(j, format("param=%s", *setting), NULL);
    j->folder = folder_of(s.tangled->document->source->path);
    j->seconds = seconds;
    return j;
}
