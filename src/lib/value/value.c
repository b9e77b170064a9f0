/* The calls on values that authors use. */
#include "selvage/value.h"

#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "record/audit.h"
#include "record/claim.h"
#include "selvage/show.h"
#include "value/facts.h"
#include "value/heat.h"
#include "value/notation.h"
#include "value/weight.h"
#include "walk/walk.h"

enum { LONGEST_QUOTED = 80 };

static const char traits[] = "stops, heat, birthdays and atomic weights";

/* Rules may use values while an errand is finding others, so each call that begins with no value
 * waits. */
sv_value sv_value_itself(sv_value g)
{
    sv_await_errands();
    return g;
}

sv_value sv_value_at(sv_position position)
{
    sv_value g;
    sv_noted_forms(sv_present(position).game, position.at, 1, &g.form);
    return g;
}

sv_value sv_value_read(const char *expression)
{
    sv_await_errands();
    return (sv_value){sv_read_form(expression, NULL)};
}

sv_value sv_value_number(sv_number dyadic)
{
    sv_await_errands();
    if (!sv_is_dyadic(dyadic))
        sv_refuse("no short game equals %s, as its denominator is not a power of 2",
                  sv_fraction(dyadic));
    return (sv_value){sv_number_form(dyadic)};
}

sv_value sv_value_integer(__int128 n)
{
    return sv_value_number(sv_num(n));
}

sv_value sv_nimber(long n)
{
    sv_await_errands();
    if (n < 0)
        sv_refuse("there is no nimber *%ld", n);
    return (sv_value){sv_closed_form(sv_num(0), 0, n)};
}

sv_value sv_value_sum(sv_value g, sv_value h)
{
    return (sv_value){sv_noted_sum(g.form, h.form)};
}

sv_value sv_value_negative(sv_value g)
{
    return (sv_value){sv_noted_negative(g.form)};
}

sv_value sv_value_multiple(sv_number n, sv_value g)
{
    return (sv_value){sv_noted_multiple(n, g.form)};
}

sv_value sv_value_cooled(sv_value g, sv_number t)
{
    sv_admit_unchecked(traits);
    if (sv_less(t, 0))
        sv_refuse("a game cannot be cooled by a negative amount");
    return (sv_value){sv_form_cooled(g.form, sv_value_number(t).form)};
}

sv_relation sv_value_compare(sv_value g, sv_value h)
{
    return sv_noted_relation(g.form, h.form);
}

const char *sv_value_outcome(sv_value g)
{
    static const char *const outcomes[] = {
        [SV_LESS] = "R", [SV_EQUAL] = "P", [SV_GREATER] = "L", [SV_CONFUSED] = "N"};
    return outcomes[sv_compare(g, 0)];
}

bool sv_value_is_number(sv_value g)
{
    return sv_forms[g.form].is_number;
}

long sv_value_nim(sv_value g)
{
    const sv_form_data *data = &sv_forms[g.form];
    return data->is_closed && !data->ups && !data->stops[0].bits ? data->star : -1;
}

sv_number sv_value_birthday(sv_value g)
{
    sv_admit_unchecked(traits);
    return sv_form_birthday(g.form);
}

sv_number sv_value_stop(sv_value g, sv_player who)
{
    sv_admit_unchecked(traits);
    if (who > SV_RIGHT)
        sv_refuse("only SV_LEFT and SV_RIGHT have stops");
    return sv_forms[g.form].stops[who];
}

sv_number sv_value_mean(sv_value g)
{
    sv_admit_unchecked(traits);
    return sv_heat_of(g.form).mean;
}

sv_number sv_value_temperature(sv_value g)
{
    sv_admit_unchecked(traits);
    return sv_heat_of(g.form).temperature;
}

bool sv_value_has_weight(sv_value g)
{
    sv_admit_unchecked(traits);
    return sv_form_weight(g.form) != SV_NO_FORM;
}

sv_value sv_value_weight(sv_value g)
{
    if (!sv_value_has_weight(g))
        sv_refuse("%s has no atomic weight; sv_has_atomic_weight tells", sv_value_text(g));
    return (sv_value){sv_form_weight(g.form)};
}

const char *sv_value_ascii(sv_value g)
{
    return sv_form_text(g.form, SV_ASCII);
}

sv_shown sv_show_value(sv_value g)
{
    sv_await_errands();
    return (sv_shown){sv_form_text(g.form, SV_BOOK), sv_form_text(g.form, SV_LATEX),
                      .is_formula = true};
}

/* Positions are valued many batches at a time, since each call ends by waiting for its errands. */
sv_census sv_take_census(sv_domain domain)
{
    enum { BYTES = 1 << 22 };
    size_t size = domain.game->size, most = BYTES / size + SV_BATCH;
    unsigned char *positions = sv_allocate(most, size);
    sv_form *forms = sv_allocate(most, sizeof *forms);
    sv_census census = {0};
    long *tallies = NULL; /* by form */
    size_t tallied = 0, room = 0;
    sv_walk walk;
    sv_walk_init(&walk, domain, SV_ALL_MOVES);
    for (bool goes_on = true; goes_on;) {
        size_t count = 0;
        for (; count + SV_BATCH <= most && (goes_on = sv_walk_next(&walk)); count += walk.count)
            memcpy(positions + count * size, walk.positions, walk.count * size);
        sv_noted_forms(domain.game, positions, count, forms);
        for (size_t i = 0; i < count; i++) {
            SV_RESERVE(tallies, room, (size_t)forms[i] + 1);
            while (tallied <= forms[i])
                tallies[tallied++] = 0;
            tallies[forms[i]]++;
        }
    }
    for (size_t form = 0; form < tallied; form++) {
        census.positions += tallies[form];
        census.distinct += tallies[form] > 0;
        census.numbers += sv_forms[form].is_number ? tallies[form] : 0;
    }
    free(positions);
    free(forms);
    free(tallies);
    sv_walk_clear(&walk);
    return census;
}

static const char *brief(sv_value g)
{
    const char *text = sv_form_text(g.form, SV_BOOK);
    return strlen(text) <= LONGEST_QUOTED ? text : "(a long value)";
}

static const char *origin_of(sv_operand g)
{
    sv_game game = g.position.game;
    if (!game)
        return brief(g.value);
    const char *trusted = game->traits.has_split ? "splits" : NULL;
    if (game->traits.has_symmetries)
        trusted = sv_joined(trusted, " and ", "symmetries");
    return sv_text("%s in %s%s", sv_position_text(g.position), game->name,
                   trusted ? sv_text(" (using its %s)", trusted) : "");
}

sv_status sv_claim_compared(const sv_site *site, const char *id, sv_operand g, sv_relation relation,
                            sv_operand h, const char *statement)
{
    static const char *const signs[] = {
        [SV_LESS] = "<", [SV_EQUAL] = "=", [SV_GREATER] = ">", [SV_CONFUSED] = "is confused with"};
    sv_relation found = sv_compare(g.value, h.value);
    sv_finding finding = {sv_text("%s against %s", origin_of(g), origin_of(h)),
                          sv_text("%s %s %s", brief(g.value), signs[found], brief(h.value)),
                          .witness = sv_value_text(g.value), .count = 1};
    return sv_record_claim(site, id, statement, found == relation ? SV_HOLDS : SV_FAILS, finding);
}
