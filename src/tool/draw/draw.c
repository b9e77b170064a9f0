#include "draw/draw.h"

char *label_in(const json_t *record, const char *key)
{
    const char *text = text_in(record, key);
    char *label = format("%s", text ? text : "");
    for (char *c = label; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return label;
}
