/* Allocation that gives up when memory runs out, and values that last until the program ends. */
#ifndef SV_BASE_MEMORY_H
#define SV_BASE_MEMORY_H

#include <endian.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Zeroed memory; the caller frees it. */
void *sv_allocate(size_t count, size_t size);

/* As realloc. */
void *sv_resize(void *array, size_t count, size_t size);

/* Makes `array`, which has `room` elements, hold `needed`, in amortised constant time. It is then
 * not NULL even if nothing is needed, so memcpy and its kin may be given it. */
#define SV_RESERVE(array, room, needed)                                                        \
    ((needed) > (room) || !(array) ? (void)((room) = (needed) + (needed) / 2,                  \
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
    struct sv_page *page;
} sv_writer;

void sv_writer_open(sv_writer *writer);
const char *sv_writer_close(sv_writer *writer);

/* Returns the text so far, which lasts only until more is printed, and starts afresh. */
const char *sv_writer_take(sv_writer *writer);

static inline uint64_t sv_word_at(const void *bytes, size_t offset)
{
    uint64_t word;
    memcpy(&word, (const char *)bytes + offset, sizeof word);
    return word;
}

/* As memcmp. Positions are short, and mostly differ early, so a call would take most of the time.
 */
static inline int sv_compare_bytes(const void *a, const void *b, size_t size)
{
    if (size < 8)
        return memcmp(a, b, size);
    for (size_t i = 0;; i += 8) {
        size_t at = i + 8 < size ? i : size - 8;
        uint64_t x = sv_word_at(a, at), y = sv_word_at(b, at);
        if (x != y)
            return be64toh(x) < be64toh(y) ? -1 : 1;
        if (i + 8 >= size)
            return 0;
    }
}

/* Without a branch on where they differ, which could not be foreseen. */
static inline bool sv_same_bytes(const void *a, const void *b, size_t size)
{
    if (size < 8 || size > 128)
        return memcmp(a, b, size) == 0;
    uint64_t difference = sv_word_at(a, size - 8) ^ sv_word_at(b, size - 8);
    for (size_t i = 0; i + 8 < size; i += 8)
        difference |= sv_word_at(a, i) ^ sv_word_at(b, i);
    return !difference;
}

static inline uint64_t sv_stirred(uint64_t hash, uint64_t word)
{
    unsigned __int128 product = (unsigned __int128)(hash ^ word) * 0x9E3779B97F4A7C15;
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
}

/* Longer keys are stirred in two halves, side by side. */
static inline uint64_t sv_hash(const void *bytes, size_t size)
{
    uint64_t hash = 0x243F6A8885A308D3, other = 0x13198A2E03707344;
    for (size_t i = 0; i < size && size <= 16; i += 8) {
        uint64_t word = 0;
        if (size - i >= 8)
            word = sv_word_at(bytes, i);
        else
            memcpy(&word, (const char *)bytes + i, size - i);
        hash = sv_stirred(hash, word);
    }
    for (size_t i = 0; 2 * i < size && size > 16; i += 8) {
        hash = sv_stirred(hash, sv_word_at(bytes, i));
        other = sv_stirred(other, sv_word_at(bytes, size - 8 - i));
    }
    return (size > 16 ? hash ^ other : hash) * 0xD6E8FEB86659FD93;
}

#endif
