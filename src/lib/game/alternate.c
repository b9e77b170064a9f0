/* A position of the alternating game is one of the plain game, followed by a byte for the player
 * to move and by zeros up to the type's alignment. */
#include "game/alternate.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/moves.h"

typedef struct {
    struct sv_game game;
    sv_rulebook book;
    sv_game plain;
    bool misere;
    sv_moves moves;
    unsigned char *next;
} alternation;

static void play(const void *rules, const void *position, sv_out *out)
{
    alternation *a = (alternation *)rules;
    size_t size = a->plain->size;
    sv_player who = ((const unsigned char *)position)[size];
    a->moves.out.skips[who] = false;
    a->moves.out.skips[!who] = true;
    sv_list_moves(&a->moves, position, 1);
    uint32_t end = (uint32_t)a->moves.out.count;
    if (!end)
        sv_payoff(out, (who == SV_RIGHT) != a->misere);
    for (uint32_t i = 0; i < end; i++) {
        sv_action(out, who, i);
        unsigned char *next =
            memcpy(sv_out_room(out, out->size), sv_out_at(&a->moves.out, i), size);
        for (size_t at = size; at < out->size; at++)
            next[at] = at == size && who == SV_LEFT ? SV_RIGHT : 0;
    }
}

static void already_tidy(void *positions, size_t count)
{
    (void)positions;
    (void)count;
}

static void print(const void *rules, const void *position, FILE *to)
{
    fputs(sv_text_at(((const alternation *)rules)->plain, position), to);
}

static alternation *alternation_of(sv_game plain, bool misere)
{
    static const sv_range_kind no_range;
    const void *key[] = {&no_range, plain, misere ? plain : NULL};
    void **known = sv_note(sv_intern(key, sizeof key));
    if (!*known) {
        alternation *a = *known = sv_allocate(1, sizeof *a);
        size_t size = plain->size + plain->book->alignment;
        a->book = (sv_rulebook){.play = play, .tidy = already_tidy, .print = print};
        a->game = (struct sv_game){&a->book,
                                   a,
                                   size,
                                   {.has_play = true, .has_print = true},
                                   {.kind = &no_range},
                                   plain->name,
                                   plain->description};
        a->plain = plain;
        a->misere = misere;
        a->next = sv_allocate(1, size);
        sv_moves_init(&a->moves, plain);
        a->moves.omits_right = true;
    }
    return *known;
}

static sv_position with_turn(sv_position position, sv_player who, bool misere)
{
    if (position.game->traits.has_play)
        return position;
    alternation *a = alternation_of(position.game, misere);
    memcpy(a->next, position.at, a->plain->size);
    a->next[a->plain->size] = (unsigned char)who;
    return sv_keep(&a->game, a->next);
}

sv_position sv_with_turn(sv_position position, sv_player who)
{
    return with_turn(position, who, false);
}

sv_position sv_misere_with_turn(sv_position position, sv_player who)
{
    return with_turn(position, who, true);
}
