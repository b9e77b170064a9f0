/* Ready-made ranges of positions. Each takes the position type, checks at compile time that it has
 * the members named below and no others, and gives the game its way to read and print positions.
 * All run in dictionary order. */
#ifndef SELVAGE_RANGE_H
#define SELVAGE_RANGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "selvage/macro.h"

typedef struct sv_range sv_range;

/* Words of `length` letters, as "TT.FF". struct { char at[N]; } holds up to N - 1, and a NUL. */
#define sv_words(type, alphabet, length)                                                        \
    sv_range_words(SV_LAYOUT(type, char, 0, "sv_words needs struct { char at[N]; }"), alphabet, \
                   length)

/* The same words, up to 32 letters, in a struct of one uint32_t for each letter of the alphabet.
 * Bit 0 of a mask stands for the last place of the word. */
#define sv_word_masks(type, alphabet, length) sv_range_word_masks(sizeof(type), alphabet, length)

/* Tuples of `length` integers from low to high, as "3,4,5", in struct { int count; int at[N]; }.
 * Tuples of other lengths can be read, and numbers outside the bounds if their sign is the same. */
#define sv_tuples(type, length, low, high)                                                 \
    sv_range_tuples(                                                                       \
        SV_LAYOUT(type, int, sizeof(((type *)0)->count),                                   \
                  "sv_tuples needs struct { int count; int at[N]; }") +                    \
            SV_REQUIRE(sizeof(((type *)0)->count) == sizeof(int), "count must be an int"), \
        length, low, high)

/* A struct of ints, with a {low, high} for each member in order. Read and printed as tuples are. */
#define sv_fields(type, ...)                                                               \
    sv_range_fields(                                                                       \
        sizeof(type) +                                                                     \
            SV_REQUIRE(sizeof((long[][2]){__VA_ARGS__}) / sizeof(long[2]) * sizeof(int) == \
                           sizeof(type),                                                   \
                       "sv_fields needs a struct of ints, and one {low, high} for each"),  \
        (const long[][2]){__VA_ARGS__})

/* Subsets of low..high, within 0..63, as "{4,6}". struct { uint64_t bits; } has bit i set for i.
 * They run in the order of `bits`. */
#define sv_subsets(type, low, high)                                                               \
    sv_range_subsets(low,                                                                         \
                     high + (long)SV_REQUIRE(sizeof(type) == 8 && sizeof(((type *)0)->bits) == 8, \
                                             "sv_subsets needs struct { uint64_t bits; }"))

/* Grids of letters, as "x..|.o.", in struct { unsigned char rows, columns; char at[R][C]; }.
 * "2x3" reads as a grid that is full of the alphabet's first letter. */
#define sv_grids(type, alphabet, height, width)                                                  \
    sv_range_grids(                                                                              \
        sizeof(type) +                                                                           \
            SV_REQUIRE(offsetof(type, rows) == 0 && offsetof(type, columns) == 1 &&              \
                           offsetof(type, at) == 2 && sizeof(((type *)0)->at[0][0]) == 1 &&      \
                           sizeof(type) == 2 + sizeof(((type *)0)->at),                          \
                       "sv_grids needs struct { unsigned char rows, columns; char at[R][C]; }"), \
        sizeof(((type *)0)->at[0]), alphabet, height, width)

/* The same grids over two letters, in struct { unsigned char rows, columns; uint16_t at[R]; }. A
 * row has a bit for each first letter, with the first column lowest. */
#define sv_grid_masks(type, alphabet, height, width)                                               \
    sv_range_grid_masks(                                                                           \
        SV_LAYOUT(type, uint16_t, 2,                                                               \
                  "sv_grid_masks needs struct { unsigned char rows, columns; uint16_t at[R]; }") + \
            SV_REQUIRE(offsetof(type, rows) == 0 && offsetof(type, columns) == 1,                  \
                       "rows comes before columns"),                                               \
        alphabet, height, width)

/* The positions of an array, which is copied, and their description, as "trees of 5 nodes". The
 * game prints and reads them itself. */
#define sv_listed(array, count, description) \
    sv_range_listed(sizeof *(array), array, count, description)

/* `count` positions, of which void nth(const rules *, long index, position *zeroed) makes each. */
#define sv_indexed(r, type, count, nth, description)                                             \
    sv_range_indexed(                                                                            \
        sizeof(type) +                                                                           \
            SV_REQUIRE(_Generic(&(nth), void (*)(__typeof__(r), long, type *) : 1, default : 0), \
                       "nth takes (const rules *, long index, position *)"),                     \
        r, count, (void (*)(void))(nth), description)

/* For a game's .read: takes "3,4,5" or "3 4 5", with or without brackets around it. Returns NULL,
 * or the reason for refusing the text. */
const char *sv_read_integers(const char *text, int *to, long room, int *count);

/* The rest is not for authors. */

#define SV_LAYOUT(type, element, offset, message)                                      \
    (sizeof(type) + SV_REQUIRE(offsetof(type, at) == (offset) &&                       \
                                   sizeof(((type *)0)->at[0]) == sizeof(element) &&    \
                                   sizeof(type) == (offset) + sizeof(((type *)0)->at), \
                               message))

/* Any of these may be NULL. `read` is given a position of zeros, and returns NULL or the reason
 * for refusing the text. `used` says how many leading bytes of a position matter. */
typedef struct {
    void (*nth)(const sv_range *range, uint64_t index, void *zeroed);
    void (*print)(const sv_range *range, const void *position, FILE *to);
    const char *(*read)(const sv_range *range, const char *text, void *zeroed);
    size_t (*used)(const sv_range *range, const void *position);
} sv_range_kind;

struct sv_range {
    const sv_range_kind *kind;
    size_t size; /* of a position */
    uint64_t count;
    /* Position i * period + j is the exclusive or of positions i * period, j and 0. */
    uint64_t period;
    const char *description;
    const char *problem; /* why it cannot be counted off; it can still read and print */
    const char *alphabet;
    long length, width, low, high;
    size_t stride; /* between the rows of a grid */
    const void *data;
    void (*function)(void);
};

sv_range sv_range_words(size_t size, const char *alphabet, long length);
sv_range sv_range_word_masks(size_t size, const char *alphabet, long length);
sv_range sv_range_tuples(size_t size, long length, long low, long high);
sv_range sv_range_fields(size_t size, const long (*bounds)[2]);
sv_range sv_range_subsets(long low, long high);
sv_range sv_range_grids(size_t size, size_t stride, const char *alphabet, long height, long width);
sv_range sv_range_grid_masks(size_t size, const char *alphabet, long height, long width);
sv_range sv_range_listed(size_t size, const void *array, long count, const char *description);

sv_range sv_range_indexed(size_t size, const void *rules, long count, void (*nth)(void),
                          const char *description);

/* No positions, only the notation of a struct of `count` ints. */
sv_range sv_range_notation(size_t size, int count);

#endif
