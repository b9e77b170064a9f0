#include "weave/latex/table.h"

#include "weave/math.h"

/* Widths are guessed in characters: a line holds about this many, and a gap between columns two. */
enum { LINE_WIDTH = 84, SMALL_LINE_WIDTH = 118, GAP = 2, SHORTEST_BROKEN = 6 };
enum { MOST_UNBROKEN_LINES = 20 };

/* The greatest width that any column may have if the table is to fit `room`. */
static int widest_allowed(const int *widths, guint columns, int room)
{
    for (int cap = room;; cap--) {
        int total = 0;
        for (guint i = 0; i < columns; i++)
            total += MIN(widths[i], cap) + GAP;
        if (total <= room || cap == 1)
            return cap;
    }
}

static int *natural_widths(const tex *t, const tex_grid *grid)
{
    int *widths = keep(g_new0(int, grid->columns));
    tex trial = tex_aside(t);
    for (guint row = 0; row < grid->rows; row++)
        for (guint column = 0; column < grid->columns; column++) {
            g_string_truncate(trial.out, 0);
            grid->write_cell(&trial, grid->context, row, column);
            widths[column] = MAX(widths[column], shown_width(trial.out->str));
        }
    return widths;
}

static void write_row(tex *t, const tex_grid *grid, guint row)
{
    for (guint column = 0; column < grid->columns; column++) {
        /* After \\, a * or [ would be read as its argument. */
        tex_add(t, column ? " & " : "\\relax ");
        grid->write_cell(t, grid->context, row, column);
    }
    tex_add(t, " \\\\\n");
}

static const char *column_formats(const tex_grid *grid, const int *widths, int cap, int room)
{
    GString *formats = new_string();
    for (guint i = 0; i < grid->columns; i++) {
        char side = grid->alignments[i];
        if (widths[i] <= cap)
            g_string_append_c(formats, side);
        else
            g_string_append_printf(formats, ">{\\%s\\arraybackslash}p{0.%03d\\linewidth}",
                                   side == 'r'   ? "raggedleft"
                                   : side == 'c' ? "centering"
                                                 : "raggedright",
                                   990 * cap / room);
    }
    return formats->str;
}

static void write_rows(tex *t, const tex_grid *grid, guint first, guint end)
{
    for (guint row = first; row < end; row++) {
        tex_add(t, "%s", row ? "" : "\\toprule\n");
        write_row(t, grid, row);
        tex_add(t, "%s%s", row ? "" : "\\midrule\n",
                row && row + 1 == grid->rows ? "\\bottomrule\n" : "");
    }
}

static void write_whole(tex *t, tex *cells, const tex_grid *grid, const char *size,
                        const char *formats)
{
    if (!t->in_argument)
        tex_add(t, "\\begin{table}[H]\n\\centering\n%s\n", grid->caption ? grid->caption : "%");
    tex_add(t, "{%s\\begin{tabular}{@{}%s@{}}\n", size, formats);
    write_rows(cells, grid, 0, grid->rows);
    tex_add(t, "\\end{tabular}}\n%s\n", t->in_argument ? "" : "\\end{table}\n");
}

/* A longtable takes a number even if it has no caption. */
static void write_across_pages(tex *t, tex *cells, const tex_grid *grid, const char *size,
                               const char *formats)
{
    tex_add(t, "\\selvageflush\n{%s\\begin{longtable}{@{}%s@{}}\n", size, formats);
    if (grid->caption)
        tex_add(t, "%s\\\\\n", grid->caption);
    write_rows(cells, grid, 0, 1);
    tex_add(t, "\\endfirsthead\n");
    write_rows(cells, grid, 0, 1);
    tex_add(t, "\\endhead\n");
    write_rows(cells, grid, 1, grid->rows);
    tex_add(t, "\\end{longtable}%s}\n\n", grid->caption ? "" : "\\addtocounter{table}{-1}");
}

void tex_table(tex *t, const tex_grid *given)
{
    tex_grid captioned = *given;
    const tex_grid *grid = &captioned;
    captioned.caption = given->caption ? given->caption : t->caption;
    t->caption = NULL;
    tex cells = *t;
    cells.in_argument = true;
    const int *widths = natural_widths(&cells, grid);
    int room = LINE_WIDTH, cap = widest_allowed(widths, grid->columns, room), widest = 1;
    for (guint i = 0; i < grid->columns; i++)
        widest = MAX(widest, widths[i]);
    bool is_small = cap < 2 * SHORTEST_BROKEN || (cap < 4 * SHORTEST_BROKEN && widest > 4 * cap);
    if (is_small)
        cap = widest_allowed(widths, grid->columns, room = SMALL_LINE_WIDTH);
    cells.longest_word = MIN(MAX(cap * 3 / 4, SHORTEST_BROKEN), t->longest_word);
    bool is_short = (size_t)grid->rows * (size_t)((widest + cap - 1) / cap) <= MOST_UNBROKEN_LINES;
    (is_short || t->in_argument ? write_whole : write_across_pages)(
        t, &cells, grid,
        format("%s%s", is_small ? "\\scriptsize\\setlength{\\tabcolsep}{3pt}" : "",
               widest > cap ? "\\setlength{\\extrarowheight}{3pt}" : ""),
        column_formats(grid, widths, cap, room));
}
