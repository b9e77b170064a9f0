/* Catches C that compiles and gives a mathematician the wrong number. */
#ifndef TOOL_TANGLE_GUARD_H
#define TOOL_TANGLE_GUARD_H

#include "document/document.h"

/* Refuses a quotient of integer literals, such as 1/3, or a game's parameter such as 2.9, that C
 * would round. Returns the program with SV_OPERAND around each operand that may be a GMP variable:
 * only the compiler knows whether it is.
 */
const char *guarded(const char *program, const document *d);

/* Refuses brackets that do not match in a cell, inline value or the definitions. The compiler would
 * report them far away, or let one cell swallow the next. */
void check_brackets(const char *text, const document *d);

#endif
