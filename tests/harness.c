#include "harness.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char *root;
static GPtrArray *everything;

void *kept(void *memory)
{
    everything = everything ? everything : g_ptr_array_new();
    g_ptr_array_add(everything, memory);
    return memory;
}

char *textf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return kept(text);
}

void begin_harness(const char *selvage)
{
    root = g_dir_make_tmp("selvage-tests-XXXXXX", NULL);
    g_assert(root);
    char *folder = kept(g_canonicalize_filename(kept(g_path_get_dirname(selvage)), NULL));
    g_setenv("PATH", textf("%s:%s", folder, g_getenv("PATH")), true);
    g_setenv("TREE", kept(g_get_current_dir()), true);
    g_setenv("XDG_CACHE_HOME", textf("%s/cache", root), true);
    g_unsetenv("MAKEFLAGS");
}

void end_harness(void)
{
    g_spawn_sync(NULL, (char *[]){"rm", "-rf", root, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                 NULL, NULL, NULL, NULL);
}

void enter_new_folder(void)
{
    const char *folder = g_mkdtemp(textf("%s/XXXXXX", root));
    ck_assert(folder && chdir(folder) == 0);
}

void put_file(const char *path, const char *text)
{
    g_mkdir_with_parents(kept(g_path_get_dirname(path)), 0777);
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

const char *file_text(const char *path)
{
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return kept(text);
}

bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

outcome shell(const char *command)
{
    char *out, *err;
    int status;
    ck_assert(g_spawn_sync(NULL, (char *[]){"bash", "-c", (char *)command, NULL}, NULL,
                           G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status, NULL));
    outcome result = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), kept(out),
                      kept(err)};
    assert_lacks(result.err, "Sanitizer");
    assert_lacks(result.err, "runtime error");
    assert_lacks(result.err, "CRITICAL");
    return result;
}

outcome expect(int status, const char *command)
{
    outcome result = shell(command);
    ck_assert_msg(result.status == status, "%.300s\ngave status %d, not %d:\n%.1500s%.1500s",
                  command, result.status, status, result.out, result.err);
    return result;
}

/* Open MPI leaks as it ends. */
void allow_ranks(void)
{
    g_setenv("OMPI_ALLOW_RUN_AS_ROOT", "1", true);
    g_setenv("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1", true);
    g_setenv("OMPI_MCA_rmaps_base_oversubscribe", "1", true);
    g_setenv("OMPI_MCA_btl", "self,vader", true);
    g_setenv("ASAN_OPTIONS", "detect_leaks=0", true);
}

const char *built(const char *document)
{
    put_file("doc.md", document);
    expect(0, "selvage build doc.md");
    return file_text("reports/doc.md");
}

const char *typeset(const char *name)
{
    const char *quoted = kept(g_shell_quote(name));
    expect(
        0,
        textf("cd reports && for pass in 1 2; do pdflatex -interaction=nonstopmode -halt-on-error "
              "-no-shell-escape %s.tex | tail -n 20; [ ${PIPESTATUS[0]} = 0 ] || exit 1; done",
              quoted));
    const char *log = file_text(textf("reports/%s.log", name));
    for (const char *const *flaw =
             (const char *const[]){"Missing character", "Overfull", "undefined", NULL};
         *flaw; flaw++)
        ck_assert_msg(!strstr(log, *flaw), "%.600s", strstr(log, *flaw));
    return expect(0, textf("pdftotext -layout reports/%s.pdf - | tr -s ' \\n' '  '", quoted)).out;
}

json_t *browsed(const char *name)
{
    put_file("page.html", textf("%s<script type=\"module\">\n%s</script>\n",
                                file_text(textf("reports/%s.html", name)),
                                file_text(textf("%s/tests/tool/reader.js", g_getenv("TREE")))));
    outcome opened =
        expect(0, "chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage "
                  "--disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' "
                  "--user-data-dir=browser --enable-logging=stderr --dump-dom page.html");
    const char *message = strstr(opened.err, ":CONSOLE"), *found = strstr(opened.out, "<output>");
    ck_assert_msg(!message, "%.600s", message);
    ck_assert_ptr_nonnull(found);
    found += strlen("<output>");
    json_t *page = parsed(kept(g_uri_unescape_segment(found, strchr(found, '<'), NULL)));
    ck_assert_str_eq(member(page, "faults"), "[]");
    return page;
}

json_t *parsed(const char *text)
{
    json_error_t error;
    json_t *json = json_loads(text, 0, &error);
    ck_assert_msg(json, "%s in:\n%.2000s", error.text, text);
    return kept(json);
}

const char *member(const json_t *json, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", 0);
    for (char **key = keys; *key; key++)
        json = json_is_array(json) ? json_array_get(json, strtoul(*key, NULL, 10))
                                   : json_object_get(json, *key);
    ck_assert_msg(json, "no member %s", path);
    return json_is_string(json) ? json_string_value(json)
                                : kept(json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY));
}

const char *claim_member(const char *id, const char *key)
{
    const json_t *claims = json_object_get(parsed(file_text("reports/doc.claims.json")), "claims");
    for (size_t i = 0; i < json_array_size(claims); i++)
        if (strcmp(member(json_array_get(claims, i), "id"), id) == 0)
            return member(json_array_get(claims, i), key);
    ck_abort_msg("no claim %s", id);
}

void assert_answers(const char *query, int status, const char *const (*members)[2])
{
    outcome answer = expect(status, textf("selvage %s --json", query));
    ck_assert_str_eq(answer.err, "");
    for (; **members; members++)
        ck_assert_str_eq(member(parsed(answer.out), (*members)[0]), (*members)[1]);
}
