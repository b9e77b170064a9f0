#include "base/text.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "selvage/show.h"

const char *sv_plain_spelling(const char *text)
{
    static const struct {
        const char *fancy;
        char plain;
    } spellings[] = {{"−", '-'},  {"×", 'x'},  {"□", '_'}, {"\u00A0", ' '},
                     {"\t", ' '}, {"\r", ' '}, {"\n", ' '}};
    char *plain = sv_allocate(strlen(text) + 1, 1);
    size_t length = 0;
    while (*text) {
        char c = *text;
        size_t width = 1;
        for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
            if (*text == *spellings[i].fancy &&
                strncmp(text, spellings[i].fancy, strlen(spellings[i].fancy)) == 0) {
                c = spellings[i].plain;
                width = strlen(spellings[i].fancy);
            }
        if (length || c != ' ')
            plain[length++] = c;
        text += width;
    }
    while (length && plain[length - 1] == ' ')
        length--;
    const char *result = sv_intern(plain, length);
    free(plain);
    return result;
}

const char *sv_hyphenated(const char *identifier)
{
    sv_writer name;
    sv_writer_open(&name);
    for (const char *c = identifier; *c; c++)
        putc(*c == '_' ? '-' : *c, name.to);
    return sv_writer_close(&name);
}

const char *sv_joined(const char *list, const char *separator, const char *item)
{
    return list ? sv_text("%s%s%s", list, separator, item) : sv_intern_text(item);
}

bool sv_skip(const char **text, const char *token)
{
    *text += strspn(*text, " ");
    if (strncmp(*text, token, strlen(token)) != 0)
        return false;
    *text += strlen(token);
    return true;
}

bool sv_scan_long(const char **text, long *value)
{
    char *end;
    errno = 0;
    *value = strtol(*text, &end, 10);
    if (errno || end == *text)
        return false;
    *text = end;
    return true;
}
