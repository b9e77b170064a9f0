/* selvage moves */
#include "base/text.h"
#include "game/links.h"
#include "game/out.h"
#include "query.h"

/* Ends the line and the record. */
static void add_measures(sv_position position)
{
    const sv_measure *measures = position.game->traits.measures;
    sv_emit(",'measures':{");
    for (const sv_measure *m = measures; m->name; m++) {
        const char *name = sv_hyphenated(m->name),
                   *value = sv_fraction(sv_measure_at(position, name));
        printf("  %s=%s", name, value);
        sv_emit(m == measures ? "%s:%s" : ",%s:%s", name, value);
    }
    printf("\n");
    sv_emit("}}\n");
}

bool answer(sv_domain domain)
{
    sv_position from = sv_root(domain);
    sv_links links = sv_links_from(from);
    const sv_measure *measures = from.game->traits.measures;
    printf("from %s", sv_position_text(from));
    for (const sv_measure *m = measures; m->name; m++)
        printf("  %s=%s", sv_hyphenated(m->name), sv_fraction(sv_measure_at(from, m->name)));
    printf("\n");
    for (const sv_link *link = links.at; link < links.at + links.count; link++) {
        printf("  %-6s", sv_player_name(link->player));
        if (link->label)
            printf(" %s ", link->label);
        if (from.game->traits.has_play)
            printf(" with probability %s ", sv_fraction(link->probability));
        printf(" to %s", sv_position_text(link->to));
        sv_emit("{'type':'answer','player':%s,'action':%s,'probability':%s,'from':%s,'to':%s",
                player_key(link->player), link->label, sv_fraction(link->probability),
                sv_position_text(from), sv_position_text(link->to));
        if (links.cut.any)
            sv_emit(",'cut_off':true");
        add_measures(link->to);
    }
    if (links.cut.any)
        printf("  and more, with %s\n", sv_cut_text(links.cut));
    else if (links.has_payoff)
        printf("  the game is over, and pays Left %s\n", sv_fraction(links.payoff));
    else if (!links.count)
        printf("  nobody can move\n");
    free(links.at);
    return true;
}
