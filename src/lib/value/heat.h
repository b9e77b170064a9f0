/* Thermographs, temperature, mean and cooling. */
#ifndef SV_VALUE_HEAT_H
#define SV_VALUE_HEAT_H

#include "value/form.h"

typedef struct {
    sv_number t, x;
} sv_corner;

/* Straight from corner to corner, from t = 0, and upright after the last. */
typedef struct {
    const sv_corner *at;
    size_t count;
} sv_wall;

typedef struct {
    sv_wall walls[2]; /* by player */
    sv_number temperature, mean;
} sv_heat;

sv_heat sv_heat_of(sv_form g);

/* `t` is the form of a number that is not negative. */
sv_form sv_form_cooled(sv_form g, sv_form t);

#endif
