/* Chunks by name, and their expansion. */
#ifndef TOOL_TANGLE_CHUNKS_H
#define TOOL_TANGLE_CHUNKS_H

#include "document/document.h"
#include "tangle/code.h"

typedef struct chunk_table chunk_table;

/* Gathers the chunks of some documents. Refuses a reference that is undefined or circular, two
 * names for one file, and an expansion past the limit. */
chunk_table *gather_chunks(document *const *documents, size_t count);

/* The chunks of one document, checked only as far as its programs use them: its files may draw on
 * other documents. */
chunk_table *gather_for_programs(document *d);

/* If a line is <<name>> alone, returns the name, which the caller frees. */
char *reference_in(const char *line, const char *end);

void warn_of_unused(const chunk_table *table);
bool has_chunk(const chunk_table *table, const char *name);

/* Appends a chunk, if there is one of that name, or a cell. */
void expand_chunk(code *to, const chunk_table *table, const char *name);
void expand_block(code *to, const chunk_table *table, const block *b);

/* Adds an output for each file= chunk. Only C has its lines marked. */
void expand_files(GPtrArray *outputs, const chunk_table *table, bool marks_lines);

#endif
