/* Exact linear programs, by cddlib. */
#ifndef SV_MEASURE_LINEAR_H
#define SV_MEASURE_LINEAR_H

#include "selvage/number.h"

/* A row b, a1, ..., an requires b + a·x >= 0. */
typedef struct {
    size_t unknowns, rows, room;
    sv_number *at; /* the caller frees this */
} sv_program;

/* Adds a row of zeros, which stays in place until the next is added. */
sv_number *sv_add_row(sv_program *p);

/* Finds a vertex where costs·x is least, which must be bounded below; or returns false if no x
 * meets the rows. */
bool sv_minimise(const sv_program *p, const sv_number *costs, sv_number *x);

#endif
