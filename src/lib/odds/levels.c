#include "odds/levels.h"

#include <stdlib.h>

#include "base/memory.h"
#include "walk/cycle.h"

#define UNSEEN UINT32_MAX
#define ON_PATH (UINT32_MAX - 1)

typedef struct {
    uint32_t position, next; /* the successor to look at next */
} frame;

static const char *cycle_text(const sv_graph *graph, const frame *path, size_t depth,
                              uint32_t repeated)
{
    uint32_t *numbers = sv_allocate(depth, sizeof *numbers);
    for (size_t i = 0; i < depth; i++)
        numbers[i] = path[i].position;
    const char *text = sv_cycle_text(graph->game, &graph->store, numbers, depth, repeated);
    free(numbers);
    return text;
}

/* Until the levels are sorted, begins[h + 1] counts the positions of level h. */
static void add_level(sv_levels *levels)
{
    uint32_t level = levels->count++;
    if (!(level & (level - 1))) {
        levels->begins = sv_resize(levels->begins, 2 * (size_t)level + 2, sizeof *levels->begins);
        levels->last_use =
            sv_resize(levels->last_use, 2 * (size_t)level + 1, sizeof *levels->last_use);
    }
    levels->begins[0] = levels->begins[level + 1] = 0;
    levels->last_use[level] = 0;
}

/* Returns the index of a successor that has no level yet, or else gives the position its own. */
static inline uint32_t assign(sv_levels *levels, const sv_graph *graph, frame f)
{
    const sv_turn *turn = sv_graph_turn(graph, f.position);
    sv_outcomes successors = sv_graph_outcomes(graph, f.position);
    uint32_t count = turn->outcome_count, highest = 0, *level = levels->level;
    for (uint32_t i = f.next; i < count; i++)
        if (level[sv_target(successors, i)] >= ON_PATH)
            return i;
    for (uint32_t i = 0; i < count; i++)
        highest =
            level[sv_target(successors, i)] > highest ? level[sv_target(successors, i)] : highest;
    uint32_t payoff = count ? levels->place[sv_target(successors, 0)] : turn->id;
    bool is_settled = !highest;
    for (uint32_t i = 1; i < count && is_settled; i++)
        is_settled = levels->place[sv_target(successors, i)] == payoff;
    uint32_t own = level[f.position] = is_settled ? 0 : highest + 1;
    if (own == levels->count)
        add_level(levels);
    levels->place[f.position] = own ? (uint32_t)levels->begins[own + 1]++ : payoff;
    for (uint32_t i = 0; i < count && own; i++)
        if (levels->last_use[level[sv_target(successors, i)]] < own)
            levels->last_use[level[sv_target(successors, i)]] = own;
    return UNSEEN;
}

/* Depth first, with a stack of its own. It starts from the positions found last, whose successors
 * are mostly done already. */
static const char *assign_all(sv_levels *levels, const sv_graph *graph)
{
    frame *path = NULL;
    size_t depth = 0, room = 0;
    const char *cycle = NULL;
    for (size_t root = graph->store.count; root-- && !cycle;) {
        if (levels->level[root] != UNSEEN)
            continue;
        for (frame top = {(uint32_t)root}; !cycle;) {
            if ((top.next = assign(levels, graph, top)) == UNSEEN) {
                if (!depth)
                    break;
                top = path[--depth];
                continue;
            }
            SV_RESERVE(path, room, depth + 1);
            path[depth++] = top;
            levels->level[top.position] = ON_PATH;
            top = (frame){sv_target(sv_graph_outcomes(graph, top.position), top.next)};
            if (levels->level[top.position] == ON_PATH)
                cycle = cycle_text(graph, path, depth, top.position);
        }
    }
    free(path);
    return cycle;
}

static void sort(sv_levels *levels, const sv_graph *graph)
{
    size_t count = graph->store.count, *begins = levels->begins;
    for (uint32_t level = 0; level < levels->count; level++)
        begins[level + 1] += begins[level];
    levels->order = sv_allocate(begins[levels->count], sizeof *levels->order);
    for (uint32_t i = 0; i < count; i++)
        if (levels->level[i])
            levels->order[begins[levels->level[i]] + levels->place[i]] = i;
}

const char *sv_levels_find(sv_levels *levels, const sv_graph *graph)
{
    size_t count = graph->store.count;
    *levels = (sv_levels){0, sv_resize(NULL, count, sizeof(uint32_t)),
                          .place = sv_allocate(count, sizeof(uint32_t))};
    memset(levels->level, 0xFF, count * sizeof(uint32_t));
    add_level(levels);
    const char *cycle = assign_all(levels, graph);
    if (!cycle)
        sort(levels, graph);
    return cycle;
}

void sv_levels_clear(sv_levels *levels)
{
    free(levels->level);
    free(levels->place);
    free(levels->order);
    free(levels->begins);
    free(levels->last_use);
}
