/* A second thread, for work that the first need not wait for.
 *
 * An errand never calls an author's code, which may keep static buffers. Errands are done in the
 * order in which they are sent, and with one processor each is done at once, so no result depends
 * on timing. What an errand touches is its own until the errands have been awaited. */
#ifndef SV_BASE_ERRAND_H
#define SV_BASE_ERRAND_H

#include <stddef.h>

/* How many processors this program may use. */
size_t sv_processors(void);

/* Waits only if many errands are not yet done. */
void sv_send_errand(void (*errand)(void *context), void *context);
void sv_await_errands(void);

#endif
