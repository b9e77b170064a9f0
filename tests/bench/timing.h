/* Running a shell command for its time, its memory and its output. Commands find selvage on
 * their path, and $TREE is the top of the source tree. One that fails, or gives a wrong answer,
 * ends the benchmark. */
#ifndef TESTS_BENCH_TIMING_H
#define TESTS_BENCH_TIMING_H

#include <glib.h>

#define FORGET "rm -rf .selvage reports figures"

typedef struct {
    double seconds;
    long megabytes; /* the peak of the largest process */
    const char *printed;
} timing;

timing run_once(const char *command);

/* The least time and memory of so many runs. `before`, if not NULL, precedes each, untimed. */
timing best_of(int runs, const char *before, const char *command);

/* These two return text that is never freed. The second gives a pattern's first group. */
const char *textf(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *found_in(const char *text, const char *pattern);

void expect_answer(const char *work, const char *printed, const char *answer);

#endif
