#include "game/out.h"

#include <setjmp.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "selvage/show.h"

enum { FIRST_ROOM = 16, MOST_SUCCESSORS = 1 << 30 };

void sv_out_init(sv_out *out, sv_game game)
{
    *out = (sv_out){.size = game->size, .game = game};
    sv_out_make_room(out, game->size);
    SV_RESERVE(out->steps, out->step_room, 1);
}

void sv_out_clear(sv_out *out)
{
    free(out->successors);
    free(out->steps);
}

void sv_out_fault(const sv_out *out, const char *fault)
{
    sv_refuse("in %s at position %s, %s", out->game->description, sv_text_at(out->game, out->from),
              fault);
}

void sv_too_large(sv_out *out)
{
    if (out->escape)
        longjmp(*(jmp_buf *)out->escape, 1);
    sv_give_up("in %s, a successor of %s does not fit the position type", out->game->description,
               sv_text_at(out->game, out->from));
}

void sv_merge_cut(sv_cut *into, sv_cut cut)
{
    if (cut.any && (!into->any || cut.limit < into->limit))
        *into = cut;
}

bool sv_beyond(sv_out *out, long size, long limit)
{
    bool stops = out->may_cut && size > limit;
    sv_merge_cut(&out->cut, (sv_cut){stops, limit});
    return stops;
}

void sv_endless(sv_out *out, const char *reason)
{
    if (!out->may_cut)
        sv_out_fault(out, sv_text("there are infinitely many moves, so nothing exact can be "
                                  "computed: %s",
                                  reason));
    sv_merge_cut(&out->cut, (sv_cut){true, LONG_MAX});
}

const char *sv_cut_text(sv_cut cut)
{
    return cut.limit == LONG_MAX ? "some moves left out"
                                 : sv_text("moves beyond %ld left out", cut.limit);
}

void sv_out_make_room(sv_out *out, size_t size)
{
    if (size != out->size)
        sv_out_fault(out, "a successor is not given as the address of a position");
    if (out->count >= MOST_SUCCESSORS)
        sv_give_up("in %s, the moves from %s do not end", out->game->description,
                   sv_text_at(out->game, out->from));
    if (out->count)
        sv_progress("listing moves", out->count, 0);
    size_t room = 2 * out->count + FIRST_ROOM;
    out->successors = sv_resize(out->successors, room, size);
    out->end = out->successors + room * size;
    sv_out_truncate(out, out->count);
}

void sv_out_more_steps(sv_out *out)
{
    SV_RESERVE(out->steps, out->step_room, out->step_count + FIRST_ROOM);
}

/* A label may be in a buffer that the rules reuse, so it is known by its text, not its address. */
void sv_out_named(sv_out *out, sv_player who, const char *label)
{
    unsigned hash = 0;
    for (const char *c = label; *c; c++)
        hash = hash * 37 + (unsigned char)*c;
    const char **name = &out->names[hash % (sizeof out->names / sizeof *out->names)];
    size_t same = 0;
    while (*name && label[same] && label[same] == (*name)[same])
        same++;
    if (!*name || label[same] != (*name)[same])
        *name = sv_intern_text(label);
    sv_out_step(out, (sv_step){SV_STEP_NAMED, (uint16_t)who, .name = *name});
}
