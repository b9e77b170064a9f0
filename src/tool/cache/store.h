/* A folder of entries, by key. Each carries a checksum, so one that is damaged or half written is
 * simply not found, and no failure to write is an error. */
#ifndef TOOL_CACHE_STORE_H
#define TOOL_CACHE_STORE_H

#include "run/jobs.h"

/* Until this is called, nothing is found and nothing is stored. */
void open_cache(const char *folder);

/* Waits until no other command holds this name, and holds it until exit. */
void hold_in_cache(const char *name);

/* The key for a list of texts. */
const char *key_of(GPtrArray *texts);
const char *key_for(const char *first, ...) G_GNUC_NULL_TERMINATED;

/* A NULL key is never found, and stores nothing. */
bool fetch(const char *key, captured *parts, size_t count);
void store(const char *key, const captured *parts, size_t count);

/* The same for what a job wrote and its exit status. Only one that exited can be stored. */
bool fetch_job(const char *key, job *j);
void store_job(const char *key, const job *j);

#endif
