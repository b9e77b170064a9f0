/* Ordinals, as the library's other parts use them. */
#ifndef SV_MEASURE_ORDINAL_H
#define SV_MEASURE_ORDINAL_H

#include "number/kind.h"
#include "selvage/ordinal.h"

/* Comparing and printing recurse once for each level of a tower of exponents. */
enum { SV_TALLEST_ORDINAL = 500 };

extern const sv_kind sv_ordinal_kind;

const char *sv_ordinal_ascii(sv_ordinal a);
sv_shown sv_show_ordinal(sv_ordinal a);

#endif
