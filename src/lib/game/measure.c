#include "game/measure.h"

#include "base/stop.h"
#include "base/text.h"

sv_measure sv_resolve_measure(sv_game game, sv_measure measure)
{
    const char *wanted = measure.name ? sv_hyphenated(measure.name) : NULL, *known = NULL;
    if (measure.function) {
        sv_rules_of(measure.book, game);
        measure.name = wanted;
        return measure;
    }
    const sv_measure *lists[] = {game->traits.measures, game->traits.features};
    for (int list = 0; list < (wanted ? 2 : 1); list++)
        for (const sv_measure *listed = lists[list]; listed->name; listed++) {
            const char *name = sv_hyphenated(listed->name);
            if (!wanted || wanted == name)
                return (sv_measure){name, listed->function, listed->gives, false, game->book};
            known = sv_joined(known, ", ", name);
        }
    if (!known)
        sv_refuse("%s lists no measure; add SV_MEASURES(...) to its SV_GAME", game->name);
    sv_refuse("%s has no measure '%s'; it has %s", game->name, measure.name, known);
}

void sv_take_readings(sv_game game, sv_measure resolved, const void *positions, size_t count,
                      sv_reading *values)
{
    if (resolved.gives == SV_GIVES_MANY)
        ((sv_many *)resolved.function)(resolved.context, game, positions, count, values);
    else
        game->book->measure(resolved, game->rules, positions, count, values);
}

sv_number sv_reading_at(sv_game game, sv_measure resolved, const void *position)
{
    sv_reading value;
    sv_take_readings(game, resolved, position, 1, &value);
    return sv_gives_numbers(resolved) ? value.number : sv_num(value.integer);
}

sv_number sv_measure_position(sv_position position, sv_measure measure)
{
    return sv_reading_at(position.game, sv_resolve_measure(sv_present(position).game, measure),
                         position.at);
}
