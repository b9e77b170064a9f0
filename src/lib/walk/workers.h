/* Spreads independent tasks over the processors, and over the ranks of a cluster.
 *
 * The workers are processes, not threads. Tasks call the author's rules, and rules with a static
 * buffer or a memo table, which are ordinary C, would race under threads and could turn a failing
 * sweep into one that holds. */
#ifndef SV_WALK_WORKERS_H
#define SV_WALK_WORKERS_H

#include <stddef.h>
#include <stdint.h>

/* Fills one result, which must not point to anything that the task allocates or interns. */
typedef void sv_task(void *context, size_t index, void *result);

/* How many tasks to run next, when so many of all are done. Rounds grow, so that an early failure
 * is soon found and a large cluster is kept busy. They do not depend on who does them. */
size_t sv_round_size(uint64_t done, uint64_t all);

/* Runs tasks 0 to count - 1 and gathers their results, of `size` bytes each. Whatever a worker
 * leaves undone is run again here, in order, so that an error or crash is the one that a single
 * process would have met first. */
void sv_run_tasks(sv_task *task, void *context, size_t count, void *results, size_t size);

#endif
