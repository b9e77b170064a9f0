/* Limits on what a command takes in. Each is far above real use, and --limit changes it. */
#ifndef TOOL_BASE_LIMIT_H
#define TOOL_BASE_LIMIT_H

#include "base/message.h"

typedef enum {
    LIMIT_DOCUMENT,
    LIMIT_FILES,
    LIMIT_NESTING,
    LIMIT_CHUNK_DEPTH,
    LIMIT_VALUE_DEPTH,
    LIMIT_EXPANSION,
    LIMIT_OUTPUT,
    LIMIT_RESULTS,
    LIMIT_FIGURE,
    LIMIT_DRAWING,
    LIMIT_TYPESETTING
} limit;

/* In bytes, for one that is set in megabytes. */
size_t most(limit which);

/* "the limit of 64 MB; --limit expansion=N raises it". */
const char *limit_text(limit which);

/* Takes NAME=N, or refuses it. */
void set_limit(const char *setting);

#endif
