/* selvage search */
#include "base/stop.h"
#include "number/view.h"
#include "query.h"

static sv_search_options read_options(void)
{
    sv_search_options options = SV_SEARCH();
    const char *player = option("player");
    if (player && strcasecmp(player, "left") != 0 && strcasecmp(player, "right") != 0)
        sv_refuse("--player is left or right, not '%s'", player);
    options.player = player && strcasecmp(player, "right") == 0 ? SV_RIGHT : SV_LEFT;
    options.prove = option("prove");
    options.c = option("c") ? sv_real(sv_exact(option("c"))) : options.c;
    options.depth = option("depth") ? count_option("depth") : options.depth;
    take_option("iterations", &options.iterations);
    take_option("seed", &options.seed);
    take_option("nodes", &options.nodes);
    take_option("steps", &options.steps);
    return options;
}

bool answer(sv_domain domain)
{
    sv_search_options options = read_options();
    if (option("player") && domain.game->traits.has_play)
        sv_refuse("in %s the position says who moves, so --player does not apply",
                  domain.game->name);
    sv_searched found = sv_search_from(domain, options);
    printf("%s\n", found.range);
    sv_emit("{'type':'answer','game':%s,'position':%s,'player':%s,'move':%s,'moves':[",
            domain.game->name, sv_position_text(sv_root(domain)), player_key(found.player),
            found.move);
    for (const sv_tried *m = found.at; m < found.at + found.count; m++) {
        printf("  %s  %s", m->label, sv_counted(m->visits, "visit"));
        if (m->visits)
            printf(", wins %s", sv_percent(sv_div(m->wins, m->visits), 1));
        printf("%s%s\n", m->proof ? ", a proved " : "", m->proof ? m->proof : "");
        sv_emit(m > found.at ? ",{'move':%s" : "{'move':%s", m->label);
        sv_emit(",'visits':%ld,'wins':%g,'proof':%s}", m->visits, sv_real(m->wins), m->proof);
    }
    sv_emit("],'iterations':%ld,'seed':%ld,'nodes':%ld,'full':%d,'cut_off':%ld}\n",
            options.iterations, options.seed, found.nodes, found.is_full, found.cut_off);
    if (found.cut_off)
        printf("cut off after %s, and counted as draws: %s; --steps raises the limit\n",
               sv_counted(options.steps, "step"), sv_counted(found.cut_off, "rollout"));
    if (found.is_full)
        printf("the tree stopped growing at %s; --nodes raises the limit\n",
               sv_counted(found.nodes, "node"));
    printf("%s picks %s\n", sv_player_name(found.player), found.move);
    if (option("output"))
        sv_draw_search(domain, options, false);
    return true;
}
