/* Threads that share out many short rounds of work. Like errands, they never call an author's code.
 */
#ifndef SV_BASE_TEAM_H
#define SV_BASE_TEAM_H

#include <stddef.h>

enum { SV_LARGEST_TEAM = 8 };

typedef struct sv_team sv_team;

/* Does the items from `first` up to `end`. `member` is below SV_LARGEST_TEAM, and no two calls that
 * run at once have the same. */
typedef void sv_share(void *context, size_t first, size_t end, size_t member);

/* Its threads stay awake until it is freed, since waking one would take as long as a round. */
sv_team *sv_team_new(void);
void sv_team_free(sv_team *team);

/* Returns when all `count` items are done. The caller is member 0. */
void sv_share_out(sv_team *team, sv_share *share, void *context, size_t count);

#endif
