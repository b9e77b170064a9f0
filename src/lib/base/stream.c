#include "base/stream.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { STREAM_DESCRIPTOR = 3 };

/* Calls of getenv are observed, by way of this function. */
static FILE *stream(void)
{
    static FILE *to;
    if (!to)
        to = secure_getenv("SELVAGE_STREAM") ? fdopen(STREAM_DESCRIPTOR, "w") : stdout;
    assert(to);
    return to;
}

bool sv_is_supervised(void)
{
    return stream() != stdout;
}

static void emit_string(FILE *to, const char *text)
{
    if (!text) {
        fputs("null", to);
        return;
    }
    putc_unlocked('"', to);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        if (*c < ' ' || *c == '"' || *c == '\\')
            fprintf(to, *c < ' ' ? "\\u%04x" : "\\%c", *c);
        else
            putc_unlocked(*c, to);
    putc_unlocked('"', to);
}

void sv_emit(const char *format, ...)
{
    FILE *to = stream();
    va_list arguments;
    va_start(arguments, format);
    flockfile(to);
    for (const char *c = format; *c; c++) {
        if (*c != '%') {
            putc_unlocked(*c == '\'' ? '"' : *c, to);
        } else if (*++c == 's') {
            emit_string(to, va_arg(arguments, const char *));
        } else if (*c == 'd') {
            fputs(va_arg(arguments, int) ? "true" : "false", to);
        } else if (*c == 'g') {
            fprintf(to, "%.13g", va_arg(arguments, double));
        } else {
            assert(c[0] == 'l' && c[1] == 'd');
            fprintf(to, "%ld", va_arg(arguments, long));
            c++;
        }
    }
    funlockfile(to);
    va_end(arguments);
}

/* A record that was lost could be a failed claim, so a program that cannot write must not end well.
 */
void sv_flush(void)
{
    if (fflush(stdout) || fflush(stream()) || ferror(stream()) || ferror(stdout)) {
        perror("selvage: cannot write the results");
        _exit(3);
    }
}

long sv_printed(void)
{
    sv_flush();
    return lseek(STDOUT_FILENO, 0, SEEK_CUR);
}
