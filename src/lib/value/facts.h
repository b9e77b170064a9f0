/* The algebra as authors and expressions use it. In an audit, each result is noted, and later
 * checked. */
#ifndef SV_VALUE_FACTS_H
#define SV_VALUE_FACTS_H

#include "check/values.h"
#include "value/form.h"

sv_form sv_noted_sum(sv_form g, sv_form h);
sv_form sv_noted_negative(sv_form g);
sv_form sv_noted_multiple(sv_number integer, sv_form g);
sv_form sv_noted_canonical(size_t first, size_t middle);
sv_relation sv_noted_relation(sv_form g, sv_form h);
void sv_noted_forms(sv_game game, const void *positions, size_t count, sv_form *forms);

/* What the checkers are given. */
extern const sv_form_reader sv_engines_forms;
extern const sv_value_certificate sv_engines_values;

#endif
