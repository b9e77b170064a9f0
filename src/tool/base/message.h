/* Places in the author's files, and messages about them. */
#ifndef TOOL_BASE_MESSAGE_H
#define TOOL_BASE_MESSAGE_H

#include <sys/types.h>

#include "base/keep.h"

enum { STATUS_HOLDS, STATUS_FAILS, STATUS_BAD_INPUT, STATUS_CRASHED };

typedef struct {
    const char *path; /* for opening it, and for messages */
    const char *name; /* for reports: the same from any folder */
    const char *text; /* UTF-8 with LF line ends, the last included */
    size_t size;
    dev_t device;
    ino_t inode;
} source;

typedef struct {
    const source *source; /* NULL for the command line */
    int line;
} place;

#define NOWHERE ((place){0})

/* How many line ends stand from `from` up to `to`. */
int lines_between(const char *from, const char *to);

/* Whether messages go to a terminal that takes escape sequences. */
bool is_on_terminal(void);

void warn(place where, const char *pattern, ...) G_GNUC_PRINTF(2, 3);
void complain(place where, const char *pattern, ...) G_GNUC_PRINTF(2, 3);

/* Says what is being done and why, once explanations have been asked for. */
void ask_for_explanations(void);
void explain(const char *pattern, ...) G_GNUC_PRINTF(1, 2);

/* Complains, and exits with STATUS_BAD_INPUT. */
_Noreturn void refuse(place where, const char *pattern, ...) G_GNUC_PRINTF(2, 3);

/* Complains, and exits with STATUS_CRASHED. */
_Noreturn void give_up(place where, const char *pattern, ...) G_GNUC_PRINTF(2, 3);

/* The name that is a slip or two away from `typed`, or NULL. `names` ends with NULL. */
const char *nearest(const char *typed, const char *const *names);

/* "; did you mean 'x'?", or "". The second form looks among a table's keys. */
const char *suggestion(const char *typed, const char *const *names);
const char *suggestion_from(const char *typed, GHashTable *table);

#endif
