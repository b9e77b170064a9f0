/* Diagrams, as the library's other figures use them. */
#ifndef SV_FIGURE_DIAGRAM_H
#define SV_FIGURE_DIAGRAM_H

/* As sv_vertex, with a style of the results stream. */
long sv_add_vertex(const char *label, const char *style);

#endif
