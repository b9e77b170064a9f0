/* Numbers as the library's other parts read them. */
#ifndef SV_NUMBER_VIEW_H
#define SV_NUMBER_VIEW_H

#include "selvage/number.h"

typedef struct {
    mpq_t q;
    mp_limb_t limbs[2];
} sv_number_view;

/* The number as a read-only mpq_t, valid as long as `view` is. Allocates nothing. */
mpq_srcptr sv_view(sv_number_view *view, sv_number a);
#define SV_MPQ(a) sv_view(&(sv_number_view){0}, a)

bool sv_is_integer(sv_number a);

bool sv_is_vague(sv_number a);

/* The nearest decimal of so many places that is not below a number, for a sign of 1, or not above
 * it. */
sv_number sv_rounded(sv_number a, long places, int sign);

/* Reads a number as sv_exact does. Returns NULL, or the reason for refusing the text. */
const char *sv_read_number(sv_number *out, const char *text);

/* For a sentence: exact if it is short, and otherwise marked as rounded. */
const char *sv_brief(sv_number a);

/* "1 move", "3,087 moves". */
const char *sv_counted(long count, const char *noun);

#endif
