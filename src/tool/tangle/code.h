/* C text that knows where in the Markdown each of its lines came from. */
#ifndef TOOL_TANGLE_CODE_H
#define TOOL_TANGLE_CODE_H

#include "base/message.h"

typedef struct {
    GString *text;
    bool marks_lines; /* with #line */
    place expected;   /* where the compiler believes the next line to be */
} code;

/* Says where the line that the caller is about to append came from. */
void begin_line(code *to, place where);
void add_line(code *to, place where, const char *pattern, ...) G_GNUC_PRINTF(3, 4);

/* Text as a C string literal, or NULL as NULL. */
const char *c_string(const char *text);

#endif
