/* selvage simplify */
#include "base/files.h"
#include "cli/answer.h"
#include "cli/command.h"

int simplify_command(const command *c, char **words)
{
    gboolean json = false, steps = false;
    const GOptionEntry entries[] = {FLAG_OPTION("steps", steps, "Show the working"),
                                    FLAG_OPTION("json", json, "Print a JSON object"),
                                    {0}};
    run_options run = {0};
    const char *expression = read_options(c, words, entries, &run, 1, 1)[0];
    if (*run.params)
        refuse_param(new_list(), *run.params, "an expression");
    job *j = new_job("simplifying", installed("lib/selvage/simplify"), expression,
                     json ? "json" : "text", steps ? "steps" : NULL, NULL);
    j->seconds = run.seconds;
    ask(j, NOWHERE);
    print_answer(j, json);
    return j->code;
}
