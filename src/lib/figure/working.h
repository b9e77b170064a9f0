/* The working laid out in rows, for a terminal or for aligned math. */
#ifndef SV_FIGURE_WORKING_H
#define SV_FIGURE_WORKING_H

#include "value/working.h"

/* Prints it in ASCII. `subject` is how the first game was stated, or NULL. */
void sv_print_work(sv_work work, const char *subject);

/* Emits its steps as a JSON array, within a record. */
void sv_emit_steps(sv_work work);

#endif
