/* The TeX of a bibliography's fields, as text. */
#ifndef TOOL_CITE_SPELLING_H
#define TOOL_CITE_SPELLING_H

#include "base/message.h"

/* Accents, dashes and quotes become characters, and braces and changes of face are dropped. Math is
 * kept, and any other dollar is escaped, so the result suits read_phrase. Refuses a command that it
 * does not know. */
const char *from_tex(const char *tex, place where);

#endif
