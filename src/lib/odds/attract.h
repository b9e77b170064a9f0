/* What a search of a component's graph can tell, whatever the probabilities are. */
#ifndef SV_ODDS_ATTRACT_H
#define SV_ODDS_ATTRACT_H

#include "odds/component.h"

/* Sets can_stay and eager, and gives a standing and a choice to each state whose value is infinite,
 * or, for a probability, 0 or 1. The other side to the eager one is left with choices under which
 * every value is finite. Returns false if play could both gain and lose without end. */
bool sv_settle_by_search(sv_component *c, bool is_probability);

/* Goes back to those choices, unless the present ones are as safe. */
void sv_make_safe(sv_component *c);

/* Where a side's values are worse for it than 0, never leaving would be better. Makes it stay
 * wherever it can by tight actions, and returns whether it can anywhere. The other side may use any
 * tight action if `is_free`, and is then left with choices that make progress wherever it can.
 * `is_in` must mark the states whose values are not worse. */
bool sv_trap(sv_component *c, int side, bool is_free);

#endif
