/* The model gives Spin its best chance: bit masks, each move unrolled with constant operands, and
 * indivisible steps, so that it stores no state between two positions. */
#include "bench/spin.h"

#include <stdbool.h>

static void write_move(FILE *to, bool is_toad, int from, int landing, bool plays)
{
    const char *mine = is_toad ? "toads" : "frogs", *theirs = is_toad ? "frogs" : "toads";
    int over = (from + landing) / 2, change = 1 << from | 1 << landing;
    fprintf(to, "%s(%s & %d) && !((toads | frogs) & %d)", plays ? ":: d_step { " : "if :: ", mine,
            1 << from, 1 << landing);
    if (over != from && over != landing)
        fprintf(to, " && (%s & %d)", theirs, 1 << over);
    if (plays)
        fprintf(
            to,
            " -> %s = %s ^ %d; next = DISTANCE(toads, frogs); assert(next < now); now = next }\n",
            mine, mine, change);
    else
        fprintf(to, " -> next = %s ^ %d; assert(DISTANCE(%s) < now) :: else fi;\n", mine, change,
                is_toad ? "next, frogs" : "toads, next");
}

static void write_moves(FILE *to, int squares, bool plays)
{
    for (int from = 0; from < squares; from++)
        for (int landing = from - 2; landing <= from + 2; landing++)
            if (landing != from && landing >= 0 && landing < squares)
                write_move(to, landing > from, from, landing, plays);
}

void write_spin_model(FILE *to, int squares, int pieces)
{
    fputs("#define DISTANCE(t, f) (0", to);
    for (int i = 0; i < squares; i++)
        fprintf(to, " + ((t >> %d) & 1) * %d + ((f >> %d) & 1) * %d", i, squares - 1 - i, i, i);
    fprintf(to,
            ")\nunsigned toads : %d; unsigned frogs : %d; byte now; hidden int next;\nactive "
            "proctype strip() {\n",
            squares, squares);
    if (pieces) {
        int row = (1 << pieces) - 1;
        fprintf(to, "d_step { toads = %d; frogs = %d; now = DISTANCE(toads, frogs) };\nend: do\n",
                row, row << (squares - pieces));
        write_moves(to, squares, true);
        fputs("od }\n", to);
        return;
    }
    fputs("atomic {\n", to);
    for (int i = 0; i < squares; i++)
        fprintf(to, "if :: skip :: toads = toads | %d :: frogs = frogs | %d fi;\n", 1 << i, 1 << i);
    fputs("d_step { now = DISTANCE(toads, frogs);\n", to);
    write_moves(to, squares, false);
    fputs("toads = 0; frogs = 0; now = 0 } } }\n", to);
}
