#include "value/working.h"

#include <assert.h>
#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"
#include "game/game.h"
#include "record/audit.h"
#include "selvage/show.h"
#include "selvage/value.h"
#include "value/algebra.h"

/* Options are a set, so each value is kept once, where it first stands. */
static sv_options lasting(const sv_form *forms, size_t count)
{
    sv_form *distinct = sv_allocate(count, sizeof *distinct);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        size_t earlier = 0;
        while (earlier < kept && distinct[earlier] != forms[i])
            earlier++;
        if (earlier == kept)
            distinct[kept++] = forms[i];
    }
    sv_options options = {sv_intern(distinct, kept * sizeof *distinct), kept};
    free(distinct);
    return options;
}

static void add_line(sv_work *work, sv_line_of_work line)
{
    SV_RESERVE(work->at, work->room, work->count + 1);
    work->at[work->count++] = line;
}

/* Whether option i of `who` is dominated, or else reversible, as `step->reason` asks. */
static bool applies(sv_line_of_work *step, size_t i, sv_form game)
{
    sv_options own = step->sides[step->who];
    sv_options others =
        step->reason == SV_DOMINATED ? own : sv_options_of(own.at[i], SV_OTHER(step->who));
    step->option = own.at[i];
    step->other = SV_NO_FORM;
    for (size_t j = 0; j < others.count; j++) {
        sv_form pair[] = {others.at[j], step->other};
        if (step->reason == SV_DOMINATED ? j == i || !sv_prefers(step->who, pair[0], step->option)
                                         : !sv_prefers(step->who, game, pair[0]))
            continue;
        sv_sort_for_reading(pair, step->other == SV_NO_FORM ? 1 : 2);
        step->other = pair[0];
    }
    return step->other != SV_NO_FORM;
}

static void apply(sv_line_of_work *step, size_t i)
{
    sv_options own = step->sides[step->who];
    sv_options beyond =
        step->reason == SV_REVERSED ? sv_options_of(step->other, step->who) : (sv_options){0};
    size_t first = sv_pile.count;
    for (size_t j = 0; j < own.count; j++) {
        for (size_t k = 0; j == i && k < beyond.count; k++)
            sv_push(beyond.at[k]);
        if (j == i && beyond.count)
            sv_sort_for_reading(sv_pile.at + first + j, beyond.count);
        if (j != i)
            sv_push(own.at[j]);
    }
    step->sides[step->who] = lasting(sv_pile.at + first, sv_pile.count - first);
    sv_pile.count = first;
}

/* Tries each kind of step on each option, from the `start`th on and round, and takes the first that
 * applies. From 0, deletions come before reversals, and Right's options before Left's. */
static bool take_step(sv_line_of_work *step, sv_form game, uint64_t start)
{
    size_t rights = step->sides[SV_RIGHT].count, options = rights + step->sides[SV_LEFT].count;
    for (size_t tried = 0; tried < 2 * options; tried++) {
        size_t choice = (start % (2 * options) + tried) % (2 * options);
        size_t i = choice < options ? choice : choice - options;
        step->reason = choice < options ? SV_DOMINATED : SV_REVERSED;
        step->who = i < rights ? SV_RIGHT : SV_LEFT;
        i -= i < rights ? 0 : rights;
        if (applies(step, i, game)) {
            apply(step, i);
            return true;
        }
    }
    return false;
}

static sv_form value_of(const sv_options *sides)
{
    size_t first = sv_pile.count;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++)
        for (size_t i = 0; i < sides[who].count; i++)
            sv_push(sides[who].at[i]);
    return sv_canonical(first, first + sides[SV_LEFT].count);
}

static bool has_options(sv_form g, const sv_options *sides)
{
    bool all = true;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_options own = sv_options_of(g, who);
        all &= own.count == sides[who].count;
        for (size_t i = 0; i < own.count && all; i++) {
            size_t j = 0;
            while (j < own.count && sides[who].at[j] != own.at[i])
                j++;
            all = j < own.count;
        }
    }
    return all;
}

static void derive(sv_work *work, sv_line_of_work line)
{
    sv_form game = value_of(line.sides);
    do
        add_line(work, line);
    while (take_step(&line, game, 0));
    assert(has_options(game, line.sides));
    line.reason = SV_NAMED;
    line.option = game;
    add_line(work, line);
}

static sv_line_of_work given_at(sv_position position)
{
    sv_line_of_work line = {SV_GIVEN};
    sv_value_at(position);
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_positions moves = sv_successors(position, who);
        size_t first = sv_pile.count;
        for (long i = 0; i < moves.count; i++)
            sv_push(sv_value_at(moves.at[i]).form);
        line.sides[who] = lasting(sv_pile.at + first, (size_t)moves.count);
        sv_pile.count = first;
    }
    return line;
}

sv_work sv_work_at(sv_position position)
{
    sv_work work = {0};
    derive(&work, given_at(position));
    return work;
}

bool sv_simplifies_in_any_order(sv_position position, long seed)
{
    sv_await_errands();
    sv_admit_unchecked("workings in a random order");
    sv_line_of_work line = given_at(position);
    sv_form game = sv_value_at(position).form;
    uint64_t state[] = {(uint64_t)seed, 0};
    while (take_step(&line, game, sv_hash(state, sizeof state) >> 32))
        state[1]++;
    return has_options(game, line.sides);
}

/* A game that is canonical as it stands is worth showing only if it is the last. */
static void drop_idle(sv_work *work)
{
    if (work->count >= 2 && work->at[work->count - 2].reason == SV_GIVEN)
        work->count -= 2;
}

static void hear_braces(void *work, const sv_options *sides)
{
    drop_idle(work);
    derive(work, (sv_line_of_work){SV_GIVEN, .sides = {lasting(sides[0].at, sides[0].count),
                                                       lasting(sides[1].at, sides[1].count)}});
}

/* Numbers, ups and nimbers are added by their own arithmetic, with no need of the definition. */
static void hear_sum(void *work, sv_form g, sv_form h)
{
    sv_line_of_work line = {SV_ADDED, .option = g, .other = h};
    drop_idle(work);
    if (sv_forms[g].is_closed && sv_forms[h].is_closed) {
        add_line(work, line);
        add_line(work, (sv_line_of_work){SV_NAMED, .option = sv_form_sum(g, h)});
        return;
    }
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        size_t first = sv_pile.count;
        sv_push_sum_options(g, h, who);
        size_t count = sv_sort_forms(sv_pile.at + first, sv_pile.count - first);
        sv_sort_for_reading(sv_pile.at + first, count);
        line.sides[who] = lasting(sv_pile.at + first, count);
        sv_pile.count = first;
    }
    derive(work, line);
}

sv_work sv_work_out(const char *expression, sv_form *value)
{
    sv_work work = {0};
    *value = sv_read_form(expression, &(sv_listener){hear_braces, hear_sum, &work});
    return work;
}

const char *sv_line_subject(const sv_line_of_work *line, sv_notation notation)
{
    if (line->reason != SV_ADDED)
        return NULL;
    return sv_text("%s + %s", sv_form_text(line->option, notation),
                   sv_form_text(line->other, notation));
}

const char *sv_line_text(const sv_line_of_work *line, sv_notation notation)
{
    if (line->reason == SV_NAMED)
        return sv_form_text(line->option, notation);
    return line->sides[0].at ? sv_braces_text(line->sides, notation) : NULL;
}

const char *sv_line_reason(const sv_line_of_work *line, sv_notation notation)
{
    static const char *const signs[][2] = {
        [SV_ASCII] = {"<=", ">="}, [SV_BOOK] = {"≤", "≥"}, [SV_LATEX] = {"\\le", "\\ge"}};
    bool is_latex = notation == SV_LATEX;
    if (line->reason == SV_ADDED)
        return is_latex ? "\\text{a move in either part}" : "a move in either part";
    if (line->reason != SV_DOMINATED && line->reason != SV_REVERSED)
        return "";
    const char *option = sv_form_text(line->option, notation),
               *other = sv_form_text(line->other, notation);
    bool deletes = line->reason == SV_DOMINATED;
    return sv_text(is_latex ? "\\text{%s's }%s\\text{ %s }%s\\text{, as }%s %s %s"
                            : "%s's %s %s %s, as %s %s %s",
                   sv_player_name(line->who), option,
                   deletes ? "is dominated by" : "reverses through", other,
                   deletes ? option : other, signs[notation][line->who], deletes ? other : "G");
}
