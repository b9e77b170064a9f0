/* Figures. Each is first put into a source, DOT or a gnuplot script, which is the same on every
 * machine; rendering that depends on the installed fonts. */
#ifndef TOOL_DRAW_DRAW_H
#define TOOL_DRAW_DRAW_H

#include "base/output.h"
#include "run/results.h"

/* Of Okabe and Ito's palette, which readers with any common colour blindness can tell apart. */
#define BLUE "#0072B2"
#define VERMILION "#D55E00"
#define GREEN "#009E73"
#define PURPLE "#CC79A7"
#define ORANGE "#E69F00"
#define SKY "#56B4E9"
#define GREY "#666666"
#define FONT "DejaVu Sans"

typedef struct {
    enum { DRAWING_GRAPH, DRAWING_PLOT, DRAWING_SVG } kind;
    const char *source;
    place place;
    bool by_hand; /* then `place` is its first line */
    const char *description;
    bool may_be_large; /* too large to read if it is shrunk to fit a page */
} drawing;

static inline const char *source_extension(const drawing *d)
{
    return d->kind == DRAWING_PLOT ? "gp" : "dot";
}

drawing graph_drawing(const exhibit *e, place where);
drawing plot_drawing(const exhibit *plot, place where);

typedef struct {
    const drawing *drawing;
    const char *type; /* "svg", "pdf" or "png" */
    output *output;
} rendering;

/* Fills in each one's output, or exits with a message. */
void render(GPtrArray *renderings);

/* The HTML-like label of a node that has boards, with `lines` of such markup below them; or NULL if
 * it has none, or too many squares to draw. */
const char *boards_markup(const json_t *node, const char *lines);

/* Text, as it stands in a label of either of Graphviz's kinds. */
const char *for_graphviz(const char *text);

/* A label on one line, with no control characters. */
char *label_in(const json_t *record, const char *key);

#endif
