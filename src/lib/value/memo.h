/* A table of results, by a pair of forms that are not both 0. One of zeros is empty. */
#ifndef SV_VALUE_MEMO_H
#define SV_VALUE_MEMO_H

#include "value/form.h"

typedef struct {
    sv_form a, b;
    uint32_t result;
} sv_memo_entry;

typedef struct {
    sv_memo_entry *entries;
    size_t count;
    int bits;
} sv_memo;

/* The result, or SV_NO_FORM. */
uint32_t sv_recall(const sv_memo *memo, sv_form a, sv_form b);

/* Returns `result`. */
uint32_t sv_remember(sv_memo *memo, sv_form a, sv_form b, uint32_t result);

#endif
