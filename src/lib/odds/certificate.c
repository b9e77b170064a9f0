/* Exact values are their own certificate. Bounds are not, since rounding breaks the equations. So
 * the game is solved again to more digits; those bounds are widened a little more for each
 * component, which leaves slack wherever play can leave one; and what still falls short of its
 * equation is moved until it does not. If that does not soon settle within the first bounds, exact
 * values serve. */
#include "odds/certificate.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/alternate.h"
#include "number/view.h"

enum { MORE_DIGITS = 24, SLACK_BITS = 24, MOST_PASSES = 1000 };

typedef struct {
    struct sv_solved *solved;
    sv_general *finer; /* NULL if the solution is exact */
    sv_components components;
    mpz_t unit, sum, worth;
    mpz_t *bounds[2]; /* lower and upper, in units; NULL if the finer values are exact */
    mpq_t value;
} proof;

static bool is_moved_back(proof *p, uint32_t v, int side)
{
    const sv_graph *graph = &p->solved->graph;
    const sv_turn *turn = sv_graph_turn(graph, v);
    sv_outcomes successors = sv_graph_outcomes(graph, v);
    mpz_t *bounds = p->bounds[side < 0];
    void (*round)(mpz_ptr, mpz_srcptr, mpz_srcptr) = side > 0 ? mpz_fdiv_q : mpz_cdiv_q;
    bool is_own = ((turn->player == SV_RIGHT) == graph->objective.is_minimised) == (side > 0),
         moves = false;
    for (uint32_t a = 0; a == 0 || a < turn->action_count; a++) {
        if (is_own && a != sv_general_choice(p->finer, v))
            continue;
        mpz_set_ui(p->sum, 0);
        for (uint32_t i = turn->outcome_count ? turn->actions[a].first : 0;
             turn->outcome_count && i < turn->actions[a].end; i++)
            mpz_addmul(p->sum, turn->weights[i], bounds[sv_target(successors, i)]);
        if (turn->outcome_count)
            round(p->sum, p->sum, mpq_numref(SV_MPQ(turn->denominator)));
        mpq_srcptr gain = SV_MPQ(sv_graph_gain(graph, v));
        mpz_mul(p->worth, mpq_numref(gain), p->unit);
        round(p->worth, p->worth, mpq_denref(gain));
        mpz_add(p->worth, p->worth, p->sum);
        if (side * mpz_cmp(p->worth, bounds[v]) < 0) {
            mpz_set(bounds[v], p->worth);
            moves = true;
        }
    }
    return moves;
}

static bool start_bound(proof *p, uint32_t v, int side)
{
    mpz_ptr bound = p->bounds[side < 0][v];
    sv_general_bound(p->finer, v, -side, p->value);
    mpz_mul(bound, mpq_numref(p->value), p->unit);
    (side > 0 ? mpz_fdiv_q : mpz_cdiv_q)(bound, bound, mpq_denref(p->value));
    mpq_t other;
    mpq_init(other);
    bool is_finite = !sv_general_bound(p->finer, v, side, other);
    if (!mpq_equal(other, p->value))
        (side > 0 ? mpz_sub_ui : mpz_add_ui)(bound, bound,
                                             (p->components.of[v] + 1UL) << SLACK_BITS);
    mpq_clear(other);
    return is_finite;
}

static void get_bound(const proof *p, uint32_t v, int side, mpq_ptr to)
{
    mpq_set_num(to, p->bounds[side < 0][v]);
    mpq_set_den(to, p->unit);
    mpq_canonicalize(to);
}

static bool settles(proof *p, int side)
{
    const uint32_t *order = p->components.order, *of = p->components.of;
    size_t count = p->solved->graph.expanded;
    bool is_settled = true;
    for (size_t first = 0, end; first < count && is_settled; first = end) {
        for (end = first; end < count && of[order[end]] == of[order[first]]; end++)
            is_settled &= start_bound(p, order[end], side);
        bool moves = true;
        for (int pass = 0; moves && (is_settled &= pass < MOST_PASSES); pass++) {
            moves = false;
            for (size_t i = first; i < end; i++)
                moves |= is_moved_back(p, order[i], side);
        }
    }
    mpq_t bound;
    mpq_init(bound);
    for (uint32_t v = 0; v < count && is_settled; v++) {
        sv_general_bound(p->solved->general, v, -side, p->value);
        get_bound(p, v, side, bound);
        is_settled = side * mpq_cmp(bound, p->value) >= 0;
    }
    mpq_clear(bound);
    return is_settled;
}

static void drop_bounds(proof *p)
{
    for (int i = 0; i < 2; i++) {
        for (size_t v = 0; p->bounds[i] && v < p->solved->graph.expanded; v++)
            mpz_clear(p->bounds[i][v]);
        free(p->bounds[i]);
        p->bounds[i] = NULL;
    }
}

static void prove_bounds(proof *p)
{
    const sv_graph *graph = &p->solved->graph;
    sv_digraph moves = sv_graph_moves(graph);
    p->finer = sv_general_new(graph, graph->options.digits + MORE_DIGITS);
    p->components = sv_components_of(&moves);
    sv_digraph_clear(&moves);
    mpz_set(p->unit, sv_general_unit(p->finer));
    for (int i = 0; i < 2; i++) {
        p->bounds[i] = sv_allocate(moves.count, sizeof(mpz_t));
        for (size_t v = 0; v < moves.count; v++)
            mpz_init(p->bounds[i][v]);
    }
    if (!settles(p, 1) || !settles(p, -1)) {
        drop_bounds(p);
        sv_general_free(p->finer);
        p->finer = sv_general_new(graph, 0);
    }
    sv_components_clear(&p->components);
}

static bool look_up(void *context, const void *at, int side, sv_odds_entry *e)
{
    proof *p = context;
    struct sv_solved *solved = p->solved;
    uint32_t v;
    if (!sv_store_find(&solved->graph.store, at, &v))
        return false;
    e->infinity = 0;
    if (solved->general)
        e->infinity = sv_general_bound(solved->general, v, -side, e->claimed);
    else
        sv_position_fraction(solved->values, v, e->claimed);
    if (p->bounds[0])
        get_bound(p, v, side, e->bound);
    else if (p->finer)
        sv_general_bound(p->finer, v, 0, e->bound);
    else
        mpq_set(e->bound, e->claimed);
    e->action = p->finer ? sv_general_choice(p->finer, v) : sv_solved_choice(solved, v);
    return true;
}

sv_odds_certificate sv_certify(struct sv_solved *solved)
{
    const sv_graph *graph = &solved->graph;
    proof *p = sv_allocate(1, sizeof *p);
    p->solved = solved;
    mpz_inits(p->unit, p->sum, p->worth, NULL);
    mpq_init(p->value);
    if (solved->general && graph->options.digits)
        prove_bounds(p);
    return (sv_odds_certificate){sv_with_turn(solved->root, SV_LEFT),
                                 graph->plain,
                                 {graph->options.left, graph->options.right},
                                 graph->objective,
                                 solved->value,
                                 solved->positions,
                                 !p->finer,
                                 look_up,
                                 p};
}

void sv_certificate_clear(sv_odds_certificate *certificate)
{
    proof *p = certificate->context;
    drop_bounds(p);
    if (p->finer)
        sv_general_free(p->finer);
    mpz_clears(p->unit, p->sum, p->worth, NULL);
    mpq_clear(p->value);
    free(p);
}

void sv_check_solved(sv_recheck *r, struct sv_solved *solved)
{
    sv_odds_certificate certificate = sv_certify(solved);
    sv_check_odds(r, &certificate);
    sv_certificate_clear(&certificate);
}
