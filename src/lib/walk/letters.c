#include "walk/letters.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "selvage/show.h"

sv_range sv_lettered(const sv_range_kind *kind, size_t size, const char *alphabet,
                     const char *shape)
{
    for (const char *c = alphabet; *c; c++)
        if (*c <= ' ' || *c > '~' || *c == '|' || *c == '^' || strchr(c + 1, *c))
            sv_refuse("the alphabet '%s' must have distinct ASCII signs, other than | and ^",
                      alphabet);
    sv_range range = sv_product(kind, size, sv_text("%s over \"%s\"", shape, alphabet));
    range.alphabet = sv_intern_text(alphabet);
    return range;
}

long sv_letter_count(const sv_range *range)
{
    return (long)strlen(range->alphabet);
}

/* The letter that was meant: the one typed, or else its other case, or else . for _. */
static char letter_for(const char *alphabet, char typed)
{
    int guesses[] = {typed, toupper((unsigned char)typed), tolower((unsigned char)typed),
                     typed == '_' ? '.' : typed};
    for (size_t i = 0; i < sizeof guesses / sizeof *guesses; i++)
        if (strchr(alphabet, guesses[i]))
            return (char)guesses[i];
    return 0;
}

const char *sv_scan_letters(const char *alphabet, const char **text, char *to, size_t room,
                            size_t *length)
{
    *length = 0;
    while (sv_skip(text, "") && **text && **text != '|') {
        char letter = letter_for(alphabet, *(*text)++);
        long copies = 1;
        if (!letter)
            return sv_text("it may have only the signs \"%s\"", alphabet);
        if (sv_skip(text, "^") && (!sv_scan_long(text, &copies) || copies < 0))
            return "^ must be followed by a count";
        if ((size_t)copies > room - *length)
            return sv_text("there is room for only %zu signs", room);
        memset(to + *length, letter, (size_t)copies);
        *length += (size_t)copies;
    }
    return NULL;
}

void sv_fill_letters(const sv_range *range, uint64_t *index, char *to, long length)
{
    for (long letters = sv_letter_count(range); length--;)
        to[length] = range->alphabet[sv_take_digit(index, letters)];
}
