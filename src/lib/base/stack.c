#include "base/stack.h"

#include <pthread.h>

#include "base/stop.h"

/* The margin is for the author's rules and the C library. */
enum { NEW_STACK = 1 << 28, MARGIN = 1 << 20 };

_Thread_local uintptr_t sv_stack_floor =
    UINTPTR_MAX; /* until the first call has found the true one */

typedef struct {
    sv_recursive *function;
    uint32_t a, b, result;
} call;

static void *make(void *pending)
{
    call *c = pending;
    pthread_attr_t own;
    void *lowest;
    size_t size;
    if (pthread_getattr_np(pthread_self(), &own) || pthread_attr_getstack(&own, &lowest, &size))
        sv_give_up("cannot find the size of the stack");
    pthread_attr_destroy(&own);
    sv_stack_floor = (uintptr_t)lowest + MARGIN;
    c->result = c->function(c->a, c->b);
    return NULL;
}

uint32_t sv_on_new_stack(sv_recursive *function, uint32_t a, uint32_t b)
{
    call c = {function, a, b};
    if (sv_stack_floor == UINTPTR_MAX) {
        make(&c);
        return c.result;
    }
    pthread_attr_t wanted;
    pthread_t thread;
    if (pthread_attr_init(&wanted) || pthread_attr_setstacksize(&wanted, NEW_STACK) ||
        pthread_create(&thread, &wanted, make, &c) || pthread_join(thread, NULL))
        sv_give_up("out of memory");
    pthread_attr_destroy(&wanted);
    return c.result;
}
