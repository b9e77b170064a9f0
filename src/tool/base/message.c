#include "base/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { LONGEST_COMPARED = 80 };

int lines_between(const char *from, const char *to)
{
    int count = 0;
    for (; (from = memchr(from, '\n', (size_t)(to - from))); from++)
        count++;
    return count;
}

bool is_on_terminal(void)
{
    return isatty(STDERR_FILENO) && !same(g_getenv("TERM"), "dumb");
}

static const char *coloured(const char *severity)
{
    const char *refusal = g_getenv("NO_COLOR");
    if (!is_on_terminal() || (refusal && *refusal))
        return severity;
    return format("\033[1;%dm%s\033[0m",
                  same(severity, "error")     ? 31
                  : same(severity, "warning") ? 35
                                              : 36,
                  severity);
}

G_GNUC_PRINTF(3, 0)
static void say(place where, const char *severity, const char *pattern, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(pattern, arguments);
    severity = coloured(severity);
    if (where.source)
        fprintf(stderr, "%s:%d: %s: %s\n", where.source->path, MAX(where.line, 1), severity, text);
    else
        fprintf(stderr, "selvage: %s: %s\n", severity, text);
}

#define SAY(severity)                         \
    va_list arguments;                        \
    va_start(arguments, pattern);             \
    say(where, severity, pattern, arguments); \
    va_end(arguments)

void warn(place where, const char *pattern, ...)
{
    SAY("warning");
}

void complain(place where, const char *pattern, ...)
{
    SAY("error");
}

static bool explains;

void ask_for_explanations(void)
{
    explains = true;
}

void explain(const char *pattern, ...)
{
    place where = NOWHERE;
    if (explains) {
        SAY("note");
    }
}

void refuse(place where, const char *pattern, ...)
{
    SAY("error");
    exit(STATUS_BAD_INPUT);
}

void give_up(place where, const char *pattern, ...)
{
    SAY("error");
    exit(STATUS_CRASHED);
}

/* Edit distance, without regard to case, in which swapping two neighbours is one slip. */
static size_t slips(const char *a, const char *b)
{
    size_t m = MIN(strlen(a), LONGEST_COMPARED), n = MIN(strlen(b), LONGEST_COMPARED);
    size_t d[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= m; i++)
        for (size_t j = 0; j <= n; j++) {
            if (!i || !j) {
                d[i][j] = i + j;
                continue;
            }
            size_t change =
                d[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
            d[i][j] = MIN(change, MIN(d[i - 1][j], d[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                d[i][j] = MIN(d[i][j], d[i - 2][j - 2] + 1);
        }
    return d[m][n];
}

const char *nearest(const char *typed, const char *const *names)
{
    const char *best = NULL;
    size_t fewest = strlen(typed) <= 5 ? 1 : 2;
    for (; *names; names++) {
        size_t count = slips(typed, *names);
        if (count < fewest || (count == fewest && (!best || strcmp(*names, best) < 0))) {
            best = *names;
            fewest = count;
        }
    }
    return best;
}

const char *suggestion(const char *typed, const char *const *names)
{
    const char *name = nearest(typed, names);
    return name ? format("; did you mean '%s'?", name) : "";
}

const char *suggestion_from(const char *typed, GHashTable *table)
{
    return suggestion(typed, keep(g_hash_table_get_keys_as_array(table, NULL)));
}
