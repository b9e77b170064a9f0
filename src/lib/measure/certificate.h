/* The proof that no weights will do. */
#ifndef SV_MEASURE_CERTIFICATE_H
#define SV_MEASURE_CERTIFICATE_H

#include "selvage/find.h"

/* A feature's fall on an obstacle's move, or its value at an obstacle's position. */
sv_number sv_obstacle_amount(const sv_obstacle *obstacle, sv_measure feature);

/* "Left moves from 2x2 to 2x1+2x1", or "at 1x1". */
const char *sv_obstacle_text(const sv_obstacle *obstacle);

/* Asks the rules and the features again, and adds up. */
bool sv_certificate_replays(const sv_fit *fit);

#endif
