#include "value/reducer.h"

#include <setjmp.h>

#include "base/memory.h"
#include "walk/walk.h"

enum { OPENED_TERMS = 1 << 15 };

void sv_reducer_init(sv_reducer *r, sv_game game, bool is_checker)
{
    *r = (sv_reducer){game, is_checker,
                      !is_checker && (game->traits.has_split || game->traits.has_symmetries)};
    SV_RESERVE(r->positions, r->position_room, game->size);
    sv_store_init(&r->store, game->size);
    sv_moves_init(&r->moves, game);
    sv_out_init(&r->parts, game);
    sv_out_init(&r->images, game);
    sv_out_init(&r->reduced, game);
}

static void push_term(sv_reducer *r, sv_direction_kind kind)
{
    SV_RESERVE(r->terms, r->room, r->count + 1);
    r->terms[r->count++] = (sv_direction){.kind = (uint8_t)kind, .of_checker = r->is_checker};
}

static void ask(void (*declaration)(const void *, const void *, sv_out *), sv_out *out,
                const void *position)
{
    sv_out_truncate(out, 0);
    out->step_count = 0;
    out->from = position;
    declaration(out->game->rules, position, out);
    sv_tidy(out->game, out->successors, out->count);
}

/* Of a part and its images, the least as bytes stands for all. */
static void reduce_part(sv_reducer *r, const void *part)
{
    size_t size = r->game->size, negation = 0;
    sv_direction_kind kind = SV_TERM;
    if (r->game->traits.has_symmetries)
        ask(r->game->book->symmetries, &r->images, part);
    for (size_t i = 0; i < r->images.count; i++) {
        bool negates = negation < r->images.step_count && r->images.steps[negation].before == i;
        negation += negates;
        if (sv_compare_bytes(sv_out_at(&r->images, i), part, size) < 0) {
            part = sv_out_at(&r->images, i);
            kind = negates ? SV_NEGATED_TERM : SV_TERM;
        }
    }
    memcpy(sv_out_room(&r->reduced, size), part, size);
    push_term(r, kind);
}

static void reduce(sv_reducer *r, const void *position)
{
    if (!r->game->traits.has_split) {
        reduce_part(r, position);
        return;
    }
    ask(r->game->book->split, &r->parts, position);
    for (size_t i = 0; i < r->parts.count; i++)
        reduce_part(r, sv_out_at(&r->parts, i));
    if (!r->parts.count)
        push_term(r, SV_NO_TERM);
}

/* All are stored at once, so that their slots are fetched together. */
void sv_push_terms(sv_reducer *r, const void *positions, size_t count)
{
    size_t first = r->count;
    sv_out_truncate(&r->reduced, 0);
    for (size_t i = 0; i < count; i++) {
        if (r->reduces)
            reduce(r, (const unsigned char *)positions + i * r->game->size);
        else
            push_term(r, SV_TERM);
        r->terms[r->count - 1].is_last = true;
    }
    count = r->reduces ? r->reduced.count : count;
    SV_RESERVE(r->numbers, r->number_room, count);
    sv_store_add(&r->store, r->reduces ? r->reduced.successors : positions, count, r->numbers);
    for (size_t i = first, stored = 0; i < r->count; i++)
        if (r->terms[i].kind != SV_NO_TERM)
            r->terms[i].number = r->numbers[stored++];
}

bool sv_try_moves(sv_reducer *r)
{
    jmp_buf too_large;
    r->moves.out.escape = r->is_checker ? &too_large : NULL;
    if (r->is_checker) {
        if (setjmp(too_large) != 0)
            return false;
    }
    sv_list_moves(&r->moves, r->positions, 1);
    return true;
}

static size_t opened_before(const sv_reducer *r, size_t index)
{
    return index ? r->opened.at[index - 1].end : 0;
}

static void open_batch(sv_reducer *r, size_t count)
{
    size_t base = r->count, before = opened_before(r, r->opened.count);
    SV_RESERVE(r->positions, r->position_room, count * r->game->size);
    sv_store_get(&r->store, r->opened.first + r->opened.count, count, r->positions);
    sv_list_moves(&r->moves, r->positions, count);
    sv_push_terms(r, r->moves.out.successors, r->moves.out.count);
    SV_RESERVE(r->opened.at, r->opened.room, r->opened.count + count);
    SV_RESERVE(r->opened.terms, r->opened.term_room, before + r->count - base + 1);
    sv_copy_terms(r->opened.terms + before, r->terms, base, r->count);
    for (size_t list = 0, end = base; list < 2 * count; list += 2) {
        size_t begin = sv_list_begin(&r->moves, list);
        end = sv_past_sums(r, end, r->moves.ends[list + SV_RIGHT] - begin);
        r->opened.at[r->opened.count].lefts = r->moves.ends[list + SV_LEFT] - begin;
        r->opened.at[r->opened.count++].end = before + end - base;
    }
    r->count = base;
}

/* Batches start small, in case positions have very many moves. */
void sv_open_ahead(sv_reducer *r, size_t first)
{
    r->opened.first = first;
    r->opened.count = 0;
    for (size_t most = 1, waiting; (waiting = r->store.count - first - r->opened.count) &&
                                   opened_before(r, r->opened.count) < OPENED_TERMS;) {
        open_batch(r, waiting < most ? waiting : most);
        most *= most < SV_BATCH ? 4 : 1;
    }
}

bool sv_push_successors(sv_reducer *r, uint32_t number, size_t *lefts)
{
    size_t index = number - r->opened.first;
    if (index < r->opened.count) {
        size_t begin = opened_before(r, index), end = r->opened.at[index].end;
        SV_RESERVE(r->terms, r->room, r->count + end - begin);
        sv_copy_terms(r->terms + r->count, r->opened.terms, begin, end);
        r->count += end - begin;
        *lefts = r->opened.at[index].lefts;
        return true;
    }
    sv_store_get(&r->store, number, 1, r->positions);
    if (!sv_try_moves(r))
        return false;
    *lefts = r->moves.ends[SV_LEFT];
    sv_push_terms(r, r->moves.out.successors, r->moves.out.count);
    return true;
}
