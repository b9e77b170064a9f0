/* Best play as a function of a symbol, in a game without cycles. */
#ifndef SV_SYMBOL_PIECES_H
#define SV_SYMBOL_PIECES_H

#include "odds/graph.h"
#include "selvage/formula.h"

/* The value of the graph's root from `from` to `to`. `order` has successors first. */
sv_formula sv_best_pieces(const sv_graph *graph, const uint32_t *order, sv_number from,
                          sv_number to, const char *symbol);

#endif
