/* What a fenced block is: its attributes, and the options at its top. */
#ifndef TOOL_DOCUMENT_FENCE_H
#define TOOL_DOCUMENT_FENCE_H

#include "document/document.h"

block *read_fence(const char *info, const char *content, place where);

#endif
