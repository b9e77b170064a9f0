#include "game/moves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/turn.h"

enum { SHORT_LIST = 12, SHORT_LIST_BYTES = 400 };

void sv_moves_init(sv_moves *moves, sv_game game)
{
    *moves = (sv_moves){.shift = game->traits.has_moves ? 1 : 2};
    sv_out_init(&moves->out, game);
}

void sv_moves_clear(sv_moves *moves)
{
    sv_out_clear(&moves->out);
    free(moves->ends);
    free(moves->seen);
}

static void list_turns(sv_moves *moves, const unsigned char *positions, size_t count)
{
    const sv_turn *turn = NULL;
    for (size_t i = 0; i < count; i++) {
        turn = sv_play(&moves->out, positions + i * moves->out.size, turn);
        for (size_t player = SV_LEFT; player <= SV_NOBODY; player++)
            moves->ends[(i << moves->shift) + player] =
                (uint32_t)(player < turn->player ? moves->out.first : moves->out.count);
    }
}

/* These two move the distinct successors among `from` to `end` down to `kept`, and return where
 * they then end. */
SV_INLINE uint32_t keep_by_scanning(unsigned char *all, uint32_t kept, uint32_t from, uint32_t end,
                                    size_t size)
{
    for (uint32_t first = kept; from < end; from++) {
        bool repeated = false;
        for (uint32_t other = first; other < kept; other++)
            repeated |= sv_same_bytes(all + other * size, all + from * size, size);
        if (kept != from)
            memcpy(all + kept * size, all + from * size, size);
        kept += !repeated;
    }
    return kept;
}

static uint32_t keep_by_hashing(sv_moves *moves, uint32_t kept, uint32_t from, uint32_t end)
{
    sv_out *out = &moves->out;
    int bits = 34 - __builtin_clz(end - from);
    size_t slots = (size_t)1 << bits;
    SV_RESERVE(moves->seen, moves->seen_room, slots);
    uint32_t *seen = memset(moves->seen, 0, slots * sizeof *seen);
    for (; from < end; from++) {
        const void *next = sv_out_at(out, from);
        size_t slot = sv_hash(next, out->size) >> (64 - bits);
        while (seen[slot] && !sv_same_bytes(sv_out_at(out, seen[slot] - 1), next, out->size))
            slot = (slot + 1) & (slots - 1);
        if (!seen[slot]) {
            if (kept != from)
                memcpy(sv_out_at(out, kept), next, out->size);
            seen[slot] = ++kept;
        }
    }
    return kept;
}

SV_INLINE void drop_repeats(sv_moves *moves, size_t size)
{
    unsigned char *all = moves->out.successors;
    uint32_t kept = 0, from = 0, *ends = moves->ends;
    for (size_t list = 0, lists = moves->list_count; list < lists; list++) {
        uint32_t end = ends[list];
        kept = (end - from) * size <= SHORT_LIST_BYTES && end - from <= SHORT_LIST
                   ? keep_by_scanning(all, kept, from, end, size)
                   : keep_by_hashing(moves, kept, from, end);
        ends[list] = kept;
        from = end;
    }
    sv_out_truncate(&moves->out, kept);
}

/* From the last list back, so that none is overwritten before it has moved. */
static void copy_for_right(sv_moves *moves)
{
    sv_out *out = &moves->out;
    if ((size_t)(out->end - out->next) < out->count * out->size)
        sv_out_make_room(out, out->size);
    for (size_t list = moves->list_count; list; list -= 2) {
        uint32_t begin = sv_list_begin(moves, list - 2), end = moves->ends[list - 2];
        size_t bytes = (end - begin) * out->size;
        memmove(sv_out_at(out, begin + end), sv_out_at(out, begin), bytes);
        memmove(sv_out_at(out, 2 * begin), sv_out_at(out, begin), bytes);
        moves->ends[list - 2] = begin + end;
        moves->ends[list - 1] = 2 * end;
    }
    sv_out_truncate(out, 2 * out->count);
}

void sv_list_moves(sv_moves *moves, const void *positions, size_t count)
{
    sv_out *out = &moves->out;
    sv_game game = out->game;
    moves->list_count = count << moves->shift;
    SV_RESERVE(moves->ends, moves->room, moves->list_count);
    sv_out_truncate(out, 0);
    if (game->traits.has_moves) {
        game->book->moves(game->rules, positions, count, out, moves->ends);
        if (out->step_count)
            sv_refuse("%s has actions, outcomes or payoffs in .moves; they belong in .play",
                      game->name);
    } else {
        list_turns(moves, positions, count);
    }
    sv_tidy(game, out->successors, out->count);
    SV_WITH_SIZE(out->size, drop_repeats, moves);
    if (game->traits.is_impartial && !moves->omits_right)
        copy_for_right(moves);
}

sv_positions sv_successors_noting(sv_position from, sv_player who, sv_cut *cut)
{
    sv_moves moves;
    sv_moves_init(&moves, sv_present(from).game);
    moves.out.may_cut = cut;
    sv_list_moves(&moves, from.at, 1);
    size_t first = 0, count = 0;
    if (who < moves.list_count) {
        first = sv_list_begin(&moves, who);
        count = moves.ends[who] - first;
    }
    sv_position *list = sv_allocate(count, sizeof *list);
    for (size_t i = 0; i < count; i++)
        list[i] = sv_keep(from.game, sv_out_at(&moves.out, first + i));
    sv_positions successors = {(long)count, sv_intern(list, count * sizeof *list)};
    free(list);
    if (cut)
        sv_merge_cut(cut, moves.out.cut);
    sv_moves_clear(&moves);
    return successors;
}

sv_positions sv_successors(sv_position from, sv_player who)
{
    return sv_successors_noting(from, who, NULL);
}

sv_positions sv_successors_within_limit(sv_position from, sv_player who)
{
    return sv_successors_noting(from, who, &(sv_cut){0});
}

bool sv_is_move(sv_position from, sv_player who, sv_position to)
{
    sv_positions successors = sv_successors_within_limit(from, who);
    bool found = false;
    for (long i = 0; i < successors.count; i++)
        found |= sv_same(successors.at[i], to);
    return found;
}
