/* Telling that a file has changed without reading it, and telling a watcher which files matter. */
#ifndef TOOL_BASE_IDENTITY_H
#define TOOL_BASE_IDENTITY_H

#include "base/keep.h"

/* A text that changes whenever the file does: its inode, size and time of change, or "absent". The
 * caller owns the result of the second form. */
const char *identity_of(const char *path);
char *new_identity(const char *path);

/* From now on, each dependency is written to this descriptor: its path, a NUL, its identity, a NUL.
 */
void note_dependencies_in(int descriptor);

/* Call this before reading the file, or with `has_changed` if it was read too soon. */
void note_dependency(const char *path, bool has_changed);

#endif
