#include "run/params.h"

#include "base/files.h"
#include "base/identity.h"
#include "cache/inputs.h"
#include "run/results.h"

/* Only the library can compare exact numbers, so a small program of its own does it. */
void check_params(const document *d)
{
    EACH (param, p, d->front.params) {
        if (p->type == PARAM_TEXT)
            continue;
        job *j = new_job("checking a parameter", installed("lib/selvage/param"), p->name,
                         format("%d", p->type), p->value, p->least ? p->least : "",
                         p->greatest ? p->greatest : "", NULL);
        g_ptr_array_extend(j->command, p->choices, NULL, NULL);
        const char *key = key_for(key_of(j->command), identity_of(j->command->pdata[0]), NULL);
        if (fetch_job(key, j))
            continue;
        GPtrArray *jobs = new_list();
        g_ptr_array_add(jobs, j);
        run_jobs(jobs);
        int status;
        const char *failure = failure_of(j, records_of(j), "the check of this parameter", &status);
        if (failure)
            (status == STATUS_CRASHED ? give_up : refuse)(p->place, "%s", failure);
        store_job(key, j);
    }
}
