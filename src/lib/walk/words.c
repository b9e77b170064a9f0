/* Ranges of words, as letters or as bit masks. */
#include <string.h>

#include "base/stop.h"
#include "selvage/show.h"
#include "walk/letters.h"

enum { MASK_BITS = 32 };

static const char *scan_word(const sv_range *range, const char *text, char *to, size_t room)
{
    size_t length;
    const char *problem = sv_scan_letters(range->alphabet, &text, to, room, &length);
    return problem ? problem : *text ? "a word has no bar" : NULL;
}

static void nth_word(const sv_range *range, uint64_t index, void *word)
{
    sv_fill_letters(range, &index, word, range->length);
}

static size_t word_used(const sv_range *range, const void *word)
{
    return strnlen(word, range->size);
}

static void print_word(const sv_range *range, const void *word, FILE *to)
{
    fwrite(word, 1, word_used(range, word), to);
}

static const char *read_word(const sv_range *range, const char *text, void *word)
{
    return scan_word(range, text, word, range->size - 1);
}

static sv_range words(const sv_range_kind *kind, size_t size, const char *alphabet, long length,
                      long room)
{
    sv_range range = sv_lettered(kind, size, alphabet, sv_text("words of length %ld", length));
    range.length = length;
    sv_add_places(&range, length, sv_letter_count(&range));
    if (length > room)
        range.problem = sv_text("the position type has room for only %ld letters", room);
    return range;
}

sv_range sv_range_words(size_t size, const char *alphabet, long length)
{
    static const sv_range_kind kind = {nth_word, print_word, read_word, word_used};
    return words(&kind, size, alphabet, length, (long)size - 1);
}

static void to_masks(const sv_range *range, const char *word, uint32_t *masks)
{
    for (size_t place = strlen(word); place--; word++)
        masks[strchr(range->alphabet, *word) - range->alphabet] |= (uint32_t)1 << place;
}

static void nth_masks(const sv_range *range, uint64_t index, void *masks)
{
    char word[MASK_BITS + 1] = "";
    nth_word(range, index, word);
    to_masks(range, word, masks);
}

static void print_masks(const sv_range *range, const void *position, FILE *to)
{
    const uint32_t *masks = position;
    for (int place = MASK_BITS; place--;)
        for (long i = 0; range->alphabet[i]; i++)
            if (masks[i] >> place & 1)
                putc(range->alphabet[i], to);
}

static const char *read_masks(const sv_range *range, const char *text, void *masks)
{
    char word[MASK_BITS + 1] = "";
    const char *problem = scan_word(range, text, word, MASK_BITS);
    to_masks(range, word, masks);
    return problem;
}

sv_range sv_range_word_masks(size_t size, const char *alphabet, long length)
{
    static const sv_range_kind kind = {nth_masks, print_masks, read_masks, NULL};
    if (size != strlen(alphabet) * sizeof(uint32_t))
        sv_refuse("sv_word_masks needs a struct of one uint32_t for each of \"%s\"", alphabet);
    return words(&kind, size, alphabet, length, MASK_BITS);
}
