/* Quarto's forms for what has a label outside a fence: headings, figures and tables. */
#ifndef TOOL_DOCUMENT_CAPTIONS_H
#define TOOL_DOCUMENT_CAPTIONS_H

#include "document/lines.h"
#include "document/prose.h"

/* Each is called at the start of a line, and returns whether it took that line. */
bool scan_heading(const lined_text *t, scanner *s);
bool scan_figure(const lined_text *t, scanner *s);

/* At a table's header. If a caption follows the table, makes a piece for it here. */
void scan_table_caption(lined_text *t, scanner *s);

/* Takes the last paragraph of a figure or table between colons as its caption. */
void read_float(lined_text *t, block *opener);

#endif
