/* Limits, and how the program meets a terminal and a shell. */
#include "harness.h"

static const struct {
    const char *make, *limit;
    int status;
    const char *enough;
} limits[] = {
    {"yes 'Some words.' | head -c 1500000", "document=1", 2, "2"},
    {"echo a > a.md; yes '{{< include a.md >}}' | head -n 5", "files=4", 2, "6"},
    {"echo '> > > > > deep'", "nesting=3", 2, "5"},
    {"for i in 1 2 3 4; do echo '::: proof'; done; for i in 1 2 3 4; do echo :::; done",
     "nesting=3", 2, "4"},
    {"for i in 1 2 3 4; do printf '``` {.c #c%d}\\n<<c%d>>\\n```\\n' $i $((i + 1)); done; printf "
     "'``` {.c #c5}\\n```\\n'",
     "chunk-depth=2", 2, "5"},
    {"for i in $(seq 16); do printf '``` {.c #c%d}\\n<<c%d>>\\n<<c%d>>\\n```\\n' $i $((i + 1)) "
     "$((i + 1)); done; printf '``` {.c #c17}\\n```\\n'",
     "expansion=1", 2, "8"},
    {"printf '```{c}\\nfor (int i = 0; i < 150000; i++) puts(\"123456789\");\\n```\\n'", "output=1",
     3, "2"},
    {"printf '```{c}\\nsv_table(0);\\nfor (int i = 0; i < 30000; i++) sv_row(i);\\n```\\n'",
     "results=1", 3, "9"},
    {"echo '`{c} sv_value_of(\"((((*))))\")`'", "value-depth=3", 2, "4"},
    {"printf '```{c}\\nsv_value_text(\"%s\");\\n```\\n' $(seq -s '' -f +-%g 20)", "expansion=1", 3,
     "9"},
    {"printf '```{dot}\\ndigraph { a -> b -> c }\\n```\\n'", "figure=4", 3, "5"},
    {"printf '```{c}\\nsv_diagram();\\nsv_edge(sv_vertex(0), sv_vertex(0));\\n```\\n'", "figure=2",
     3, "3"},
};

TEST_ROWS(a_limit_names_the_option_that_raises_it, limits)
{
    const char *name = textf("%.*s", (int)strcspn(limits[_i].limit, "="), limits[_i].limit);
    expect(0, textf("{ %s; } > doc.md", limits[_i].make));
    assert_has(expect(limits[_i].status,
                      textf("selvage build doc.md --to md --limit %s", limits[_i].limit))
                   .err,
               textf("--limit %s=N raises it", name));
    expect(0, textf("selvage build doc.md --to md --limit %s=%s", name, limits[_i].enough));
}

TEST(macros_that_double_are_refused)
{
    expect(0, "{ echo ---; echo macros:; n=a; for i in $(seq 40); do echo \"  $n: "
              "\\\\${n}a\\\\${n}a\"; n=${n}a; done; "
              "echo ---; echo '$\\a$'; } > doc.md");
    assert_has(expect(2, "selvage build doc.md").err, "--limit expansion=N");
}

TEST(a_game_that_is_too_large_for_a_page_is_refused)
{
    put_file("doc.md", "---\nuses: [coin-flips]\n---\n" CELL("sv_playable(coin_flips());"));
    assert_has(expect(3, "selvage build doc.md").err, ".size raises it");
}

TEST(messages_have_colour_only_on_a_terminal)
{
    assert_has(shell("NO_COLOR= TERM=xterm script -qc 'selvage nope' /dev/null").out,
               "\033[1;31merror");
    assert_lacks(shell("NO_COLOR=1 TERM=xterm script -qc 'selvage nope' /dev/null").out, "\033");
    assert_lacks(shell("NO_COLOR= TERM=xterm selvage nope").err, "\033");
}

static const char *const completions[][2] = {
    {"sw", "sweep"},
    {"build --dr", "--draft"},
    {"sweep toa", "toads-and-frogs"},
    {"build --to md,h", "md,html"},
    {"build my", "my game.md"},
    {"odds pig --di", "--digits"},
};

TEST_ROWS(bash_completes_commands_options_games_and_documents, completions)
{
    put_file("my game.md", "");
    put_file("my.txt", "");
    ck_assert_str_eq(expect(0, textf(". \"$TREE/src/completion.bash\"; COMP_WORDS=(selvage %s); "
                                     "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                                     "_selvage selvage \"${COMP_WORDS[-1]}\" "
                                     "\"${COMP_WORDS[-2]}\"; printf %%s \"${COMPREPLY[@]}\"",
                                     completions[_i][0]))
                         .out,
                     completions[_i][1]);
}

TEST(the_first_example_in_each_commands_help_runs)
{
    expect(0, "selvage new my-game.md && cp \"$TREE/lit/games/toads-and-frogs.md\" my-toads.md && "
              "for command in $(selvage --help | sed -n 's/^  \\([a-z]*\\) .*/\\1/p' | grep -v "
              "'new\\|watch'); do "
              "example=$(selvage help $command | grep -A1 ^Example | tail -n 1); "
              "[ -n \"$example\" ] && eval \"$example\" > /dev/null || { echo $command >&2; exit "
              "1; }; done");
}
