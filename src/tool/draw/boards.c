/* Positions as boards, within Graphviz's nodes. */
#include "draw/draw.h"

enum { MOST_SQUARES = 400, LEAST_SIDE = 14 };

/* Left's pieces are dark and Right's are light, so they differ in grey too. */
static void add_square(GString *markup, const json_t *square, json_int_t side)
{
    const char *owner = text_in(square, "owner"), *label = label_in(square, "label");
    const char *fill = same(owner, "Left")     ? BLUE
                       : same(owner, "Right")  ? "#F7CE83"
                       : same(owner, "nobody") ? GREY
                                               : "white";
    g_string_append_printf(markup, "<td width=\"%lld\" height=\"%lld\" bgcolor=\"%s\">", side, side,
                           fill);
    if (*label)
        g_string_append_printf(markup, "<font point-size=\"9\" color=\"%s\">%s</font>",
                               same(fill, BLUE) || same(fill, GREY) ? "white" : "black",
                               for_graphviz(label));
    g_string_append(markup, "</td>");
}

static void add_board(GString *markup, const json_t *board, json_int_t rows, json_int_t columns)
{
    const json_t *at[MOST_SQUARES] = {0}, *squares = json_object_get(board, "squares");
    json_int_t side = LEAST_SIDE;
    for (size_t i = 0; i < json_array_size(squares); i++) {
        const json_t *square = json_array_get(squares, i);
        json_int_t row = integer_in(square, "row"), column = integer_in(square, "column");
        if (row >= 0 && row < rows && column >= 0 && column < columns)
            at[row * columns + column] = square;
        side = MAX(side, 4 + 6 * g_utf8_strlen(label_in(square, "label"), -1));
    }
    /* Graphviz stretches a table to fill its cell unless it has a size of its own. */
    g_string_append_printf(
        markup,
        "<td><table border=\"0\" cellborder=\"1\" cellspacing=\"0\" cellpadding=\"0\" "
        "color=\"#999999\" fixedsize=\"true\" width=\"%lld\" height=\"%lld\">",
        side * columns, side * rows);
    for (json_int_t i = 0; i < rows * columns; i++) {
        g_string_append(markup, i % columns ? "" : "<tr>");
        add_square(markup, at[i], side);
        g_string_append(markup, (i + 1) % columns ? "" : "</tr>");
    }
    g_string_append(markup, "</table></td>");
}

const char *boards_markup(const json_t *node, const char *lines)
{
    const json_t *boards = json_object_get(node, "boards");
    GString *markup = new_string();
    json_int_t squares = 0;
    int count = 0;
    for (size_t i = 0; i < json_array_size(boards); i++) {
        const json_t *board = json_array_get(boards, i);
        json_int_t rows = CLAMP(integer_in(board, "rows"), 0, MOST_SQUARES + 1),
                   columns = CLAMP(integer_in(board, "columns"), 0, MOST_SQUARES + 1);
        if ((squares += rows * columns) > MOST_SQUARES)
            return NULL;
        if (rows && columns)
            add_board(markup, board, rows, columns);
        count += rows && columns;
    }
    return count
               ? format("<table border=\"0\" cellspacing=\"0\" "
                        "cellpadding=\"2\"><tr>%s</tr><tr><td colspan=\"%d\">%s</td></tr></table>",
                        markup->str, count, lines)
               : NULL;
}
