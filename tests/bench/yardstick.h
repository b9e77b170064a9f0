/* A fixed piece of work, by which a time from another machine is scaled to this one: the coin game
 * of 2000 flips with p = 3/5, solved by code that is written for it alone. */
#ifndef TESTS_BENCH_YARDSTICK_H
#define TESTS_BENCH_YARDSTICK_H

/* Prints the chance of winning, as Selvage's JSON has it. */
void run_yardstick(void);

#endif
