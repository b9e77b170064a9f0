/* References and citations in prose: @fig-x, @key, and groups such as [see @a, p. 3; @b]. */
#ifndef TOOL_DOCUMENT_REFERENCE_H
#define TOOL_DOCUMENT_REFERENCE_H

#include "document/prose.h"

void scan_at_sign(scanner *s);

/* Whether the bracket at the scanner opens a group, and not a link. If so, it notes the group's
 * end, where the caller must call the third of these. */
bool opens_group(scanner *s, const char *end);
void scan_group(scanner *s);
void close_group(scanner *s);

#endif
