/* selvage simulate */
#include "base/stop.h"
#include "number/view.h"
#include "query.h"
#include "search/verdict.h"

static void choose_strategies(sv_domain domain, sv_simulation_options *options)
{
    const char *best = option("best");
    if (!best)
        return;
    bool both = strcasecmp(best, "both") == 0, left = strcasecmp(best, "left") == 0;
    if (!both && !left && strcasecmp(best, "right") != 0)
        sv_refuse("--best is left, right or both, not '%s'", best);
    sv_strategy strategy =
        sv_strategy_of(sv_solve(domain, .objective = options->objective, .digits = 12));
    strategy.name = "best play";
    if (both || left)
        options->left = strategy;
    if (!left)
        options->right = strategy;
}

bool answer(sv_domain domain)
{
    sv_simulation_options options = SV_SIMULATION(.objective = option("objective"));
    take_option("games", &options.games);
    take_option("seed", &options.seed);
    take_option("steps", &options.steps);
    options.confidence = option("confidence") ? sv_exact(option("confidence")) : options.confidence;
    choose_strategies(domain, &options);
    sv_estimate e = sv_simulate_from(domain, options);
    printf("%s\n%s\n", e.range, sv_estimate_text(e));
    if (e.cut_off)
        printf(
            "cut off after %s, with what they had gained by then: %s; --steps raises the limit\n",
            sv_counted(options.steps, "step"), sv_counted(e.cut_off, "game"));
    sv_emit("{'type':'answer','game':%s,'evidence':'sampled','mean':%s,'low':%g,'high':%g,'games':%"
            "ld,'seed':%ld,'cut_off':%ld}\n",
            domain.game->name, sv_fraction(e.value), sv_real(e.low), sv_real(e.high), e.games,
            options.seed, e.cut_off);
    return !e.cut_off;
}
