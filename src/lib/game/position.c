/* Single positions: making, reading and printing them. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "game/game.h"

void sv_clear_tail(void *position, size_t used, size_t size)
{
    if (used > size)
        sv_refuse("a position claims to use %zu bytes, but its type has %zu", used, size);
    memset((char *)position + used, 0, size - used);
}

void sv_tidy(sv_game game, void *positions, size_t count)
{
    const sv_range *range = &game->range;
    game->book->tidy(positions, count);
    for (char *at = positions; range->kind->used && count--; at += game->size)
        sv_clear_tail(at, range->kind->used(range, at), game->size);
}

sv_position sv_keep(sv_game game, const void *at)
{
    return (sv_position){game, sv_intern(at, game->size)};
}

/* Frees `at`. */
static sv_position settle(sv_game game, void *at)
{
    sv_tidy(game, at, 1);
    if (!game->book->legal(game->rules, at))
        sv_refuse("%s is not a legal position of %s", sv_text_at(game, at), game->description);
    sv_position position = sv_keep(game, at);
    free(at);
    return position;
}

sv_position sv_start(sv_game game)
{
    if (!game->traits.has_start)
        sv_refuse("%s has no start, so it needs a position", game->name);
    void *at = sv_allocate(1, game->size);
    game->book->start(game->rules, at);
    return settle(game, at);
}

sv_position sv_root(sv_domain domain)
{
    return domain.at ? domain : sv_start(domain.game);
}

sv_position sv_at_struct(sv_game game, const void *at, size_t size)
{
    if (size != game->size)
        sv_refuse("sv_at was given something other than a position of %s", game->name);
    return settle(game, memcpy(sv_allocate(1, size), at, size));
}

sv_position sv_at_text(sv_game game, const char *text, size_t unused)
{
    (void)unused;
    void *at = sv_allocate(1, game->size);
    const char *plain = sv_plain_spelling(text), *problem = "the game has no .read";
    if (game->traits.has_read)
        problem = game->book->read(game->rules, plain, at);
    else if (game->range.kind->read)
        problem = game->range.kind->read(&game->range, plain, at);
    if (problem)
        sv_refuse("cannot read '%.200s' as a position of %s: %s", text, game->name, problem);
    return settle(game, at);
}

const char *sv_text_at(sv_game game, const void *at)
{
    sv_writer text;
    sv_writer_open(&text);
    if (game->traits.has_print)
        game->book->print(game->rules, at, text.to);
    else if (game->range.kind->print)
        game->range.kind->print(&game->range, at, text.to);
    else
        for (size_t i = 0; i < game->size; i++)
            fprintf(text.to, "%s%02x", i ? "" : "bytes ", ((const unsigned char *)at)[i]);
    return sv_writer_close(&text);
}

sv_position sv_present(sv_position position)
{
    if (!position.game || !position.at)
        sv_refuse("there is no position here: no counterexample or witness was found");
    return position;
}

const char *sv_position_text(sv_position position)
{
    return sv_text_at(sv_present(position).game, position.at);
}

bool sv_same(sv_position a, sv_position b)
{
    return sv_present(a).game->book == sv_present(b).game->book &&
           memcmp(a.at, b.at, a.game->size) == 0;
}

const void *sv_view_of(const sv_rulebook *book, sv_position position)
{
    sv_rules_of(book, sv_present(position).game);
    return position.at;
}
