/* The examples in the manual, the shipped writeups, and an installation. */
#include "harness.h"

static void check_command(const char *command, const GString *expected)
{
    if (!command)
        return;
    const char *printed = shell(textf("exec 2>&1; %s", command)).out;
    ck_assert_msg(g_regex_match_simple(textf("^%s\\z", expected->str), printed, 0, 0),
                  "%s\nprinted:\n%.2000s", command, printed);
}

/* Returns the line that closes the fence. */
static char **run_console(char **line, int *commands)
{
    const char *command = NULL;
    g_autoptr(GString) expected = g_string_new("");
    for (; strcmp(*line, "```") != 0; line++)
        if (g_str_has_prefix(*line, "$ ")) {
            check_command(command, expected);
            command = *line + 2;
            g_string_truncate(expected, 0);
            ++*commands;
        } else {
            g_string_append(expected,
                            strcmp(*line, "...") == 0
                                ? "(.*\n)*"
                                : textf("%s\n", (char *)kept(g_regex_escape_string(*line, -1))));
        }
    check_command(command, expected);
    return line;
}

static char **save_file(char **line, const char *name)
{
    g_autoptr(GString) text = g_string_new("");
    for (; strcmp(*line, "````") != 0; line++)
        g_string_append_printf(text, "%s\n", *line);
    put_file(name, text->str);
    return line;
}

static const char *const pages[] = {"README.md",        "docs/tutorial.md",     "docs/documents.md",
                                    "docs/games.md",    "docs/library.md",      "docs/values.md",
                                    "docs/measures.md", "docs/odds.md",         "docs/search.md",
                                    "docs/commands.md", "docs/regenerating.md", "docs/auditing.md",
                                    "docs/reports.md",  "docs/clusters.md"};

TEST_ROWS(the_examples_print_what_the_manual_shows, pages)
{
    static const char file_fence[] = "````markdown file=";
    g_auto(GStrv) lines =
        g_strsplit(file_text(textf("%s/%s", g_getenv("TREE"), pages[_i])), "\n", 0);
    if (strstr(pages[_i], "clusters"))
        allow_ranks();
    int commands = 0;
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, file_fence))
            line = save_file(line + 1, *line + strlen(file_fence));
        else if (strcmp(*line, "```console") == 0)
            line = run_console(line + 1, &commands);
    ck_assert_int_gt(commands, 0);
}

static const char *const writeups[][6] = {
    {"coin-flips", "811698796376000066208208781649", "64.0317%", "0.507048", "0.562004",
     "0.979659"},
    {"toads-and-frogs", "11,107", "352,717", "531,441", "4,272", "All 50 agree"},
    {"termination", "3,087", "616,696", "2,687,956", "9,034,497", "4,782,969"},
    {"pig", "53.0593%"},
    {"classics", "39.2251"},
    {"battles", "161,915"},
    {"tree-search"},
};

/* Every run of digits that the report computed, which its claims file has apart from any format. */
static void assert_has_numbers(const char *shown, const char *name)
{
    const json_t *values =
        json_object_get(parsed(file_text(textf("reports/%s.claims.json", name))), "values");
    g_autoptr(GString) text = g_string_new(shown);
    g_string_replace(text, " ", "", 0);
    ck_assert_uint_gt(json_array_size(values), 5);
    for (size_t i = 0; i < json_array_size(values); i++) {
        g_auto(GStrv) runs =
            g_regex_split_simple("\\\\u.{4}|\\D", member(json_array_get(values, i), "value"), 0, 0);
        for (char **run = runs; *run; run++)
            assert_has(text->str, *run);
    }
}

TEST_ROWS(a_writeup_has_its_results_in_every_format, writeups)
{
    const char *name = writeups[_i][0];
    ck_assert_str_eq(
        expect(0, textf("selvage build \"$TREE/lit/%s.md\" --to md,tex,html", name)).err, "");
    const char *pdf = typeset(name), *markdown = file_text(textf("reports/%s.md", name));
    const json_t *page = browsed(name);
    assert_has_numbers(pdf, name);
    assert_has_numbers(markdown, name);
    assert_has_numbers(member(page, "text"), name);
    if (_i < 2)
        assert_has(member(page, "games.0.ending"),
                   _i ? "Right cannot move, and loses." : "The game is over");
    for (size_t i = 1; i < G_N_ELEMENTS(*writeups) && writeups[_i][i]; i++) {
        assert_has(member(page, "text"), writeups[_i][i]);
        assert_has(pdf, writeups[_i][i]);
        assert_has(markdown, writeups[_i][i]);
        assert_lacks(file_text(textf("%s/lit/%s.md", g_getenv("TREE"), name)), writeups[_i][i]);
    }
}

TEST(the_tarball_installs_a_copy_that_needs_no_source_tree)
{
    expect(0, "make -s -C \"$TREE\" dist BUILD=\"$PWD/dist\" && tar -xf dist/selvage-*.tar.gz && "
              "make -s -j2 -C selvage-* install CFLAGS=-O0 PREFIX=\"$PWD/a prefix\" && rm -rf "
              "selvage-* dist && mv 'a prefix' moved");
    g_setenv("PATH", textf("%s/moved/bin:%s", (char *)kept(g_get_current_dir()), g_getenv("PATH")),
             true);
    expect(0, "selvage new doc.md && selvage build doc.md && selvage sweep nim && test -s "
              "moved/share/man/man1/selvage.1 && test -s "
              "moved/share/bash-completion/completions/selvage");
    expect(0,
           "selvage tangle doc.md && gcc tangled/doc/main.c $(PKG_CONFIG_PATH=moved/lib/pkgconfig "
           "pkg-config --cflags --libs selvage) && ./a.out");
}
