#include "cli/command.h"

#include <locale.h>

#include "run/jobs.h"

int count_in(const char *option, const char *text, int least)
{
    gint64 count = 0;
    if (text && !g_ascii_string_to_signed(text, 10, least, G_MAXINT, &count, NULL))
        refuse(NOWHERE, "%s takes an integer from %d to %d, not '%s'", option, least, G_MAXINT,
               text);
    return (int)count;
}

/* Keeps what GLib allocated for the options. */
static void keep_texts(const GOptionEntry *entries)
{
    for (const GOptionEntry *entry = entries; entry->long_name; entry++)
        if (entry->arg == G_OPTION_ARG_FILENAME)
            keep(*(char **)entry->arg_data);
        else if (entry->arg == G_OPTION_ARG_FILENAME_ARRAY)
            keep(*(char ***)entry->arg_data);
}

static void settle(run_options *run, const char *timeout)
{
    static char *none[] = {NULL};
    char *end = NULL;
    if (timeout && !((run->seconds = g_ascii_strtod(timeout, &end)) > 0 && !*end))
        refuse(NOWHERE, "--timeout takes a positive number of seconds, not '%s'", timeout);
    run->params = run->params ? run->params : none;
    for (char **setting = run->params; *setting; setting++)
        if (!strchr(*setting, '=') || !g_utf8_validate(*setting, -1, NULL))
            refuse(NOWHERE, "-P takes NAME=VALUE, in UTF-8, not '%s'", *setting);
}

/* No option begins as -1/2, -{2|1}, -v or -Tiny(1) does. */
static bool is_negative_operand(const char *word)
{
    const char *rest = word + strspn(word, "-");
    return rest > word && *rest &&
           (!g_ascii_isalpha(*rest) || (rest == word + 1 && strchr("vTM", *rest)));
}

/* GLib does not take -j2 for -j 2, and takes -1/2 for an option unless something stands before it.
 */
static GPtrArray *for_glib(char **words, bool takes_values)
{
    GPtrArray *apart = new_list();
    bool in_options = true;
    for (char **word = words; *word; word++) {
        bool attached =
            in_options && **word == '-' && strlen(*word) > 2 && strchr("Pjo", (*word)[1]);
        in_options &= !same(*word, "--");
        if (attached)
            g_ptr_array_add(apart, copy_of(*word, 2));
        bool is_operand = is_negative_operand(*word) && (takes_values || !same(*word, "-v"));
        g_ptr_array_add(apart, attached ? *word + 2 : is_operand ? format(" %s", *word) : *word);
    }
    g_ptr_array_add(apart, NULL);
    return apart;
}

/* For the first long option that none of some lists has. Lists end with NULL. */
static const char *option_hint(char **words, const GOptionEntry *const *lists)
{
    GHashTable *names = new_table();
    for (; *lists; lists++)
        for (const GOptionEntry *entry = *lists; entry->long_name; entry++)
            g_hash_table_add(names, format("--%s", entry->long_name));
    for (; *words; words++) {
        const char *name = copy_of(*words, strcspn(*words, "="));
        if (g_str_has_prefix(name, "--") && !g_hash_table_contains(names, name))
            return suggestion_from(name, names);
    }
    return "";
}

char **read_options(const command *c, char **words, const GOptionEntry *entries, run_options *run,
                    guint least, guint most)
{
    static char *none[] = {NULL};
    char **operands = NULL, **params = NULL, **limits = NULL, *jobs = NULL, *timeout = NULL,
         *memory = NULL;
    gboolean verbose = false;
    const GOptionEntry remaining[] = {
        {"limit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &limits,
         "Change a limit, as a message suggests", "NAME=N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands},
        {0}};
    const GOptionEntry running[] = {
        {"param", 'P', 0, G_OPTION_ARG_FILENAME_ARRAY, &params, "Set a parameter", "NAME=VALUE"},
        TEXT_OPTION("jobs", 'j', jobs, "Use N processors (default: all)", "N"),
        TEXT_OPTION("timeout", 0, timeout, "Stop a program that runs longer", "SECONDS"),
        TEXT_OPTION("memory", 0, memory, "Stop an engine that takes more (default: half of all)",
                    "MB"),
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose, "Say what is compiled and run, and why"},
        {0}};
    GOptionContext *context = keep(g_option_context_new(c->operands));
    setlocale(LC_CTYPE, "C.UTF-8"); /* for the help, which GLib writes with an ellipsis */
    g_set_prgname(format("selvage %s", c->name));
    g_option_context_set_summary(context, c->summary);
    g_option_context_set_description(context, format("Example%s:\n  %s\n",
                                                     strchr(c->example, '\n') ? "s" : "",
                                                     replaced(c->example, "\n", "\n  ")));
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_main_entries(context, remaining, NULL);
    if (run)
        g_option_context_add_main_entries(context, running, NULL);
    GError *error = NULL;
    const char *hint = option_hint(
        words, (const GOptionEntry *[]){entries, remaining, run ? running : NULL, NULL});
    words = (char **)for_glib(words, c->run == simplify_command)->pdata;
    int count = (int)g_strv_length(words);
    if (!g_option_context_parse(context, &count, &words, &error))
        refuse(NOWHERE, "%s%s", ((GError *)keep(error))->message,
               *hint ? hint : format("; see 'selvage %s --help'", c->name));
    keep_texts(entries);
    keep_texts(remaining);
    keep_texts(running);
    for (char **setting = limits; setting && *setting; setting++)
        set_limit(*setting);
    operands = operands ? operands : none;
    for (char **operand = operands; *operand; operand++)
        if (**operand == ' ' && is_negative_operand(*operand + 1))
            g_strchug(*operand);
    if (g_strv_length(operands) < least || g_strv_length(operands) > most)
        refuse(NOWHERE, "usage: selvage %s %s%s", c->name, c->operands,
               run && g_strv_length(operands) > most
                   ? "; put quotes around anything that has spaces"
                   : "");
    if (run) {
        if (verbose)
            ask_for_explanations();
        run->params = params;
        settle(run, timeout);
        set_job_limits(count_in("-j", jobs, 1), count_in("--memory", memory, 1));
    }
    return operands;
}

static const char *name_in(const char *setting)
{
    return trimmed(setting, strcspn(setting, "="));
}

param *param_for(GPtrArray *params, const char *setting)
{
    EACH (param, p, params)
        if (same(p->name, name_in(setting)))
            return p;
    return NULL;
}

void refuse_param(GPtrArray *params, const char *setting, const char *owner)
{
    GHashTable *names = new_table();
    const char *list = NULL;
    EACH (param, p, params)
        if (g_hash_table_add(names, (char *)p->name))
            list = list ? format("%s, %s", list, p->name) : p->name;
    refuse(NOWHERE, "%s has no parameter '%s' (it has %s)%s", owner, name_in(setting),
           list ? list : "none", suggestion_from(name_in(setting), names));
}
