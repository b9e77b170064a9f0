#include "walk/store.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/moves.h"

/* A table larger than the cache is fast only if many slots are being fetched at once. */
enum { GROUP = 64, LARGEST_SMALL = 32, CACHED_BITS = 16, MOST_BITS = 32 };

void sv_store_init(sv_store *store, size_t size)
{
    *store = (sv_store){.size = size, .offset_room = 1, .offsets = sv_allocate(1, sizeof(size_t))};
    SV_RESERVE(store->bytes, store->byte_room, size);
}

void sv_store_rest(sv_store *store)
{
    free(store->slots);
    store->slots = NULL;
}

/* An index that was well used is likely to be so again. */
void sv_store_truncate(sv_store *store, size_t count)
{
    if (!count && store->slots && store->count * 16 >= (size_t)1 << store->bits) {
        memset(store->slots, 0, sizeof *store->slots << store->bits);
    } else {
        sv_store_rest(store);
        store->bits = 0;
    }
    store->count = count;
}

void sv_store_clear(sv_store *store)
{
    sv_store_rest(store);
    free(store->bytes);
    free(store->offsets);
}

typedef struct {
    const unsigned char *bytes;
    size_t length;
} key;

SV_INLINE key key_of(const unsigned char *position, size_t size)
{
    static const uint64_t zero;
    if (size > LARGEST_SMALL) {
        while (size >= sizeof zero &&
               memcmp(position + size - sizeof zero, &zero, sizeof zero) == 0)
            size -= sizeof zero;
    }
    return (key){position, size};
}

SV_INLINE key stored(const sv_store *store, size_t number, size_t size)
{
    if (size <= LARGEST_SMALL)
        return (key){store->bytes + number * size, size};
    return (key){store->bytes + store->offsets[number],
                 store->offsets[number + 1] - store->offsets[number]};
}

SV_INLINE bool matches(const sv_store *store, size_t number, key sought, size_t size)
{
    key found = stored(store, number, size);
    return found.length == sought.length && sv_same_bytes(found.bytes, sought.bytes, sought.length);
}

SV_INLINE uint32_t number_mask(const sv_store *store)
{
    return (uint32_t)(((uint64_t)1 << store->bits) - 1);
}

SV_INLINE uint32_t *home(const sv_store *store, uint64_t hash)
{
    return store->slots + (hash >> (64 - store->bits));
}

SV_INLINE uint32_t slot_for(const sv_store *store, uint64_t hash, size_t number)
{
    return (uint32_t)(hash >> 32 << store->bits) | (uint32_t)(number + 1);
}

/* The slot that holds the key, or the empty one where it belongs. */
SV_INLINE uint32_t *probe(const sv_store *store, key sought, uint64_t hash, size_t size)
{
    uint32_t mask = number_mask(store), tag = slot_for(store, hash, 0);
    for (size_t i = (size_t)(home(store, hash) - store->slots);; i = (i + 1) & mask) {
        uint32_t slot = store->slots[i];
        if (!slot)
            return store->slots + i;
        if ((slot ^ tag) <= mask && matches(store, (slot & mask) - 1, sought, size))
            return store->slots + i;
    }
}

SV_INLINE void index_all(sv_store *store, size_t size)
{
    for (size_t first = 0; first < store->count; first += GROUP) {
        size_t count = store->count - first < GROUP ? store->count - first : GROUP;
        uint64_t hashes[GROUP];
        for (size_t i = 0; i < count; i++) {
            key k = stored(store, first + i, size);
            hashes[i] = sv_hash(k.bytes, k.length);
            __builtin_prefetch(home(store, hashes[i]));
        }
        for (size_t i = 0; i < count; i++)
            *probe(store, stored(store, first + i, size), hashes[i], size) =
                slot_for(store, hashes[i], first + i);
    }
}

/* While an index fits the cache, it costs little to keep it sparse. */
static size_t capacity(unsigned bits)
{
    return ((size_t)(bits < CACHED_BITS ? 1 : 3) << bits) / 4;
}

/* The old index is freed first: the positions are enough to build the new one. */
static void make_room(sv_store *store, size_t more)
{
    size_t needed = store->count + more;
    SV_RESERVE(
        store->bytes, store->byte_room,
        (store->size <= LARGEST_SMALL ? store->count * store->size : store->offsets[store->count]) +
            more * store->size);
    if (store->size > LARGEST_SMALL)
        SV_RESERVE(store->offsets, store->offset_room, needed + 1);
    if (store->slots && needed <= capacity((unsigned)store->bits))
        return;
    while (needed > capacity((unsigned)store->bits))
        store->bits++;
    store->bits += store->is_hasty && store->bits % 2;
    if (store->bits > MOST_BITS)
        sv_give_up("more than %zu positions cannot be stored", store->count);
    free(store->slots);
    store->slots = sv_allocate((size_t)1 << store->bits, sizeof *store->slots);
    SV_WITH_SIZE(store->size, index_all, store);
}

SV_INLINE void append(sv_store *store, key k, size_t size)
{
    size_t at = size <= LARGEST_SMALL ? store->count * size : store->offsets[store->count];
    memcpy(store->bytes + at, k.bytes, k.length);
    store->count++;
    if (size > LARGEST_SMALL)
        store->offsets[store->count] = at + k.length;
}

SV_INLINE void add_group(sv_store *store, const unsigned char *positions, size_t count,
                         uint32_t *numbers, size_t size)
{
    uint64_t hashes[GROUP];
    size_t lengths[GROUP];
    for (size_t i = 0; i < count; i++) {
        lengths[i] = key_of(positions + i * size, size).length;
        hashes[i] = sv_hash(positions + i * size, lengths[i]);
        __builtin_prefetch(home(store, hashes[i]));
    }
    for (size_t i = 0; i < count; i++) {
        key k = {positions + i * size, size <= LARGEST_SMALL ? size : lengths[i]};
        uint32_t *slot = probe(store, k, hashes[i], size);
        if (!*slot) {
            *slot = slot_for(store, hashes[i], store->count);
            append(store, k, size);
        }
        numbers[i] = (*slot & number_mask(store)) - 1;
    }
}

void sv_store_add(sv_store *store, const void *positions, size_t count, uint32_t *numbers)
{
    uint32_t unwanted[GROUP];
    for (size_t first = 0; first < count; first += GROUP) {
        make_room(store, GROUP);
        SV_WITH_SIZE(
            store->size, add_group, store, (const unsigned char *)positions + first * store->size,
            count - first < GROUP ? count - first : GROUP, numbers ? numbers + first : unwanted);
    }
}

bool sv_store_find(sv_store *store, const void *position, uint32_t *number)
{
    key k = key_of(position, store->size);
    /* The first is often all that is wanted of a store at rest. */
    if (!store->slots && store->count && matches(store, 0, k, store->size)) {
        *number = 0;
        return true;
    }
    make_room(store, 1);
    uint32_t slot = *probe(store, k, sv_hash(k.bytes, k.length), store->size);
    *number = (slot & number_mask(store)) - 1;
    return slot;
}

void sv_store_get(const sv_store *store, size_t first, size_t count, void *positions)
{
    size_t size = store->size;
    if (size <= LARGEST_SMALL) {
        memcpy(positions, store->bytes + first * size, count * size);
        return;
    }
    unsigned char *to = memset(positions, 0, count * size);
    for (size_t i = 0; i < count; i++) {
        key k = stored(store, first + i, size);
        memcpy(to + i * size, k.bytes, k.length);
    }
}

sv_position sv_stored_position(const sv_store *store, uint32_t number, sv_game game)
{
    void *at = sv_allocate(1, store->size);
    sv_store_get(store, number, 1, at);
    sv_position position = sv_keep(game, at);
    free(at);
    return position;
}
