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

static void assign(sv_levels *levels, uint32_t position, const sv_turn *turn,
                   const uint32_t *successors)
{
    uint32_t highest = 0, payoff = turn->outcome_count ? levels->place[successors[0]] : turn->id;
    bool agree = true;
    for (uint32_t i = 0; i < turn->outcome_count; i++) {
        uint32_t level = levels->level[successors[i]];
        highest = level > highest ? level : highest;
        agree &= levels->place[successors[i]] == payoff;
    }
    levels->level[position] = highest == 0 && agree ? 0 : highest + 1;
    levels->place[position] = payoff;
    if (levels->level[position] >= levels->count)
        levels->count = levels->level[position] + 1;
}

/* Depth first, with a stack of its own. It starts from the positions found last, whose successors
 * are mostly done already. */
static const char *assign_all(sv_levels *levels, const sv_graph *graph)
{
    frame *path = NULL;
    size_t depth = 0, room = 0;
    const char *cycle = NULL;
    for (size_t unstarted = graph->store.count; (unstarted || depth) && !cycle;) {
        SV_RESERVE(path, room, depth + 1);
        if (!depth && levels->level[--unstarted] != UNSEEN)
            continue;
        if (!depth)
            path[depth++] = (frame){(uint32_t)unstarted, 0};
        frame *top = &path[depth - 1];
        const sv_turn *turn = sv_graph_turn(graph, top->position);
        const uint32_t *successors = sv_graph_successors(graph, top->position);
        levels->level[top->position] = ON_PATH;
        while (top->next < turn->outcome_count && levels->level[successors[top->next]] < ON_PATH)
            top->next++;
        if (top->next == turn->outcome_count) {
            assign(levels, path[--depth].position, turn, successors);
        } else if (levels->level[successors[top->next]] == ON_PATH) {
            cycle = cycle_text(graph, path, depth, successors[top->next]);
        } else {
            uint32_t deeper = successors[top->next];
            SV_RESERVE(path, room, depth + 1);
            path[depth++] = (frame){deeper, 0};
        }
    }
    free(path);
    return cycle;
}

static void sort(sv_levels *levels, const sv_graph *graph)
{
    size_t count = graph->store.count,
           *begins = levels->begins = sv_allocate(levels->count + 1, sizeof *begins);
    levels->last_use = sv_allocate(levels->count, sizeof *levels->last_use);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t level = levels->level[i];
        if (!level)
            continue;
        levels->place[i] = (uint32_t)begins[level + 1]++;
        const uint32_t *successors = sv_graph_successors(graph, i);
        for (uint32_t j = sv_graph_turn(graph, i)->outcome_count; j--;) {
            uint32_t *last = &levels->last_use[levels->level[successors[j]]];
            if (*last < level)
                *last = level;
        }
    }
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
    *levels = (sv_levels){1, sv_resize(NULL, count, sizeof(uint32_t)),
                          .place = sv_allocate(count, sizeof(uint32_t))};
    memset(levels->level, 0xFF, count * sizeof(uint32_t));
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
