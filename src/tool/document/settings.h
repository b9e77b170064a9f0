/* The YAML of front matter and of a block's options. YAML changes some ordinary texts without a
 * word, as by dropping the end of `Game #1`; these are refused with the way to quote them. */
#ifndef TOOL_DOCUMENT_SETTINGS_H
#define TOOL_DOCUMENT_SETTINGS_H

#include "base/message.h"

typedef struct {
    const char *key; /* NULL in a list */
    place place;
    const char *text; /* NULL unless it is a scalar */
    int first_line;   /* of that */
    GPtrArray *items; /* of a list or map; empty otherwise */
    bool is_map;
    const char *problem; /* why it cannot be taken for what was meant */
    bool has_comment;
    const char *written; /* at the top level: its lines, as written */
} setting;

/* The entries of a map whose text begins at `first`. Refuses bad YAML and repeated keys. */
GPtrArray *read_settings(const char *text, place first);

/* Each refuses a setting of another kind. Prose may not be followed by a comment. */
const char *setting_text(const setting *s);
const char *setting_prose(const setting *s);
bool setting_flag(const setting *s);
GPtrArray *setting_map(const setting *s);
GPtrArray *setting_list(const setting *s); /* a lone scalar is a list of one */

#endif
