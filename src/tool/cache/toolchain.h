/* What the compiler and the linker read, and what they looked for and did not find. */
#ifndef TOOL_CACHE_TOOLCHAIN_H
#define TOOL_CACHE_TOOLCHAIN_H

#include "cache/inputs.h"

/* What is known of a compiler's job beforehand: its words so far, the program that it names, and
 * the variables that guide that. */
const char *toolchain_key(const job *j);

/* Makes a job list what it reads, in the file `path`. */
void ask_for_headers(job *j, const char *path);
void ask_for_libraries(job *j, const char *path);

/* Each takes the compiler's account out of the job's messages. `code` is all the C that Selvage
 * gave it, to which the text of the author's headers is appended. */
inputs *headers_of(job *j, const char *path, GString *code);
inputs *libraries_of(job *j, const char *path);

#endif
