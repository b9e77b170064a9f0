/* Exact odds for finite games. A value is the expected total of an objective, which is Left's
 * payoff unless another is named; play that never ends pays nothing. Left makes the payoff as large
 * as possible, and Right as small. In a game of Left and Right moves, Left starts, turns alternate,
 * and who cannot move loses. */
#ifndef SELVAGE_ODDS_H
#define SELVAGE_ODDS_H

#include "selvage/claim.h"
#include "selvage/game.h"
#include "selvage/number.h"

typedef struct {
    const char *name;
    void (*function)(void);
    const sv_rulebook *book;
    bool with_setting;
    long setting;
    void *context; /* of one that the library made */
} sv_strategy;

/* A fixed strategy for the game `name`. Its function returns the label of the action to take:
 *     const char *f(const rules *, const position *)                 SV_STRATEGY(name, f)
 *     const char *f(const rules *, const position *, long setting)   SV_STRATEGY(name, f, 3) */
#define SV_STRATEGY(name, f, ...)                                                                  \
    ((sv_strategy){                                                                                \
        #f,                                                                                        \
        (void (*)(void))(f) +                                                                      \
            SV_REQUIRE(_Generic(&(f),                                                              \
                                const char *(*)(const name##_rules *,                              \
                                                const name##_position *__VA_OPT__(, long)) : 1,    \
                                default : 0),                                                      \
                       "a strategy takes (const rules *, const position *), then a long if it is " \
                       "given a setting, and returns const char *"),                               \
        &name##_book __VA_OPT__(, true, __VA_ARGS__)})

typedef struct {
    sv_strategy left, right; /* a player who is given none plays best */
    const char *objective;   /* "payoff", "length", "longest", or one of the game's */
    long digits;             /* if not 0, values may be enclosures, at most 10^-(digits + 2) wide */
} sv_odds_options;

typedef struct {
    sv_number value;
    long positions; /* that play can reach */
    struct sv_solved *solved;
} sv_solution;

/* Solves from a position, or from a game's start: sv_solve(game), sv_solve(game, .left = rule).
 * sv_odds gives the value alone and keeps nothing. A solution holds every position until it is
 * released; its `value`, `positions` and claims can be used after that. */
#define sv_odds(from, ...) sv_odds_from(sv_domain_of(from), (sv_odds_options){__VA_ARGS__})
#define sv_solve(from, ...) sv_solve_from(sv_domain_of(from), (sv_odds_options){__VA_ARGS__})
void sv_release(sv_solution solution);

/* Whether play can reach a position. The calls after this one require that it can. */
bool sv_reaches(sv_solution solution, sv_position position);
sv_number sv_odds_at(sv_solution solution, sv_position position);

typedef struct {
    const char *label;
    sv_number value;
    bool best;
} sv_choice;

typedef struct {
    sv_player player;
    long count;
    const sv_choice *at;
} sv_choices;

/* The actions at a position, in the order of the rules. A fixed strategy has only its own. */
sv_choices sv_choices_at(sv_solution solution, sv_position position);

/* The labels of the best of them, as "A" or "A or B"; "" where nobody chooses. */
const char *sv_best_at(sv_solution solution, sv_position position);

/* The action that the solution's strategy takes, and that strategy. Best actions may tie and yet go
 * round for ever, but this one makes sure of the value. It lasts until the solution is released. */
const char *sv_action_at(sv_solution solution, sv_position position);
sv_strategy sv_strategy_of(sv_solution solution);

typedef struct {
    sv_position position;
    sv_number probability, payoff;
} sv_ending;

typedef struct {
    long count;
    const sv_ending *at;
} sv_endings;

/* The distribution of the final position, under the solution's strategies. */
sv_endings sv_endings_of(sv_solution solution);

/* The distribution after so many steps, where a final position stays put. Unless a player without a
 * strategy has a choice, the game need not be finite. */
#define sv_distribution(from, steps, ...) \
    sv_distribution_from(sv_domain_of(from), sv_num(steps), (sv_odds_options){__VA_ARGS__})

/* The transition matrix of that chain. */
#define sv_chain_table(from, ...) \
    sv_tabulate_chain(sv_domain_of(from), (sv_odds_options){__VA_ARGS__})
#define sv_chain_graph(from, ...) sv_draw_chain(sv_domain_of(from), (sv_odds_options){__VA_ARGS__})

typedef struct {
    sv_position position;
    const char *taken, *best;
    sv_number visits;     /* expected: the chance of getting there, if it cannot recur */
    sv_number loss, cost; /* on each visit, and on all */
} sv_mistake;

typedef struct {
    sv_solution best, rule;
    sv_number loss;
    long count;
    const sv_mistake *at; /* the costliest first */
} sv_grade;

/* Grades the strategy that the options give to `who`. */
#define sv_grade_of(from, who, ...) \
    sv_grade_from(sv_domain_of(from), who, (sv_odds_options){__VA_ARGS__})

/* The solution's value is ==, !=, <, <=, > or >= a number. Evidence: exact, or enclosed. */
#define sv_claim_odds(id, solution, relation, number, statement)                              \
    sv_claim_solved(SV_SITE(id, statement, "exact"), id, solution, #relation, sv_num(number), \
                    statement)

/* The functions behind the macros. */
sv_number sv_odds_from(sv_domain from, sv_odds_options options);
sv_solution sv_solve_from(sv_domain from, sv_odds_options options);
sv_endings sv_distribution_from(sv_domain from, sv_number steps, sv_odds_options options);
void sv_tabulate_chain(sv_domain from, sv_odds_options options);
void sv_draw_chain(sv_domain from, sv_odds_options options);
sv_grade sv_grade_from(sv_domain from, sv_player who, sv_odds_options options);
sv_status sv_claim_solved(const sv_site *site, const char *id, sv_solution solution,
                          const char *relation, sv_number number, const char *statement);

#endif
