/* Allocation that gives up when memory runs out, and values that last until the program ends. */
#ifndef SV_BASE_MEMORY_H
#define SV_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Zeroed memory; the caller frees it. */
void *sv_allocate(size_t count, size_t size);

/* As realloc. */
void *sv_resize(void *array, size_t count, size_t size);

/* Makes `array`, which has `room` elements, hold `needed`, in amortised constant time. */
#define SV_RESERVE(array, room, needed)                                            \
    ((needed) > (room) ? (void)((room) = (needed) + (needed) / 2,                  \
                                (array) = sv_resize(array, room, sizeof *(array))) \
                       : (void)0)

/* The one lasting copy of these bytes, followed by a NUL and aligned for any position. */
const void *sv_intern(const void *bytes, size_t size);
const char *sv_intern_text(const char *text);

/* A pointer that is kept with an interned value, at first NULL. Values of different kinds may have
 * the same bytes, so a value that uses its note holds an address that only its kind uses. */
void **sv_note(const void *interned);

/* Text that is built by printing to `to`, and then interned. */
typedef struct {
    FILE *to;
    char *text;
    size_t size;
} sv_writer;

void sv_writer_open(sv_writer *writer);
const char *sv_writer_close(sv_writer *writer);

static inline uint64_t sv_hash(const void *bytes, size_t size)
{
    const unsigned char *at = bytes;
    uint64_t hash = 0x243F6A8885A308D3;
    for (size_t i = 0; i < size; i += 8) {
        uint64_t word = 0;
        if (size - i >= 8)
            memcpy(&word, at + i, 8);
        else
            memcpy(&word, at + i, size - i);
        unsigned __int128 product = (unsigned __int128)(hash ^ word) * 0x9E3779B97F4A7C15;
        hash = (uint64_t)(product >> 64) ^ (uint64_t)product;
    }
    return hash * 0xD6E8FEB86659FD93;
}

#endif
