#include "bench/writeups.h"

#include <stdio.h>

#include <glib.h>

enum { CHUNKS = 20000, GROUP = 100 };

#define PAGE(cell, value, graph_options)                                              \
    "---\ntitle: Heads\n---\n\nThere are many ways for 50 coins to fall.\n\n```" cell \
    "\n```\n\nThere are `" value "`.\n\n```{dot" graph_options                        \
    "}\ndigraph { start -> heads; start -> tails }\n```\n"

typedef struct {
    const char *path, *file, *chunk, *after_name, *end;
} spelling;

static void write_chunks(spelling s)
{
    FILE *to = fopen(s.path, "w");
    fprintf(to, "Many chunks.\n\n%sall.c%s", s.file, s.after_name);
    for (int group = 0; group < CHUNKS / GROUP; group++)
        fprintf(to, "<<group-%d>>\n", group);
    fputs(s.end, to);
    for (int i = 0; i < CHUNKS; i++) {
        if (i % GROUP == 0) {
            fprintf(to, "\n%sgroup-%d%s", s.chunk, i / GROUP, s.after_name);
            for (int member = i; member < i + GROUP; member++)
                fprintf(to, "<<part-%d>>\n", member);
            fputs(s.end, to);
        }
        putc('\n', to);
        for (int line = 0; line < 3; line++)
            fprintf(to,
                    "Part %d takes a total, adds a multiple of it, and passes the result along.\n",
                    i);
        fprintf(to, "\n%spart-%d%slong part_%d(long total)\n{\n", s.chunk, i, s.after_name, i);
        for (int line = 0; line < 5; line++)
            fprintf(to, "    total += total / %d + %d * %d;\n", line + 2, i, line);
        fprintf(to, "    return total;\n}\n%s", s.end);
    }
    fclose(to);
}

void write_writeups(void)
{
    write_chunks((spelling){"chunks.md", "``` {.c file=", "``` {.c #", "}\n", "```\n"});
    write_chunks((spelling){"chunks.nw", "<<", "<<", ">>=\n", "@\n"});
    g_file_set_contents("page.md",
                        PAGE("{c}\nsv_number ways = sv_num(1);\nfor (int i = 0; i < 50; i++)\n"
                             "    ways = sv_mul(ways, 2);",
                             "{c} ways", ""),
                        -1, NULL);
    g_file_set_contents("knitted.Rmd",
                        PAGE("{r, cache=TRUE}\nways <- 1\nfor (i in 1:50)\n    ways <- ways * 2",
                             "r sprintf('%.0f', ways)", ", cache=TRUE, fig.ext='svg', fig.path=''"),
                        -1, NULL);
}
