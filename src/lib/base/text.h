/* Text as people type it, and words for messages. All results are interned. */
#ifndef SV_BASE_TEXT_H
#define SV_BASE_TEXT_H

#include <stdbool.h>

/* Trims spaces, and spells − as -, × as x, □ as _ and a no-break space as a space. */
const char *sv_plain_spelling(const char *text);

/* A C identifier as a name on the command line: cells_less_pieces is cells-less-pieces. */
const char *sv_hyphenated(const char *identifier);

/* Appends an item to a list, which starts as NULL. */
const char *sv_joined(const char *list, const char *separator, const char *item);

/* Skips spaces, and then `token` if it stands there. */
bool sv_skip(const char **text, const char *token);

/* Skips spaces, and then reads an integer if one that fits a long stands there. */
bool sv_scan_long(const char **text, long *value);

#endif
