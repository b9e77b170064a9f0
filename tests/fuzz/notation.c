/* Values, ordinals and positions. Whatever is read must be read again from its own printing. */
#include <assert.h>

#include <selvage.h>

#include "fuzz/fuzz.h"
#include "game/game.h"

/* A longer text would most often name a vast game. */
enum { LONGEST_VALUE = 40 };

void fuzz_values(const char *text)
{
    if (strlen(text) > LONGEST_VALUE)
        return;
    sv_value g = sv_value_of(text);
    const char *ascii = sv_value_text(g), *signs = sv_show_value(g).text;
    if (strlen(ascii) > 20 * LONGEST_VALUE)
        return;
    forbid_refusal();
    bool agree = sv_same_value(g, ascii) && sv_same_value(g, signs);
    assert(agree);
}

void fuzz_ordinals(const char *text)
{
    sv_ordinal a = sv_ordinal_of(text);
    const char *ascii = sv_fraction(a), *signs = sv_show_number(a).text;
    forbid_refusal();
    bool agree = sv_equal(a, sv_ordinal_of(ascii)) && sv_equal(a, sv_ordinal_of(signs));
    assert(agree);
}

extern const sv_rulebook coin_flips_book, coinball_book, connect_four_book, cutcake_book,
    domineering_book, hydra_book, nim_book, number_race_book, pig_book, pong_hau_ki_book,
    sprouts_book, sylver_coinage_book, tic_tac_toe_book, toads_and_frogs_book;

/* The first letter picks the game. */
void fuzz_positions(const char *text)
{
    static const sv_rulebook *const books[] = {
        &coin_flips_book,  &coinball_book,       &connect_four_book, &cutcake_book,
        &domineering_book, &hydra_book,          &nim_book,          &number_race_book,
        &pig_book,         &pong_hau_ki_book,    &sprouts_book,      &sylver_coinage_book,
        &tic_tac_toe_book, &toads_and_frogs_book};
    if (*text < 'a' || *text >= 'a' + (int)(sizeof books / sizeof *books))
        return;
    sv_game game = sv_game_with(books[*text - 'a'], NULL, 0);
    const char *printed = sv_position_text(sv_at(game, text + 1));
    forbid_refusal();
    bool agree = strcmp(printed, sv_position_text(sv_at(game, printed))) == 0;
    assert(agree);
}
