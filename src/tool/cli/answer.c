#include "cli/answer.h"

#include <stdio.h>

#include "run/records.h"

GPtrArray *ask(job *j, place rules)
{
    j->prints_freely = true;
    run_job(j);
    fwrite(j->err.bytes, 1, j->err.size, stderr);
    GPtrArray *records = records_of(j);
    int status;
    const char *failure = failure_of(j, records, "the program", &status);
    if (failure)
        (status == STATUS_CRASHED ? give_up : refuse)(j->ending == JOB_SIGNALLED ? rules : NOWHERE,
                                                      "%s", failure);
    return records;
}

void print_answer(const job *j, bool json)
{
    if (!json) {
        fwrite(j->out.bytes, 1, j->out.size, stdout);
        return;
    }
    const char *text = keep(g_utf8_make_valid(j->results.bytes, (gssize)j->results.size));
    for (const char *line = text, *end, *members; (end = strchr(line, '\n')); line = end + 1)
        if ((members = answer_in(line)))
            printf("{%.*s\n", (int)(end - members), members);
}
