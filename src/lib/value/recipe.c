#include "value/recipe.h"

#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"
#include "value/algebra.h"

enum { PAGE_DIRECTIONS = 1 << 14, AHEAD = 16 };

typedef struct sv_page {
    sv_recipe *recipe;
    size_t count, room;
    sv_direction at[];
} page;

static void define(sv_recipe *r, sv_direction d, sv_form value)
{
    SV_RESERVE(r->values[d.of_checker], r->rooms[d.of_checker], (size_t)d.number + 1);
    r->values[d.of_checker][d.number] = value;
}

static void compare(sv_recipe *r, uint32_t number)
{
    sv_form claimed = sv_pile.at[--sv_pile.count];
    if (claimed != r->values[true][number] && !r->disagrees) {
        r->doubted = number;
        r->claimed = claimed;
        r->disagrees = true;
    }
}

static void follow(const page *p)
{
    sv_recipe *r = p->recipe;
    size_t first = 0, middle = 0;
    sv_form sum = 0;
    for (const sv_direction *d = p->at, *end = d + p->count; d < end; d++) {
        if (d + AHEAD < end && d[AHEAD].number < r->rooms[false])
            __builtin_prefetch(r->values[false] + d[AHEAD].number);
        if (d->kind <= SV_NEGATED_TERM) {
            sv_form value = r->values[d->of_checker][d->number];
            value = d->kind == SV_TERM ? value : sv_form_negative(value);
            sum = sum ? sv_form_sum(sum, value) : value;
        } else if (d->kind == SV_LEFT_OPTIONS) {
            first = sv_pile.count;
        } else if (d->kind == SV_RIGHT_OPTIONS) {
            middle = sv_pile.count;
        } else if (d->kind == SV_DEFINE) {
            define(r, *d, sv_canonical(first, middle));
        } else if (d->kind == SV_COMPARE) {
            compare(r, d->number);
        }
        if (d->is_last) {
            sv_push(sum);
            sum = 0;
        }
    }
}

static void follow_and_free(void *full)
{
    follow(full);
    free(full);
}

sv_direction *sv_write_directions(sv_recipe *recipe, size_t count)
{
    page *p = recipe->page;
    if (!p || p->count + count > p->room) {
        if (p)
            sv_send_errand(follow_and_free, p);
        size_t room = count > PAGE_DIRECTIONS ? count : PAGE_DIRECTIONS;
        p = recipe->page = sv_resize(NULL, 1, sizeof *p + room * sizeof *p->at);
        *p = (page){recipe, 0, room};
    }
    return p->at + (p->count += count) - count;
}

void sv_follow_recipe(sv_recipe *recipe)
{
    sv_await_errands();
    if (recipe->page) {
        follow(recipe->page);
        recipe->page->count = 0;
    }
}
