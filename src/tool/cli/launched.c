/* selvage launched, which `build --launcher` starts and users do not. Its parameters are the
 * program's variables. */
#include "cli/command.h"
#include "run/launcher.h"

int launched_command(const command *c, char **words)
{
    run_options run = {0};
    char **operands = read_options(c, words, (const GOptionEntry[]){{0}}, &run, 2, 2);
    job *j = new_job("a rank", "", NULL);
    j->folder = operands[1];
    j->seconds = run.seconds;
    j->variables = new_list();
    for (char **variable = run.params; *variable; variable++)
        g_ptr_array_add(j->variables, *variable);
    return run_as_rank(operands[0], j);
}
