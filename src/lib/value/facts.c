#include "value/facts.h"

#include "base/memory.h"
#include "game/game.h"
#include "number/view.h"
#include "record/audit.h"
#include "value/algebra.h"
#include "value/solver.h"

typedef struct {
    enum { POSITION, SUM, SIMPLIFIED, RELATION } kind;
    uint32_t g, h, result;
    sv_position position;
    sv_list left, right;
} fact;

static struct {
    fact *at;
    size_t count, room;
} facts;

static bool is_number(uint32_t form, sv_number *number)
{
    *number = sv_forms[form].stops[0];
    return sv_forms[form].is_number;
}

static sv_list options(uint32_t form, sv_player who)
{
    sv_options list = sv_options_of(form, who);
    return (sv_list){list.at, list.count};
}

static uint32_t value_of(sv_position position)
{
    sv_form form;
    sv_find_forms(position.game, position.at, 1, &form);
    return form;
}

const sv_form_reader sv_engines_forms = {is_number, options};
const sv_value_certificate sv_engines_values = {value_of, sv_form_sum};

static void check_all(sv_recheck *r, const fact *end)
{
    sv_games_begin(r, &sv_engines_forms);
    for (const fact *f = facts.at; f < end && sv_stands(r); f++)
        if (f->kind == POSITION)
            sv_check_value(r, &sv_engines_values, f->position, f->result);
        else if (f->kind == SUM)
            sv_check_sum(r, f->g, f->h, f->result);
        else if (f->kind == SIMPLIFIED)
            sv_check_simplified(r, f->left, f->right, f->result);
        else
            sv_check_relation(r, f->g, f->h, f->result);
}

static void check_facts(void)
{
    SV_AUDIT("values", NULL, check_all, facts.at + facts.count);
    facts.count = 0;
}

static uint32_t note(fact f)
{
    if (sv_is_audited()) {
        SV_RESERVE(facts.at, facts.room, facts.count + 1);
        facts.at[facts.count++] = f;
        sv_defer_checks(check_facts);
    }
    return f.result;
}

sv_form sv_noted_sum(sv_form g, sv_form h)
{
    return note((fact){SUM, g, h, sv_form_sum(g, h)});
}

sv_form sv_noted_negative(sv_form g)
{
    sv_form negative = sv_form_negative(g);
    note((fact){SUM, g, negative, 0});
    return negative;
}

/* A multiple's certificate is a chain of sums, by doubling. */
sv_form sv_noted_multiple(sv_number integer, sv_form g)
{
    sv_form multiple = sv_form_multiple(integer, g), total = 0;
    if (!sv_is_audited())
        return multiple;
    mpz_srcptr times = mpq_numref(SV_MPQ(sv_less(integer, 0) ? sv_sub(0, integer) : integer));
    g = sv_less(integer, 0) ? sv_noted_negative(g) : g;
    for (size_t bit = mpz_sizeinbase(times, 2); bit--;)
        total = sv_noted_sum(sv_noted_sum(total, total), mpz_tstbit(times, bit) ? g : 0);
    return note((fact){SUM, total, 0, multiple});
}

static sv_list copy_of(size_t first, size_t end)
{
    return (sv_list){first < end ? sv_intern(sv_pile.at + first, (end - first) * sizeof(sv_form))
                                 : NULL,
                     end - first};
}

sv_form sv_noted_canonical(size_t first, size_t middle)
{
    fact f = {SIMPLIFIED};
    if (sv_is_audited()) {
        f.left = copy_of(first, middle);
        f.right = copy_of(middle, sv_pile.count);
    }
    f.result = sv_canonical(first, middle);
    return note(f);
}

sv_relation sv_noted_relation(sv_form g, sv_form h)
{
    return note((fact){RELATION, g, h,
                       g == h             ? SV_EQUAL
                       : sv_at_most(g, h) ? SV_LESS
                       : sv_at_most(h, g) ? SV_GREATER
                                          : SV_CONFUSED});
}

void sv_noted_forms(sv_game game, const void *positions, size_t count, sv_form *forms)
{
    sv_find_forms(game, positions, count, forms);
    for (size_t i = 0; sv_is_audited() && i < count; i++)
        note((fact){POSITION, .result = forms[i],
                    sv_keep(game, (const char *)positions + i * game->size)});
}
