#include "base/team.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/errand.h"
#include "base/memory.h"

enum { PARTS = 32, YIELDS_BEFORE_SLEEP = 2000, SLEEP_MICROSECONDS = 200 };

/* A member begins each round at its own place among the parts, whose data its cache is likely to
 * hold, and goes on to any that are left. So a thread that the system has put aside holds nothing
 * up, unless it has taken a part. */
struct sv_team {
    pthread_t threads[SV_LARGEST_TEAM];
    size_t size;
    sv_share *share;
    void *context;
    size_t count;
    atomic_size_t joined, round, finished;
    atomic_size_t taken[PARTS]; /* the latest round in which each was */
    atomic_bool is_dismissed;
};

static void idle(unsigned *waits)
{
    if (++*waits < YIELDS_BEFORE_SLEEP)
        sched_yield();
    else
        usleep(SLEEP_MICROSECONDS);
}

static void take_parts(sv_team *team, size_t member, size_t round)
{
    size_t own = member * PARTS / team->size, share = PARTS / team->size;
    for (size_t i = 0; i < PARTS; i++) {
        /* Others' parts are taken from the far end. */
        size_t part = (own + (i < share ? i : PARTS - 1 - (i - share))) % PARTS, before = round - 1;
        if (atomic_compare_exchange_strong(&team->taken[part], &before, round)) {
            team->share(team->context, team->count * part / PARTS, team->count * (part + 1) / PARTS,
                        member);
            team->finished++;
        }
    }
}

static void *serve(void *context)
{
    sv_team *team = context;
    size_t member = ++team->joined, done = 0;
    for (unsigned waits = 0; !team->is_dismissed;) {
        size_t round = team->round;
        if (round == done) {
            idle(&waits);
        } else {
            take_parts(team, member, done = round);
            waits = 0;
        }
    }
    return NULL;
}

sv_team *sv_team_new(void)
{
    sv_team *team = sv_allocate(1, sizeof *team);
    for (team->size = 1; team->size < SV_LARGEST_TEAM && team->size < sv_processors(); team->size++)
        if (pthread_create(&team->threads[team->size], NULL, serve, team) != 0)
            break;
    return team;
}

void sv_team_free(sv_team *team)
{
    if (!team)
        return;
    team->is_dismissed = true;
    for (size_t i = 1; i < team->size; i++)
        pthread_join(team->threads[i], NULL);
    free(team);
}

void sv_share_out(sv_team *team, sv_share *share, void *context, size_t count)
{
    team->share = share;
    team->context = context;
    team->count = count;
    take_parts(team, 0, ++team->round);
    for (unsigned waits = 0; team->finished < team->round * PARTS;)
        idle(&waits);
}
