/* Ranges made of letters: words, words as bit masks, and grids. */
#include <ctype.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "selvage/show.h"
#include "walk/product.h"

enum { MASK_BITS = 32, ROW_BITS = 16, GRID_HEADER = 2 };

static sv_range lettered(const sv_range_kind *kind, size_t size, const char *alphabet,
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

static long letter_count(const sv_range *range)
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

/* Reads letters, in which T^3 is TTT, as far as the end of the text or a bar. */
static const char *scan_letters(const char *alphabet, const char **text, char *to, size_t room,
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

static const char *scan_word(const sv_range *range, const char *text, char *to, size_t room)
{
    size_t length;
    const char *problem = scan_letters(range->alphabet, &text, to, room, &length);
    return problem ? problem : *text ? "a word has no bar" : NULL;
}

static void fill_letters(const sv_range *range, uint64_t *index, char *to, long length)
{
    for (long letters = letter_count(range); length--;)
        to[length] = range->alphabet[sv_take_digit(index, letters)];
}

static void nth_word(const sv_range *range, uint64_t index, void *word)
{
    fill_letters(range, &index, word, range->length);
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
    sv_range range = lettered(kind, size, alphabet, sv_text("words of length %ld", length));
    range.length = length;
    sv_add_places(&range, length, letter_count(&range));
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

static size_t row_offset(const sv_range *range, long row)
{
    return GRID_HEADER + (size_t)row * range->stride;
}

static const char *size_grid(const sv_range *range, long height, long width, unsigned char *grid)
{
    long most_rows = (long)((range->size - GRID_HEADER) / range->stride),
         most_columns = (long)range->stride;
    if (height < 1 || width < 1)
        return "a grid has at least one row and one column";
    if (height > most_rows || width > most_columns || height > UCHAR_MAX || width > UCHAR_MAX)
        return sv_text("the position type has room for only %ldx%ld", most_rows, most_columns);
    grid[0] = (unsigned char)height;
    grid[1] = (unsigned char)width;
    return NULL;
}

static void nth_grid(const sv_range *range, uint64_t index, void *grid)
{
    size_grid(range, range->length, range->width, grid);
    for (long row = range->length; row--;)
        fill_letters(range, &index, (char *)grid + row_offset(range, row), range->width);
}

static void print_grid(const sv_range *range, const void *position, FILE *to)
{
    const unsigned char *grid = position;
    for (long row = 0; row < grid[0]; row++)
        fprintf(to, "%s%.*s", row ? "|" : "", grid[1], grid + row_offset(range, row));
}

static const char *read_grid(const sv_range *range, const char *text, void *grid)
{
    long height, width;
    const char *rest = text, *problem = NULL;
    if (sv_scan_long(&rest, &height) && sv_skip(&rest, "x") && sv_scan_long(&rest, &width) &&
        !*rest) {
        problem = size_grid(range, height, width, grid);
        for (long row = 0; !problem && row < height; row++)
            memset((char *)grid + row_offset(range, row), range->alphabet[0], (size_t)width);
        return problem;
    }
    size_t length = 0;
    height = width = 0;
    do {
        if ((problem = size_grid(range, height + 1, 1, grid)) ||
            (problem =
                 scan_letters(range->alphabet, &text, (char *)grid + row_offset(range, height),
                              range->stride, &length)))
            return problem;
        if (height++ && (long)length != width)
            return "its rows differ in length";
        width = (long)length;
    } while (sv_skip(&text, "|"));
    return size_grid(range, height, width, grid);
}

sv_range sv_range_grids(size_t size, size_t stride, const char *alphabet, long height, long width)
{
    static const sv_range_kind kind = {nth_grid, print_grid, read_grid, NULL};
    sv_range range = lettered(&kind, size, alphabet, sv_text("%ldx%ld grids", height, width));
    unsigned char header[GRID_HEADER];
    range.length = height;
    range.width = width;
    range.stride = stride;
    if (!(range.problem = size_grid(&range, height, width, header)))
        sv_add_places(&range, height * width, letter_count(&range));
    return range;
}

/* Grids as masks go through a grid of letters, in which the letter for a set bit comes first. */
typedef struct {
    unsigned char rows, columns;
    char at[UCHAR_MAX][ROW_BITS];
} lettered_grid;

static sv_range as_letters(const sv_range *range)
{
    sv_range letters = *range;
    size_t rows = (range->size - GRID_HEADER) / sizeof(uint16_t);
    letters.size = GRID_HEADER + (rows < UCHAR_MAX ? rows : UCHAR_MAX) * ROW_BITS;
    return letters;
}

static void to_rows(const sv_range *range, const lettered_grid *grid, void *position)
{
    uint16_t *rows = (uint16_t *)memcpy(position, grid, GRID_HEADER) + 1;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            rows[row] |= (uint16_t)((grid->at[row][column] == range->alphabet[0]) << column);
}

static void nth_grid_masks(const sv_range *range, uint64_t index, void *position)
{
    sv_range letters = as_letters(range);
    lettered_grid grid = {0};
    nth_grid(&letters, index, &grid);
    to_rows(range, &grid, position);
}

static void print_grid_masks(const sv_range *range, const void *position, FILE *to)
{
    const unsigned char *shape = position;
    const uint16_t *rows = (const uint16_t *)position + 1;
    for (int row = 0; row < shape[0]; row++) {
        fputs(row ? "|" : "", to);
        for (int column = 0; column < shape[1]; column++)
            putc(range->alphabet[!(rows[row] >> column & 1)], to);
    }
}

static const char *read_grid_masks(const sv_range *range, const char *text, void *position)
{
    sv_range letters = as_letters(range);
    lettered_grid grid = {0};
    const char *problem = read_grid(&letters, text, &grid);
    to_rows(range, &grid, position);
    return problem;
}

sv_range sv_range_grid_masks(size_t size, const char *alphabet, long height, long width)
{
    static const sv_range_kind kind = {nth_grid_masks, print_grid_masks, read_grid_masks, NULL};
    if (strlen(alphabet) != 2)
        sv_refuse("sv_grid_masks needs an alphabet of two signs");
    sv_range range = sv_range_grids(as_letters(&(sv_range){.size = size}).size, ROW_BITS, alphabet,
                                    height, width);
    range.kind = &kind;
    range.size = size;
    return range;
}
