/* Canonical forms of short games, interned, so that equal games have equal numbers. Form 0 is 0.
 *
 * A number plus ups plus a nimber is held in that closed form, and its options are made only when
 * they are asked for. So no algorithm here counts down through a large number. */
#ifndef SV_VALUE_FORM_H
#define SV_VALUE_FORM_H

#include <stddef.h>

#include "selvage/rules.h"

typedef uint32_t sv_form;

#define SV_NO_FORM UINT32_MAX

typedef struct {
    const sv_form *at;
    size_t count;
} sv_options;

typedef struct {
    sv_number stops[2];     /* by player; both are the number part of a closed form */
    const sv_form *options; /* Left's and then Right's, each ascending; NULL until they are made */
    uint32_t counts[2];
    int32_t ups, star;
    uint64_t hash;    /* of its structure, and so the same in every run */
    sv_form negative; /* or SV_NO_FORM until it is known */
    bool is_closed, is_number;
} sv_form_data;

/* By form. Making a form may move the array, but never a list of options. */
extern sv_form_data *sv_forms;

#define SV_OTHER(who) ((sv_player) !(who))

/* The number must be dyadic. */
sv_form sv_closed_form(sv_number number, long ups, long star);
sv_form sv_number_form(sv_number number);
bool sv_is_dyadic(sv_number number);

/* The form with just these options, which must be canonical, ascending, and no number's. */
sv_form sv_form_of(sv_options left, sv_options right);

void sv_make_options(sv_form closed);

static inline sv_options sv_options_of(sv_form g, sv_player who)
{
    if (!sv_forms[g].options)
        sv_make_options(g);
    const sv_form_data *data = &sv_forms[g];
    return (sv_options){data->options + (who == SV_LEFT ? 0 : data->counts[SV_LEFT]),
                        data->counts[who]};
}

/* Compares numbers, without a call where they are small. */
static inline long sv_order(sv_number a, sv_number b)
{
    if (sv_is_small(a) && sv_is_small(b))
        return sv_small_numerator(a) * sv_small_denominator(b) -
               sv_small_numerator(b) * sv_small_denominator(a);
    return sv_number_cmp(a, b);
}

/* The stop of a game that is no number, and in which `who` has these options; 0 if there are none.
 */
sv_number sv_stop_among(sv_options options, sv_player who);

/* Sorts forms into ascending order, drops repeats, and returns how many are left. */
size_t sv_sort_forms(sv_form *forms, size_t count);

/* A stack on which lists of options are gathered. Pushing may move it. */
extern struct sv_pile {
    sv_form *at;
    size_t count, room;
} sv_pile;

void sv_push(sv_form g);

static inline sv_options sv_piled(size_t first, size_t end)
{
    return (sv_options){sv_pile.at + first, end - first};
}

#endif
