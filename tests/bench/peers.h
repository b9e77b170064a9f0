/* The work that has a goal, each beside its peer. */
#ifndef TESTS_BENCH_PEERS_H
#define TESTS_BENCH_PEERS_H

#include <stdbool.h>

/* Prints a table. Returns whether every goal is met. */
bool compare_with_peers(void);

#endif
