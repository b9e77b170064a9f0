/* A stored position's value comes from those of its successors' terms, by a recipe. A second
 * solver, which ignores the game's declarations, checks them as the first goes. */
#include "value/solver.h"

#include <stdlib.h>

#include "base/errand.h"
#include "base/memory.h"
#include "base/stack.h"
#include "base/stop.h"
#include "value/notation.h"
#include "value/reducer.h"
#include "walk/cycle.h"
#include "walk/walk.h"

enum { UNSOLVED, ON_PATH, SOLVED };

/* The check may visit so many positions, which covers all of a small game, and after that one for
 * every few that the solver does, in attempts that are each worth starting. */
enum { FIRST_ALLOWANCE = 30000, SOLVED_PER_CHECKED = 16, LEAST_ATTEMPT = 200 };

/* The first few positions that are too large to check are each played out. */
enum { MOST_PLAYS = 4, LONGEST_PLAY = 1 << 22, ENDING = 256, ENDING_ALLOWANCE = 5000 };

typedef struct solver {
    sv_reducer r;
    struct solver *plain; /* the checker, if this one reduces */
    long allowance;       /* of the checker: how many more positions it may solve */
    uint8_t *states;      /* by number, as far as `stated` */
    sv_recipe *recipe;    /* which the checker shares */
    uint32_t *path;
    size_t stated, state_room, depth, path_room, solved, plays;
    bool is_busy;
} solver;

static solver *current;

static solver *new_solver(sv_game game, sv_recipe *checked)
{
    solver *s = sv_allocate(1, sizeof *s);
    s->allowance = FIRST_ALLOWANCE;
    s->recipe = checked ? checked : sv_allocate(1, sizeof *s->recipe);
    sv_reducer_init(&s->r, game, checked);
    s->plain = s->r.reduces ? new_solver(game, s->recipe) : NULL;
    return s;
}

static uint32_t solve(uint32_t number, uint32_t unused);

/* Writes recipes for the terms from `first` on. Returns false if the checker gave up. */
static bool solve_terms(solver *s, size_t first)
{
    SV_RESERVE(s->states, s->state_room, s->r.store.count);
    while (s->stated < s->r.store.count)
        s->states[s->stated++] = UNSOLVED;
    for (size_t i = first, end = s->r.count; i < end; i++) {
        sv_direction t = s->r.terms[i];
        if (t.kind != SV_NO_TERM && s->states[t.number] != SOLVED && !solve(t.number, 0))
            return false;
    }
    return true;
}

static void settle(solver *s)
{
    sv_recipe *r = s->recipe;
    sv_follow_recipe(r);
    if (r->disagrees)
        sv_refuse("the .split or .symmetries of %s must be wrong: by them %s is worth %s, but "
                  "by the moves alone it is worth %s",
                  s->r.game->name,
                  sv_position_text(sv_stored_position(&(s->plain ? s->plain : s)->r.store,
                                                      r->doubted, s->r.game)),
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
    sv_push_terms(&plain->r, position, 1);
    uint32_t number = solve_terms(plain, 0) ? plain->r.terms->number : UINT32_MAX;
    plain->r.count = 0;
    current = s;
    return number;
}

/* The positions have the terms from `first` on, which are solved. */
static void check(solver *s, const unsigned char *positions, size_t first)
{
    for (size_t end; first < s->r.count; first = end, positions += s->r.game->size) {
        uint32_t number = solve_plainly(s, positions);
        end = sv_past_sums(&s->r, first, 1);
        if (number != UINT32_MAX)
            *sv_copy_terms(sv_write_directions(s->recipe, end - first + 1), s->r.terms, first,
                           end) = (sv_direction){number, SV_COMPARE};
    }
}

static void write_recipe(solver *s, uint32_t number, size_t first, size_t lefts)
{
    size_t middle = sv_past_sums(&s->r, first, lefts);
    sv_direction *to = sv_write_directions(s->recipe, s->r.count - first + 3);
    *to = (sv_direction){.kind = SV_LEFT_OPTIONS};
    to = sv_copy_terms(to + 1, s->r.terms, first, middle);
    *to = (sv_direction){.kind = SV_RIGHT_OPTIONS};
    *sv_copy_terms(to + 1, s->r.terms, middle, s->r.count) =
        (sv_direction){number, SV_DEFINE, .of_checker = s->r.is_checker};
}

/* Returns false if the checker gave up. */
static uint32_t solve(uint32_t number, uint32_t unused)
{
    SV_DEEPEN(solve, number, unused);
    solver *s = current;
    if (s->states[number] == ON_PATH) {
        settle(s);
        sv_refuse("%s is not a short game, as a position can recur: %s", s->r.game->description,
                  sv_cycle_text(s->r.game, &s->r.store, s->path, s->depth, number));
    }
    size_t first = s->r.count, lefts;
    if ((s->r.is_checker && s->allowance-- <= 0) || !sv_push_successors(&s->r, number, &lefts))
        return false;
    SV_RESERVE(s->path, s->path_room, s->depth + 1);
    s->path[s->depth++] = number;
    s->states[number] = ON_PATH;
    if (s->depth % 1024 == 0)
        sv_progress("valuing positions", s->r.store.count, 0);
    bool found = solve_terms(s, first);
    if (check_is_due(s)) {
        sv_store_get(&s->r.store, number, 1, s->r.positions);
        sv_try_moves(&s->r);
        check(s, s->r.moves.out.successors, first);
    }
    if (found)
        write_recipe(s, number, first, lefts);
    s->states[number] = found ? SOLVED : UNSOLVED;
    s->r.count = first;
    s->depth--;
    if (++s->solved % SOLVED_PER_CHECKED == 0 && s->plain)
        s->plain->allowance++;
    if (s->solved % 1024 == 0) {
        sv_progress("valuing positions", s->r.store.count, 0);
        if (s->recipe->disagrees)
            settle(s);
    }
    return found;
}

/* Plays at random from a position, and keeps the last few that it passes, by turn, in `ring`.
 * Returns how many it passed. */
static size_t play_out(solver *plain, const void *from, unsigned char *ring)
{
    size_t size = plain->r.game->size, passed = 0;
    for (const sv_out *out = &plain->r.moves.out;;
         from = sv_out_at(out, (sv_hash(&passed, sizeof passed) >> 32) % out->count)) {
        memcpy(plain->r.positions, memcpy(ring + passed++ % ENDING * size, from, size), size);
        if (passed == LONGEST_PLAY || !sv_try_moves(&plain->r) || !out->count)
            return passed;
    }
}

/* A declaration may take a large position straight to a tiny one, so that the solver meets no small
 * position to which it applies. The end of a play has some. They have an allowance of their own. */
static void check_ending(solver *s, const void *from)
{
    solver *plain = s->plain;
    size_t size = s->r.game->size;
    unsigned char *ring = sv_allocate(ENDING, size);
    long allowance = plain->allowance;
    plain->allowance = ENDING_ALLOWANCE;
    size_t passed = play_out(plain, from, ring);
    for (size_t back = 1; back <= passed && back <= ENDING; back++) {
        const unsigned char *position = ring + (passed - back) % ENDING * size;
        if (solve_plainly(s, position) == UINT32_MAX)
            break;
        sv_push_terms(&s->r, position, 1);
        solve_terms(s, 0);
        check(s, position, 0);
        s->r.count = 0;
    }
    plain->allowance = allowance;
    free(ring);
}

static bool was_checked(solver *s, const void *position)
{
    uint32_t number;
    return sv_store_find(&s->plain->r.store, position, &number) &&
           s->plain->states[number] == SOLVED;
}

void sv_find_forms(sv_game game, const void *positions, size_t count, sv_form *forms)
{
    if (!game->traits.has_moves)
        sv_refuse("%s has turns or chance, so it has odds and no value", game->name);
    const void *key[] = {&current, game};
    void **known = sv_note(sv_intern(key, sizeof key));
    solver *outer = current, *s = current = *known = *known ? *known : new_solver(game, NULL);
    if (s->is_busy)
        sv_refuse("the rules of %s ask for the value of one of its own positions", game->name);
    s->is_busy = true;
    sv_await_errands();
    size_t first = sv_pile.count;
    for (size_t done = 0; done < count; done += SV_BATCH) {
        const unsigned char *batch = (const unsigned char *)positions + done * game->size;
        size_t stored = s->r.store.count;
        sv_push_terms(&s->r, batch, count - done < SV_BATCH ? count - done : SV_BATCH);
        sv_open_ahead(&s->r, stored);
        solve_terms(s, 0);
        if (check_is_due(s))
            check(s, batch, 0);
        sv_copy_terms(sv_write_directions(s->recipe, s->r.count), s->r.terms, 0, s->r.count);
        s->r.count = 0;
        if (s->plain && s->plays < MOST_PLAYS && !was_checked(s, batch)) {
            s->plays++;
            check_ending(s, batch);
        }
    }
    settle(s);
    for (size_t i = 0; i < count; i++)
        forms[i] = sv_pile.at[first + i];
    sv_pile.count = first;
    s->is_busy = false;
    current = outer;
}
