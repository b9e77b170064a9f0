#include "draw/draw.h"

char *label_in(const json_t *record, const char *key)
{
    const char *text = text_in(record, key);
    return on_one_line(text ? text : "");
}

/* Graphviz expands entities, and escapes such as \N. */
const char *for_graphviz(const char *text)
{
    return replaced(replaced(keep(g_markup_escape_text(text, -1)), "\\", "\\\\"), "&apos;", "'");
}
