/* Gathers a document's labels, and numbers its sections, theorems and equations. Figures and tables
 * are numbered later, when it is known which the cells made. */
#ifndef TOOL_DOCUMENT_OUTLINE_H
#define TOOL_DOCUMENT_OUTLINE_H

#include "document/document.h"

/* Refuses a label that is used twice, and a reference to one that is not there. */
void arrange_outline(document *d);

#endif
