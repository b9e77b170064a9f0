/* What the ranges that are made of letters share. */
#ifndef SV_WALK_LETTERS_H
#define SV_WALK_LETTERS_H

#include "walk/product.h"

/* Starts a range over an alphabet, which it checks. */
sv_range sv_lettered(const sv_range_kind *kind, size_t size, const char *alphabet,
                     const char *shape);
long sv_letter_count(const sv_range *range);

/* Reads letters, in which T^3 is TTT, as far as the end of the text or a bar. Returns NULL, or the
 * reason for refusing them. */
const char *sv_scan_letters(const char *alphabet, const char **text, char *to, size_t room,
                            size_t *length);

/* Spells the last `length` digits of an index, and takes them from it. */
void sv_fill_letters(const sv_range *range, uint64_t *index, char *to, long length);

#endif
