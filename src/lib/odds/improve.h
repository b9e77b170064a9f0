/* Strategy improvement within a component. */
#ifndef SV_ODDS_IMPROVE_H
#define SV_ODDS_IMPROVE_H

#include "odds/chain.h"
#include "odds/component.h"

typedef struct {
    sv_chain chain;
    sv_vector values;   /* by state */
    sv_vector imported; /* the constants, unless the field is that of fractions */
    sv_vector scratch;
} sv_valuer;

void sv_valuer_init(sv_valuer *v, const sv_field *field);
void sv_valuer_clear(sv_valuer *v);

/* Makes the valuer's chain that of the states' choices. */
void sv_follow_choices(sv_valuer *v, const sv_component *c);

/* Adds to x the expected value, in `values`, of the states that an action may stay in. */
void sv_add_staying(sv_valuer *v, const sv_component *c, size_t action, const sv_vector *values,
                    void *x);

/* An action's worth under the valuer's values. Valid until the next call. */
const void *sv_worth(sv_valuer *v, const sv_component *c, size_t action);

/* Improves the choices until nothing does, and leaves their values. In exact arithmetic, and from
 * safe choices, those are the component's values, and each side's choices guarantee them. */
void sv_improve(sv_valuer *v, sv_component *c);

#endif
