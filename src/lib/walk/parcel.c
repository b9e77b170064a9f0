#include "walk/parcel.h"

#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"

enum { USUAL_BYTES = 1 << 15 };

typedef struct sv_load {
    sv_parcels *parcels;
    unsigned char *positions;
    size_t count, room; /* the latter in bytes */
} load;

static void drop(load *l)
{
    if (l)
        free(l->positions);
    free(l);
}

static void unload(void *context)
{
    load *l = context;
    sv_store *store = l->parcels->store;
    size_t expected = store->count + l->count;
    sv_store_add(store, l->positions, l->count, NULL);
    if (store->count != expected)
        l->parcels->has_repeats = true;
    drop(l);
}

void *sv_pack(sv_parcels *parcels, size_t count, size_t size)
{
    if (parcels->load && parcels->load->count * size >= USUAL_BYTES) {
        sv_send_errand(unload, parcels->load);
        parcels->load = NULL;
    }
    load *l = parcels->load = parcels->load ? parcels->load : sv_allocate(1, sizeof *l);
    l->parcels = parcels;
    SV_RESERVE(l->positions, l->room, (l->count + count) * size);
    return l->positions + ((l->count += count) - count) * size;
}

void sv_deliver_parcels(sv_parcels *parcels)
{
    sv_await_errands();
    if (parcels->load)
        unload(parcels->load);
    parcels->load = NULL;
}

void sv_parcels_clear(sv_parcels *parcels)
{
    if (parcels->load)
        sv_await_errands();
    drop(parcels->load);
    parcels->load = NULL;
}
