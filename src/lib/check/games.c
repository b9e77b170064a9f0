#include "check/games.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stack.h"
#include "check/roll.h"
#include "number/view.h"

typedef struct {
    enum { NUMBER, SUM, OPTIONS } kind : 32;
    uint32_t lefts; /* how many of the options */
    union {
        sv_number number;
        uint32_t terms[2];
        const uint32_t *options; /* interned, with SV_ABSENT after them */
    };
} game;

static sv_recheck *recheck;
static const sv_form_reader *reader;
static sv_roll games = {sizeof(game)}, forms = {sizeof(uint32_t)}, pairs = {sizeof(uint32_t[2])};
static uint32_t *by_form;
static bool *answers; /* by pair */
static size_t form_room, answer_room;

void sv_games_begin(sv_recheck *r, const sv_form_reader *given)
{
    recheck = r;
    reader = given;
}

static game game_at(uint32_t g)
{
    return *(const game *)sv_roll_key(&games, g);
}

static uint32_t number_game(sv_number x)
{
    return sv_roll_add(&games, &(game){NUMBER, .number = x});
}

uint32_t sv_game_with_options(sv_list left, sv_list right)
{
    size_t count = left.count + right.count;
    uint32_t *all = sv_allocate(count + 1, sizeof *all);
    for (size_t i = 0; i <= count; i++)
        all[i] = i < left.count ? left.at[i] : i < count ? right.at[i - left.count] : SV_ABSENT;
    game g = {OPTIONS, (uint32_t)left.count, .options = sv_intern(all, (count + 1) * sizeof *all)};
    free(all);
    return sv_roll_add(&games, &g);
}

uint32_t sv_game_sum(uint32_t g, uint32_t h)
{
    if (game_at(g).kind == NUMBER && game_at(h).kind == NUMBER)
        return number_game(sv_add(game_at(g).number, game_at(h).number));
    return sv_roll_add(&games, &(game){SUM, .terms = {g, h}});
}

/* A player's option by its index, or SV_ABSENT. A sum has none in a number, as the other term is
 * not one: that is the translation theorem. */
static uint32_t option_of(uint32_t number, sv_player who, size_t index)
{
    game g = game_at(number);
    if (g.kind == OPTIONS)
        return who == SV_RIGHT   ? g.options[g.lefts + index]
               : index < g.lefts ? g.options[index]
                                 : SV_ABSENT;
    if (g.kind == NUMBER) {
        int way = who == SV_LEFT ? -1 : 1;
        if (index || (sv_is_integer(g.number) && way * sv_cmp(g.number, 0) >= 0))
            return SV_ABSENT;
        return number_game(sv_add(g.number, sv_div(way, sv_denominator(g.number))));
    }
    for (int term = 0; term < 2; term++)
        for (uint32_t i = 0, option; game_at(g.terms[term]).kind != NUMBER &&
                                     (option = option_of(g.terms[term], who, i)) != SV_ABSENT;
             i++)
            if (index-- == 0)
                return sv_game_sum(option, g.terms[!term]);
    return SV_ABSENT;
}

#define EACH_OPTION(option, g, who)           \
    for (uint32_t option##_index = 0, option; \
         (option = option_of(g, who, option##_index)) != SV_ABSENT; option##_index++)

/* Once the check has stopped, answers mean nothing, and none is kept. */
static uint32_t at_most(uint32_t g, uint32_t h)
{
    SV_DEEPEN(at_most, g, h);
    if (game_at(g).kind == NUMBER && game_at(h).kind == NUMBER)
        return mpq_cmp(SV_MPQ(game_at(g).number), SV_MPQ(game_at(h).number)) <= 0;
    uint32_t pair[] = {g, h}, known = sv_roll_find(&pairs, pair);
    if (known != SV_ABSENT)
        return answers[known];
    bool holds = sv_spend(recheck);
    EACH_OPTION (left, g, SV_LEFT)
        holds = holds && !at_most(h, left);
    EACH_OPTION (right, h, SV_RIGHT)
        holds = holds && !at_most(right, g);
    if (sv_stands(recheck)) {
        SV_RESERVE(answers, answer_room, pairs.count + 1);
        answers[sv_roll_add(&pairs, pair)] = holds;
    }
    return holds;
}

bool sv_game_at_most(uint32_t g, uint32_t h)
{
    return at_most(g, h);
}

static bool is_as_good(sv_player who, uint32_t g, uint32_t than)
{
    return who == SV_LEFT ? at_most(than, g) : at_most(g, than);
}

/* With nothing dominated, a game is a number just when its options are, and are in order. */
static void check_canonical(uint32_t g)
{
    uint32_t left = option_of(g, SV_LEFT, 0), right = option_of(g, SV_RIGHT, 0);
    bool is_number = left == SV_ABSENT || right == SV_ABSENT || !at_most(right, left);
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++)
        EACH_OPTION (option, g, who) {
            sv_player other = who == SV_LEFT ? SV_RIGHT : SV_LEFT;
            is_number &= game_at(option).kind == NUMBER;
            EACH_OPTION (rival, g, who)
                if (rival_index != option_index && is_as_good(who, rival, option))
                    sv_reject(recheck, "a value has a dominated option");
            EACH_OPTION (reply, option, other)
                if (is_as_good(other, reply, g))
                    sv_reject(recheck, "a value has a reversible option");
        }
    if (is_number)
        sv_reject(recheck, "a value is a number, but is not held as one");
}

static uint32_t read_form(uint32_t form, uint32_t unused)
{
    SV_DEEPEN(read_form, form, unused);
    uint32_t known = sv_roll_find(&forms, &form);
    sv_number x = {0};
    if (known != SV_ABSENT)
        return by_form[known];
    if (reader->is_number(form, &x) || !sv_spend(recheck))
        return number_game(x);
    sv_list left = reader->options(form, SV_LEFT), right = reader->options(form, SV_RIGHT);
    uint32_t *all = sv_allocate(left.count + right.count, sizeof *all);
    for (size_t i = 0; i < left.count + right.count; i++)
        all[i] = read_form(i < left.count ? left.at[i] : right.at[i - left.count], 0);
    uint32_t g =
        sv_game_with_options((sv_list){all, left.count}, (sv_list){all + left.count, right.count});
    free(all);
    check_canonical(g);
    if (sv_stands(recheck)) {
        SV_RESERVE(by_form, form_room, forms.count + 1);
        by_form[sv_roll_add(&forms, &form)] = g;
    }
    return g;
}

uint32_t sv_game_of_form(uint32_t form)
{
    return read_form(form, 0);
}
