/* Games and positions, as cells use them. A game is made by calling its name with any of its
 * parameters: nim(), or coin_flips(.flips = 3, .p = sv_ratio(3, 5)). */
#ifndef SELVAGE_GAME_H
#define SELVAGE_GAME_H

#include "selvage/macro.h"
#include "selvage/rules.h"

typedef const struct sv_game *sv_game;
typedef struct sv_rulebook sv_rulebook;

typedef struct {
    sv_game game;
    const void *at;
} sv_position;

sv_position sv_start(sv_game game);

/* The position that a text names, or a copy of the author's own struct, given by address. */
#define sv_at(game, ...) \
    _Generic((__VA_ARGS__), char *: sv_at_text, const char *: sv_at_text, default: sv_at_struct)(game, __VA_ARGS__, sizeof *(__VA_ARGS__))

const char *sv_position_text(sv_position position);
bool sv_same(sv_position a, sv_position b);

/* The distinct positions to which `who` can move, in the order of the rules. The first call gives
 * all, and refuses infinitely many. The second gives those within the rules' limit. */
typedef struct {
    long count;
    const sv_position *at;
} sv_positions;

sv_positions sv_successors(sv_position from, sv_player who);
sv_positions sv_successors_within_limit(sv_position from, sv_player who);

/* The struct behind a position of the game `name`, and the parameters of such a game. */
#define SV_VIEW(name, position) ((const name##_position *)sv_view_of(&name##_book, position))
#define SV_RULES(name, game) ((const name##_rules *)sv_rules_of(&name##_book, game))

/* What an engine works through. A position stands for all that it reaches. A game stands for its
 * range, or, if it has none, for all that its start reaches. */
typedef sv_position sv_domain;
#define sv_domain_of(x) _Generic((x), sv_position : sv_domain_from, default : sv_domain_over)(x)

/* The positions of a domain, in its order, within the rules' limit. */
#define sv_positions_in(domain) sv_list_positions(sv_domain_of(domain))

/* A measure is named by a string, as "cells-less-pieces", or NULL for the game's first. One that
 * the game does not list is SV_MEASURE(game name, function). */
typedef struct {
    const char *name;
    void (*function)(void);
    enum { SV_GIVES_INT, SV_GIVES_LONG, SV_GIVES_NUMBER, SV_GIVES_MANY } gives;
    bool is_minimised; /* of an objective */
    const sv_rulebook *book;
    const void *context; /* of one that the library made */
} sv_measure;

#define SV_MEASURE(name, function)                       \
    ((sv_measure){#function, (void (*)(void))(function), \
                  SV_GIVES(function, name##_rules, name##_position), false, &name##_book})

#define sv_measure_at(position, measure) sv_measure_position(position, sv_measure_of(measure))

/* The rest is not for authors. */

typedef union {
    long integer;
    sv_number number;
} sv_reading;

#define SV_RETURNS(f, type, rules, position) \
    _Generic(&(f), type(*)(const rules *, const position *) : 1, default : 0)

#define SV_GIVES(f, ...)                                                                          \
    (SV_RETURNS(f, long, __VA_ARGS__) * SV_GIVES_LONG +                                           \
     SV_RETURNS(f, sv_number, __VA_ARGS__) * SV_GIVES_NUMBER +                                    \
     SV_REQUIRE(!(SV_RETURNS(f, double, __VA_ARGS__) | SV_RETURNS(f, float, __VA_ARGS__) |        \
                  SV_RETURNS(f, long double, __VA_ARGS__) | SV_RETURNS(f, mpq_ptr, __VA_ARGS__)), \
                "a measure into the rationals proves nothing: 1, 1/2, 1/4, ... falls for ever") + \
     SV_REQUIRE(SV_RETURNS(f, long, __VA_ARGS__) | SV_RETURNS(f, int, __VA_ARGS__) |              \
                    SV_RETURNS(f, sv_number, __VA_ARGS__),                                        \
                "a measure takes (const rules *, const position *) and returns long, int, "       \
                "sv_number or sv_ordinal"))

#define sv_measure_of(x) \
    _Generic((x), sv_measure : sv_measure_itself, default : sv_measure_named)(x)

sv_game sv_make_game(const sv_rulebook *book, const void *rules);
sv_position sv_at_text(sv_game game, const char *text, size_t unused);
sv_position sv_at_struct(sv_game game, const void *at, size_t size);
const void *sv_view_of(const sv_rulebook *book, sv_position position);
const void *sv_rules_of(const sv_rulebook *book, sv_game game);
sv_positions sv_list_positions(sv_domain domain);
sv_number sv_measure_position(sv_position position, sv_measure measure);

static inline sv_domain sv_domain_from(sv_position position)
{
    return position;
}

static inline sv_domain sv_domain_over(sv_game game)
{
    return (sv_domain){game, NULL};
}

static inline sv_measure sv_measure_itself(sv_measure measure)
{
    return measure;
}

static inline sv_measure sv_measure_named(const char *name)
{
    return (sv_measure){.name = name};
}

#endif
