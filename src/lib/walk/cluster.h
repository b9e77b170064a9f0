/* Many copies of one program, on any machines, that share its tasks. Each copy, or rank, does all
 * else by itself, so they come to the same results by the same steps.
 *
 * The selvage program names a plug-in that talks MPI, and it is loaded only then. */
#ifndef SV_WALK_CLUSTER_H
#define SV_WALK_CLUSTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t rank, count;
} sv_copies;

/* What the plug-in exports. If a rank is lost, none of these returns. */
typedef struct {
    sv_copies (*join)(void);
    void (*merge)(unsigned char *bytes, size_t size); /* every rank's bytes, by inclusive or */
    void (*leave)(void);
} sv_messenger;

bool sv_is_clustered(void);

/* Begins a round of tasks; gives rank 0 of 1 outside a cluster. Gives up unless every rank is at
 * the same point of the same work. */
sv_copies sv_begin_round(size_t tasks, size_t result_size);
void sv_merge_round(unsigned char *results, size_t size);

/* For a worker, which has no share in its parent's messages. */
void sv_forget_cluster(void);

/* Returns once every rank has come to its end. */
void sv_leave_cluster(void);

#endif
