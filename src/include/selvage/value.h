/* Values of short games of Left and Right moves, in which who cannot move loses. */
#ifndef SELVAGE_VALUE_H
#define SELVAGE_VALUE_H

#include "selvage/claim.h"
#include "selvage/game.h"
#include "selvage/number.h"

/* A canonical form. All zero, it is 0. */
typedef struct {
    uint32_t form;
} sv_value;

/* The value of a position, of an expression such as "{^|v} + 1", or of an integer or dyadic number.
 * Every call below converts its arguments in this way. */
#define sv_value_of(x) \
    _Generic((x), \
        sv_value: sv_value_itself, \
        sv_position: sv_value_at, \
        char *: sv_value_read, \
        const char *: sv_value_read, \
        sv_number: sv_value_number, \
        float: sv_value_inexact, \
        double: sv_value_inexact, \
        long double: sv_value_inexact, \
        unsigned __int128: sv_value_inexact, \
        default: sv_value_integer)(x)

#define sv_sum(g, h) sv_value_sum(sv_value_of(g), sv_value_of(h))
#define sv_negative(g) sv_value_negative(sv_value_of(g))
#define sv_difference(g, h) sv_value_sum(sv_value_of(g), sv_negative(h))
#define sv_multiple(n, g) sv_value_multiple(sv_num(n), sv_value_of(g))
#define sv_cooled(g, t) sv_value_cooled(sv_value_of(g), sv_num(t))
sv_value sv_nimber(long n);

typedef enum { SV_LESS, SV_EQUAL, SV_GREATER, SV_CONFUSED } sv_relation;

#define sv_compare(g, h) sv_value_compare(sv_value_of(g), sv_value_of(h))
#define sv_same_value(g, h) (sv_value_of(g).form == sv_value_of(h).form)

/* Who wins: "L" or "R" whoever starts, "N" the next player, or "P" the previous one. */
#define sv_outcome_class(g) sv_value_outcome(sv_value_of(g))

/* What a value is like. The atomic weight requires sv_has_atomic_weight. */
#define sv_is_number(g) sv_value_is_number(sv_value_of(g))
#define sv_nim_value(g) sv_value_nim(sv_value_of(g)) /* n for *n, and otherwise -1 */
#define sv_birthday(g) sv_value_birthday(sv_value_of(g))
#define sv_stop(g, who) sv_value_stop(sv_value_of(g), who)
#define sv_mean(g) sv_value_mean(sv_value_of(g))
#define sv_temperature(g) sv_value_temperature(sv_value_of(g))
#define sv_has_atomic_weight(g) sv_value_has_weight(sv_value_of(g))
#define sv_atomic_weight(g) sv_value_weight(sv_value_of(g))

/* In CGSuite's ASCII. As an inline value or in a table, a value appears in the books' notation. */
#define sv_value_text(g) sv_value_ascii(sv_value_of(g))

typedef struct {
    sv_value beside; /* the value of whatever else is on the table */
    bool misere;     /* who cannot move wins; then nothing may be beside */
} sv_play_options;

/* The positions to which `who`, moving first, can move and win. */
#define sv_winning_moves(position, who, ...) \
    sv_winning_from(position, who, (sv_play_options){__VA_ARGS__})

/* The outcome class under misère play. */
const char *sv_misere_outcome(sv_position position);

typedef struct {
    long positions, distinct, numbers; /* the last counts positions, not values */
} sv_census;

#define sv_census_of(domain) sv_take_census(sv_domain_of(domain))

/* Shows, below the cell, how a position or an expression simplifies to its canonical form, given
 * the values of its options. With .trees = true, also draws it before and after. */
typedef struct {
    bool trees;
} sv_working_options;

#define sv_working(x, ...)               \
    _Generic((x), sv_position            \
             : sv_work_position, default \
             : sv_work_expression)(x, (sv_working_options){__VA_ARGS__})

/* Takes the steps of that working in an order that the seed picks, until none is left, and tells
 * whether they end at the canonical form. */
bool sv_simplifies_in_any_order(sv_position position, long seed);

#define sv_thermograph(g) sv_draw_thermograph(sv_value_of(g))

/* The value of g stands in a relation to that of h. Evidence: exact. */
#define sv_claim_value(id, g, relation, h, statement)                                  \
    sv_claim_compared(SV_SITE(id, statement, "exact"), id, sv_operand_of(g), relation, \
                      sv_operand_of(h), statement)

/* The rest is not for authors. */

typedef struct {
    sv_position position; /* if it came from one */
    sv_value value;
} sv_operand;

#define sv_operand_of(x)                            \
    ({                                              \
        __auto_type sv_given = (x);                 \
        (sv_operand){_Generic(sv_given, sv_position \
                              : sv_given, default   \
                              : (sv_position){0}),  \
                     sv_value_of(sv_given)};        \
    })

sv_value sv_value_itself(sv_value g);
sv_value sv_value_at(sv_position position);
sv_value sv_value_read(const char *expression);
sv_value sv_value_number(sv_number dyadic);
sv_value sv_value_integer(__int128 n);
sv_value sv_value_inexact(long double x)
    __attribute__((error("this is not exact; use sv_ratio(1, 2) or \"1/2\"")));
sv_value sv_value_sum(sv_value g, sv_value h);
sv_value sv_value_negative(sv_value g);
sv_value sv_value_multiple(sv_number n, sv_value g);
sv_value sv_value_cooled(sv_value g, sv_number t);
sv_relation sv_value_compare(sv_value g, sv_value h);
const char *sv_value_outcome(sv_value g);
bool sv_value_is_number(sv_value g);
long sv_value_nim(sv_value g);
sv_number sv_value_birthday(sv_value g);
sv_number sv_value_stop(sv_value g, sv_player who);
sv_number sv_value_mean(sv_value g);
sv_number sv_value_temperature(sv_value g);
bool sv_value_has_weight(sv_value g);
sv_value sv_value_weight(sv_value g);
const char *sv_value_ascii(sv_value g);
sv_positions sv_winning_from(sv_position position, sv_player who, sv_play_options options);
sv_census sv_take_census(sv_domain domain);
void sv_work_position(sv_position position, sv_working_options options);
void sv_work_expression(const char *expression, sv_working_options options);
void sv_draw_thermograph(sv_value g);
sv_status sv_claim_compared(const sv_site *site, const char *id, sv_operand g, sv_relation relation,
                            sv_operand h, const char *statement);

#endif
