/* Values and tables on the results stream. */
#ifndef SV_RECORD_SHOW_H
#define SV_RECORD_SHOW_H

#include "selvage/show.h"

void sv_record_shown(const char *type, sv_shown value);

/* Ends the latest table, and refuses one whose last row is not full. */
void sv_table_end(void);

#endif
