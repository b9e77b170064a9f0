#include "search/tree.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/alternate.h"
#include "number/view.h"
#include "selvage/figure.h"
#include "selvage/show.h"

enum { KNOWN_LOGS = 1 << 14, MOST_CHILDREN = UINT16_MAX, PROGRESS_INTERVAL = 1 << 8 };

/* sqrt(ln n). The C library's logarithm differs between processors in its last bit, and that could
 * change a search. This is 2 atanh((m - 1) / (m + 1)) for n's mantissa m, good to a float. */
static float find_root_of_log(uint32_t n)
{
    int exponent = 31 - __builtin_clz(n);
    double m = (double)n / (double)((uint32_t)1 << exponent), x = (m - 1) / (m + 1), xx = x * x;
    double series =
        1 +
        xx * (1. / 3 + xx * (1. / 5 + xx * (1. / 7 + xx * (1. / 9 + xx * (1. / 11 + xx / 13)))));
    return (float)sqrt(exponent * M_LN2 + 2 * x * series);
}

static float root_of_log(uint32_t n)
{
    static float known[KNOWN_LOGS];
    if (n >= KNOWN_LOGS)
        return find_root_of_log(n);
    return known[n] > 0 ? known[n] : (known[n] = find_root_of_log(n));
}

static unsigned char *position_of(const sv_searcher *t, size_t node)
{
    return t->positions + node * t->playout.out.size;
}

static uint32_t add_nodes(sv_searcher *t, size_t count, sv_player mover)
{
    size_t first = t->count;
    t->count += count;
    SV_RESERVE(t->nodes, t->node_room, t->count);
    SV_RESERVE(t->positions, t->position_room, t->count * t->playout.out.size);
    for (size_t i = first; i < t->count; i++)
        t->nodes[i] = (sv_node){.mean = FLT_MAX, .mover = mover & 3, .winner = SV_NOBODY};
    return (uint32_t)first;
}

static void add_outcomes(sv_searcher *t, uint32_t parent, sv_turn_action action)
{
    const sv_out *out = &t->playout.out;
    uint32_t count = action.end - action.first, first = add_nodes(t, count, t->nodes[parent].mover);
    memcpy(position_of(t, first), sv_out_at(out, action.first), count * out->size);
    t->nodes[parent].first = first;
    t->nodes[parent].count = (uint16_t)count;
}

static double real_payoff(const sv_searcher *t, sv_number payoff)
{
    double x = sv_is_small(payoff)
                   ? (double)sv_small_numerator(payoff) / (double)sv_small_denominator(payoff)
                   : sv_real(payoff);
    if (!(fabs(x) < 1e30))
        sv_refuse("%s has a payoff that is too large to search with", t->root.game->name);
    if (t->options.prove && (x < 0 || x > 1))
        sv_refuse("wins can be proved only where payoffs are from 0 to 1, but %s pays %s",
                  t->root.game->name, sv_brief(payoff));
    return x;
}

/* Gives a node its turn, and its children if there is room. */
static void open_node(sv_searcher *t, uint32_t node)
{
    sv_out *out = &t->playout.out;
    memcpy(t->playout.position, position_of(t, node), out->size);
    sv_out_truncate(out, 0);
    const sv_turn *turn = sv_play(out, t->playout.position, NULL);
    if (turn->outcome_count > MOST_CHILDREN)
        sv_give_up("the search cannot take more than %d moves from one position", MOST_CHILDREN);
    if (node && t->count + turn->action_count + turn->outcome_count > (size_t)t->options.nodes) {
        t->is_full = true;
        return;
    }
    sv_node *n = &t->nodes[node];
    n->has_turn = true;
    n->turn = turn->id;
    n->player = turn->player & 3;
    sv_tidy(out->game, out->successors, out->count);
    if (turn->player == SV_CHANCE)
        add_outcomes(t, node, turn->actions[0]);
    if (turn->player > SV_RIGHT)
        return;
    uint32_t first = add_nodes(t, turn->action_count, turn->player);
    t->nodes[node].first = first;
    t->nodes[node].count = (uint16_t)turn->action_count;
    for (uint32_t a = 0; a < turn->action_count; a++) {
        memcpy(position_of(t, first + a), sv_out_at(out, turn->actions[a].first), out->size);
        if (turn->actions[a].end - turn->actions[a].first > 1) {
            t->nodes[first + a] = (sv_node){.mean = FLT_MAX,
                                            .turn = turn->id,
                                            .mover = turn->player & 3,
                                            SV_CHANCE,
                                            SV_NOBODY,
                                            true,
                                            true};
            add_outcomes(t, first + a, turn->actions[a]);
        }
    }
}

/* A move that is proved to win comes first, then one that was never tried, and a proved loss last.
 */
static inline float bound_of(const sv_node *child, float weight, bool heeds_proofs)
{
    if (heeds_proofs && child->winner != SV_NOBODY)
        return child->winner == child->mover ? INFINITY : -INFINITY;
    return child->mean + weight * child->doubt;
}

/* Ties are broken at random, so that the order of the rules favours no move. */
static uint32_t by_ucb(sv_searcher *t, const sv_node *parent)
{
    const sv_node *children = t->nodes + parent->first;
    float weight = (float)t->options.c * root_of_log(parent->visits ? parent->visits : 1),
          top = -INFINITY;
    uint32_t best = 0, ties = 0;
    for (uint32_t a = 0; a < parent->count; a++) {
        float bound = bound_of(children + a, weight, t->options.prove);
        best = bound > top ? a : best;
        ties = bound > top ? 1 : ties + (bound == top);
        top = bound > top ? bound : top;
    }
    for (uint64_t skipped = ties > 1 ? sv_random_below(&t->playout.random, ties) : 0; skipped;)
        skipped -= bound_of(children + ++best, weight, t->options.prove) == top;
    return best;
}

static uint32_t by_chance(sv_searcher *t, uint32_t node)
{
    const sv_turn *turn = sv_turns()[t->nodes[node].turn];
    uint32_t action = t->nodes[node].is_fork ? node - t->nodes[t->path[t->depth - 2]].first : 0;
    return sv_random_outcome(&t->playout.random, turn, action) - turn->actions[action].first;
}

/* Goes down to a position that is new to the tree, or to one where play or the tree ends. */
static uint32_t select_and_expand(sv_searcher *t)
{
    t->depth = 0;
    for (uint32_t node = 0;;) {
        SV_RESERVE(t->path, t->path_room, t->depth + 1);
        t->path[t->depth++] = node;
        if (!t->nodes[node].has_turn && t->nodes[node].visits && !t->is_full)
            open_node(t, node);
        const sv_node *n = &t->nodes[node];
        if (!n->count || (node && n->winner != SV_NOBODY))
            return node;
        node = n->first + (n->player == SV_CHANCE ? by_chance(t, node) : by_ucb(t, n));
    }
}

static double roll_out(sv_searcher *t, uint32_t node)
{
    sv_node *n = &t->nodes[node];
    sv_playout *p = &t->playout;
    t->rollout_length = 0;
    if (n->winner != SV_NOBODY)
        return n->winner == SV_LEFT;
    if (n->has_turn)
        return real_payoff(t, sv_turns()[n->turn]->payoff);
    memcpy(p->position, position_of(t, node), p->out.size);
    long steps = 0;
    for (; sv_take_step(p); steps++) {
        if (steps == t->options.steps) {
            t->cut_off++;
            return 0.5;
        }
        if (t->records) {
            SV_RESERVE(t->rollout, t->rollout_room, t->rollout_length + 1);
            t->rollout[t->rollout_length++] = sv_keep(t->root.game, p->position);
        }
    }
    if (t->options.prove && !steps && (sv_equal(p->payoff, 0) || sv_equal(p->payoff, 1)))
        n->winner = sv_equal(p->payoff, 1) ? SV_LEFT : SV_RIGHT;
    return real_payoff(t, p->payoff);
}

static sv_player proved_winner(const sv_searcher *t, const sv_node *n)
{
    const sv_node *children = t->nodes + n->first;
    bool agree = true;
    for (uint32_t a = 0; a < n->count; a++) {
        if (children[a].winner == n->player)
            return n->player;
        agree &= children[a].winner == children->winner;
    }
    return agree ? children->winner : SV_NOBODY;
}

static void back_up(sv_searcher *t)
{
    for (size_t i = t->depth; i--;) {
        sv_node *n = &t->nodes[t->path[i]];
        n->wins += n->mover == SV_LEFT ? t->result : 1 - t->result;
        n->visits++;
        n->mean = (float)(n->wins / n->visits);
        n->doubt = 1 / sqrtf((float)n->visits);
        if (t->options.prove && i + 1 < t->depth && t->nodes[t->path[i + 1]].winner != SV_NOBODY)
            n->winner = proved_winner(t, n) & 3;
    }
}

static void plant(sv_searcher *t)
{
    t->count = 0;
    t->cut_off = 0;
    t->is_full = false;
    add_nodes(t, 1, SV_LEFT);
    memcpy(t->positions, sv_with_turn(t->root, t->options.player).at, t->playout.out.size);
    open_node(t, 0);
    t->nodes->mover = t->nodes->player == SV_LEFT ? SV_RIGHT : SV_LEFT;
}

void sv_tree_init(sv_searcher *t, sv_domain from, sv_search_options options)
{
    if (options.iterations < 1 || options.iterations > UINT32_MAX)
        sv_refuse("a search needs from 1 to %u iterations, not %ld", UINT32_MAX,
                  options.iterations);
    if (!(options.c >= 0 && options.c <= 1e36) || options.nodes < 1 || options.nodes > INT32_MAX ||
        options.steps < 1 || options.player > SV_RIGHT)
        sv_refuse("a search needs a c that is not negative, from 1 to 2^31 nodes, at least 1 step, "
                  "and SV_LEFT or SV_RIGHT");
    *t = (sv_searcher){options, sv_root(from)};
    sv_playout_init(&t->playout, sv_with_turn(t->root, options.player).game);
    plant(t);
    if (t->nodes->player > SV_RIGHT)
        sv_refuse("there is no move to pick at %s of %s: %s", sv_position_text(t->root),
                  from.game->description,
                  t->nodes->player == SV_CHANCE ? "chance moves next"
                  : from.game->traits.has_moves ? sv_text("%s cannot move, so the game is over",
                                                          sv_player_name(options.player))
                                                : "the game is over");
}

void sv_tree_clear(sv_searcher *t)
{
    sv_playout_clear(&t->playout);
    free(t->nodes);
    free(t->positions);
    free(t->path);
    free(t->rollout);
}

void sv_tree_grow(sv_searcher *t, long seed)
{
    plant(t);
    t->playout.random = sv_random_of((uint64_t)seed, 0);
    for (long done = 0; done < t->options.iterations; done++) {
        t->result = roll_out(t, select_and_expand(t));
        back_up(t);
        if (done % PROGRESS_INTERVAL == 0)
            sv_progress("searching", (uint64_t)done, (uint64_t)t->options.iterations);
    }
}

static int standing_of(const sv_node *child)
{
    return child->winner == SV_NOBODY ? 0 : child->winner == child->mover ? 1 : -1;
}

/* A proof comes before visits, and visits before wins. */
uint32_t sv_tree_choice(const sv_searcher *t)
{
    const sv_node *children = t->nodes + t->nodes->first, *best = children;
    for (const sv_node *n = children; n < children + t->nodes->count; n++)
        if (standing_of(n) != standing_of(best) ? standing_of(n) > standing_of(best)
            : n->visits != best->visits         ? n->visits > best->visits
                                                : n->wins > best->wins)
            best = n;
    return (uint32_t)(best - children);
}

sv_position sv_node_position(const sv_searcher *t, uint32_t node)
{
    return sv_keep(t->root.game, position_of(t, node));
}

const char *sv_child_label(const sv_searcher *t, uint32_t node, uint32_t action)
{
    const sv_node *n = &t->nodes[node];
    return t->root.game->traits.has_moves ? sv_position_text(sv_node_position(t, n->first + action))
                                          : sv_turns()[n->turn]->actions[action].label;
}
