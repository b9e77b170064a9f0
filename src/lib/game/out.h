/* The buffer into which rules write. */
#ifndef SV_GAME_OUT_H
#define SV_GAME_OUT_H

#include "game/game.h"

void sv_out_init(sv_out *out, sv_game game);
void sv_out_clear(sv_out *out);

/* Keeps only the first `count` successors. */
static inline void sv_out_truncate(sv_out *out, size_t count)
{
    out->count = count;
    out->next = out->successors + count * out->size;
}

static inline void *sv_out_at(const sv_out *out, size_t index)
{
    return out->successors + index * out->size;
}

void sv_merge_cut(sv_cut *into, sv_cut cut);

/* "moves beyond 24 left out". */
const char *sv_cut_text(sv_cut cut);

/* Refuses the rules, naming the position that they were asked about. */
_Noreturn void sv_out_fault(const sv_out *out, const char *fault);

#endif
