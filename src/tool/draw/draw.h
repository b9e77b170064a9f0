/* Figures. Each is first put into a source, DOT or a gnuplot script, which is the same on every
 * machine; rendering that depends on the installed fonts. */
#ifndef TOOL_DRAW_DRAW_H
#define TOOL_DRAW_DRAW_H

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
    bool is_plot;
    const char *source;
    place place;
    bool by_hand; /* then `place` is its first line */
} drawing;

drawing graph_drawing(const exhibit *e, place where);
drawing plot_drawing(const exhibit *plot, place where);

/* A job whose standard output is the figure, as "svg", "pdf" or "png". */
job *render_job(const drawing *d, const char *type);
job *graph_job(const char *dot, const char *type);
job *plot_job(const char *script, const char *type);

/* Exits with a message if the job did not give a figure. */
void check_rendering(const drawing *d, const job *j);

/* A label on one line, with no control characters. */
char *label_in(const json_t *record, const char *key);

#endif
