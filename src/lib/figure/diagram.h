/* Diagrams, as the library's other figures use them. */
#ifndef SV_FIGURE_DIAGRAM_H
#define SV_FIGURE_DIAGRAM_H

#include "selvage/game.h"

/* As sv_vertex, with a style of the results stream. */
long sv_add_vertex(const char *label, const char *style);

/* Gives the boards of a position, if its game draws any, to the latest node or state. */
void sv_emit_boards(sv_position position);

#endif
