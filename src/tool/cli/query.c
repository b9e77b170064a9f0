/* selvage odds, sweep, moves and tree. Each passes its options to a program that is linked with the
 * game, and shows what that answers. */
#include "run/query.h"

#include <stdio.h>

#include "base/files.h"
#include "base/output.h"
#include "cli/command.h"
#include "draw/draw.h"

typedef struct {
    const char *queries; /* that have it, each between spaces */
    const char *name, *operand, *help;
    int least; /* of a count; -1 for a text */
} query_option;

static const query_option options[] = {
    {" sweep ", "measure", "NAME", "The measure to check (default: the game's first)", -1},
    {" odds ", "digits", "N", "Also give decimals below and above the value", 0},
    {" tree ", "measure", "NAME", "Show this measure on each position", -1},
    {" tree ", "depth", "N", "Cut the tree off after N moves", 1},
    {" tree ", "nodes", "N", "Draw at most N positions (default: 60)", 1},
};

typedef struct {
    const tangled *tangled;
    const game *game;
} subject;

/* A shipped name, PATH or PATH:NAME. */
static subject find_game(const char *asked)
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

static const char *figure_type(const char *path)
{
    static const char *const types[] = {"svg", "pdf", "png", "dot", NULL};
    const char *dot = path ? strrchr(path, '.') : NULL,
               *type = dot ? keep(g_ascii_strdown(dot + 1, -1)) : "";
    if (!g_strv_contains(types, type))
        refuse(NOWHERE, "a tree needs -o with a file that ends in .svg, .pdf, .png or .dot");
    return type;
}

static void write_figure(GPtrArray *records, const char *path)
{
    exhibit graph = {EXHIBIT_GRAPH, .head = records->pdata[0], .records = new_list()};
    for (guint i = 1; i + 1 < records->len; i++)
        g_ptr_array_add(graph.records, records->pdata[i]);
    drawing art = graph_drawing(&graph, NOWHERE);
    GPtrArray *outputs = new_list(), *jobs = new_list();
    output *file = add_output(outputs, keep(g_path_get_basename(path)), art.source, NOWHERE);
    if (!same(figure_type(path), "dot")) {
        job *j = render_job(&art, figure_type(path));
        g_ptr_array_add(jobs, j);
        run_jobs(jobs);
        check_rendering(&art, j);
        file->bytes = j->out.bytes;
        file->size = j->out.size;
    }
    write_outputs(folder_of(path), outputs);
}

static void print_answers(GPtrArray *records)
{
    EACH (json_t, record, records)
        if (has_type(record, "answer")) {
            json_object_del(record, "type");
            json_dumpf(record, stdout, JSON_COMPACT);
            putchar('\n');
        }
}

/* Runs the program, and returns its records if it came to an answer. */
static GPtrArray *ask(job *j, subject s)
{
    GPtrArray *jobs = new_list();
    g_ptr_array_add(jobs, j);
    run_jobs(jobs);
    fwrite(j->err.bytes, 1, j->err.size, stderr);
    GPtrArray *records = records_of(j);
    int status;
    const char *failure = failure_of(j, records, "the game's program", &status);
    if (failure)
        (status == STATUS_CRASHED ? give_up : refuse)(
            j->ending == JOB_SIGNALLED ? s.game->place : NOWHERE, "%s", failure);
    return records;
}

int query_command(const command *c, char **words)
{
    char *given[G_N_ELEMENTS(options)] = {0}, *figure = NULL;
    gboolean json = false, sideways = false;
    GOptionEntry entries[G_N_ELEMENTS(options) + 4] = {FLAG_OPTION("json", json,
                                                                   "Print one JSON object a line")},
                                                 *entry = entries + 1;
    bool is_tree = same(c->name, "tree");
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (strstr(options[i].queries, format(" %s ", c->name)))
            *entry++ = (GOptionEntry)TEXT_OPTION(options[i].name, 0, given[i], options[i].help,
                                                 options[i].operand);
    if (is_tree) {
        *entry++ =
            (GOptionEntry)FLAG_OPTION("sideways", sideways, "Grow the tree from left to right");
        *entry++ =
            (GOptionEntry)TEXT_OPTION("output", 'o', figure, "Write the figure to FILE", "FILE");
    }
    run_options run = {0};
    char **operands = read_options(c, words, entries, &run, 1, 2);
    if (is_tree)
        figure_type(figure);
    subject s = find_game(operands[0]);
    job *j = new_job(format("%s %s", c->name, s.game->name), "",
                     operands[1] ? format("position=%s", operands[1]) : NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (given[i]) {
            count_in(format("--%s", options[i].name), options[i].least < 0 ? NULL : given[i],
                     options[i].least);
            add_words(j, format("%s=%s", options[i].name, given[i]), NULL);
        }
    add_words(j, sideways ? "sideways=" : NULL, NULL);
    j->command->pdata[0] = (char *)query_program(s.tangled, s.game, c->name);
    for (char **setting = run.params; *setting; setting++) {
        if (!set_param(s.game->params, *setting))
            refuse_param(s.game->params, *setting, s.game->name);
        add_words(j, format("param=%s", *setting), NULL);
    }
    j->folder = folder_of(s.tangled->document->source->path);
    j->seconds = run.seconds;
    j->prints_freely = true;
    GPtrArray *records = ask(j, s);
    if (is_tree)
        write_figure(records, figure);
    if (json)
        print_answers(records);
    else
        fwrite(j->out.bytes, 1, j->out.size, stdout);
    return j->code;
}
