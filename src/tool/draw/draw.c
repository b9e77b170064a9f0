#include "draw/draw.h"

#include <stdlib.h>

enum { RENDER_SECONDS = 120 };

char *label_in(const json_t *record, const char *key)
{
    const char *text = text_in(record, key);
    char *label = format("%s", text ? text : "");
    for (char *c = label; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return label;
}

job *render_job(const drawing *d, const char *type)
{
    job *j = d->is_plot ? plot_job(d->source, type) : graph_job(d->source, type);
    j->seconds = RENDER_SECONDS;
    j->prints_freely = true;
    return j;
}

void check_rendering(const drawing *d, const job *j)
{
    if (j->ending == JOB_TIMED_OUT)
        give_up(d->place, "this figure is too large to draw within the limit of %d seconds",
                RENDER_SECONDS);
    if (j->ending != JOB_EXITED)
        give_up(d->place, "drawing this figure %s", ending_text(j));
    if (succeeded(j) && j->out.size)
        return;
    place where = d->place;
    const char *line = strstr(j->err.bytes, " in line ");
    if (d->by_hand && line)
        where.line += (int)strtol(line + strlen(" in line "), NULL, 10) - 1;
    refuse(where, "cannot draw this figure: %s",
           g_strdelimit(trimmed(j->err.bytes, j->err.size), "\n", ' '));
}
