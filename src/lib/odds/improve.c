/* After Hoffman and Karp: the outer side changes its choices only when the inner one's are a best
 * reply. The inner is the eager one, so that the outer's choices stay safe. A tie changes nothing,
 * except to stay for ever where that is better than the value. */
#include "odds/improve.h"

#include "base/stop.h"
#include "odds/attract.h"

enum { WORTH, BEST, SCRATCH };

void sv_valuer_init(sv_valuer *v, const sv_field *field)
{
    *v = (sv_valuer){.values = {field}, {field}, {field}};
    sv_chain_init(&v->chain, field);
    sv_vector_reserve(&v->scratch, SCRATCH);
}

void sv_valuer_clear(sv_valuer *v)
{
    sv_chain_clear(&v->chain);
    sv_vector_clear(&v->values);
    sv_vector_clear(&v->imported);
    sv_vector_clear(&v->scratch);
}

static const void *constant_of(const sv_valuer *v, const sv_component *c, size_t action)
{
    return sv_entry(v->values.field->import ? &v->imported : &c->constants, action);
}

void sv_follow_choices(sv_valuer *v, const sv_component *c)
{
    sv_chain_restart(&v->chain);
    SV_EACH_STATE (s, c) {
        for (uint32_t move = c->moves.bounds[s->choice]; move < c->moves.bounds[s->choice + 1];
             move++)
            sv_chain_add_move(&v->chain, c->moves.targets[move], c->probabilities[move]);
        sv_chain_end_state(&v->chain, c->actions[s->choice].leak);
    }
}

void sv_add_staying(sv_valuer *v, const sv_component *c, size_t action, const sv_vector *values,
                    void *x)
{
    for (uint32_t move = c->moves.bounds[action]; move < c->moves.bounds[action + 1]; move++)
        values->field->add_product(x, sv_scalar(&v->chain.scalars, c->probabilities[move]),
                                   sv_entry(values, c->moves.targets[move]));
}

const void *sv_worth(sv_valuer *v, const sv_component *c, size_t action)
{
    if (c->moves.bounds[action] == c->moves.bounds[action + 1])
        return constant_of(v, c, action);
    void *worth = sv_entry(&v->scratch, WORTH);
    v->values.field->copy(worth, constant_of(v, c, action));
    sv_add_staying(v, c, action, &v->values, worth);
    return worth;
}

static void evaluate(sv_valuer *v, const sv_component *c)
{
    for (size_t i = 0; i < c->count; i++)
        v->values.field->copy(sv_entry(&v->values, i), constant_of(v, c, c->states[i].choice));
    if (c->moves.bounds[c->moves.count]) {
        sv_follow_choices(v, c);
        sv_chain_values(&v->chain, &v->values);
    }
}

/* Gives each of a side's states its best action, if that is strictly better than its choice. */
static bool switches(sv_valuer *v, sv_component *c, int side)
{
    const sv_field *field = v->values.field;
    bool any = false;
    SV_EACH_STATE (s, c) {
        const void *best = sv_entry(&v->values, (size_t)(s - c->states));
        for (uint32_t a = s->first, chosen = s->choice; a < s->end && s->side == side; a++) {
            const void *worth = a == chosen ? NULL : sv_worth(v, c, a);
            int order = worth ? field->compare(worth, best) : 0;
            c->actions[a].is_tight = order == 0;
            if (order == side) {
                field->copy(sv_entry(&v->scratch, BEST), worth);
                best = sv_entry(&v->scratch, BEST);
                s->choice = a;
                any = true;
            }
        }
    }
    return any;
}

static bool traps(sv_valuer *v, sv_component *c, int side, bool is_free)
{
    if (!c->can_stay)
        return false;
    const void *zero = sv_scalar(&v->chain.scalars, sv_num(0));
    for (size_t i = 0; i < c->count; i++)
        c->states[i].is_in = v->values.field->compare(sv_entry(&v->values, i), zero) != -side;
    return sv_trap(c, side, is_free);
}

/* Rounding could make estimates go round in circles, so their rounds are counted. */
void sv_improve(sv_valuer *v, sv_component *c)
{
    const sv_field *field = v->values.field;
    int inner = c->eager ? c->eager : SV_MAXIMISER;
    sv_vector_reserve(&v->values, c->count);
    sv_vector_reserve(&v->imported, field->import ? c->moves.count : 0);
    for (size_t a = 0; a < c->moves.count && field->import; a++)
        field->import(sv_entry(&v->imported, a), sv_entry(&c->constants, a), c->scale);
    for (size_t round = 0;; round++) {
        evaluate(v, c);
        if ((!field->is_exact && round > 2 * c->count + 50) ||
            !(switches(v, c, inner) || traps(v, c, inner, false) || switches(v, c, -inner) ||
              traps(v, c, -inner, true)))
            return;
        if (round > 8)
            sv_progress("improving strategies", round, 0);
    }
}
