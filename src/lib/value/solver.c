/* A position is first reduced, by the game's splits and symmetries, to terms: stored positions
 * whose values, some negated, add up to its own. A stored position's value comes from those of its
 * successors, by a recipe. A second solver, which ignores the declarations, checks them as the
 * first goes. */
#include "value/solver.h"

#include <setjmp.h>
#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"
#include "base/stack.h"
#include "base/stop.h"
#include "game/moves.h"

#include "value/notation.h"
#include "value/recipe.h"
#include "walk/cycle.h"
#include "walk/walk.h"

enum { UNSOLVED, ON_PATH, SOLVED };

/* The check may visit so many positions, which covers all of a small game, and after that one for
 * every few that the solver does, in attempts that are each worth starting. */
enum { FIRST_ALLOWANCE = 30000, SOLVED_PER_CHECKED = 16, LEAST_ATTEMPT = 200 };

/* The first few positions that are too large to check are each played out. */
enum { MOST_PLAYS = 4, LONGEST_PLAY = 1 << 22, ENDING = 256, ENDING_ALLOWANCE = 5000 };

typedef struct solver {
    sv_game game;
    bool reduces;
    struct solver *plain; /* the checker, if this one reduces */
    long allowance;       /* of the checker: how many more positions it may solve */
    bool is_checker;
    sv_store store;
    uint8_t *states;   /* by number */
    sv_recipe *recipe; /* which the checker shares */
    sv_direction *terms;
    uint32_t *numbers, *path;
    size_t state_room, term_count, term_room, number_room, depth, path_room, solved, plays;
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
    s->recipe = is_checker ? NULL : sv_allocate(1, sizeof *s->recipe);
    if (s->reduces)
        (s->plain = new_solver(game, true))->recipe = s->recipe;
    return s;
}

static void push_term(solver *s, sv_direction_kind kind)
{
    SV_RESERVE(s->terms, s->term_room, s->term_count + 1);
    s->terms[s->term_count++] = (sv_direction){.kind = (uint8_t)kind, .of_checker = s->is_checker};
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
    sv_direction_kind kind = SV_TERM;
    if (s->game->traits.has_symmetries)
        ask(s->game->book->symmetries, &s->images, part);
    for (size_t i = 0; i < s->images.count; i++) {
        bool negates = negation < s->images.step_count && s->images.steps[negation].before == i;
        negation += negates;
        if (sv_compare_bytes(sv_out_at(&s->images, i), part, size) < 0) {
            part = sv_out_at(&s->images, i);
            kind = negates ? SV_NEGATED_TERM : SV_TERM;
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
        push_term(s, SV_NO_TERM);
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
            push_term(s, SV_TERM);
        s->terms[s->term_count - 1].is_last = true;
    }
    count = s->reduces ? s->reduced.count : count;
    SV_RESERVE(s->numbers, s->number_room, count);
    sv_store_add(&s->store, s->reduces ? s->reduced.successors : positions, count, s->numbers);
    for (size_t i = first, stored = 0; i < s->term_count; i++)
        if (s->terms[i].kind != SV_NO_TERM)
            s->terms[i].number = s->numbers[stored++];
    SV_RESERVE(s->states, s->state_room, s->store.count);
    while (known < s->store.count)
        s->states[known++] = UNSOLVED;
}

static uint32_t solve(uint32_t number, uint32_t unused);

/* Writes recipes for the terms from `first` on. Returns false if the checker gave up. */
static bool solve_terms(solver *s, size_t first)
{
    for (size_t i = first, end = s->term_count; i < end; i++) {
        sv_direction t = s->terms[i];
        if (t.kind != SV_NO_TERM && s->states[t.number] != SOLVED && !solve(t.number, 0))
            return false;
    }
    return true;
}

/* Where the terms of so many positions end. */
static size_t past_sums(const solver *s, size_t first, size_t count)
{
    for (; count; first++)
        count -= s->terms[first].is_last;
    return first;
}

static sv_direction *copy_terms(sv_direction *to, const solver *s, size_t first, size_t end)
{
    while (first < end)
        *to++ = s->terms[first++];
    return to;
}

static void settle(solver *s)
{
    sv_recipe *r = s->recipe;
    sv_follow_recipe(r);
    if (r->disagrees)
        sv_refuse("the .split or .symmetries of %s must be wrong: by them %s is worth %s, but "
                  "by the moves alone it is worth %s",
                  s->game->name,
                  sv_position_text(
                      sv_stored_position(&(s->plain ? s->plain : s)->store, r->doubted, s->game)),
                  sv_form_text(r->claimed, SV_ASCII),
                  sv_form_text(r->values[true][r->doubted], SV_ASCII));
}

static bool check_is_due(const solver *s)
{
    return s->plain && s->plain->allowance >= LEAST_ATTEMPT;
}

/* Returns the position's number in the checker, or UINT32_MAX if that gave up. */
static uint32_t solve_plainly(solver *s, const void *position)
{
    solver *plain = current = s->plain;
    push_terms(plain, position, 1);
    uint32_t number = solve_terms(plain, 0) ? plain->terms->number : UINT32_MAX;
    plain->term_count = 0;
    current = s;
    return number;
}

/* The positions have the terms from `first` on, which are solved. */
static void check(solver *s, const unsigned char *positions, size_t first)
{
    for (size_t end; first < s->term_count; first = end, positions += s->game->size) {
        uint32_t number = solve_plainly(s, positions);
        end = past_sums(s, first, 1);
        if (number != UINT32_MAX)
            *copy_terms(sv_write_directions(s->recipe, end - first + 1), s, first, end) =
                (sv_direction){number, SV_COMPARE};
    }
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

static void write_recipe(solver *s, uint32_t number, size_t first, size_t lefts)
{
    size_t middle = past_sums(s, first, lefts);
    sv_direction *to = sv_write_directions(s->recipe, s->term_count - first + 3);
    *to = (sv_direction){.kind = SV_LEFT_OPTIONS};
    to = copy_terms(to + 1, s, first, middle);
    *to = (sv_direction){.kind = SV_RIGHT_OPTIONS};
    *copy_terms(to + 1, s, middle, s->term_count) =
        (sv_direction){number, SV_DEFINE, .of_checker = s->is_checker};
}

/* Returns false if the checker gave up. */
static uint32_t solve(uint32_t number, uint32_t unused)
{
    SV_DEEPEN(solve, number, unused);
    solver *s = current;
    if (s->states[number] == ON_PATH) {
        settle(s);
        sv_refuse("%s is not a short game, as a position can recur: %s", s->game->description,
                  sv_cycle_text(s->game, &s->store, s->path, s->depth, number));
    }
    if (!list_moves(s, number))
        return false;
    size_t first = s->term_count, lefts = s->moves.ends[SV_LEFT];
    SV_RESERVE(s->path, s->path_room, s->depth + 1);
    s->path[s->depth++] = number;
    s->states[number] = ON_PATH;
    if (s->depth % 1024 == 0)
        sv_progress("valuing positions", s->store.count, 0);
    push_terms(s, s->moves.out.successors, s->moves.out.count);
    bool found = solve_terms(s, first);
    if (check_is_due(s) && list_moves(s, number))
        check(s, s->moves.out.successors, first);
    if (found)
        write_recipe(s, number, first, lefts);
    s->states[number] = found ? SOLVED : UNSOLVED;
    s->term_count = first;
    s->depth--;
    if (++s->solved % SOLVED_PER_CHECKED == 0 && s->plain)
        s->plain->allowance++;
    if (s->solved % 1024 == 0)
        sv_progress("valuing positions", s->store.count, 0);
    if (s->solved % 1024 == 0 && s->recipe->disagrees)
        settle(s);
    return found;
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
    size_t size = s->game->size;
    unsigned char *ring = sv_allocate(ENDING, size);
    long allowance = plain->allowance;
    plain->allowance = ENDING_ALLOWANCE;
    size_t passed = play_out(plain, from, ring);
    for (size_t back = 1; back <= passed && back <= ENDING; back++) {
        const unsigned char *position = ring + (passed - back) % ENDING * size;
        if (solve_plainly(s, position) == UINT32_MAX)
            break;
        push_terms(s, position, 1);
        solve_terms(s, 0);
        check(s, position, 0);
        s->term_count = 0;
    }
    plain->allowance = allowance;
    free(ring);
}

static bool was_checked(solver *s, const void *position)
{
    uint32_t number;
    return sv_store_find(&s->plain->store, position, &number) && s->plain->states[number] == SOLVED;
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
    sv_await_errands();
    size_t first = sv_pile.count;
    for (size_t done = 0; done < count; done += SV_BATCH) {
        const unsigned char *batch = (const unsigned char *)positions + done * game->size;
        push_terms(s, batch, count - done < SV_BATCH ? count - done : SV_BATCH);
        solve_terms(s, 0);
        if (check_is_due(s))
            check(s, batch, 0);
        copy_terms(sv_write_directions(s->recipe, s->term_count), s, 0, s->term_count);
        s->term_count = 0;
        if (s->plain && s->plays < MOST_PLAYS && !was_checked(s, batch)) {
            s->plays++;
            check_ending(s, batch);
        }
    }
    settle(s);
    for (size_t i = 0; i < count; i++)
        forms[i] = sv_pile.at[first + i];
    sv_pile.count = first;
    current = outer;
}
