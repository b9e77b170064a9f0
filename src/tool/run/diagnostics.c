#include "run/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "run/scratch.h"
#include "tangle/listing.h"

typedef struct {
    const char *file, *severity, *text;
    int line;
} diagnostic;

/* The groups of the first match, from 1; or NULL. */
static char **groups_of(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? keep(g_match_info_fetch_all(match)) : NULL;
}

/* Where a message comes from Selvage's own checks or speaks of its insides, says what is meant. */
static const char *in_plain_words(const char *text)
{
    static const struct {
        const char *pattern, *meaning;
    } phrases[] = {
        {"declared with attribute error: (.*)", NULL},
        {"^static assertion failed: \"(.*)\"$", NULL},
        {"of 'sv_show_integer'", "this cannot be shown: a value is an integer, a string, an exact "
                                 "number, a position or a game value"},
        {"of 'sv_from_integer'",
         "this is not an exact number: use an integer, sv_number, mpz_t, mpq_t or mpfr_t"},
        {"declared with 'designated_init'", "name each parameter of a game, as in nim(.heaps = 3)"},
        {"'const struct sv_exact \\*'",
         "an exact number is needed here, such as sv_ratio(3, 5) or sv_num(1)"},
        {"^comparison between two arrays",
         "this compares addresses, not values; use sv_cmp or the functions of GMP"},
        {"^stray '\\\\[23][0-7][0-7]'", "this line has a character that is not C, such as a "
                                        "no-break space, a curly quote or a typeset minus"},
        {"before 'enum'",
         "the last statement of this cell is not finished; is a semicolon missing?"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++) {
        char **groups = groups_of(phrases[i].pattern, text);
        if (groups)
            return phrases[i].meaning ? phrases[i].meaning : groups[1];
    }
    return text;
}

static bool is_ours(const diagnostic *m)
{
    return g_str_has_prefix(m->file, installed("include/")) || g_str_has_prefix(m->file, "/usr/") ||
           g_str_has_prefix(m->file, scratch_folder());
}

static GPtrArray *parse(const char *output)
{
    GPtrArray *found = new_list();
    char **lines = keep(g_strsplit(output, "\n", 0));
    for (char **line = lines; *line; line++) {
        char **groups = groups_of("^(.*?):([0-9]+): (?:fatal )?(error|warning|note): (.*)$", *line);
        if (groups) {
            diagnostic *m = KEEP_NEW(diagnostic);
            *m = (diagnostic){groups[1], groups[3], groups[4], (int)strtol(groups[2], NULL, 10)};
            g_ptr_array_add(found, m);
        }
    }
    return found;
}

static void say_once(const document *d, const diagnostic *at, const char *severity,
                     const char *text)
{
    static GHashTable *said;
    const source *s = is_ours(at) ? d->source : source_named(d, at->file);
    char *line = format("%s:%d: %s: %s\n", s ? s->path : at->file, is_ours(at) ? 1 : at->line,
                        severity, text);
    said = said ? said : new_table();
    if (g_hash_table_add(said, line))
        fputs(line, stderr);
}

/* The linker knows no lines, so take the first that mentions the symbol. */
static place first_mention(const document *d, const char *symbol)
{
    EACH (source, s, d->sources) {
        const char *at = strstr(s->text, symbol);
        if (at)
            return (place){s, 1 + lines_between(s->text, at)};
    }
    return top_of(d);
}

static void relay_failure(const job *j, const document *d)
{
    char **groups =
        groups_of("(undefined reference to|multiple definition of) `([^']*)'", j->err.bytes);
    if (groups)
        complain(first_mention(d, groups[2]), "'%s' is %s", groups[2],
                 *groups[1] == 'u' ? "used but never defined"
                                   : "defined in two documents; make it static");
    else
        complain(top_of(d), "the compiler %s: %s",
                 j->ending == JOB_EXITED ? "failed" : ending_text(j),
                 trimmed(j->err.bytes, j->err.size));
}

/* A message about the inside of a macro belongs to the author's line that used the macro. */
void relay_diagnostics(const job *j, const document *d)
{
    GPtrArray *all = parse(j->err.bytes);
    diagnostic **list = (diagnostic **)all->pdata;
    bool any_error = false;
    for (guint i = 0; i < all->len; i++) {
        const diagnostic *m = list[i], *at = m;
        if (same(m->severity, "note")) {
            if (!is_ours(m) && g_str_has_prefix(m->text, "previous"))
                say_once(d, m, m->severity, m->text);
            continue;
        }
        for (guint next = i + 1;
             is_ours(at) && next < all->len && same(list[next]->severity, "note"); next++)
            at = list[next];
        say_once(d, at, m->severity, in_plain_words(m->text));
        any_error |= same(m->severity, "error");
    }
    if (!succeeded(j) && !any_error)
        relay_failure(j, d);
}

const char *sanitizers_objection(const char *messages)
{
    char **undefined = groups_of("(?m)^(.*?:\\d+)(?::\\d+)?: runtime error: (.*)$", messages);
    char **fault = groups_of("ERROR: AddressSanitizer: ([\\w-]+)", messages);
    char **frame = groups_of("(?m)^ +#\\d+ .* \\S*?(" LISTING_PREFIX "\\w+:\\d+)", messages);
    if (undefined)
        return format("a sanitizer objects at %s: %s", undefined[1], undefined[2]);
    return fault ? format("a sanitizer objects%s%s: %s", frame ? " at " : "", frame ? frame[1] : "",
                          fault[1])
                 : NULL;
}
