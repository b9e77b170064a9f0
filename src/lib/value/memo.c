#include "value/memo.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"

static sv_memo_entry *entry_for(const sv_memo *memo, sv_form a, sv_form b)
{
    uint64_t key = (uint64_t)a << 32 | b;
    for (size_t i = sv_hash(&key, sizeof key) >> (64 - memo->bits);;
         i = (i + 1) & (((size_t)1 << memo->bits) - 1)) {
        sv_memo_entry *e = &memo->entries[i];
        if ((e->a == a && e->b == b) || !(e->a | e->b))
            return e;
    }
}

uint32_t sv_recall(const sv_memo *memo, sv_form a, sv_form b)
{
    const sv_memo_entry *e = memo->entries ? entry_for(memo, a, b) : NULL;
    return e && (e->a | e->b) ? e->result : SV_NO_FORM;
}

static void grow(sv_memo *memo)
{
    sv_memo old = *memo;
    memo->bits = old.entries ? old.bits + 1 : 8;
    memo->entries = sv_allocate((size_t)1 << memo->bits, sizeof *memo->entries);
    for (size_t i = 0; old.entries && i < (size_t)1 << old.bits; i++)
        if (old.entries[i].a | old.entries[i].b)
            *entry_for(memo, old.entries[i].a, old.entries[i].b) = old.entries[i];
    free(old.entries);
}

uint32_t sv_remember(sv_memo *memo, sv_form a, sv_form b, uint32_t result)
{
    if (!memo->entries || ++memo->count * 3 > (size_t)2 << memo->bits)
        grow(memo);
    if (memo->count % 4096 == 0)
        sv_progress("combining values", memo->count, 0);
    *entry_for(memo, a, b) = (sv_memo_entry){a, b, result};
    return result;
}
