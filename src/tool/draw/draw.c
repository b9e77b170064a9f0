#include "draw/draw.h"

char *label_in(const json_t *record, const char *key)
{
    const char *text = text_in(record, key);
    return on_one_line(text ? text : "");
}
