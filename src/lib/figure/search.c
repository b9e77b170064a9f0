/* The tree of a search. */
#include "base/stop.h"
#include "base/stream.h"
#include "figure/tree.h"
#include "number/view.h"
#include "search/tree.h"
#include "selvage/show.h"

enum { MOST_NODES = 150, LONGEST_ROLLOUT = 5 };

typedef struct {
    sv_searcher tree;
    bool marks_phases, uses[SV_NOBODY], has_cut;
    long drawn;
} figure;

static void emit_edge(long from, long to, const char *label, const char *style, bool is_bold)
{
    sv_emit("{'type':'edge','from':%ld,'to':%ld,'label':%s,'style':%s,'bold':%d}\n", from, to,
            label, style, is_bold);
}

static const char *note_of(const figure *f, const sv_node *n)
{
    if (n == f->tree.nodes)
        return sv_counted(n->visits, "visit");
    const char *score = sv_text("%.10g/%u", n->wins, n->visits);
    if (n->winner != SV_NOBODY)
        return sv_text("%s %s", score, n->winner == n->mover ? "won" : "lost");
    return f->marks_phases ? score : sv_text("%s, %.0f%%", score, 100 * n->wins / n->visits);
}

static const char *edge_label(const sv_searcher *t, uint32_t node, uint32_t action)
{
    return t->nodes[node].player == SV_CHANCE || t->root.game->traits.has_moves
               ? ""
               : sv_child_label(t, node, action);
}

/* `level` is the node's place on the last iteration's path, if it is on it. */
static void emit_subtree(figure *f, uint32_t node, int depth, size_t level)
{
    const sv_searcher *t = &f->tree;
    const sv_node *n = &t->nodes[node];
    bool is_on_path = f->marks_phases && level < t->depth && t->path[level] == node;
    bool is_cut = !is_on_path && !n->is_fork && depth >= t->options.depth && n->count;
    if (++f->drawn > MOST_NODES)
        sv_refuse("the tree has more than %d nodes within that depth, which is too many to draw",
                  MOST_NODES);
    f->has_cut |= is_cut;
    sv_emit("{'type':'node','id':%ld,'label':%s,'note':%s,'style':%s}\n", (long)node,
            n->is_fork ? "chance" : sv_position_text(sv_node_position(t, node)), note_of(f, n),
            is_cut                     ? "open"
            : n->has_turn && !n->count ? "final"
                                       : "plain");
    for (uint32_t a = 0; a < n->count && !is_cut; a++) {
        uint32_t child = n->first + a;
        if (!t->nodes[child].visits)
            continue;
        bool is_next = is_on_path && level + 1 < t->depth && t->path[level + 1] == child;
        const char *label = edge_label(t, node, a);
        emit_subtree(f, child, depth + !n->is_fork, level + 1);
        if (f->marks_phases)
            emit_edge(node, child, label,
                      !is_next                      ? "faint"
                      : t->nodes[child].visits == 1 ? "second"
                                                    : "first",
                      is_next);
        else
            emit_edge(node, child, label, sv_player_style(n->player),
                      !node && a == sv_tree_choice(t));
        if (is_next)
            emit_edge(node, child, "", "back", false);
        f->uses[n->player] = true;
    }
}

/* A long rollout is shown by its beginning and its end. */
static void emit_rollout(const sv_searcher *t)
{
    long from = t->path[t->depth - 1];
    for (size_t i = 0; i < t->rollout_length; i++) {
        bool is_last = i + 1 == t->rollout_length;
        if (i + 1 >= LONGEST_ROLLOUT && !is_last)
            continue;
        long id = (long)(t->count + i);
        sv_emit("{'type':'node','id':%ld,'label':%s,'note':%s,'style':%s}\n", id,
                sv_position_text(t->rollout[i]), is_last ? sv_text("pays %.10g", t->result) : "",
                is_last ? "final" : "caption");
        emit_edge(from, id,
                  i >= LONGEST_ROLLOUT ? sv_counted((long)i + 2 - LONGEST_ROLLOUT, "step") : "",
                  "dotted", false);
        from = id;
    }
}

void sv_draw_search(sv_domain from, sv_search_options options, bool marks_phases)
{
    static const char *const phases[][2] = {{"first", "1. select"},
                                            {"second", "2. expand"},
                                            {"dotted", "3. roll out"},
                                            {"back", "4. back up"}};
    figure f = {.marks_phases = marks_phases};
    sv_tree_init(&f.tree, from, options);
    f.tree.records = marks_phases;
    sv_tree_grow(&f.tree, options.seed);
    sv_emit("{'type':'graph','printed':%ld,'sideways':%d,'about':'A search tree, with the wins and "
            "visits of each node.'}\n",
            sv_printed(), !marks_phases);
    emit_subtree(&f, 0, 0, 0);
    if (marks_phases) {
        emit_rollout(&f.tree);
        for (size_t i = 0; i < sizeof phases / sizeof *phases; i++)
            sv_emit("{'type':'key','style':%s,'label':%s}\n", phases[i][0], phases[i][1]);
    } else {
        sv_emit_player_key(f.uses, from.game);
        sv_emit("{'type':'key','style':'bold','label':'picked'}\n");
    }
    if (f.has_cut)
        sv_emit("{'type':'key','style':'open','label':'cut off'}\n");
    sv_tree_clear(&f.tree);
}
