/* Bounds for a component that is too large to solve in fractions. */
#ifndef SV_ODDS_ENCLOSE_H
#define SV_ODDS_ENCLOSE_H

#include "odds/improve.h"

enum { SV_ENCLOSURE_WIDTH = 3 };

/* Leaves lower bounds in the exact valuer, none more than that far below its state's value, with
 * choices that guarantee the bounds. Returns false if it could not prove any: then ties let play go
 * on for ever. */
bool sv_enclose(sv_valuer *exact, sv_component *c);

#endif
