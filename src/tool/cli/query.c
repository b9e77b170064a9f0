/* The queries about a game. Each passes its options to a program that is linked
 * with the game, and shows what that answers. */
#include <stdio.h>

#include "base/files.h"
#include "base/output.h"
#include "cache/store.h"
#include "cli/answer.h"
#include "cli/command.h"
#include "cli/subject.h"
#include "draw/draw.h"
#include "run/ranks.h"

typedef struct {
    const char *queries; /* that have it, each between spaces */
    const char *name, *operand, *help;
    int least; /* of a count; -1 for a text, or for a flag, which has no operand */
} query_option;

static const query_option options[] = {
    {" sweep rank ", "measure", "NAME", "The measure to check (default: the game's first)", -1},
    {" find ", "features", "A,B", "The features to weigh (default: the game's own)", -1},
    {" find ", "retest", "LARGER", "Try the weights from this position, or with NAME=VALUE", -1},
    {" outcome ", "all", NULL, "Answer for the range, or for all that POSITION reaches", -1},
    {" odds ", "digits", "N", "Give proved bounds to N places, which can be far quicker", 0},
    {" odds chain simulate ", "objective", "NAME",
     "Play for payoff, length, longest, or one of the game's", -1},
    {" odds ", "under", "NAME", "Also value the best play under this other objective", -1},
    {" odds ", "symbol", "NAME", "Give the value as a function of this parameter", -1},
    {" chain ", "steps", "N", "Give the distribution after N steps", 0},
    {" search ", "iterations", "N", "Search for N iterations (default: 10000)", 1},
    {" simulate ", "games", "N", "Play N games (default: 10000)", -1},
    {" search simulate ", "seed", "S", "Start the random numbers from the integer S (default: 1)",
     -1},
    {" search ", "c", "X", "Weigh exploration by X (default: the square root of 2)", -1},
    {" search ", "prove", NULL, "Pass proved wins and losses up the tree", -1},
    {" search ", "player", "WHO", "In a game of Left and Right moves, pick for left or right", -1},
    {" search ", "nodes", "N", "Let the tree grow to N nodes (default: 5000000)", 1},
    {" search ", "depth", "N", "Draw the tree N moves deep (default: 2)", 1},
    {" search simulate ", "steps", "N", "Cut a game off after N steps", 1},
    {" simulate ", "best", "WHO", "Let left, right or both play best, and not at random", -1},
    {" simulate ", "confidence", "X", "The confidence of the interval (default: 0.95)", -1},
    {" tree ", "measure", "NAME", "Show this measure on each position", -1},
    {" value ", "all", NULL, "Count the values in the range, or in all that POSITION reaches", -1},
    {" value ", "steps", NULL, "Show how each position simplifies", -1},
    {" value ", "misere", NULL, "Give outcomes where who cannot move wins", -1},
    {" tree ", "sideways", NULL, "Grow the tree from left to right", -1},
    {" tree ", "depth", "N", "Cut the tree off after N moves", 1},
    {" tree ", "nodes", "N", "Draw at most N positions (default: 60)", 1},
};

static const char *figure_type(const char *path)
{
    static const char *const types[] = {"svg", "pdf", "png", "dot", NULL};
    const char *dot = path ? strrchr(path, '.') : NULL,
               *type = dot ? keep(g_ascii_strdown(dot + 1, -1)) : "";
    if (!g_strv_contains(types, type))
        refuse(NOWHERE, "a figure needs -o with a file that ends in .svg, .pdf, .png or .dot");
    return type;
}

static void write_figure(GPtrArray *records, const char *path)
{
    exhibit graph = {EXHIBIT_GRAPH, .records = new_list()};
    EACH (json_t, record, records)
        if (has_type(record, "graph"))
            graph.head = record;
        else if (graph.head && !has_type(record, "end"))
            g_ptr_array_add(graph.records, record);
    if (!graph.head) {
        warn(NOWHERE, "there is nothing to draw, so %s is not written", path);
        return;
    }
    drawing art = graph_drawing(&graph, NOWHERE);
    GPtrArray *outputs = new_list(), *renderings = new_list();
    output *file = add_output(outputs, keep(g_path_get_basename(path)), art.source, NOWHERE);
    rendering figure = {&art, figure_type(path), file};
    if (!same(figure.type, "dot"))
        g_ptr_array_add(renderings, &figure);
    render(renderings);
    write_outputs(folder_of(path), outputs);
}

/* One to a line, with standard input in place of -. */
static const char *listed_positions(char **operands)
{
    GString *list = new_string();
    for (char **operand = operands; *operand; operand++) {
        if (!(*operand)[strspn(*operand, " \t")])
            refuse(NOWHERE, "a position is empty");
        if (!same(*operand, "-"))
            g_string_append(list, replaced(*operand, "\n", " "));
        for (int c; same(*operand, "-") && (c = getchar()) != EOF;)
            g_string_append_c(list, c ? (char)c : '?');
        g_string_append_c(list, '\n');
    }
    return replaced(list->str, "\uFEFF", "");
}

typedef struct {
    char *text;
    gboolean flag;
} given_option;

static void pass_options(job *j, const given_option *given)
{
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i].least >= 0)
            count_in(format("--%s", options[i].name), given[i].text, options[i].least);
        if (given[i].text || given[i].flag)
            add_words(j, format("%s=%s", options[i].name, given[i].text ? given[i].text : ""),
                      NULL);
    }
}

bool shares_work(const command *c)
{
    return strstr(" sweep simulate find launched ", format(" %s ", c->name));
}

/* Machines may compile a game differently, so it is known by its text. */
static const char *work_of(subject s, const job *j)
{
    GPtrArray *texts = new_list();
    EACH (source, file, s.tangled->document->sources)
        g_ptr_array_add(texts, (char *)file->text);
    g_ptr_array_add(texts, (char *)s.game->name);
    for (guint i = 1; i < j->command->len; i++)
        g_ptr_array_add(texts, j->command->pdata[i]);
    return key_of(texts);
}

int query_command(const command *c, char **words)
{
    given_option given[G_N_ELEMENTS(options)] = {0};
    char *figure = NULL;
    gboolean json = false;
    GOptionEntry entries[G_N_ELEMENTS(options) + 3] = {
        FLAG_OPTION("json", json, "Print one JSON object a line")};
    GOptionEntry *entry = entries + 1;
    bool is_tree = same(c->name, "tree"), takes_many = same(c->name, "value");
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (strstr(options[i].queries, format(" %s ", c->name)))
            *entry++ =
                options[i].operand
                    ? (GOptionEntry)TEXT_OPTION(options[i].name, 0, given[i].text, options[i].help,
                                                options[i].operand)
                    : (GOptionEntry)FLAG_OPTION(options[i].name, given[i].flag, options[i].help);
    if (strstr(" tree rank chain search ", format(" %s ", c->name)))
        *entry = (GOptionEntry)TEXT_OPTION("output", 'o', figure,
                                           same(c->name, "rank") ? "Draw a shortest cycle in FILE"
                                                                 : "Write the figure to FILE",
                                           "FILE");
    run_options run = {0};
    char **operands = read_options(c, words, entries, &run, 1, takes_many ? G_MAXUINT : 2);
    if (is_tree || figure)
        figure_type(figure);
    subject s = find_game(operands[0]);
    const char *input = takes_many ? listed_positions(operands + 1) : NULL;
    for (char **setting = run.params; *setting; setting++)
        if (!param_for(s.game->params, *setting))
            refuse_param(s.game->params, *setting, s.game->name);
    job *j = query_job(s, c->name, run.params, run.seconds);
    add_words(j, json ? "json=" : NULL, NULL);
    if (operands[1])
        add_words(j, takes_many ? "positions=" : format("position=%s", operands[1]), NULL);
    if (figure)
        add_words(j, "output=", NULL);
    j->input = text_part(input);
    pass_options(j, given);
    if (is_launched() && shares_work(c))
        share_among_ranks(j, work_of(s, j));
    GPtrArray *records = ask(j, s.game->place);
    if (figure)
        write_figure(records, figure);
    print_answer(j, json);
    return j->code;
}
