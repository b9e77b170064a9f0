/* Comparisons that are named by C's signs, of numbers that may be known only within bounds. */
#ifndef SV_RECORD_RELATION_H
#define SV_RECORD_RELATION_H

#include "selvage/claim.h"

/* Unknown if the bounds allow it to be either true or false. */
sv_status sv_relation_status(sv_number a, const char *relation, sv_number b);

#endif
