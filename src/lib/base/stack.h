/* Recursion as deep as memory allows. A recursive function begins with SV_DEEPEN, and when the
 * stack runs low, goes on in a new one while the old waits. */
#ifndef SV_BASE_STACK_H
#define SV_BASE_STACK_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t sv_recursive(uint32_t a, uint32_t b);

extern _Thread_local uintptr_t sv_stack_floor;

uint32_t sv_on_new_stack(sv_recursive *function, uint32_t a, uint32_t b);

#define SV_DEEPEN(function, a, b)                                                    \
    if (__builtin_expect((uintptr_t)__builtin_frame_address(0) < sv_stack_floor, 0)) \
    return sv_on_new_stack(function, a, b)

#endif
