#include "figure/tree.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/stream.h"
#include "base/text.h"
#include "game/links.h"
#include "odds/solution.h"
#include "selvage/show.h"

enum { USUAL_NODES = 60, LONGEST_FRACTION = 11 };

typedef struct {
    int depth;
    bool is_cut;
    sv_links links;
} node;

typedef struct {
    sv_tree_options options;
    sv_store store;
    sv_position *positions;
    node *nodes;
    size_t count, position_room, node_room;
    sv_solution solution; /* if options.best */
    long chance_nodes;
    bool uses[SV_NOBODY], has_best, has_cut;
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

static void emit_node(tree *t, size_t i)
{
    sv_position position = t->positions[i];
    const node *n = &t->nodes[i];
    const char *note = NULL;
    if (t->options.measure)
        note = sv_fraction(sv_measure_at(position, t->options.measure));
    if (n->links.has_payoff)
        note = sv_joined(note, "; ", sv_text("pays %s", short_number(n->links.payoff)));
    else if (t->options.best && position.game->traits.has_play)
        note = sv_joined(note, "; ", short_number(sv_odds_at(t->solution, position)));
    t->has_cut |= n->is_cut;
    sv_emit("{'type':'node','id':%ld,'label':%s,'note':%s,'style':%s}\n", (long)i,
            sv_position_text(position), note,
            n->is_cut        ? "open"
            : n->links.count ? "plain"
                             : "final");
}

static const char *style_of(sv_player player)
{
    return player == SV_LEFT ? "first" : player == SV_RIGHT ? "second" : "faint";
}

static void emit_edge(tree *t, long from, long to, const char *label, sv_player player, bool best)
{
    t->uses[player] = true;
    t->has_best |= best;
    sv_emit("{'type':'edge','from':%ld,'to':%ld,'label':%s,'style':%s,'bold':%d}\n", from, to,
            label, style_of(player), best);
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

static void emit_edges(tree *t, size_t i)
{
    sv_links links = t->nodes[i].links;
    long source = (long)i;
    for (size_t j = 0; j < links.count; j++) {
        const sv_link *link = &links.at[j];
        long to = node_of(t, link->to, 0);
        if (link->player != SV_CHANCE && sv_equal(link->probability, 1)) {
            emit_edge(t, (long)i, to, link->label, link->player, is_best(t, t->positions[i], link));
            continue;
        }
        if (link->player != SV_CHANCE && (j == 0 || link[-1].action != link->action)) {
            source = (long)t->count + t->chance_nodes++;
            sv_emit("{'type':'node','id':%ld,'style':'dot'}\n", source);
            emit_edge(t, (long)i, source, link->label, link->player,
                      is_best(t, t->positions[i], link));
        }
        emit_edge(t, source, to, short_number(link->probability), SV_CHANCE, false);
    }
}

static void emit_key(const tree *t, sv_game game)
{
    for (sv_player who = SV_LEFT; who <= SV_CHANCE; who++)
        if (t->uses[who])
            sv_emit("{'type':'key','style':%s,'label':%s}\n", style_of(who),
                    who == SV_LEFT && game->traits.players == 1 ? "choice" : sv_player_name(who));
    if (t->has_best)
        sv_emit("{'type':'key','style':'bold','label':%s}\n",
                game->traits.has_play ? "best" : "winning");
    if (t->has_cut)
        sv_emit("{'type':'key','style':'open','label':'cut off'}\n");
}

const char *sv_draw_tree_within(sv_position root, sv_tree_options options, size_t limit)
{
    if (options.depth < 0 || options.nodes < 0)
        sv_refuse("a tree's depth and nodes cannot be negative");
    tree t = {.options = options};
    sv_store_init(&t.store, root.game->size);
    grow(&t, root);
    const char *problem =
        options.best ? sv_solve_all(&t.solution, t.positions, t.count, limit) : NULL;
    t.options.best &= !problem;
    sv_emit("{'type':'graph','printed':%ld,'sideways':%d}\n", sv_printed(), options.sideways);
    for (size_t i = 0; i < t.count; i++)
        emit_node(&t, i);
    for (size_t i = 0; i < t.count; i++) {
        if (!t.nodes[i].is_cut)
            emit_edges(&t, i);
        free(t.nodes[i].links.at);
    }
    emit_key(&t, root.game);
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
