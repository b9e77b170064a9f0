/* The lines of colons that open and close theorems, proofs and the like. */
#ifndef TOOL_DOCUMENT_DIVISION_H
#define TOOL_DOCUMENT_DIVISION_H

#include "document/document.h"

/* Reads what follows the colons of an opening line. */
division *read_division(const char *attributes, place where);

/* Whether a label begins as that of a numbered division does. */
bool is_division_label(const char *label);

/* Whether it is a figure or a table, whose last paragraph is its caption. */
bool is_float(const division *d);

/* "Theorem 2", or "Proof". */
const char *division_name(const division *d);

#endif
