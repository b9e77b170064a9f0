/* selvage odds */
#include "base/stop.h"
#include "base/text.h"
#include "number/param.h"
#include "number/view.h"
#include "odds/solution.h"
#include "query.h"

enum { PLACES = 10 };

typedef struct {
    const char *lower, *upper;
} decimals;

/* Bounds on both sides of a short decimal need one more place to be close enough. */
static decimals decimals_about(sv_number a, long digits)
{
    if (!sv_is_finite(sv_lower(a)))
        return (decimals){sv_fraction(a), sv_fraction(a)};
    long places = digits + sv_less(sv_pow(10, -digits),
                                   sv_sub(sv_rounded(a, digits, 1), sv_rounded(a, digits, -1)));
    return (decimals){sv_decimal(sv_rounded(a, places, -1), places),
                      sv_decimal(sv_rounded(a, places, 1), places)};
}

static long digits(void)
{
    return count_option("digits");
}

static const char *spelled(sv_number value)
{
    if (sv_is_vague(value)) {
        decimals d = decimals_about(value, digits());
        return sv_text("between %s and %s", d.lower, d.upper);
    }
    if (!sv_is_finite(value) || sv_is_integer(value))
        return sv_fraction(value);
    const char *decimal = sv_decimal(value, PLACES);
    return sv_text("%s (%s%s)", sv_fraction(value),
                   sv_equal(sv_exact(decimal), value) ? "" : "about ", decimal);
}

static void emit_value(sv_number value)
{
    sv_emit("'exact':%s", sv_is_vague(value) ? NULL : sv_fraction(value));
    if (option("digits")) {
        decimals d = decimals_about(value, digits());
        sv_emit(",'lower':%s,'upper':%s", d.lower, d.upper);
    }
}

static void report_choices(sv_solution solution, sv_position from)
{
    sv_choices choices = sv_choices_at(solution, from);
    const char *taken = sv_action_at(solution, from);
    long ties = 0;
    sv_emit(",'player':%s,'choice':%s,'actions':[", player_key(choices.player),
            choices.count ? taken : NULL);
    if (choices.count)
        printf("%s chooses:\n", sv_player_name(choices.player));
    for (long i = 0; i < choices.count; i++) {
        sv_choice choice = choices.at[i];
        ties += choice.best;
        printf("  %s  %s%s\n", choice.label, spelled(choice.value), choice.best ? "  best" : "");
        sv_emit(i ? ",{'action':%s," : "{'action':%s,", choice.label);
        emit_value(choice.value);
        sv_emit(",'best':%d}", choice.best);
    }
    sv_emit("]");
    if (ties > 1 && solution.solved->general)
        printf("Of those, the strategy takes %s.\n", taken);
}

static void report_under(sv_solution solution, sv_position from, sv_odds_options options)
{
    options.left = options.right = sv_strategy_of(solution);
    options.objective = option("under");
    sv_number value = sv_odds_from(from, options);
    printf("With that play, the expected %s: %s\n", options.objective, spelled(value));
    sv_emit(",'under':{'objective':%s,", options.objective);
    emit_value(value);
    sv_emit("}");
}

static void report_formula(sv_position from, sv_odds_options options)
{
    const sv_param *param =
        sv_param_find(from.game->book->params, option("symbol"), from.game->name);
    const char *symbol = sv_hyphenated(param->name);
    if (param->type != SV_FRACTION || option("under"))
        sv_refuse("--symbol takes a parameter that is a fraction, and does not go with --under");
    sv_game game = sv_game_setting(from.game, param, sv_symbol(symbol));
    from = option("position") ? sv_at(game, option("position")) : sv_start(game);
    sv_formula formula = sv_formula_from(from, options);
    printf("%s from %s, %s\n", game->description, sv_position_text(from),
           sv_counted(formula.count, "piece"));
    sv_emit("{'type':'answer','game':%s,'position':%s,'symbol':%s,'pieces':[", game->name,
            sv_position_text(from), symbol);
    for (const sv_piece *piece = formula.at; piece < formula.at + formula.count; piece++) {
        bool is_root = !sv_is_finite(piece->to);
        const char *end = is_root ? sv_decimal(piece->to, option("digits") ? digits() : PLACES)
                                  : sv_fraction(piece->to);
        const char *polynomial = sv_fraction(sv_minimal_polynomial(piece->to, symbol));
        if (piece == formula.at)
            printf("%s %s\n", formula.has_cycles ? "above" : "from", sv_fraction(piece->from));
        printf("    %s\n", sv_fraction(piece->value));
        if (is_root)
            printf("to about %s, a root of %s\n", end, polynomial);
        else
            printf("%s %s\n", formula.has_cycles ? "below" : "to", end);
        sv_emit(piece > formula.at ? ",{'value':%s" : "{'value':%s", sv_fraction(piece->value));
        sv_emit(",'to':%s,'root_of':%s}", end, polynomial);
    }
    sv_emit("],'from':%s}\n", sv_fraction(formula.at->from));
}

bool answer(sv_domain domain)
{
    sv_position from = sv_root(domain);
    sv_odds_options options = {.objective = option("objective"),
                               .digits = option("digits") && !digits() ? 1 : digits()};
    if (option("symbol")) {
        report_formula(from, options);
        return true;
    }
    sv_solution solution = sv_solve_from(from, options);
    const char *objective = solution.solved->graph.objective.measure.name;
    printf("%s from %s, %s\n", from.game->description, sv_position_text(from),
           sv_counted(solution.positions, "position"));
    printf("Left's best expected %s: %s\n", objective, spelled(solution.value));
    if (option("digits") && sv_is_finite(solution.value))
        printf("between %s and %s\n", decimals_about(solution.value, digits()).lower,
               decimals_about(solution.value, digits()).upper);
    sv_emit("{'type':'answer','game':%s,'position':%s,'objective':%s,", from.game->name,
            sv_position_text(from), objective);
    emit_value(solution.value);
    sv_emit(",'evidence':%s,'positions':%ld", sv_is_vague(solution.value) ? "enclosed" : "exact",
            solution.positions);
    report_choices(solution, from);
    if (option("under"))
        report_under(solution, from, options);
    sv_emit("}\n");
    return true;
}
