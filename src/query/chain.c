/* selvage chain */
#include "odds/steps.h"
#include "query.h"

static void report_distribution(sv_domain domain, sv_odds_options options)
{
    sv_endings spread = sv_distribution_from(domain, sv_exact(option("steps")), options);
    for (const sv_ending *e = spread.at; e < spread.at + spread.count; e++) {
        printf("%s  %s\n", sv_position_text(e->position), sv_fraction(e->probability));
        sv_emit("{'type':'answer','position':%s,'probability':%s}\n", sv_position_text(e->position),
                sv_fraction(e->probability));
    }
}

static void report_matrix(sv_domain domain, sv_odds_options options)
{
    sv_process p;
    sv_process_init(&p, domain, options);
    sv_graph_expand(&p.graph, SIZE_MAX);
    for (uint32_t i = 0; i < p.graph.expanded; i++) {
        size_t count;
        sv_transition *row = sv_transitions_from(&p.graph, i, &count);
        const char *from = sv_position_text(sv_graph_position(&p.graph, i));
        for (size_t j = 0; j < count; j++) {
            const char *to = sv_position_text(sv_graph_position(&p.graph, row[j].to)),
                       *probability = sv_fraction(row[j].probability);
            printf("%s -> %s  %s\n", from, to, probability);
            sv_emit("{'type':'answer','from':%s,'to':%s,'probability':%s}\n", from, to,
                    probability);
        }
        free(row);
    }
    sv_process_clear(&p);
}

bool answer(sv_domain domain)
{
    sv_odds_options options = {.objective = option("objective")};
    if (option("output"))
        sv_draw_chain(domain, options);
    if (option("steps"))
        report_distribution(domain, options);
    else if (!option("output"))
        report_matrix(domain, options);
    return true;
}
