/* The files that a command writes. They are gathered first, and then written all or not at all. */
#ifndef TOOL_BASE_OUTPUT_H
#define TOOL_BASE_OUTPUT_H

#include "base/message.h"

typedef struct {
    const char *path; /* within the output folder */
    const char *bytes;
    size_t size;
    place origin;

} output;

output *add_output(GPtrArray *outputs, const char *path, const char *text, place origin);

/* Refuses, before it writes any, an output that would lie outside `folder`, or on a source or
 * another output. Each file is replaced whole, and one that has not changed is left alone. */
void write_outputs(const char *folder, GPtrArray *outputs);

/* Whether a path within `folder` is a plain file that no link leads to and that is not a source. */
bool is_removable(const char *folder, const char *path);

/* How an output's file is not as it should be, to follow its name; or NULL. An output with no bytes
 * need only be there. */
const char *difference_in(const char *folder, const output *o);

/* Complains of each such file, and returns whether there were none. */
bool outputs_are_current(const char *folder, GPtrArray *outputs);

#endif
