#include "game/aim.h"

#include <string.h>

#include "base/stop.h"
#include "base/text.h"
#include "selvage/show.h"

void sv_check_strategy(const sv_strategy *strategy, sv_game game)
{
    if (!strategy->book)
        return;
    sv_rules_of(strategy->book, game);
    if (!game->traits.has_play)
        sv_refuse("a strategy chooses among labelled actions, and %s has none", game->name);
}

sv_objective sv_objective_named(sv_game game, const char *name)
{
    static const sv_objective usual[] = {{SV_BY_PAYOFF, false, {"payoff"}},
                                         {SV_BY_LENGTH, true, {"length"}},
                                         {SV_BY_LENGTH, false, {"longest"}}};
    const char *known = NULL;
    if (!name)
        return usual[0];
    for (const sv_measure *listed = game->traits.objectives; listed && listed->name; listed++) {
        sv_objective own = {SV_BY_FUNCTION, listed->is_minimised, *listed};
        own.measure.name = sv_hyphenated(listed->name);
        if (own.measure.name == sv_hyphenated(name))
            return own;
        known = sv_joined(known, ", ", own.measure.name);
    }
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        if (strcmp(usual[i].measure.name, name) == 0)
            return usual[i];
        known = sv_joined(known, ", ", usual[i].measure.name);
    }
    sv_refuse("%s has no objective '%s'; it has %s", game->name, name, known);
}

uint32_t sv_action_taken(const sv_strategy *strategy, const sv_out *out, const sv_turn *turn)
{
    sv_game game = out->game;
    if (!strategy->book && turn->action_count == 1)
        return 0;
    const char *label =
        strategy->book
            ? game->book->choose(strategy->function, strategy->with_setting, strategy->setting,
                                 game->rules, out->from)
            : ((sv_chooser *)strategy->function)(strategy->context, (sv_position){game, out->from});
    for (uint32_t i = 0; label && i < turn->action_count; i++)
        if (strcmp(turn->actions[i].label, label) == 0)
            return i;
    const char *labels = NULL;
    for (uint32_t i = 0; i < turn->action_count; i++)
        labels = sv_joined(labels, ", ", turn->actions[i].label);
    sv_out_fault(out, sv_text("the strategy %s takes '%s', but the actions are %s", strategy->name,
                              label ? label : "NULL", labels));
}

const char *sv_aim_text(const sv_strategy *left, const sv_strategy *right,
                        const sv_objective *objective, const char *otherwise)
{
    const char *text = NULL;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        const sv_strategy *s = who == SV_LEFT ? left : right;
        if (s->function)
            text = sv_joined(text, ", ",
                             sv_text("%s follows %s%s", sv_player_name(who), s->name,
                                     s->with_setting ? sv_text("(%ld)", s->setting) : ""));
    }
    text = text ? text : otherwise;
    return objective->kind == SV_BY_PAYOFF
               ? text
               : sv_text("%s, for the objective %s", text, objective->measure.name);
}
