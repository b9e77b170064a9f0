/* Figures that are drawn a vertex at a time: an author's own, positions, and cycles. */
#include "figure/diagram.h"

#include "base/stop.h"
#include "base/stream.h"
#include "base/text.h"
#include "figure/tree.h"
#include "game/game.h"
#include "selvage/rank.h"
#include "selvage/show.h"

enum { LONGEST_CYCLE = 24 };

static long vertices;
static const char *caption; /* that waits for the first vertex of its picture */
static bool only_boards;
static struct {
    int rows, columns;
} board;

void sv_diagram_begin(sv_diagram_options options)
{
    vertices = 0;
    sv_emit("{'type':'graph','printed':%ld,'sideways':%d,'upwards':%d}\n", sv_printed(),
            options.sideways, options.upwards);
}

long sv_add_vertex(const char *label, const char *style)
{
    sv_emit("{'type':'node','id':%ld,'label':%s,'style':%s}\n", vertices, label, style);
    return vertices++;
}

static void add_edge(long from, long to, const char *label, const char *style)
{
    if (only_boards)
        return;
    if (from < 0 || to < 0 || from >= vertices || to >= vertices)
        sv_refuse("an edge joins two results of sv_vertex, from the latest diagram");
    sv_emit("{'type':'edge','from':%ld,'to':%ld,'label':%s,'style':%s}\n", from, to, label, style);
}

long sv_vertex(const char *label)
{
    if (only_boards)
        return 0;
    long vertex = sv_add_vertex(label, label && *label ? "plain" : label ? "ring" : "dot");
    if (caption)
        add_edge(sv_add_vertex(caption, "caption"), vertex, "", "hidden");
    caption = NULL;
    return vertex;
}

void sv_edge(long from, long to)
{
    add_edge(from, to, "", "line");
}

void sv_arrow(long from, long to, const char *label)
{
    add_edge(from, to, label, "first");
}

void sv_board(int rows, int columns)
{
    if (rows < 0 || columns < 0 || !(only_boards || caption || vertices))
        sv_refuse(
            "a board has rows and columns, and is drawn by a game's .draw or after sv_vertex");
    if (caption)
        sv_add_vertex(caption, "caption");
    caption = NULL;
    board.rows = rows;
    board.columns = columns;
    sv_emit("{'type':'board','rows':%ld,'columns':%ld}\n", (long)rows, (long)columns);
}

void sv_square(int row, int column, sv_player owner, const char *label)
{
    if (row < 0 || row >= board.rows || column < 0 || column >= board.columns)
        sv_refuse("row %d, column %d is not on the latest board, which has %d rows and %d columns",
                  row, column, board.rows, board.columns);
    sv_emit("{'type':'square','row':%ld,'column':%ld,'owner':%s,'label':%s}\n", (long)row,
            (long)column, sv_player_name(owner), label ? label : "");
}

void sv_emit_boards(sv_position position)
{
    only_boards = true;
    if (position.game->traits.has_draw)
        position.game->book->draw(position.game->rules, position.at);
    only_boards = false;
}

void sv_draw_positions(const sv_position *positions, long count)
{
    sv_diagram(.upwards = true);
    for (long i = 0; i < count; i++) {
        sv_game game = sv_present(positions[i]).game;
        if (!game->traits.has_draw)
            sv_refuse("%s has no .draw", game->name);
        caption = sv_position_text(positions[i]);
        game->book->draw(game->rules, positions[i].at);
    }
    caption = NULL;
}

void sv_draw_cycle(sv_cycle cycle)
{
    if (!cycle.length)
        sv_refuse("there is no cycle to draw");
    long shown = cycle.length <= LONGEST_CYCLE ? cycle.length : LONGEST_CYCLE - 1;
    bool uses[SV_NOBODY] = {false};
    vertices = 0;
    sv_emit("{'type':'graph','printed':%ld,'ring':true,'about':%s}\n", sv_printed(),
            sv_text("A cycle of %ld moves, from %s and back.", cycle.length,
                    sv_position_text(cycle.at[0])));
    for (long i = 0; i < shown; i++) {
        sv_add_vertex(sv_position_text(cycle.at[i]), "plain");
        sv_emit_boards(cycle.at[i]);
    }
    if (shown < cycle.length)
        sv_add_vertex(sv_text("%s more", sv_commas(cycle.length - shown)), "open");
    for (long i = 0; i < vertices; i++) {
        sv_player player = cycle.players[i < shown ? i : cycle.length - 1];
        add_edge(i, (i + 1) % vertices, "", sv_player_style(player));
        uses[player] = true;
    }
    sv_emit_player_key(uses, cycle.at->game);
}
