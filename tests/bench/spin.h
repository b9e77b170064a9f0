/* Toads and Frogs in Promela, with an assertion that the distance falls on every move. */
#ifndef TESTS_BENCH_SPIN_H
#define TESTS_BENCH_SPIN_H

#include <stdio.h>

/* With no pieces, the model goes through every strip and stores none. Otherwise it plays from so
 * many toads facing so many frogs. */
void write_spin_model(FILE *to, int squares, int pieces);

#endif
