/* The results stream: JSON, one record a line, read by the selvage program. A program that is run
 * by hand writes it to standard output. */
#ifndef SV_BASE_STREAM_H
#define SV_BASE_STREAM_H

#include <stdbool.h>

#include "selvage/macro.h"

/* Writes a record, or part of one. In the format, ' stands for ", %s is a JSON string (null for
 * NULL), %d a truth value, %ld an integer and %g a double. The format ends each line itself. */
void sv_emit(const char *format, ...) SV_PRINTF(1);
void sv_flush(void);

/* Whether the selvage program is reading the stream. */
bool sv_is_supervised(void);

/* How many bytes the program has printed, which places a record among them. */
long sv_printed(void);

#endif
