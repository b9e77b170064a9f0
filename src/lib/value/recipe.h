/* How the values of stored positions follow from one another. Finding that out takes the rules and
 * no algebra, and following it takes algebra and no rules, so long recipes are followed as errands.
 */
#ifndef SV_VALUE_RECIPE_H
#define SV_VALUE_RECIPE_H

#include <stdatomic.h>

#include "value/form.h"

/* A term adds a stored position's value, or its negative, or nothing, to a sum. The last term of a
 * sum pushes it on the pile. */
typedef enum {
    SV_TERM,
    SV_NEGATED_TERM,
    SV_NO_TERM,
    SV_LEFT_OPTIONS, /* follow */
    SV_RIGHT_OPTIONS,
    SV_DEFINE, /* pops them, and stores the position's value */
    SV_COMPARE /* pops the value that the checker's position must have */
} sv_direction_kind;

typedef struct {
    uint32_t number;
    uint8_t kind;
    bool is_last, of_checker;
} sv_direction;

/* All zero, it is empty. */
typedef struct {
    struct sv_page *page; /* that is being written */
    sv_form *values[2];   /* by number: the solver's, and the checker's */
    size_t rooms[2];
    atomic_bool disagrees; /* then the first comparison that failed is below */
    uint32_t doubted;
    sv_form claimed;
} sv_recipe;

/* Returns room for so many directions. Those from the options to SV_DEFINE are written at one time.
 */
sv_direction *sv_write_directions(sv_recipe *recipe, size_t count);

/* Follows all that is written. Nothing else may use forms before this, or sv_await_errands, is
 * called. */
void sv_follow_recipe(sv_recipe *recipe);

#endif
