/* Child processes, run side by side and within limits. */
#ifndef TOOL_RUN_JOBS_H
#define TOOL_RUN_JOBS_H

#include "base/limit.h"

typedef enum { JOB_EXITED, JOB_SIGNALLED, JOB_TIMED_OUT, JOB_FLOODED } job_ending;

typedef struct {
    const char *bytes; /* with a NUL after them */
    size_t size;
} captured;

static inline captured text_part(const char *text)
{
    return (captured){text ? text : "", text ? strlen(text) : 0};
}

typedef struct job {
    const char *title; /* for the line of progress */
    /* A command; or, if that is NULL, a function that returns the child's exit status. */
    GPtrArray *command;
    int (*function)(const struct job *job);
    const void *context;
    captured input;
    const char *folder;
    GPtrArray *variables; /* each NAME=VALUE; or NULL */
    double seconds;       /* 0 for no limit */
    bool prints_freely;   /* its standard output may be as large as results */

    job_ending ending;
    int code;                   /* the exit status, the signal, or the limit that was passed */
    captured out, err, results; /* descriptors 1, 2 and 3 */
    captured calls;             /* descriptor 5, where the library tells what was read */
} job;

/* A job for the command whose first words these are. */
job *new_job(const char *title, const char *program, ...) G_GNUC_NULL_TERMINATED;
void add_words(job *j, ...) G_GNUC_NULL_TERMINATED;

/* How many jobs may run at once, and how much memory each may take, in MB. 0 is the default. */
void set_job_limits(int processors, int megabytes);

/* A variable as the job would see it, or NULL. */
const char *variable_for(const job *j, const char *name);

/* Runs them all, and leaves none of their processes behind. Shows progress on a terminal. */
void run_jobs(GPtrArray *jobs);
void run_job(job *j);

bool succeeded(const job *j);

/* How a job ended, to follow "it": "ran out of time ...". */
const char *ending_text(const job *j);

/* From now on, a signal that would end us waits for any handler of exit that is registered later.
 */
void hold_signals(void);

#endif
