/* By induction, a position has its value if that equals the game whose options are the values of
 * its moves. A game's splits are not used until it has proved too large without them. Its
 * symmetries never are. */
#include "check/values.h"

#include <setjmp.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stack.h"
#include "check/tour.h"

enum { MOST_UNSPLIT = 200000 };
enum { UNTRIED = UINT32_MAX, IN_HAND = UINT32_MAX - 1 };

typedef struct {
    sv_tour tour;
    const sv_value_certificate *certificate;
    uint32_t *forms; /* that have been confirmed, by position */
    size_t room;
    bool splits, is_too_large;
} prover;

static prover *p;

void sv_check_sum(sv_recheck *r, uint32_t g, uint32_t h, uint32_t sum)
{
    if (!sv_games_equal(sv_game_sum(sv_game_of_form(g), sv_game_of_form(h)), sv_game_of_form(sum)))
        sv_reject(r, "a sum or a negative is wrong");
}

static bool has_options(sv_list left, sv_list right, uint32_t form)
{
    uint32_t *all = sv_allocate(left.count + right.count, sizeof *all);
    for (size_t i = 0; i < left.count + right.count; i++)
        all[i] = sv_game_of_form(i < left.count ? left.at[i] : right.at[i - left.count]);
    uint32_t g =
        sv_game_with_options((sv_list){all, left.count}, (sv_list){all + left.count, right.count});
    free(all);
    return sv_games_equal(g, sv_game_of_form(form));
}

void sv_check_simplified(sv_recheck *r, sv_list left, sv_list right, uint32_t form)
{
    if (!has_options(left, right, form))
        sv_reject(r, "an expression is not equal to its canonical form");
}

void sv_check_relation(sv_recheck *r, uint32_t g, uint32_t h, sv_relation relation)
{
    uint32_t a = sv_game_of_form(g), b = sv_game_of_form(h);
    if (sv_game_at_most(a, b) != (relation == SV_LESS || relation == SV_EQUAL) ||
        sv_game_at_most(b, a) != (relation == SV_GREATER || relation == SV_EQUAL))
        sv_reject(r, "a comparison of two values is wrong");
}

static bool goes_on(void)
{
    return sv_stands(p->tour.recheck) && !p->is_too_large;
}

/* The caller frees the copy. */
static unsigned char *copy_of(const sv_out *out)
{
    return memcpy(sv_allocate(out->count + 1, out->size), out->successors, out->count * out->size);
}

static void ask(void)
{
    jmp_buf escape;
    p->tour.out.escape = p->tour.game->traits.has_split && !p->splits ? &escape : NULL;
    if (setjmp(escape) || (p->tour.out.escape && p->tour.roll.count > MOST_UNSPLIT))
        p->is_too_large = true;
    else
        sv_tour_ask(&p->tour);
    p->tour.out.escape = NULL;
}

static uint32_t prove_whole(const void *at);

static uint32_t prove_by_moves(uint32_t number, uint32_t unused)
{
    SV_DEEPEN(prove_by_moves, number, unused);
    sv_tour *t = &p->tour;
    size_t size = t->game->size;
    memcpy(t->at, sv_roll_key(&t->roll, number), size);
    if (p->forms[number] == IN_HAND)
        sv_reject(t->recheck, "%s can recur, so it has no value", sv_tour_text(t));
    if (p->forms[number] != UNTRIED || !sv_spend(t->recheck))
        return p->forms[number];
    ask();
    p->forms[number] = IN_HAND;
    size_t count = t->out.count, lefts = t->ends[0],
           first_right = t->game->traits.is_impartial ? 0 : lefts;
    unsigned char *successors = copy_of(&t->out);
    uint32_t *options = sv_allocate(count, sizeof *options), form = UNTRIED;
    for (size_t i = 0; i < count && goes_on(); i++)
        options[i] = prove_whole(successors + i * size);
    memcpy(t->at, sv_roll_key(&t->roll, number), size);
    if (goes_on() && !has_options((sv_list){options, lefts},
                                  (sv_list){options + first_right, count - first_right},
                                  form = p->certificate->value_of((sv_position){t->game, t->at})))
        sv_reject(t->recheck, "the second player does not win %s less its value", sv_tour_text(t));
    free(successors);
    free(options);
    return p->forms[number] = goes_on() ? form : UNTRIED;
}

static uint32_t prove_part(const void *at)
{
    size_t count = p->tour.roll.count;
    uint32_t number = sv_roll_add(&p->tour.roll, at);
    SV_RESERVE(p->forms, p->room, count + 1);
    if (number == count)
        p->forms[number] = UNTRIED;
    return prove_by_moves(number, 0);
}

static uint32_t prove_whole(const void *at)
{
    if (!p->splits)
        return prove_part(at);
    sv_tour *t = &p->tour;
    sv_out_truncate(&t->out, 0);
    t->out.from = at;
    t->game->book->split(t->game->rules, at, &t->out);
    sv_tidy(t->game, t->out.successors, t->out.count);
    unsigned char *parts = copy_of(&t->out);
    uint32_t total = 0;
    for (size_t i = 0, count = t->out.count; i < count && goes_on(); i++) {
        uint32_t part = prove_part(parts + i * t->game->size), so_far = total;
        if (goes_on())
            sv_check_sum(t->recheck, so_far, part, total = p->certificate->sum(so_far, part));
    }
    free(parts);
    return total;
}

void sv_check_value(sv_recheck *r, const sv_value_certificate *c, sv_position position,
                    uint32_t form)
{
    const void *key[] = {&p, position.game};
    void **known = sv_note(sv_intern(key, sizeof key));
    if (!*known)
        sv_tour_init(*known = sv_allocate(1, sizeof *p), r, position.game, false);
    p = *known;
    p->tour.recheck = r;
    p->certificate = c;
    uint32_t proved = prove_whole(position.at);
    if (p->is_too_large) {
        p->is_too_large = false;
        p->splits = true;
        proved = prove_whole(position.at);
    }
    if (p->splits)
        r->note = sv_intern_text(
            "some values were too large to check without the game's .split, which is so trusted");
    if (proved != form)
        sv_reject(r, "the value of %s is not that of its parts or moves",
                  sv_position_text(position));
}
