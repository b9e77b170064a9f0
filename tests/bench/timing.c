#include "bench/timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *kept(char *text)
{
    const char *copy = g_intern_string(text);
    g_free(text);
    return copy;
}

const char *textf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return kept(text);
}

G_NORETURN static void give_up(const char *message)
{
    fprintf(stderr, "bench: %s\n", message);
    exit(2);
}

timing run_once(const char *command)
{
    int output = memfd_create("printed", MFD_CLOEXEC);
    gint64 began = g_get_monotonic_time();
    pid_t child = fork();
    if (child == 0) {
        dup2(output, STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        give_up(textf("this failed: %s", command));
    double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    /* Mapped and not read, since what we hold would count towards the next command's memory. */
    GMappedFile *printed =
        write(output, "", 1) == 1 ? g_mapped_file_new_from_fd(output, FALSE, NULL) : NULL;
    if (!printed)
        give_up(textf("the output of this is lost: %s", command));
    close(output);
    return (timing){seconds, usage.ru_maxrss >> 10, g_mapped_file_get_contents(printed)};
}

timing best_of(int runs, const char *before, const char *command)
{
    timing best = {G_MAXDOUBLE, G_MAXLONG};
    for (int i = 0; i < runs; i++) {
        if (before)
            run_once(before);
        timing t = run_once(command);
        best = (timing){MIN(best.seconds, t.seconds), MIN(best.megabytes, t.megabytes), t.printed};
    }
    return best;
}

const char *found_in(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        give_up(textf("%s is not in %.400s", pattern, text));
    return kept(g_match_info_fetch(match, 1));
}

void expect_answer(const char *work, const char *printed, const char *answer)
{
    if (!strstr(printed, answer))
        give_up(textf("%s: the answers differ: %.200s is not in %.400s", work, answer, printed));
}
