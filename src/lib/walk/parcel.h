/* Positions on their way into a store, by an errand. */
#ifndef SV_WALK_PARCEL_H
#define SV_WALK_PARCEL_H

#include <stdatomic.h>

#include "walk/store.h"

typedef struct {
    sv_store *store;
    struct sv_load *load;    /* that is being packed, or NULL */
    atomic_bool has_repeats; /* some position that has arrived was there already */
} sv_parcels;

/* Returns room for so many positions, of the store's size. What has been packed may be sent first.
 */
void *sv_pack(sv_parcels *parcels, size_t count, size_t size);

/* Returns when all are in the store, which may not be used before. */
void sv_deliver_parcels(sv_parcels *parcels);

/* Waits for what was sent, and drops the rest. */
void sv_parcels_clear(sv_parcels *parcels);

#endif
