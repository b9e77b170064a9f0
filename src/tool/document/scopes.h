/* Numbers a document's steps, and sorts them into scopes. */
#ifndef TOOL_DOCUMENT_SCOPES_H
#define TOOL_DOCUMENT_SCOPES_H

#include "document/document.h"

/* Also refuses a label that is used twice, and a reference to one that is not there. */
void arrange_steps(document *d);

#endif
