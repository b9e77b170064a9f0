/* Plots, as scripts for gnuplot. */
#include <math.h>

#include "draw/draw.h"

enum { X, Y, THIRD, FOURTH };

typedef struct {
    const char *mark, *name;
    GPtrArray *points;
} series;

static double coordinate(const json_t *point, size_t index)
{
    return json_number_value(json_array_get(json_object_get(point, "at"), index));
}

static bool is_tiled(const series *s)
{
    return same(s->mark, "tile") || same(s->mark, "shade");
}

/* Between single quotes gnuplot runs and expands nothing. A quote or a final backslash could still
 * confuse it about where the string ends, so neither is left. */
static const char *quoted(const char *label)
{

    return format(g_str_has_suffix(label, "\\") ? "'%s '" : "'%s'", replaced(label, "'", "’"));
}

/* Tiles come first, so that they hide nothing, and by name, so that a key does not depend on which
 * corner was filled first. Other series keep their order. */
static int tiles_first(const void *a, const void *b)
{
    const series *s = *(series *const *)a, *t = *(series *const *)b;
    if (!is_tiled(s) || !is_tiled(t))
        return is_tiled(t) - is_tiled(s);
    int longer = (int)strlen(s->name) - (int)strlen(t->name);
    return longer ? longer : strcmp(s->name, t->name);
}

static GPtrArray *sort_into_series(const exhibit *plot)
{
    GPtrArray *all = new_list();
    GHashTable *by_key = new_table();
    EACH (json_t, point, plot->records) {
        const char *mark = label_in(point, "mark"), *name = label_in(point, "series");
        char *key = format("%s %s", mark, name);
        series *s = g_hash_table_lookup(by_key, key);
        if (!s) {
            s = KEEP_NEW(series);
            *s = (series){mark, name, new_list()};
            g_hash_table_insert(by_key, key, s);
            g_ptr_array_add(all, s);
        }
        g_ptr_array_add(s->points, point);
    }
    g_ptr_array_sort(all, tiles_first);
    return all;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A tile's side is the least distance between two tiles. */
static double tile_side(GPtrArray *all, size_t axis)
{
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(double));
    EACH (series, s, all)
        for (guint i = 0; is_tiled(s) && i < s->points->len; i++)
            g_array_append_vals(places, &(double){coordinate(s->points->pdata[i], axis)}, 1);
    g_array_sort(places, by_size);
    double side = INFINITY;
    for (guint i = 1; i < places->len; i++) {
        double gap = g_array_index(places, double, i) - g_array_index(places, double, i - 1);
        side = gap > 0 && gap < side ? gap : side;
    }
    return isinf(side) ? 1 : side;
}

/* Like tiles that follow each other up a column are one box, which keeps the figure small. */
static void write_tiles(GString *script, const series *s, const double sides[])
{
    json_t **points = (json_t **)s->points->pdata;
    for (guint first = 0, last; first < s->points->len; first = last + 1) {
        double x = coordinate(points[first], X), y = coordinate(points[first], Y),
               shade = coordinate(points[first], THIRD);
        for (last = first; last + 1 < s->points->len; last++) {
            const json_t *next = points[last + 1];
            double rise = (coordinate(next, Y) - coordinate(points[last], Y)) / sides[Y];
            if (coordinate(next, X) != x || coordinate(next, THIRD) != shade || rise < 0.5 ||
                rise > 1.5)
                break;
        }
        double top = coordinate(points[last], Y);
        g_string_append_printf(script, "%.12g %.12g %.12g %.12g %.12g\n", x, (y + top) / 2,
                               sides[X] / 2, (top - y + sides[Y]) / 2, shade);
    }
}

static void write_points(GString *script, const series *s)
{
    EACH (json_t, point, s->points) {
        size_t count = json_array_size(json_object_get(point, "at"));
        for (size_t i = 0; i < count; i++)
            g_string_append_printf(script, i + 1 < count ? "%.12g " : "%.12g\n",
                                   coordinate(point, i));
    }
}

/* Series differ in dashes, point or lightness as well as in colour, so that they survive grey
 * print. */
static const char *style_of(const series *s, guint index)
{
    static const char *const inks[] = {BLUE, VERMILION, GREEN, PURPLE, ORANGE, SKY, "black"};
    static const char *const fills[] = {BLUE, ORANGE, "#D9D9D9", GREEN, PURPLE, SKY, VERMILION};
    static const char *const dashes[] = {"solid", "(6, 4)", "(12, 3, 3, 3)", "(2, 2)", "(16, 4)"};
    static const int points[] = {7, 5, 9, 13, 6, 4, 8};
    size_t i = index % G_N_ELEMENTS(inks);
    if (same(s->mark, "shade"))
        return "using 1:2:3:4:5 with boxxyerror linecolor palette";
    if (same(s->mark, "tile"))
        return format("using 1:2:3:4 with boxxyerror linecolor '%s'", fills[i]);
    if (same(s->mark, "line"))
        return format("with lines linewidth 2 dashtype %s linecolor '%s'",
                      dashes[index % G_N_ELEMENTS(dashes)], inks[i]);
    return format("with %s pointtype %d pointsize 0.55 linecolor '%s'",
                  same(s->mark, "bar") ? "yerrorbars" : "points", points[i], inks[i]);
}

static void write_frame(GString *script, const json_t *head, bool has_tiles)
{
    bool log_x = json_is_true(json_object_get(head, "log_x")),
         log_y = json_is_true(json_object_get(head, "log_y"));
    g_string_append_printf(
        script, "set encoding utf8\nset xlabel %s\nset ylabel %s\nset cblabel %s\n",
        quoted(label_in(head, "x")), quoted(label_in(head, "y")), quoted(label_in(head, "key")));
    g_string_append(script,
                    "set border 3 linecolor '" GREY "'\n"
                    "set tics out nomirror textcolor 'black'\n"
                    "set key outside top center horizontal Left reverse samplen 2 width 1\n");
    if (has_tiles)
        g_string_append(script, "set style fill solid 1 border\nset autoscale fix\n"
                                "set palette defined (0 '#F7FBFF', 1 '" SKY "', 2 '#003A5C')\n");
    else
        g_string_append(script, "set grid linetype 1 linecolor '#E4E4E4'\n");
    if (json_is_true(json_object_get(head, "reverse_x")))
        g_string_append(script, "set xrange [*:*] reverse\n");
    if (log_x || log_y)
        g_string_append_printf(script, "set logscale %s%s\n", log_x ? "x" : "", log_y ? "y" : "");
    else if (!has_tiles)
        g_string_append(
            script,
            "set autoscale fix\nset offsets graph 0.02, graph 0.02, graph 0.04, graph 0.04\n");
}

static const char *description_of(const json_t *head, GPtrArray *all, bool has_tiles)
{
    const char *x = label_in(head, "x"), *y = label_in(head, "y"), *names = "";
    EACH (series, s, all)
        if (*s->name)
            names = format("%s%s%s", names, *names ? "; " : ", showing: ", s->name);
    return format("A %s%s%s.", has_tiles ? "map" : "plot",
                  *x && *y ? format(" of “%s” against “%s”", y, x) : "", names);
}

drawing plot_drawing(const exhibit *plot, place where)
{
    GPtrArray *all = sort_into_series(plot);
    if (!all->len)
        refuse(where, "this cell begins a plot, and adds nothing to it");
    double sides[] = {tile_side(all, X), tile_side(all, Y)};
    bool has_tiles = false;
    EACH (series, s, all)
        has_tiles |= is_tiled(s);
    GString *script = g_string_new("");
    write_frame(script, plot->head, has_tiles);
    const char *command = "plot";
    for (guint i = 0; i < all->len; i++) {
        const series *s = all->pdata[i];
        g_string_append_printf(script, "name%u = %s\n$series%u << END\n", i, quoted(s->name), i);
        if (is_tiled(s))
            write_tiles(script, s, sides);
        else
            write_points(script, s);
        g_string_append(script, "END\n");
        command = format("%s%s $series%u %s title name%u", command, i ? ", \\\n    " : "", i,
                         style_of(s, i), i);
    }
    g_string_append_printf(script, "%s\n", command);
    return (drawing){DRAWING_PLOT, finish(script), where,
                     .description = description_of(plot->head, all, has_tiles)};
}
