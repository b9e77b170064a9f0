/* The author's macros for math. They are expanded as a report is woven, since GitHub has no lasting
 * definitions, and in LaTeX a macro such as \L would spoil the letter that it stands for in text.
 */
#ifndef TOOL_DOCUMENT_MACROS_H
#define TOOL_DOCUMENT_MACROS_H

#include "document/document.h"
#include "document/settings.h"

/* Takes a map from names to bodies, or a text of definitions. */
void read_macros(GHashTable *macros, const setting *s);

/* Whether some LaTeX begins with \newcommand, \def, \DeclareMathOperator or the like. */
bool begins_with_definition(const char *latex);

/* Refuses a text that holds anything else. */
void read_definitions(GHashTable *macros, const char *latex, place where);

/* Refuses a macro that the two define differently. */
void merge_macros(GHashTable *into, GHashTable *more);

/* Refuses a macro that lacks an argument, or whose expansion does not end. */
const char *expand_macros(GHashTable *macros, const char *latex, place where);

#endif
