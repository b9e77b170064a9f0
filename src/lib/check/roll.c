#include "check/roll.h"

#include <stdlib.h>

#include "base/memory.h"

static uint32_t *slot_for(const sv_roll *roll, const void *key)
{
    size_t last = 2 * roll->room - 1, slot = (sv_hash(key, roll->size) >> 32) & last;
    while (roll->slots[slot] &&
           memcmp(sv_roll_key(roll, roll->slots[slot] - 1), key, roll->size) != 0)
        slot = (slot + 1) & last;
    return &roll->slots[slot];
}

uint32_t sv_roll_find(const sv_roll *roll, const void *key)
{
    return roll->count ? *slot_for(roll, key) - 1 : SV_ABSENT;
}

uint32_t sv_roll_add(sv_roll *roll, const void *key)
{
    if (roll->count == roll->room) {
        roll->room = roll->room ? 2 * roll->room : 16;
        roll->keys = sv_resize(roll->keys, roll->room, roll->size);
        free(roll->slots);
        roll->slots = sv_allocate(2 * roll->room, sizeof *roll->slots);
        for (uint32_t i = 0; i < roll->count; i++)
            *slot_for(roll, sv_roll_key(roll, i)) = i + 1;
    }
    uint32_t *slot = slot_for(roll, key);
    if (!*slot) {
        memcpy(roll->keys + roll->count * roll->size, key, roll->size);
        *slot = (uint32_t)++roll->count;
    }
    return *slot - 1;
}

void sv_roll_clear(sv_roll *roll)
{
    free(roll->keys);
    free(roll->slots);
    *roll = (sv_roll){roll->size};
}
