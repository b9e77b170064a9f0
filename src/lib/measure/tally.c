#include "measure/tally.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/measure.h"
#include "measure/order.h"
#include "number/kind.h"
#include "number/view.h"

enum { MOST_REMEMBERED = 1 << 18, GROUP = 64 };

void sv_tallier_init(sv_tallier *t, sv_domain domain, sv_measure measure)
{
    *t = (sv_tallier){.measure = sv_resolve_measure(domain.game, measure)};
    sv_walk_init(&t->walk, domain, SV_WITHIN_LIMIT);
    sv_store_init(&t->measured, domain.game->size);
}

void sv_tallier_clear(sv_tallier *t)
{
    sv_walk_clear(&t->walk);
    sv_store_clear(&t->measured);
    free(t->readings);
    free(t->after);
    free(t->list_steps);
}

/* Refuses what no measure may be. */
static bool are_small(const sv_tallier *t, const sv_reading *values, const unsigned char *positions,
                      size_t count)
{
    bool all = true;
    for (size_t i = 0; i < count; i++)
        if (!sv_is_small(values[i].number) || sv_small_denominator(values[i].number) != 1) {
            sv_require_order(values[i].number, t->measure, t->walk.game,
                             positions + i * t->walk.game->size);
            all = false;
        }
    return all;
}

static void make_integers(sv_reading *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i].integer = sv_small_numerator(values[i].number);
}

static void take_readings(sv_tallier *t, const unsigned char *positions, size_t count,
                          sv_reading *values)
{
    sv_game game = t->walk.game;
    if (t->measure.gives != SV_GIVES_NUMBER) {
        sv_take_readings(game, t->measure, positions, count, values);
        return;
    }
    if (t->measured.count > MOST_REMEMBERED)
        sv_store_truncate(&t->measured, 0);
    uint32_t numbers[GROUP];
    for (size_t i = 0, known = t->measured.count; i < count; i++, positions += game->size) {
        if (i % GROUP == 0)
            sv_store_add(&t->measured, positions, count - i < GROUP ? count - i : GROUP, numbers);
        SV_RESERVE(t->readings, t->reading_room, t->measured.count);
        if (numbers[i % GROUP] == known)
            sv_take_readings(game, t->measure, positions, 1, &t->readings[known++]);
        values[i] = t->readings[numbers[i % GROUP]];
    }
}

bool sv_measure_next(sv_tallier *t)
{
    sv_walk *walk = &t->walk;
    t->batch = walk->next;
    if (!sv_walk_next(walk))
        return false;
    const sv_out *out = &sv_walk_moves(walk)->out;
    if (out->count >= t->room) {
        t->room = 2 * out->count + 1;
        t->after = sv_resize(t->after, t->room, sizeof *t->after);
        t->list_steps = sv_resize(t->list_steps, t->room, sizeof *t->list_steps);
    }
    take_readings(t, walk->positions, walk->count, t->before);
    take_readings(t, out->successors, out->count, t->after);
    if (sv_gives_numbers(t->measure)) {
        t->has_numbers = !are_small(t, t->before, walk->positions, walk->count);
        t->has_numbers |= !are_small(t, t->after, out->successors, out->count);
        make_integers(t->before, t->has_numbers ? 0 : walk->count);
        make_integers(t->after, t->has_numbers ? 0 : out->count);
    }
    return true;
}

static void widen(sv_summary *sum, size_t place, sv_number value, uint64_t batch)
{
    sv_extreme *e = &sum->extremes[place];
    if (!e->is_set || sv_cmp(value, e->value) == (place < SV_GREATEST_FALL ? -1 : 1))
        *e = (sv_extreme){true, value, batch};
}

/* Lists of moves are short and of every length, so a loop over each would mispredict its exit; one
 * flat loop does not. */
static void tally_integers(sv_tallier *t, size_t lists, sv_summary *sum)
{
    const sv_moves *moves = &t->walk.moves;
    int shift = moves->shift;
    size_t players = ((size_t)1 << shift) - 1;
    uint32_t successors = moves->ends[lists - 1], *steps = t->list_steps;
    long signs = 0, top = LONG_MIN, least[SV_PLAYERS], greatest[SV_PLAYERS];
    for (size_t player = 0; player < SV_PLAYERS; player++)
        least[player] = LONG_MAX, greatest[player] = LONG_MIN;
    memset(steps, 0, (successors + 1) * sizeof *steps);
    for (size_t list = 0, begin = 0; list < lists; begin = moves->ends[list++]) {
        steps[moves->ends[list]]++;
        sum->moves[list & players] += (long)(moves->ends[list] - begin);
    }
    for (size_t i = 0; i < lists >> shift; i++) {
        signs |= t->before[i].integer;
        top = t->before[i].integer > top ? t->before[i].integer : top;
    }
    for (size_t i = 0, list = 0; i < successors; i++) {
        list += steps[i];
        size_t player = list & players;
        long before = t->before[list >> shift].integer, after = t->after[i].integer, fall;
        if (__builtin_sub_overflow(before, after, &fall))
            fall = before < 0 ? LONG_MIN : LONG_MAX;
        signs |= after;
        if (__builtin_expect(fall < least[player] || fall > greatest[player], 0)) {
            least[player] = fall < least[player] ? fall : least[player];
            greatest[player] = fall > greatest[player] ? fall : greatest[player];
        }
    }
    sum->fails |= signs < 0;
    widen(sum, SV_GREATEST_VALUE, sv_num(top), t->batch);
    for (size_t player = 0; player < SV_PLAYERS; player++)
        if (least[player] <= greatest[player]) {
            sum->fails |= least[player] < 1;
            widen(sum, SV_LEAST_FALL + player, sv_num(least[player]), t->batch);
            widen(sum, SV_GREATEST_FALL + player, sv_num(greatest[player]), t->batch);
        }
}

static void tally_numbers(sv_tallier *t, size_t lists, sv_summary *sum)
{
    const sv_moves *moves = &t->walk.moves;
    for (size_t list = 0, i = 0; list < lists; list++) {
        sv_number before = t->before[list >> moves->shift].number;
        sv_player player = sv_list_player(moves, list);
        if (player == SV_LEFT) {
            sum->fails |= sv_is_negative(before);
            sum->passes_integers |= !sv_is_finite(before);
            widen(sum, SV_GREATEST_VALUE, before, t->batch);
        }
        for (; i < moves->ends[list]; i++) {
            sv_number after = t->after[i].number;
            sum->moves[player]++;
            sum->fails |= !sv_less(after, before) || sv_is_negative(after);
            if (!(sum->passes_integers |= !sv_is_finite(after))) {
                sv_number fall = sv_sub(before, after);
                widen(sum, SV_LEAST_FALL + player, fall, t->batch);
                widen(sum, SV_GREATEST_FALL + player, fall, t->batch);
            }
        }
    }
}

void sv_tally_batch(sv_tallier *t, size_t count, sv_summary *sum)
{
    (t->has_numbers ? tally_numbers : tally_integers)(t, count << t->walk.moves.shift, sum);
    sum->positions += (long)count;
    sv_merge_cut(&sum->cut, sv_walk_cut(&t->walk));
}

static sv_number number_of(const sv_tallier *t, sv_reading value)
{
    return t->has_numbers ? value.number : sv_num(value.integer);
}

size_t sv_first_failure(const sv_tallier *t, sv_counterexample *found)
{
    const sv_moves *moves = &t->walk.moves;
    sv_game game = t->walk.game;
    size_t index = 0;
    *found = (sv_counterexample){SV_NOBODY};
    for (size_t list = 0; found->player == SV_NOBODY; list++) {
        if (list >> moves->shift != index && sv_is_negative(found->before))
            break;
        index = list >> moves->shift;
        found->before = number_of(t, t->before[index]);
        for (size_t i = sv_list_begin(moves, list); i < moves->ends[list]; i++) {
            sv_number after = number_of(t, t->after[i]);
            if (!sv_less(after, found->before) || sv_is_negative(after)) {
                *found = (sv_counterexample){sv_list_player(moves, list),
                                             .to = sv_keep(game, sv_out_at(&moves->out, i)),
                                             .before = found->before, .after = after};
                break;
            }
        }
    }
    found->from = sv_keep(game, t->walk.positions + index * game->size);
    return index;
}

void sv_merge_summary(sv_summary *sum, const sv_summary *part)
{
    sum->positions += part->positions;
    sum->fails |= part->fails;
    sum->passes_integers |= part->passes_integers;
    sv_merge_cut(&sum->cut, part->cut);
    for (size_t player = 0; player < SV_PLAYERS; player++)
        sum->moves[player] += part->moves[player];
    for (size_t place = 0; place < SV_EXTREMES; place++)
        if (part->extremes[place].is_set)
            widen(sum, place, part->extremes[place].value, part->extremes[place].batch);
}

sv_tally sv_tally_of(const sv_summary *sum, sv_player first, sv_player last)
{
    sv_summary all = {0};
    for (size_t player = first; player <= last; player++) {
        all.moves[0] += sum->moves[player];
        for (size_t place = SV_LEAST_FALL; place <= SV_GREATEST_FALL; place += SV_PLAYERS)
            if (sum->extremes[place + player].is_set)
                widen(&all, place, sum->extremes[place + player].value, 0);
    }
    return sum->passes_integers ? (sv_tally){all.moves[0], sv_no_number(), sv_no_number()}
                                : (sv_tally){all.moves[0], all.extremes[SV_LEAST_FALL].value,
                                             all.extremes[SV_GREATEST_FALL].value};
}
