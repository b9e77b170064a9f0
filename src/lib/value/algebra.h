/* Order, simplification and sums of canonical forms. */
#ifndef SV_VALUE_ALGEBRA_H
#define SV_VALUE_ALGEBRA_H

#include "value/form.h"

/* Whether g <= h, as 0 or 1. */
uint32_t sv_at_most(sv_form g, sv_form h);

/* Whether `who` likes g at least as well as h. */
static inline bool sv_prefers(sv_player who, sv_form g, sv_form h)
{
    return who == SV_LEFT ? sv_at_most(h, g) : sv_at_most(g, h);
}

/* The canonical form of the game whose options are on the pile: Left's from `first` to `middle`,
 * and Right's from there to the top. Pops them. */
sv_form sv_canonical(size_t first, size_t middle);

sv_form sv_form_sum(sv_form g, sv_form h);
sv_form sv_form_negative(sv_form g);
sv_form sv_form_multiple(sv_number integer, sv_form g);

/* Pushes the options of g + h that `who` has by the definition. */
void sv_push_sum_options(sv_form g, sv_form h, sv_player who);

/* The canonical form of the game whose options are each(option, with), for the options of g. Left's
 * are then lowered by `tax`, and Right's raised by it. */
sv_form sv_rebuilt(sv_form g, sv_form (*each)(sv_form, sv_form), sv_form with, sv_form tax);

#endif
