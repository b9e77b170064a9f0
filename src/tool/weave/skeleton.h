/* Templates: text with slots, written <<name>>. */
#ifndef TOOL_WEAVE_SKELETON_H
#define TOOL_WEAVE_SKELETON_H

#include "base/message.h"

typedef struct {
    const char *name, *text;
    enum { NEVER, IF_FILLED, ALWAYS } needed; /* that the template have it */
} slot;

/* The template `file` from `folder` if that is given and has it, and otherwise our own. `slots`
 * ends with one that has no name. An empty slot that is alone on its line takes the line with it,
 * and the blank line after. */
const char *fill_skeleton(const char *folder, const char *file, const slot *slots);

#endif
