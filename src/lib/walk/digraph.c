#include "walk/digraph.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"

#define NONE UINT32_MAX

sv_digraph sv_reversed(const sv_digraph *g, size_t count)
{
    uint32_t *bounds = sv_allocate(count + 2, sizeof *bounds);
    for (size_t v = 0; v < g->count; v++)
        SV_EACH_TARGET (to, g, v)
            bounds[*to + 2]++;
    for (size_t v = 0; v < count; v++)
        bounds[v + 2] += bounds[v + 1];
    uint32_t *sources = sv_allocate(bounds[count + 1], sizeof *sources);
    for (uint32_t v = 0; v < g->count; v++)
        SV_EACH_TARGET (to, g, v)
            sources[bounds[*to + 1]++] = v;
    return (sv_digraph){count, bounds, sources};
}

void sv_digraph_clear(sv_digraph *g)
{
    free(g->bounds);
    free(g->targets);
}

typedef struct {
    const uint32_t *next;
    uint32_t vertex, height; /* the latter on the stack, from 1 */
} frame;

/* Tarjan's algorithm, with a path of its own in place of recursion. A vertex's `low` is 0 until it
 * is met, then the least height that it is known to reach, and NONE once it has a component. */
sv_components sv_components_of(const sv_digraph *g)
{
    sv_components found = {sv_allocate(g->count, sizeof(uint32_t)),
                           sv_allocate(g->count, sizeof(uint32_t)),
                           sv_allocate(g->count, sizeof(uint32_t))};
    uint32_t *low = sv_allocate(g->count, sizeof *low),
             *stack = sv_allocate(g->count, sizeof *stack);
    uint32_t height = 0, placed = 0, finished = 0, components = 0;
    frame *path = NULL;
    size_t depth = 0, room = 0;
    for (size_t unstarted = g->count; unstarted || depth;) {
        frame *top = depth ? &path[depth - 1] : NULL;
        const uint32_t *end = top ? sv_end_of_targets(g, top->vertex) : NULL;
        for (; top && top->next < end && low[*top->next]; top->next++)
            if (low[*top->next] < low[top->vertex])
                low[top->vertex] = low[*top->next];
        if (top && top->next == end) {
            bool is_root = low[top->vertex] == top->height;
            while (is_root && height >= top->height) {
                uint32_t member = found.order[placed++] = stack[--height];
                found.of[member] = components;
                low[member] = NONE;
            }
            components += is_root;
            found.finished[finished++] = top->vertex;
            depth--;
            continue;
        }
        uint32_t v = top ? *top->next : (uint32_t)--unstarted;
        if (!low[v]) {
            SV_RESERVE(path, room, depth + 1);
            stack[height++] = v;
            path[depth++] = (frame){sv_first_target(g, v), v, low[v] = height};
        }
    }
    free(low);
    free(stack);
    free(path);
    return found;
}

void sv_components_clear(sv_components *components)
{
    free(components->of);
    free(components->order);
    free(components->finished);
}

/* Every cycle lies within a component. A vertex is dropped once the cycles through it have been
 * tried, and so is any that no edge then leads to, or one long cycle would take quadratic time. */
typedef struct {
    const sv_digraph *g;
    const uint32_t *component;
    uint32_t *entries; /* how many edges lead to a vertex; 0 once it is dropped */
    uint32_t *parent, *queue;
    uint32_t *cycle;
    size_t length;
} hunt;

static bool is_live(const hunt *h, uint32_t from, uint32_t to)
{
    return h->entries[to] && h->component[to] == h->component[from];
}

static void drop(hunt *h, uint32_t v)
{
    size_t queued = 1;
    h->entries[h->queue[0] = v] = 0;
    for (size_t done = 0; done < queued; done++)
        SV_EACH_TARGET (to, h->g, h->queue[done])
            if (is_live(h, v, *to) && --h->entries[*to] == 0)
                h->queue[queued++] = *to;
}

static void keep_cycle(hunt *h, uint32_t last, size_t length)
{
    h->cycle = sv_resize(h->cycle, h->length = length, sizeof *h->cycle);
    for (; length--; last = h->parent[last])
        h->cycle[length] = last;
}

/* Breadth first, and no deeper than would give a shorter cycle. */
static void search_from(hunt *h, uint32_t root)
{
    size_t queued = 1, done = 0;
    h->parent[h->queue[0] = root] = root;
    for (size_t length = 1; done < queued && (!h->length || length < h->length); length++)
        for (size_t end = queued; done < end && h->length != length; done++)
            SV_EACH_TARGET (to, h->g, h->queue[done]) {
                if (*to == root)
                    keep_cycle(h, h->queue[done], length);
                if (is_live(h, root, *to) && h->parent[*to] == NONE)
                    h->parent[h->queue[queued++] = *to] = h->queue[done];
            }
    while (queued)
        h->parent[h->queue[--queued]] = NONE;
}

uint32_t *sv_shortest_cycle(const sv_digraph *g, const sv_components *components, size_t *length)
{
    hunt h = {g, components->of, sv_allocate(g->count, sizeof(uint32_t)),
              sv_allocate(g->count, sizeof(uint32_t)), sv_allocate(g->count, sizeof(uint32_t))};
    for (uint32_t v = 0; v < g->count; v++) {
        h.parent[v] = NONE;
        SV_EACH_TARGET (to, g, v)
            h.entries[*to] += h.component[*to] == h.component[v];
    }
    for (uint32_t v = 0; v < g->count && h.length != 1; v++)
        if (h.entries[v]) {
            search_from(&h, v);
            drop(&h, v);
            sv_progress("seeking a shortest cycle", v, g->count);
        }
    free(h.entries);
    free(h.parent);
    free(h.queue);
    *length = h.length;
    return h.cycle;
}
