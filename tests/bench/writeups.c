#include "bench/writeups.h"

#include <glib.h>

enum { CHUNKS = 20000, GROUP = 100 };

static const char page[] =
    "# Heads\n\nThe chance that 100 fair coins all fall heads is small.\n\n"
    "```{c}\nsv_number chance = sv_num(1);\nfor (int i = 0; i < 100; i++)\n    chance = "
    "sv_div(chance, 2);\n```\n\n"
    "It is `{c} chance`.\n\n```{dot}\ndigraph { start -> heads; start -> tails }\n```\n";

void write_writeups(void)
{
    g_autoptr(GString) text = g_string_new("# Many chunks\n\n``` {.c file=all.c}\n");
    for (int group = 0; group < CHUNKS / GROUP; group++)
        g_string_append_printf(text, "<<group-%d>>\n", group);
    g_string_append(text, "```\n");
    for (int i = 0; i < CHUNKS; i++) {
        if (i % GROUP == 0) {
            g_string_append_printf(text, "\n``` {.c #group-%d}\n", i / GROUP);
            for (int member = i; member < i + GROUP; member++)
                g_string_append_printf(text, "<<part-%d>>\n", member);
            g_string_append(text, "```\n");
        }
        g_string_append_c(text, '\n');
        for (int line = 0; line < 3; line++)
            g_string_append_printf(
                text,
                "Part %d takes a total, adds a multiple of it, and passes the result along.\n", i);
        g_string_append_printf(text, "\n``` {.c #part-%d}\nlong part_%d(long total)\n{\n", i, i);
        for (int line = 0; line < 5; line++)
            g_string_append_printf(text, "    total += total / %d + %d * %d;\n", line + 2, i, line);
        g_string_append(text, "    return total;\n}\n```\n");
    }
    g_file_set_contents("chunks.md", text->str, (gssize)text->len, NULL);
    g_file_set_contents("page.md", page, -1, NULL);
}
