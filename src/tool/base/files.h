/* Reading the author's files, and finding Selvage's own. */
#ifndef TOOL_BASE_FILES_H
#define TOOL_BASE_FILES_H

#include <sys/stat.h>

#include "base/message.h"

/* Whether there is a file of this name, on which the command then depends either way. */
bool exists(const char *path);

/* Reads a file as it is, or refuses at `asked`. It counts as a source from then on. */
source *read_bytes(const char *path, place asked);

/* The same for text: refuses what is not UTF-8, and evens out byte-order marks and line ends. */
source *read_source(const char *path, const char *name, place asked);

/* Whether a file is one that has been read. */
bool is_source(const struct stat *file);

/* The folder of a path, and `path` as seen from the folder of the file `from`. */
const char *folder_of(const char *path);
const char *beside(const char *from, const char *path);

/* A file's name without its folder and extension. */
const char *stem_of(const char *path);

/* A path within the installation to which this program belongs, such as "lib/libselvage.a". */
const char *installed(const char *path);

/* The names of the shipped games, sorted and ending with NULL; and the file of one, or NULL. */
const char *const *shipped_games(void);
const char *shipped_game(const char *name);

#endif
