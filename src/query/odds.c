/* selvage odds */
#include "number/view.h"
#include "query.h"

enum { PLACES = 10 };

static const char *spelled(sv_number value)
{
    const char *decimal = sv_decimal(value, PLACES);
    if (sv_is_integer(value))
        return sv_fraction(value);
    return sv_text("%s (%s%s)", sv_fraction(value),
                   sv_equal(sv_exact(decimal), value) ? "" : "about ", decimal);
}

/* The decimal next to the value: below it for a sign of 1, and above it for -1. */
static const char *bound(sv_number value, long places, int sign)
{
    sv_number unit = sv_mul(sign, sv_pow(10, places));
    return sv_decimal(sv_div(sv_floor(sv_mul(value, unit)), unit), places);
}

bool answer(sv_domain domain)
{
    sv_position from = sv_root(domain);
    sv_solution solution = sv_solve(from);
    sv_choices choices = sv_choices_at(solution, from);
    printf("%s from %s, %s\n", from.game->description, sv_position_text(from),
           sv_counted(solution.positions, "position"));
    printf("Left's best expected payoff: %s\n", spelled(solution.value));
    sv_emit("{'type':'answer','game':%s,'position':%s,'exact':%s", from.game->name,
            sv_position_text(from), sv_fraction(solution.value));
    if (option("digits")) {
        long places = sv_get_long(sv_exact(option("digits")));
        const char *lower = bound(solution.value, places, 1),
                   *upper = bound(solution.value, places, -1);
        printf("between %s and %s\n", lower, upper);
        sv_emit(",'lower':%s,'upper':%s", lower, upper);
    }
    sv_emit(",'positions':%ld,'player':%s,'actions':[", solution.positions,
            player_key(choices.player));
    if (choices.count)
        printf("%s chooses:\n", sv_player_name(choices.player));
    for (long i = 0; i < choices.count; i++) {
        sv_choice choice = choices.at[i];
        printf("  %s  %s%s\n", choice.label, spelled(choice.value), choice.best ? "  best" : "");
        sv_emit(i ? ",{'action':%s,'exact':%s,'best':%d}" : "{'action':%s,'exact':%s,'best':%d}",
                choice.label, sv_fraction(choice.value), choice.best);
    }
    sv_emit("]}\n");
    return true;
}
