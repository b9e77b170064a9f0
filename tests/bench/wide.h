/* Every engine and command, at a small and a large size, on games that were not tuned for. */
#ifndef TESTS_BENCH_WIDE_H
#define TESTS_BENCH_WIDE_H

/* Each prints a table. */
void time_engines(void);
void time_commands(void);

#endif
