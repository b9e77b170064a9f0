#include "walk/store.h"

#include "base/memory.h"
#include "lib/games.h"

static const size_t sizes[] = {1, 4, 7, 8, 12, 16, 17, 40, 203};

TEST_ROWS(numbers_positions_as_a_hash_table_does, sizes)
{
    enum { BATCH = 150 };
    size_t size = sizes[_i];
    GRand *random = seeded(_i);
    g_autoptr(GHashTable) plain =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    unsigned char *batch = kept(g_malloc(BATCH * size)), *back = kept(g_malloc(size));
    sv_store store;
    sv_store_init(&store, size);
    for (int round = 0; round < 40; round++) {
        uint32_t numbers[BATCH], found;
        memset(batch, 0, BATCH * size);
        for (size_t i = 0; i < 2 * (size_t)BATCH; i++)
            batch[i / 2 * size + (size_t)g_rand_int_range(random, 0, (int)size)] =
                (unsigned char)g_rand_int_range(random, 0, 9);
        sv_store_add(&store, batch, BATCH, numbers);
        if (round % 7 == 0)
            sv_store_rest(&store);
        for (size_t i = 0; i < BATCH; i++) {
            GBytes *key = g_bytes_new(batch + i * size, size);
            if (!g_hash_table_contains(plain, key))
                g_hash_table_insert(plain, g_bytes_ref(key),
                                    GUINT_TO_POINTER(g_hash_table_size(plain)));
            ck_assert_uint_eq(numbers[i], GPOINTER_TO_UINT(g_hash_table_lookup(plain, key)));
            g_bytes_unref(key);
            sv_store_get(&store, numbers[i], 1, back);
            ck_assert(memcmp(back, batch + i * size, size) == 0);
            ck_assert(sv_store_find(&store, back, &found) && found == numbers[i]);
        }
        back[0] = 200;
        ck_assert(!sv_store_find(&store, back, &found));
    }
    ck_assert_uint_eq(store.count, g_hash_table_size(plain));
    sv_store_clear(&store);
}

/* A last layer of play is empty, and memcpy may not be given NULL even for no bytes. */
TEST_ROWS(nothing_is_copied_from_an_empty_store_to_empty_room, sizes)
{
    sv_store store;
    sv_store_init(&store, sizes[_i]);
    unsigned char *positions = NULL;
    size_t room = 0;
    SV_RESERVE(positions, room, store.count);
    ck_assert_ptr_nonnull(positions);
    ck_assert_ptr_nonnull(store.bytes);
    sv_store_get(&store, 0, 0, positions);
    free(positions);
    sv_store_clear(&store);
}
