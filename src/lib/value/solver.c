/* A position is first reduced, by the game's splits and symmetries, to terms: stored positions
 * whose values, some negated, add up to its own. A stored position's value comes from those of its
 * successors. A second solver, which ignores the declarations, checks them as the first goes. */
#include "value/solver.h"

#include <setjmp.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stack.h"
#include "base/stop.h"
#include "game/moves.h"
#include "value/algebra.h"
#include "value/notation.h"
#include "walk/cycle.h"

#define ON_PATH (SV_NO_FORM - 1)

/* The check may visit so many positions, which covers all of a small game, and after that one for
 * every few that the solver does, in attempts that are each worth starting. */
enum { FIRST_ALLOWANCE = 30000, SOLVED_PER_CHECKED = 16, LEAST_ATTEMPT = 200 };

/* The first few positions that are too large to check are each played out. */
enum { MOST_PLAYS = 4, LONGEST_PLAY = 1 << 22, ENDING = 256, ENDING_ALLOWANCE = 5000 };

typedef enum { TERM_PLAIN, TERM_NEGATED, TERM_NONE } term_kind;

typedef struct {
    uint32_t number;
    uint8_t kind;
    bool is_last; /* of its position */
} term;

typedef struct solver {
    sv_game game;
    bool reduces;
    struct solver *plain; /* the checker, if this one reduces */
    long allowance;       /* of the checker: how many more positions it may solve */
    bool is_checker;
    sv_store store;
    sv_form *values; /* by number */
    term *terms;
    uint32_t *numbers, *path;
    size_t value_room, term_count, term_room, number_room, depth, path_room, solved, plays;
    sv_moves moves;
    sv_out parts, images, reduced;
    unsigned char *position;
} solver;

static solver *current;

static solver *new_solver(sv_game game, bool is_checker)
{
    solver *s = sv_allocate(1, sizeof *s);
    *s = (solver){game, !is_checker && (game->traits.has_split || game->traits.has_symmetries),
                  .allowance = FIRST_ALLOWANCE, is_checker, .position = sv_allocate(1, game->size)};
    sv_store_init(&s->store, game->size);
    sv_moves_init(&s->moves, game);
    sv_out_init(&s->parts, game);
    sv_out_init(&s->images, game);
    sv_out_init(&s->reduced, game);
    s->plain = s->reduces ? new_solver(game, true) : NULL;
    return s;
}

static void push_term(solver *s, term_kind kind)
{
    SV_RESERVE(s->terms, s->term_room, s->term_count + 1);
    s->terms[s->term_count++] = (term){.kind = (uint8_t)kind};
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
static void reduce_part(solver *s, const void *part)
{
    size_t size = s->game->size, negation = 0;
    term_kind kind = TERM_PLAIN;
    if (s->game->traits.has_symmetries)
        ask(s->game->book->symmetries, &s->images, part);
    for (size_t i = 0; i < s->images.count; i++) {
        bool negates = negation < s->images.step_count && s->images.steps[negation].before == i;
        negation += negates;
        if (memcmp(sv_out_at(&s->images, i), part, size) < 0) {
            part = sv_out_at(&s->images, i);
            kind = negates ? TERM_NEGATED : TERM_PLAIN;
        }
    }
    memcpy(sv_out_room(&s->reduced, size), part, size);
    push_term(s, kind);
}

static void reduce(solver *s, const void *position)
{
    if (!s->game->traits.has_split) {
        reduce_part(s, position);
        return;
    }
    ask(s->game->book->split, &s->parts, position);
    for (size_t i = 0; i < s->parts.count; i++)
        reduce_part(s, sv_out_at(&s->parts, i));
    if (!s->parts.count)
        push_term(s, TERM_NONE);
}

/* All are stored at once, so that their slots are fetched together. */
static void push_terms(solver *s, const unsigned char *positions, size_t count)
{
    size_t first = s->term_count, known = s->store.count;
    sv_out_truncate(&s->reduced, 0);
    for (size_t i = 0; i < count; i++) {
        if (s->reduces)
            reduce(s, positions + i * s->game->size);
        else
            push_term(s, TERM_PLAIN);
        s->terms[s->term_count - 1].is_last = true;
    }
    count = s->reduces ? s->reduced.count : count;
    SV_RESERVE(s->numbers, s->number_room, count);
    sv_store_add(&s->store, s->reduces ? s->reduced.successors : positions, count, s->numbers);
    for (size_t i = first, stored = 0; i < s->term_count; i++)
        if (s->terms[i].kind != TERM_NONE)
            s->terms[i].number = s->numbers[stored++];
    SV_RESERVE(s->values, s->value_room, s->store.count);
    while (known < s->store.count)
        s->values[known++] = SV_NO_FORM;
}

static sv_form solve(uint32_t number, uint32_t unused);

/* Pushes the value of each position whose terms lie from `first` on, and pops the terms. Returns
 * false if the checker gave up. */
static bool push_values(solver *s, size_t first)
{
    sv_form sum = 0, value = 0;
    for (size_t i = first, end = s->term_count; i < end && value != SV_NO_FORM; i++) {
        term t = s->terms[i];
        value = t.kind == TERM_NONE             ? 0
                : s->values[t.number] < ON_PATH ? s->values[t.number]
                                                : solve(t.number, 0);
        if (value != SV_NO_FORM)
            sum = sv_form_sum(sum, t.kind == TERM_NEGATED ? sv_form_negative(value) : value);
        if (t.is_last) {
            sv_push(sum);
            sum = 0;
        }
    }
    s->term_count = first;
    return value != SV_NO_FORM;
}

static bool check_is_due(const solver *s)
{
    return s->plain && s->plain->allowance >= LEAST_ATTEMPT;
}

/* The positions have the values on the pile from `first` on. */
static void check(solver *s, const unsigned char *positions, size_t first)
{
    current = s->plain;
    for (size_t i = first, end = sv_pile.count; i < end; i++, positions += s->game->size) {
        push_terms(current, positions, 1);
        if (push_values(current, 0) && sv_pile.at[end] != sv_pile.at[i])
            sv_refuse("the .split or .symmetries of %s must be wrong: by them %s is worth %s, but "
                      "by the moves alone it is worth %s",
                      s->game->name, sv_text_at(s->game, positions),
                      sv_form_text(sv_pile.at[i], SV_ASCII),
                      sv_form_text(sv_pile.at[end], SV_ASCII));
        sv_pile.count = end;
    }
    current = s;
}

/* Lists the moves of s->position. Without its splits a game may outgrow its position type, and
 * then it is only the check that ends. */
static bool try_moves(solver *s)
{
    jmp_buf too_large;
    s->moves.out.escape = s->is_checker ? &too_large : NULL;
    if (s->is_checker) {
        if (setjmp(too_large) != 0)
            return false;
    }
    sv_list_moves(&s->moves, s->position, 1);
    return true;
}

static bool list_moves(solver *s, uint32_t number)
{
    sv_store_get(&s->store, number, 1, s->position);
    return (!s->is_checker || s->allowance-- > 0) && try_moves(s);
}

static sv_form solve(uint32_t number, uint32_t unused)
{
    SV_DEEPEN(solve, number, unused);
    solver *s = current;
    if (s->values[number] == ON_PATH)
        sv_refuse("%s is not a short game, as a position can recur: %s", s->game->description,
                  sv_cycle_text(s->game, &s->store, s->path, s->depth, number));
    if (!list_moves(s, number))
        return SV_NO_FORM;
    size_t terms = s->term_count, first = sv_pile.count, middle = first + s->moves.ends[SV_LEFT];
    SV_RESERVE(s->path, s->path_room, s->depth + 1);
    s->path[s->depth++] = number;
    s->values[number] = ON_PATH;
    if (s->depth % 1024 == 0)
        sv_progress("valuing positions", s->store.count, 0);
    push_terms(s, s->moves.out.successors, s->moves.out.count);
    bool found = push_values(s, terms);
    if (check_is_due(s) && list_moves(s, number))
        check(s, s->moves.out.successors, first);
    sv_form value = found ? sv_canonical(first, middle) : SV_NO_FORM;
    sv_pile.count = first;
    s->depth--;
    if (++s->solved % SOLVED_PER_CHECKED == 0 && s->plain)
        s->plain->allowance++;
    if (s->solved % 1024 == 0)
        sv_progress("valuing positions", s->store.count, 0);
    return s->values[number] = value;
}

/* Plays at random from a position, and keeps the last few that it passes, by turn, in `ring`.
 * Returns how many it passed. */
static size_t play_out(solver *plain, const void *from, unsigned char *ring)
{
    size_t size = plain->game->size, passed = 0;
    for (const sv_out *out = &plain->moves.out;;
         from = sv_out_at(out, (sv_hash(&passed, sizeof passed) >> 32) % out->count)) {
        memcpy(plain->position, memcpy(ring + passed++ % ENDING * size, from, size), size);
        if (passed == LONGEST_PLAY || !try_moves(plain) || !out->count)
            return passed;
    }
}

/* A declaration may take a large position straight to a tiny one, so that the solver meets no small
 * position to which it applies. The end of a play has some. They have an allowance of their own. */
static void check_ending(solver *s, const void *from)
{
    solver *plain = s->plain;
    size_t size = s->game->size, first = sv_pile.count;
    unsigned char *ring = sv_allocate(ENDING, size);
    long allowance = plain->allowance;
    plain->allowance = ENDING_ALLOWANCE;
    size_t passed = play_out(plain, from, ring);
    bool is_small = true;
    for (size_t back = 1; is_small && back <= passed && back <= ENDING; back++) {
        const unsigned char *position = ring + (passed - back) % ENDING * size;
        current = plain;
        push_terms(plain, position, 1);
        is_small = push_values(plain, 0);
        current = s;
        sv_pile.count = first;
        if (is_small) {
            push_terms(s, position, 1);
            push_values(s, 0);
            check(s, position, first);
            sv_pile.count = first;
        }
    }
    plain->allowance = allowance;
    free(ring);
}

static bool was_checked(solver *s, const void *position)
{
    uint32_t number;
    return sv_store_find(&s->plain->store, position, &number) && s->plain->values[number] < ON_PATH;
}

void sv_find_forms(sv_game game, const void *positions, size_t count, sv_form *forms)
{
    if (!game->traits.has_moves)
        sv_refuse("%s has turns or chance, so it has odds and no value", game->name);
    const void *key[] = {&current, game};
    void **known = sv_note(sv_intern(key, sizeof key));
    solver *outer = current, *s = current = *known = *known ? *known : new_solver(game, false);
    if (s->depth)
        sv_refuse("the rules of %s ask for the value of one of its own positions", game->name);
    size_t first = sv_pile.count;
    push_terms(s, positions, count);
    push_values(s, 0);
    if (check_is_due(s))
        check(s, positions, first);
    for (size_t i = 0; i < count; i++)
        forms[i] = sv_pile.at[first + i];
    sv_pile.count = first;
    if (s->plain && count && s->plays < MOST_PLAYS && !was_checked(s, positions)) {
        s->plays++;
        check_ending(s, positions);
    }
    current = outer;
}
