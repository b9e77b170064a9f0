/* A chain's transition matrix, as a table or a graph. */
#include <stdlib.h>

#include "base/stop.h"
#include "figure/diagram.h"
#include "odds/steps.h"
#include "selvage/figure.h"
#include "selvage/show.h"

enum { MOST_COLUMNS = 24, MOST_VERTICES = 120 };

static void explore(sv_process *p, sv_domain from, sv_odds_options options, int most,
                    const char *form)
{
    sv_process_init(p, from, options);
    if (!sv_graph_expand(&p->graph, (size_t)most))
        sv_refuse("%s has more than %d positions, which is too many for a %s",
                  from.game->description, most, form);
}

void sv_tabulate_chain(sv_domain from, sv_odds_options options)
{
    sv_process p;
    explore(&p, from, options, MOST_COLUMNS, "table");
    sv_table("From");
    for (uint32_t i = 0; i < p.graph.expanded; i++)
        sv_column(sv_graph_position(&p.graph, i));
    for (uint32_t i = 0; i < p.graph.expanded; i++) {
        sv_number entries[MOST_COLUMNS] = {0};
        size_t count;
        sv_transition *row = sv_transitions_from(&p.graph, i, &count);
        while (count--)
            entries[row[count].to] = row[count].probability;
        sv_cell(sv_graph_position(&p.graph, i));
        for (size_t j = 0; j < p.graph.expanded; j++)
            sv_cell(entries[j]);
        free(row);
    }
    sv_process_clear(&p);
}

void sv_draw_chain(sv_domain from, sv_odds_options options)
{
    sv_process p;
    explore(&p, from, options, MOST_VERTICES, "graph");
    sv_diagram(.sideways = true);
    for (uint32_t i = 0; i < p.graph.expanded; i++)
        sv_add_vertex(sv_position_text(sv_graph_position(&p.graph, i)),
                      sv_graph_turn(&p.graph, i)->outcome_count ? "plain" : "final");
    for (uint32_t i = 0; i < p.graph.expanded; i++) {
        size_t count;
        sv_transition *row = sv_transitions_from(&p.graph, i, &count);
        for (size_t j = 0; j < count && sv_graph_turn(&p.graph, i)->outcome_count; j++)
            sv_arrow(i, row[j].to, sv_show(row[j].probability).text);
        free(row);
    }
    sv_process_clear(&p);
}
