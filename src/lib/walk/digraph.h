/* Directed graphs on numbered vertices, and the searches that engines share. */
#ifndef SV_WALK_DIGRAPH_H
#define SV_WALK_DIGRAPH_H

#include <stddef.h>
#include <stdint.h>

/* A view of arrays that an engine holds. The targets of vertex v run from bounds[v << shift]
 * to bounds[(v + 1) << shift]. */
typedef struct {
    size_t count;
    uint32_t *bounds, *targets;
    int shift;

} sv_digraph;

static inline const uint32_t *sv_first_target(const sv_digraph *g, size_t v)
{
    return g->targets + g->bounds[v << g->shift];
}

static inline const uint32_t *sv_end_of_targets(const sv_digraph *g, size_t v)
{
    return g->targets + g->bounds[(v + 1) << g->shift];
}

#define SV_EACH_TARGET(to, g, v)                                                          \
    for (const uint32_t *to = sv_first_target(g, v), *to##_end = sv_end_of_targets(g, v); \
         to < to##_end; to++)

/* The graph with every edge turned round, in arrays of its own, which sv_digraph_clear frees. The
 * targets, of which there may be `count`, need not be vertices. */
sv_digraph sv_reversed(const sv_digraph *g, size_t count);
void sv_digraph_clear(sv_digraph *g);

/* The strongly connected components, numbered so that no edge leads to a higher one. */
typedef struct {
    uint32_t *of;       /* by vertex */
    uint32_t *order;    /* the vertices, by component */
    uint32_t *finished; /* the vertices, as the depth-first search left them */
} sv_components;

sv_components sv_components_of(const sv_digraph *g);
void sv_components_clear(sv_components *components);

/* Returns the vertices of a shortest cycle, which the caller frees; `length` is 0 if there is none.
 * Of the shortest, it is one through the lowest vertex, and begins there. */
uint32_t *sv_shortest_cycle(const sv_digraph *g, const sv_components *components, size_t *length);

#endif
