/* Numbers a document's steps, and sorts them into scopes. */
#ifndef TOOL_DOCUMENT_SCOPES_H
#define TOOL_DOCUMENT_SCOPES_H

#include "document/document.h"

/* Also settles how the code of each block is shown. */
void arrange_steps(document *d);

#endif
