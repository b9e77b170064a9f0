/* Ranges of grids, as letters or as bit masks. */
#include <limits.h>
#include <string.h>

#include "base/stop.h"
#include "base/text.h"
#include "selvage/show.h"
#include "walk/letters.h"

enum { ROW_BITS = 16, GRID_HEADER = 2 };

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
        sv_fill_letters(range, &index, (char *)grid + row_offset(range, row), range->width);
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
                 sv_scan_letters(range->alphabet, &text, (char *)grid + row_offset(range, height),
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
    sv_range range = sv_lettered(&kind, size, alphabet, sv_text("%ldx%ld grids", height, width));
    unsigned char header[GRID_HEADER];
    range.length = height;
    range.width = width;
    range.stride = stride;
    if (!(range.problem = size_grid(&range, height, width, header)))
        sv_add_places(&range, height * width, sv_letter_count(&range));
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
