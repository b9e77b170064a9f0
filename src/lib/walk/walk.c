#include "walk/walk.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "check/tour.h"
#include "record/audit.h"
#include "selvage/show.h"

enum { MOST_AHEAD_BYTES = 1 << 20 };

bool sv_is_range(sv_domain domain)
{
    return !domain.at && sv_has_range(domain.game);
}

const char *sv_domain_text(sv_domain domain, sv_cut cut)
{
    sv_game game = domain.game;
    if (cut.any)
        return sv_text("%s, with %s", sv_domain_text(domain, (sv_cut){0}), sv_cut_text(cut));
    if (sv_is_range(domain))
        return sv_text("%s: %s%s", game->description, game->range.description,
                       game->traits.has_legal ? ", where legal" : "");
    return sv_text("%s: all that %s reaches", game->description, sv_position_text(sv_root(domain)));
}

static void mix(unsigned char *restrict into, const unsigned char *restrict bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        into[i] ^= bytes[i];
}

static void init_range(sv_walk *walk)
{
    const sv_range *range = &walk->game->range;
    if (range->problem)
        sv_refuse("cannot go through the range of %s: %s", walk->game->description, range->problem);
    walk->end = range->count;
    walk->changes = sv_allocate(range->period, range->size);
    for (uint64_t i = 0; i < range->period && i < range->count; i++)
        range->kind->nth(range, i, walk->changes + i * range->size);
    for (uint64_t i = range->period; --i;)
        mix(walk->changes + i * range->size, walk->changes, range->size);
    memset(walk->changes, 0, range->size);
}

void sv_walk_init(sv_walk *walk, sv_domain domain, sv_extent extent)
{
    sv_game game = domain.game;
    if (!domain.at && !sv_has_range(game) && !game->traits.has_start)
        sv_refuse("%s has no range and no start, so it needs a position", game->name);
    *walk = (sv_walk){game, !sv_is_range(domain), .positions = sv_allocate(SV_BATCH, game->size)};
    sv_moves_init(&walk->moves, game);
    walk->moves.omits_right = true;
    walk->moves.out.may_cut = extent == SV_WITHIN_LIMIT;
    sv_store_init(&walk->store, game->size);
    walk->parcels.store = &walk->store;
    if (walk->follows_play)
        sv_store_add(&walk->store, sv_root(domain).at, 1, NULL);
    else
        init_range(walk);
}

void sv_walk_clear(sv_walk *walk)
{
    sv_parcels_clear(&walk->parcels);
    free(walk->ahead);
    sv_moves_clear(&walk->moves);
    sv_store_clear(&walk->store);
    free(walk->positions);
    free(walk->changes);
}

static size_t at_most(uint64_t count, uint64_t limit)
{
    return count < limit ? count : limit;
}

/* Only the first position of a period is worked out from its index. */
static void count_off(sv_walk *walk)
{
    const sv_range *range = &walk->game->range;
    size_t size = range->size;
    for (walk->count = 0; walk->count < SV_BATCH && walk->next < walk->end;) {
        uint64_t phase = walk->next % range->period;
        size_t run =
            at_most(at_most(range->period - phase, SV_BATCH - walk->count), walk->end - walk->next);
        unsigned char *at = memset(walk->positions + walk->count * size, 0, size);
        range->kind->nth(range, walk->next - phase, at);
        for (size_t copies = 1; copies < run; copies *= 2)
            memcpy(at + copies * size, at, at_most(copies, run - copies) * size);
        mix(at, walk->changes + phase * size, run * size);
        walk->count += run;
        walk->next += run;
    }
    walk->game->book->tidy(walk->positions, walk->count);
}

static void keep_legal(sv_walk *walk)
{
    sv_game game = walk->game;
    size_t kept = 0;
    for (size_t i = 0; i < walk->count; i++)
        if (game->book->legal(game->rules, walk->positions + i * game->size))
            memmove(walk->positions + kept++ * game->size, walk->positions + i * game->size,
                    game->size);
    walk->count = kept;
}

static void follow_play(sv_walk *walk)
{
    size_t size = walk->game->size;

    if (walk->count) {
        const sv_out *out = &sv_walk_moves(walk)->out;
        memcpy(sv_pack(&walk->parcels, out->count, size), out->successors, out->count * size);
    }
    if (walk->next == walk->end) {
        sv_deliver_parcels(&walk->parcels);
        size_t count = at_most(walk->store.count - walk->next, MOST_AHEAD_BYTES / size + 1);
        SV_RESERVE(walk->ahead, walk->ahead_room, count * size);
        sv_store_get(&walk->store, walk->first = walk->next, count, walk->ahead);
        walk->end = walk->next + count;
    }
    walk->count = at_most(walk->end - walk->next, SV_BATCH);
    memcpy(walk->positions, walk->ahead + (walk->next - walk->first) * size, walk->count * size);
    walk->next += walk->count;
}

bool sv_walk_next(sv_walk *walk)
{
    if (walk->follows_play) {
        follow_play(walk);
        sv_progress("visiting positions", walk->next, 0);
    } else {
        do {
            count_off(walk);
            if (walk->game->traits.has_legal)
                keep_legal(walk);
            sv_progress("visiting positions", walk->next, walk->game->range.count);
        } while (!walk->count && walk->next < walk->end);
    }
    walk->has_moves = false;
    return walk->count;
}

const sv_moves *sv_walk_moves(sv_walk *walk)
{
    if (!walk->has_moves)
        sv_list_moves(&walk->moves, walk->positions, walk->count);
    walk->has_moves = true;
    return &walk->moves;
}

sv_positions sv_list_positions(sv_domain domain)
{
    sv_position *list = NULL;
    size_t count = 0, room = 0;
    sv_walk walk;
    for (sv_walk_init(&walk, domain, SV_WITHIN_LIMIT); sv_walk_next(&walk);) {
        SV_RESERVE(list, room, count + walk.count);
        for (size_t i = 0; i < walk.count; i++)
            list[count++] = sv_keep(domain.game, walk.positions + i * domain.game->size);
    }
    sv_positions all = {(long)count, count ? sv_intern(list, count * sizeof *list) : NULL};
    uint64_t sum = 0;
    for (size_t i = 0; sv_is_audited() && i < count; i++)
        sum += sv_hash(list[i].at, domain.game->size);
    SV_AUDIT("domains", domain.game->description, sv_check_cases, domain, all.count, sum, NULL);
    sv_walk_clear(&walk);
    free(list);
    return all;
}
