/* Figures. Each appears below the cell that makes it. */
#ifndef SELVAGE_FIGURE_H
#define SELVAGE_FIGURE_H

#include "selvage/game.h"
#include "selvage/number.h"

typedef struct {
    int depth;           /* in moves; 0 for as deep as `nodes` allows */
    int nodes;           /* the most positions to draw; 0 for 60 */
    const char *measure; /* the name of one to show on each position */
    bool best;     /* solve the game, mark best moves, and show values where there is chance */
    bool sideways; /* grow from left to right, as a tree that is too wide does anyway */
    long size;     /* for sv_playable: the most positions and moves; 0 for 10,000 */
} sv_tree_options;

/* The game tree from a position, or from a game's start. A position is drawn once however it is
 * reached, and one whose moves are left out is marked as cut off. */
#define sv_tree(from, ...) sv_draw_tree(sv_domain_of(from), (sv_tree_options){__VA_ARGS__})

/* The same tree, with best moves. In HTML the reader can also play from there against best play.
 * The page holds each position that can be reached, with its moves and their values. */
#define sv_playable(from, ...) sv_draw_playable(sv_domain_of(from), (sv_tree_options){__VA_ARGS__})

typedef struct {
    bool sideways, upwards; /* edges lead to the right, or up, and not down */
} sv_diagram_options;

/* Starts a graph. sv_vertex adds a box with a label, a ring for "", or a dot for NULL, and returns
 * it for the other two to join. */
#define sv_diagram(...) sv_diagram_begin((sv_diagram_options){__VA_ARGS__})
long sv_vertex(const char *label);
void sv_edge(long from, long to);
void sv_arrow(long from, long to, const char *label);

/* For .draw, or after sv_vertex: adds an empty board beside any others, and puts something on the
 * latest. Rows and columns count from 0. A square of SV_NOBODY is blocked. Trees show boards too.
 */
void sv_board(int rows, int columns);
void sv_square(int row, int column, sv_player owner, const char *label);

/* Up to twelve positions side by side, as their game's .draw has them: upwards from its first
 * vertex. */
#define sv_draw(...) sv_draw_positions((const sv_position[]){__VA_ARGS__}, SV_COUNT(__VA_ARGS__))

typedef struct {
    const char *x, *y; /* the labels of the axes */
    const char *key;   /* the label of a heat map's scale */
    bool log_x, log_y, reverse_x;
} sv_plot_options;

/* Starts a plot. The calls below add to the latest one. Their coordinates are exact numbers or
 * doubles, and points with the same `series`, which may be "", are drawn alike. */
#define sv_plot(...) sv_plot_begin((sv_plot_options){__VA_ARGS__})
#define sv_line(series, x, y) sv_plot_point("line", series, sv_real(x), sv_real(y))
#define sv_dot(series, x, y) sv_plot_point("dot", series, sv_real(x), sv_real(y))
#define sv_error_bar(series, x, y, low, high) \
    sv_plot_error_bar(series, sv_real(x), sv_real(y), sv_real(low), sv_real(high))

/* One tile of a heat map, coloured by a number on a scale, or by a string in a key. */
#define sv_tile(x, y, value) sv_plot_tile(sv_real(x), sv_real(y), sv_real(value))
#define sv_named_tile(x, y, name) sv_plot_point("tile", name, sv_real(x), sv_real(y))

/* The rest is not for authors. */

#define sv_real(x)                       \
    _Generic((x), sv_number              \
             : sv_real_number, mpz_ptr   \
             : mpz_get_d, mpz_srcptr     \
             : mpz_get_d, mpq_ptr        \
             : mpq_get_d, mpq_srcptr     \
             : mpq_get_d, mpfr_ptr       \
             : sv_real_mpfr, mpfr_srcptr \
             : sv_real_mpfr, default     \
             : sv_real_itself)(x)

double sv_real_number(sv_number a);
double sv_real_mpfr(mpfr_srcptr x);
double sv_real_itself(double x);
void sv_draw_tree(sv_domain from, sv_tree_options options);
void sv_draw_playable(sv_domain from, sv_tree_options options);
void sv_diagram_begin(sv_diagram_options options);
void sv_draw_positions(const sv_position *positions, long count);
void sv_plot_begin(sv_plot_options options);
void sv_plot_point(const char *mark, const char *series, double x, double y);
void sv_plot_error_bar(const char *series, double x, double y, double low, double high);
void sv_plot_tile(double x, double y, double value);

#endif
