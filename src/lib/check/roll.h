/* Distinct keys of one size, numbered as they come. */
#ifndef SV_CHECK_ROLL_H
#define SV_CHECK_ROLL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SV_ABSENT UINT32_MAX

/* All zero but for its size, it is empty. */
typedef struct {
    size_t size, count, room;
    unsigned char *keys;
    uint32_t *slots; /* twice as many as there is room for keys; each a number plus 1, or 0 */
} sv_roll;

uint32_t sv_roll_find(const sv_roll *roll, const void *key);

/* The key's number, which is the old count if it is new. This may move the keys. */
uint32_t sv_roll_add(sv_roll *roll, const void *key);
void sv_roll_clear(sv_roll *roll);

static inline const void *sv_roll_key(const sv_roll *roll, size_t number)
{
    return roll->keys + number * roll->size;
}

#endif
