/* selvage compare */
#include "cli/answer.h"
#include "cli/command.h"
#include "cli/subject.h"

int compare_command(const command *c, char **words)
{
    char *most = NULL;
    gboolean json = false;
    const GOptionEntry entries[] = {
        TEXT_OPTION("positions", 0, most, "Compare at most N positions (default: 1000000)", "N"),
        FLAG_OPTION("json", json, "Print one JSON object"),
        {0}};
    run_options run = {0};
    char **operands = read_options(c, words, entries, &run, 2, 3);
    count_in("--positions", most, 1);
    subject first = find_game(operands[0]), second = find_game(operands[1]);
    for (char **setting = run.params; *setting; setting++)
        if (!param_for(first.game->params, *setting) && !param_for(second.game->params, *setting))
            refuse_param(first.game->params, *setting, first.game->name);
    job *jobs[] = {query_job(first, c->name, run.params, run.seconds),
                   query_job(second, c->name, run.params, run.seconds)};
    for (size_t i = 0; operands[2] && i < G_N_ELEMENTS(jobs); i++)
        add_words(jobs[i], format("position=%s", operands[2]), NULL);
    add_words(jobs[0], most ? format("positions=%s", most) : NULL, NULL);
    jobs[0]->prints_freely = true;
    ask(jobs[0], first.game->place);
    add_words(jobs[1], "second=", NULL);
    jobs[1]->input = jobs[0]->out;
    ask(jobs[1], second.game->place);
    print_answer(jobs[1], json);
    return jobs[1]->code;
}
