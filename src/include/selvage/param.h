/* Parameters of documents and of games, as their front matter declares them. */
#ifndef SELVAGE_PARAM_H
#define SELVAGE_PARAM_H

#include <limits.h>
#include <stddef.h>

#include "selvage/number.h"

/* The document's parameter `name`: its default, or what -P gave. */
long sv_param_long(const char *name);
sv_number sv_param_number(const char *name);
const char *sv_param_text(const char *name);

/* The rest is for the code that Selvage generates. */

typedef enum {
    SV_INTEGER,  /* a long; the ith named choice is SV_CHOICE(i) */
    SV_FRACTION, /* an sv_number */
    SV_CHOICES,  /* a long that is one of the named choices and nothing else */
    SV_TEXT
} sv_param_type;

#define SV_CHOICE(i) (LONG_MIN + (i))

/* A list of these ends with one that has no name. */
typedef struct {
    const char *name;
    sv_param_type type;
    const char *value, *least, *greatest; /* as typed; a missing bound is NULL */
    const char *const *choices;           /* ends with NULL */
    size_t offset;                        /* in a game's rules */
} sv_param;

#endif
