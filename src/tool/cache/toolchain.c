#include "cache/toolchain.h"

#include <unistd.h>

#include "base/files.h"
#include "base/identity.h"
#include "run/scratch.h"

const char *toolchain_key(const job *j)
{
    static const char *const variables[] = {"CPATH",         "C_INCLUDE_PATH",  "LIBRARY_PATH",
                                            "COMPILER_PATH", "GCC_EXEC_PREFIX", "LD_LIBRARY_PATH",
                                            "LD_PRELOAD"};
    static const char *const helpers[] = {"gcc", "as", "ld"};
    GPtrArray *texts = new_list();
    g_ptr_array_extend(texts, j->command, NULL, NULL);
    g_ptr_array_add(texts, (char *)installation_state());
    for (size_t i = 0; i <= G_N_ELEMENTS(helpers); i++) {
        const char *program =
            keep(g_find_program_in_path(i ? helpers[i - 1] : j->command->pdata[0]));
        g_ptr_array_add(texts, (char *)(program ? identity_of(program) : ""));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++)
        g_ptr_array_add(texts, (char *)(g_getenv(variables[i]) ? g_getenv(variables[i]) : ""));
    /* A flag may be a path from here, or a file of more flags. */
    if (g_getenv("SELVAGE_CFLAGS"))
        g_ptr_array_add(texts, keep(g_get_current_dir()));
    return key_of(texts);
}

void ask_for_headers(job *j, const char *path)
{
    add_words(j, "-v", "-MD", "-MT", "x", "-MF", path, NULL);
}

void ask_for_libraries(job *j, const char *path)
{
    add_words(j, "-Xlinker", format("--dependency-file=%s", path), NULL);
}

static const char *text_of(const char *path)
{
    char *text = NULL;
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &text, NULL, NULL)
               ? keep(text)
               : "";
}

static bool is_scratch(const char *path)
{
    return g_str_has_prefix(path, format("%s/", scratch_folder()));
}

/* The words of the rule that GCC writes for make, after its target. */
static GPtrArray *prerequisites(const char *rule)
{
    GPtrArray *paths = new_list();
    for (const char *at = strchr(rule, ':') ? strchr(rule, ':') + 1 : ""; *at && *at != '\n';) {
        GString *path = new_string();
        for (; *at && *at != ' ' && *at != '\n'; at++) {
            at += (*at == '\\' && at[1] && strchr(" #\n", at[1])) || (*at == '$' && at[1] == '$');
            if (*at != '\n')
                g_string_append_c(path, *at);
        }
        at += *at == ' ';
        if (path->len)
            g_ptr_array_add(paths, path->str);
    }
    return paths;
}

static void add_flag_files(inputs *in, const job *j)
{
    EACH (char, word, j->command)
        if (*word == '@' || g_str_has_prefix(word, "-specs="))
            add_file(in, word + (*word == '@' ? 1 : strlen("-specs=")));
}

/* With -v, the compiler names its programs and its folders, and then goes on to its messages. */
static GPtrArray *read_account(inputs *in, job *j)
{
    static const char missing[] = "ignoring nonexistent directory \"",
                      last[] = "End of search list.";
    GPtrArray *folders = new_list();
    GString *messages = new_string();
    bool in_list = false, is_account = strstr(j->err.bytes, last);
    for (const char *at = j->err.bytes, *end; (end = strchr(at, '\n')); at = end + 1) {
        const char *line = copy_of(at, (size_t)(end - at));
        if (g_str_has_prefix(line, missing))
            g_ptr_array_add(folders, copy_of(at + strlen(missing), strlen(line) - sizeof missing));
        else if (in_list && *line == ' ')
            g_ptr_array_add(folders, (char *)line + 1);
        else if (is_account && g_str_has_prefix(line, " /"))
            add_file(in, copy_of(line + 1, strcspn(line + 1, " ")));
        else if (!is_account &&
                 !g_regex_match_simple("^(COLLECT_|COMPILER_|LIBRARY_|Compiler exec|GNU | )", line,
                                       G_REGEX_RAW, 0))
            g_string_append_printf(messages, "%s\n", line);
        in_list |= g_str_has_suffix(line, "search starts here:");
        if (same(line, last))
            in_list = is_account = false;
    }
    j->err = text_part(messages->str);
    return folders;
}

typedef struct {
    inputs *in;
    GPtrArray *folders, *names;
    GHashTable *known; /* folders and names, each after a letter; and the headers that were read */
    GString *code;
} search;

static void add_once(search *s, GPtrArray *list, const char *text)
{
    if (g_hash_table_add(s->known, format("%c%s", list == s->names ? 'n' : 'f', text)))
        g_ptr_array_add(list, (char *)text);
}

/* __has_include leaves no trace, and a compiler that fails lists nothing, so the text is read too.
 */
static void add_spelled_names(search *s, const char *text)
{
    g_autoptr(GRegex) asking = g_regex_new(
        "(?:(__has_include)|\\b(?:include|import))(?:_next)?[\\s(]*(?:[\"<]([^\">\\n]+))?",
        G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(asking, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        const char *name = keep(g_match_info_fetch(match, 2)),
                   *test = keep(g_match_info_fetch(match, 1));
        if (name && *name)
            add_once(s, s->names, name);
        else if (test && *test)
            s->in->unsteady = "it has a __has_include whose name is not spelled out";
    }
}

static void add_header(search *s, const char *path)
{
    if (is_scratch(path) || !g_hash_table_add(s->known, format("h%s", path)))
        return;
    add_file(s->in, path);
    if (is_toolchain(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return;
    const char *text = text_of(path);
    g_string_append_printf(s->code, "\n%s", text);
    add_once(s, s->folders, folder_of(path));
    add_spelled_names(s, text);
}

/* One folder that is absent stands for all that might be in it. */
static void add_candidate(search *s, const char *folder, const char *name)
{
    const char *path = g_path_is_absolute(name) ? name : format("%s/%s", folder, name);
    while (access(folder_of(path), F_OK) != 0 && !same(folder_of(path), path))
        path = folder_of(path);
    add_header(s, path);
}

/* Every name by which a header may have been asked for is tried in every folder where it may have
 * been sought. That is more than the compiler tried, and never less. */
inputs *headers_of(job *j, const char *path, GString *code)
{
    search s = {new_inputs(j), new_list(), new_list(), new_table(), code};
    GPtrArray *folders = read_account(s.in, j), *headers = prerequisites(text_of(path));
    if (!headers->len || !folders->len)
        s.in->unsteady = "the compiler did not say what it read";
    add_flag_files(s.in, j);
    EACH (char, folder, folders)
        add_once(&s, s.folders, folder);
    add_spelled_names(&s, format("%s", code->str));
    EACH (char, header, headers) {
        if (access(header, F_OK) != 0)
            s.in->unsteady = format("%s has gone", header);
        add_header(&s, header);
    }
    EACH (char, header, headers)
        EACH (char, folder, s.folders)
            if (g_str_has_prefix(header, format("%s/", folder)) ||
                (same(folder, ".") && *header != '/'))
                add_once(&s, s.names,
                         header + (g_str_has_prefix(header, folder) ? strlen(folder) + 1 : 0));
    for (guint names = 0, places = 0; names < s.names->len || places < s.folders->len;) {
        guint old_names = names, old_places = places;
        names = s.names->len, places = s.folders->len;
        for (guint i = 0; i < places; i++)
            for (guint n = i < old_places ? old_names : 0; n < names; n++)
                add_candidate(&s, s.folders->pdata[i], s.names->pdata[n]);
        if (places > 1000) {
            s.in->unsteady = "its headers lie in too many folders";
            break;
        }
    }
    return s.in;
}

/* The linker puts each file on a line of its own, and escapes nothing. */
inputs *libraries_of(job *j, const char *path)
{
    inputs *in = new_inputs(j);
    char **lines = keep(g_strsplit(text_of(path), "\n", 0));
    add_flag_files(in, j);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "  ")) {
            const char *file =
                copy_of(*line + 2, strlen(*line + 2) - (g_str_has_suffix(*line, " \\") ? 2 : 0));
            if (!is_scratch(file))
                add_file(in, file);
        }
    if (!in->list->len)
        in->unsteady = "the linker did not say what it read";
    return in;
}
