#include "weave/latex_table.h"

#include "weave/claims.h"
#include "weave/math.h"

/* Widths are guessed in characters: a line holds about this many, and a gap between columns two. */
enum { LINE_WIDTH = 84, SMALL_LINE_WIDTH = 118, GAP = 2, SHORTEST_BROKEN = 6 };
enum { MOST_UNBROKEN_ROWS = 16 };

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
    tex_add(t, " \\\\%s\n", grid->rows <= MOST_UNBROKEN_ROWS ? "*" : "");
}

void tex_table(tex *t, const tex_grid *grid)
{
    tex cells = *t;
    cells.in_argument = true;
    const int *widths = natural_widths(&cells, grid);
    int room = LINE_WIDTH, cap = widest_allowed(widths, grid->columns, room);
    bool is_small = cap < 2 * SHORTEST_BROKEN;
    if (is_small)
        cap = widest_allowed(widths, grid->columns, room = SMALL_LINE_WIDTH);
    cells.longest_word = MIN(MAX(cap * 3 / 4, SHORTEST_BROKEN), t->longest_word);
    const char *environment = t->in_argument ? "tabular" : "longtable";
    tex_add(t, "{%s\\begin{%s}{@{}", is_small ? "\\scriptsize\\setlength{\\tabcolsep}{3pt}" : "",
            environment);
    for (guint i = 0; i < grid->columns; i++) {
        char side = grid->alignments[i];
        if (widths[i] <= cap)
            tex_add(t, "%c", side);
        else
            tex_add(t, ">{\\%s\\arraybackslash}p{0.%03d\\linewidth}",
                    side == 'r'   ? "raggedleft"
                    : side == 'c' ? "centering"
                                  : "raggedright",
                    990 * cap / room);
    }
    tex_add(t, "@{}}\n");
    if (grid->caption && !t->in_argument)
        tex_add(t, "%s\\\\\n", grid->caption);
    for (int copy = 0; copy < (t->in_argument ? 1 : 2); copy++) {
        tex_add(t, "\\toprule\n");
        write_row(&cells, grid, 0);
        tex_add(t, "\\midrule\n%s",
                t->in_argument ? ""
                : copy         ? "\\endhead\n"
                               : "\\endfirsthead\n");
    }
    for (guint row = 1; row < grid->rows; row++)
        write_row(&cells, grid, row);
    tex_add(t, "\\bottomrule\n\\end{%s}%s}\n\n", environment,
            grid->caption || t->in_argument ? "" : "\\addtocounter{table}{-1}");
}

static void write_claim(tex *t, const claim *c)
{
    tex narrow = *t;
    narrow.place = t->place = c->place;
    narrow.longest_word = 14;
    tex_add(t, "\\selvageclaim{");
    tex_code(&narrow, c->id);
    tex_add(t, "}{");
    tex_string(&narrow, format("%s:%d", c->place.source->name, c->place.line));
    tex_add(t, "}{");
    tex_string(t, c->statement);
    tex_add(t, "}{");
    tex_string(t, claim_grounds(c));
    if (c->condition) {
        tex_add(t, "%s", *claim_grounds(c) ? ": " : "");
        tex_code(t, c->condition);
    }
    tex_add(t, same(c->status, "holds") ? "}{%s}{%s}\n" : "}{\\textbf{%s}}{%s}\n", c->status,
            c->evidence);
}

void tex_claims(tex *t)
{
    t->place = top_of(t->report->document);
    tex_string(t, format("%s%s", claims_summary(t->report), claims_legend(t->report)));
    if (!t->report->results->claims->len)
        return;
    tex_add(t, "\n\n\\begin{selvageclaims}\n");
    EACH (claim, c, t->report->results->claims)
        write_claim(t, c);
    tex_add(t, "\\end{selvageclaims}");
}
