#include "figure/tree.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/stream.h"
#include "base/text.h"
#include "figure/diagram.h"
#include "game/links.h"
#include "number/view.h"
#include "odds/solution.h"
#include "selvage/show.h"

enum { USUAL_NODES = 60, LONGEST_FRACTION = 11 };

typedef struct {
    int depth;
    bool is_cut;
    sv_links links;
} node;

typedef struct {
    int depth;
    const char *text;
    size_t number;
} entry;

typedef struct {
    sv_tree_options options;
    sv_store store;
    sv_position *positions;
    node *nodes;
    size_t count, position_room, node_room;
    sv_solution solution; /* if options.best */
    long chance_nodes;
    bool uses[SV_NOBODY], has_best, has_cut;
    sv_cut limit;
} tree;

static long node_of(tree *t, sv_position position, int depth)
{
    uint32_t number;
    sv_store_add(&t->store, position.at, 1, &number);
    if (number == t->count) {
        SV_RESERVE(t->positions, t->position_room, t->count + 1);
        SV_RESERVE(t->nodes, t->node_room, t->count + 1);
        t->positions[t->count] = position;
        t->nodes[t->count++] = (node){.depth = depth};
    }
    return number;
}

static size_t count_new(tree *t, sv_links links)
{
    sv_store fresh;
    sv_store_init(&fresh, t->store.size);
    uint32_t number;
    for (size_t i = 0; i < links.count; i++)
        if (!sv_store_find(&t->store, links.at[i].to.at, &number))
            sv_store_add(&fresh, links.at[i].to.at, 1, NULL);
    size_t count = fresh.count;
    sv_store_clear(&fresh);
    return count;
}

/* Breadth first. A position shows all of its moves or none of them. */
static void grow(tree *t, sv_position root)
{
    size_t most = t->options.nodes ? (size_t)t->options.nodes : USUAL_NODES;
    node_of(t, root, 0);
    for (size_t i = 0; i < t->count; i++) {
        sv_links links = t->nodes[i].links = sv_links_from(t->positions[i]);
        sv_merge_cut(&t->limit, links.cut);
        int depth = t->nodes[i].depth;
        bool too_deep = t->options.depth && depth == t->options.depth;
        t->nodes[i].is_cut = links.count && (too_deep || t->count + count_new(t, links) > most);
        for (size_t j = 0; j < links.count && !t->nodes[i].is_cut; j++)
            node_of(t, links.at[j].to, depth + 1);
    }
}

static const char *short_number(sv_number a)
{
    const char *exact = sv_fraction(a);
    return strlen(exact) <= LONGEST_FRACTION ? exact : sv_text("≈%s", sv_decimal(a, 4));
}

/* Whether each move goes one level down, through chance. Such a tree is dense, and is far clearer
 * in rows of positions in their natural order than in any order that a layout program finds. */
static bool is_layered(tree *t)
{
    for (const node *n = t->nodes; n < t->nodes + t->count; n++)
        for (size_t i = 0; i < n->links.count && !n->is_cut; i++) {
            const sv_link *link = &n->links.at[i];
            if (link->player == SV_CHANCE || sv_equal(link->probability, 1) ||
                t->nodes[node_of(t, link->to, 0)].depth != n->depth + 1)
                return false;
        }
    return true;
}

/* By depth, and then by text, with the integers in it compared as numbers. */
static int by_row(const void *first, const void *second)
{
    const entry *a = first, *b = second;
    const char *s = a->text, *t = b->text;
    if (a->depth != b->depth)
        return a->depth - b->depth;
    while (*s && *t) {
        long m, n;
        const char *after_m = s, *after_n = t;
        if (!sv_scan_long(&after_m, &m) || !sv_scan_long(&after_n, &n)) {
            m = (unsigned char)*s, after_m = s + 1;
            n = (unsigned char)*t, after_n = t + 1;
        }
        if (m != n)
            return m < n ? -1 : 1;
        s = after_m;
        t = after_n;
    }
    return *s || *t ? !*t - !*s : (a->number > b->number) - (a->number < b->number);
}

static void emit_node(tree *t, size_t i)
{
    sv_position position = t->positions[i];
    const node *n = &t->nodes[i];
    const char *note = NULL;
    if (t->options.measure)
        note = sv_brief(sv_measure_at(position, t->options.measure));
    if (n->links.has_payoff)
        note = sv_joined(note, "; ", sv_text("pays %s", short_number(n->links.payoff)));
    else if (t->options.best && position.game->traits.has_play)
        note = sv_joined(note, "; ", short_number(sv_odds_at(t->solution, position)));
    t->has_cut |= n->is_cut || n->links.cut.any;
    sv_emit("{'type':'node','id':%ld,'row':%ld,'label':%s,'note':%s,'style':%s}\n", (long)i,
            2L * n->depth, sv_position_text(position), note,
            n->is_cut || n->links.cut.any ? "open"
            : n->links.count              ? "plain"
                                          : "final");
    sv_emit_boards(position);
}

const char *sv_player_style(sv_player player)
{
    return player == SV_LEFT ? "first" : player == SV_RIGHT ? "second" : "faint";
}

static void emit_edge(tree *t, long from, long to, const char *label, sv_player player, bool best)
{
    t->uses[player] = true;
    t->has_best |= best;
    sv_emit("{'type':'edge','from':%ld,'to':%ld,'label':%s,'style':%s,'bold':%d}\n", from, to,
            label, sv_player_style(player), best);
}

/* Where there is only winning and losing, a move in a lost position is not worth marking. */
static bool is_best(tree *t, sv_position from, const sv_link *link)
{
    if (!t->options.best || link->player == SV_CHANCE)
        return false;
    sv_choice choice = sv_choices_for(t->solution, from, link->player).at[link->action];
    return from.game->traits.has_play ? choice.best
                                      : sv_equal(choice.value, link->player == SV_LEFT);
}

/* The links of one action. Where its outcomes are equally likely, the chance node says so once,
 * which spares the figure a label on every edge. */
static void emit_action(tree *t, long from, const sv_link *first, const sv_link *end)
{
    bool best = is_best(t, t->positions[from], first), is_even = first->player != SV_CHANCE;
    if (is_even && end - first == 1) {
        emit_edge(t, from, node_of(t, first->to, 0), first->label, first->player, best);
        return;
    }
    for (const sv_link *link = first; link < end; link++)
        is_even &= sv_equal(link->probability, first->probability);
    if (first->player != SV_CHANCE) {
        long chance = (long)t->count + t->chance_nodes++;
        sv_emit("{'type':'node','id':%ld,'row':%ld,'label':%s,'style':'junction'}\n", chance,
                2L * t->nodes[from].depth + 1,
                is_even ? sv_text("%s each", short_number(first->probability)) : NULL);
        emit_edge(t, from, chance, first->label, first->player, best);
        from = chance;
    }
    for (const sv_link *link = first; link < end; link++)
        emit_edge(t, from, node_of(t, link->to, 0),
                  is_even ? NULL : short_number(link->probability), SV_CHANCE, false);
}

static void emit_edges(tree *t, size_t i)
{
    const sv_link *link = t->nodes[i].links.at, *last = link + t->nodes[i].links.count;
    for (const sv_link *end = link; link < last; link = end) {
        while (end < last && end->player == link->player && end->action == link->action)
            end++;
        emit_action(t, (long)i, link, end);
    }
}

void sv_emit_player_key(const bool *uses, sv_game game)
{
    for (sv_player who = SV_LEFT; who <= SV_CHANCE; who++)
        if (uses[who])
            sv_emit("{'type':'key','style':%s,'label':%s}\n", sv_player_style(who),
                    who == SV_LEFT && game->traits.players == 1 ? "choice" : sv_player_name(who));
}

static void emit_key(const tree *t, sv_game game)
{
    sv_emit_player_key(t->uses, game);
    if (t->has_best)
        sv_emit("{'type':'key','style':'bold','label':%s}\n",
                game->traits.has_play ? "best" : "winning");
    if (t->has_cut)
        sv_emit("{'type':'key','style':'open','label':'cut off'}\n");
}

static void emit_tree(tree *t)
{
    bool in_rows = is_layered(t);
    entry *order = sv_allocate(t->count, sizeof *order);
    for (size_t i = 0; i < t->count; i++)
        order[i] = (entry){t->nodes[i].depth, sv_position_text(t->positions[i]), i};
    if (in_rows)
        qsort(order, t->count, sizeof *order, by_row);
    sv_emit("{'type':'graph','printed':%ld,'sideways':%d,'rows':%d,'about':%s}\n", sv_printed(),
            t->options.sideways, in_rows,
            sv_text("A game tree of %zu position%s, from %s.", t->count, t->count > 1 ? "s" : "",
                    sv_position_text(t->positions[0])));
    for (size_t i = 0; i < t->count; i++)
        emit_node(t, order[i].number);
    for (size_t i = 0; i < t->count; i++)
        if (!t->nodes[order[i].number].is_cut)
            emit_edges(t, order[i].number);
    emit_key(t, t->positions[0].game);
    free(order);
}

const char *sv_draw_tree_within(sv_position root, sv_tree_options options, size_t limit)
{
    if (options.depth < 0 || options.nodes < 0)
        sv_refuse("a tree's depth and nodes cannot be negative");
    tree t = {.options = options};
    sv_store_init(&t.store, root.game->size);
    grow(&t, root);
    const char *problem = !options.best ? NULL
                          : t.limit.any ? sv_text("it is drawn with %s", sv_cut_text(t.limit))
                                        : sv_solve_all(&t.solution, t.positions, t.count, limit);
    t.options.best &= !problem;
    emit_tree(&t);
    for (size_t i = 0; i < t.count; i++)
        free(t.nodes[i].links.at);
    sv_release(t.solution);
    sv_store_clear(&t.store);
    free(t.positions);
    free(t.nodes);
    return problem;
}

void sv_draw_tree(sv_domain from, sv_tree_options options)
{
    const char *problem = sv_draw_tree_within(sv_root(from), options, SIZE_MAX);
    if (problem)
        sv_refuse("cannot mark the best moves of %s: %s", from.game->description, problem);
}
