/* Text stays text, math stays math, and the LaTeX compiles. */
#include "harness.h"

#define NASTY "50% of a_b & <i>*x*</i> $y$ `touch pwned` \\N \\input{z} {0|*} [l](u) #1 ~^ \"q\" --"
#define NASTY_C                                                                                  \
    "\"50% of a_b & <i>*x*</i> $y$ \\140touch pwned\\140 \\\\N \\\\input{z} {0|*} [l](u) #1 ~^ " \
    "\\\"q\\\" --\""
#define NASTY_HTML                                                                                 \
    "50% of a_b &amp; &lt;i&gt;*x*&lt;/i&gt; $y$ `touch pwned` \\N \\input{z} {0|*} [l](u) #1 ~^ " \
    "&quot;q&quot; --"

static const char *rendered(void)
{
    return expect(0, "cmark-gfm --unsafe -e table -e strikethrough -e footnotes reports/doc.md")
        .out;
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(a_computed_string_is_text_in_prose_tables_captions_and_claims)
{
    built(DEFINE("//| echo: false\nconst char *s = " NASTY_C
                 ";") "`{c} s`\n\n| a |\n|---|\n| `{c} s` |\n\n" CELL("//| echo: false\n//| "
                                                                      "tbl-cap: '`{c} "
                                                                      "s`'\nsv_table(\"b\");\nsv_"
                                                                      "row(s);\nsv_claim(\"c\", 1, "
                                                                      "s);") "\n$x = `{c} s`$\n");
    ck_assert_int_eq(occurrences(rendered(), NASTY_HTML), 5);
    assert_lacks(rendered(), "<i>");
    ck_assert_int_ge(occurrences(typeset("doc"),
                                 "50% of a_b & <i>*x*</i> $y$ `touch pwned` \\N \\input{z} {0|*}"),
                     5);
}

TEST(a_label_is_text_in_graphs_and_plots)
{
    built(DEFINE("const char *text = " NASTY_C ";\ntypedef struct { int n; } position;\n"
                 "static void play(const rules *r, const position *s, sv_out *out)\n{ if (s->n) "
                 "sv_payoff(out, 1); else { sv_action(out, SV_LEFT, text); sv_move(out, "
                 "&(position){1}); } }\n"
                 "static void print(const rules *r, const position *s, FILE *to) { fputs(text, "
                 "to); }\nSV_GAME(g, position, .play = play, .print = print);")
              CELL("sv_tree(sv_at(g(), &(position){0}));\nsv_plot(.x = text, .y = \"it's\\n@y "
                   "\\\\\");\nsv_line(text, 0, 0);\nsv_line(text, 1, 1);\nsv_error_bar(\"'; "
                   "system('touch pwned'); '\", 1, 1, 0, 2);"));
    ck_assert_int_eq(occurrences(expect(0, "pdftotext -raw figures/doc/1.pdf -").out, NASTY), 3);
    ck_assert_int_eq(occurrences(expect(0, "pdftotext -raw figures/doc/2.pdf -").out, NASTY), 2);
    expect(1, "grep '<i>' figures/doc/*.svg || test -e pwned");
}

TEST(a_title_is_text_apart_from_its_math)
{
    built("---\ntitle: '50% of a_b & <i>*2 *3 $\\alpha$ #1'\nauthor: P. Erdős\n---\nText.\n");
    assert_has(rendered(), "<h1>50% of a_b &amp; &lt;i&gt;*2 *3 $\\alpha$ #1</h1>");
    assert_has(typeset("doc"), "50% of a_b & <i>*2 *3 α #1 P. Erdős");
}

TEST(a_value_at_the_start_of_a_line_begins_no_list_or_heading)
{
    built("`{c} 1`. One\n\n`{c} \"- two\"`\n\nthree\n`{c} \"===\"`\n\n`{c} \"    4) "
          "four\"`\n\n`{c} \"# five\\n\\n> six\"`\n");
    assert_has(
        rendered(),
        "<p>1. One</p>\n<p>- two</p>\n<p>three\n===</p>\n<p>4) four</p>\n<p># five  &gt; six</p>");
}

TEST(math_and_money_are_told_apart)
{
    const char *report =
        built("Bet $1 to win $2 with chance $p$. Write to me@fig-example.org.\n\n$V_{n}$ and "
              "$V_{m}$, $a*b*c$, $5%$.\n\n$$\na\n+ b\n=\n    c_1 - d_1\n$$\n\n> $$x\n> < "
              "y$$\n\n```math\ne^x\n```\n");
    const char *latex = file_text("reports/doc.tex");
    assert_has(report, "$V_{n}$ and $V_{m}$, $a*b*c$");
    assert_has(report, "```math\na\n+ b\n=\nc_1 - d_1\n```");
    assert_has(latex, "Bet \\$1 to win \\$2 with chance $p$.");
    assert_has(latex, "$V_{n}$ and $V_{m}$, $a*b*c$");
    assert_has(latex, "\\[a\n+ b\n=\nc_1 - d_1\\]");
    assert_has(latex, "\\[x\n< y\\]");
    assert_has(typeset("doc"), "5%.");
}

TEST(a_bar_in_math_code_or_a_value_does_not_split_a_cell)
{
    built("Above.\n| a | b |\n|---|--:|\n| $P(W|s)$ | $\\{0|*\\}$ |\n| `x|y` | `{c} \"{0|*}\"` "
          "|\n| 1 \\| 2 | `{c} 1 \\| 2` |\n");
    ck_assert_int_eq(occurrences(rendered(), "<td"), 6);
    assert_has(rendered(), "<td>$P(W|s)$</td>");
    assert_has(rendered(), "<td><code>x|y</code></td>\n<td align=\"right\">{0|*}</td>");
    assert_has(file_text("reports/doc.tex"), "$P(W|s)$ & $\\{0|*\\}$");
    assert_has(typeset("doc"), "x|y {0|*} 1|2 3");
}

TEST(all_of_markdown_reaches_the_pdf)
{
    expect(0, "selvage tree nim 1 -o 'my pic.png'");
    built(
        "# Top $x$ `a_b`\n\n*One* **two** ~~three~~ [four](http://example.org/a_b?c=1&d=%20#e~$x$) "
        "<http://example.org/$> five[^n] again[^n]  \n[six] \"seven\"\n\n[^n]: Note with "
        "`code`.\n\n    ```c\n    int x;\n    ```\n\n"
        "3. a\n   - b\n     - c\n       - d\n         - [e]\n           - f\n             - g\n4. "
        "h\n\n---\n\n<p align=\"center\">eight &amp; <b>nine</b></p>\n\n![ten](my%20pic.png)\n\n| "
        "[k] | m[^t] |\n|---|---|\n| * | n |\n\n[^t]: Table note.\n\n```text\n\\end{selvagecode} "
        "'q' `r` << --\n\ttab\n```\n\n```{dot}\n//| label: fig-d\n//| fig-cap: By hand.\ndigraph { "
        "a -> b }\n```\n\nSee @fig-d.\n");
    const char *text = typeset("doc");
    static const char *const parts[] = {"Top x a_b",
                                        "One two [three] four",
                                        "“seven”",
                                        "Note with code.",
                                        "int x;",
                                        "3. a",
                                        "[e]",
                                        "g 4. h",
                                        "eight & nine",
                                        "2 Table note.",
                                        "\\end{selvagecode} 'q' `r` << --",
                                        "Figure 1. By hand.",
                                        "See Figure 1."};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_has(text, parts[i]);
    assert_has(file_text("reports/doc.md"), "![ten](../figures/doc/1-my-pic.png)");
    expect(0, "cmp 'my pic.png' figures/doc/1-my-pic.png");
}

/* The characters are taken from the table's own source, so that none can be added untested. */
TEST(every_character_that_is_accepted_can_be_set)
{
    GString *all = g_string_new("e\u0301 ");
    const char *table = file_text(textf("%s/src/tool/weave/latex/symbols.c", g_getenv("TREE")));
    for (gunichar c = 0xA1; c < 0x180; c++)
        if (!g_utf8_strchr("ĦħĸĿŀŉŦŧſ", -1, c))
            g_string_append_c(g_string_append_unichar(all, c), c % 16 ? ' ' : '\n');
    for (const char *at = table; *at; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) >= 0x180)
            g_string_append_c(g_string_append_unichar(all, g_utf8_get_char(at)),
                              all->len % 7 ? ' ' : '\n');
    const char *text = kept(g_string_free(all, false));
    built(textf("# ω² ≤ ε₀\n\n%s\n\n```\n%s\n```\n\n$ω² × é ≤ −2$\n", text, text));
    assert_has(typeset("doc"), "ω");
}

TEST(long_things_stay_on_the_page)
{
    built(CELL(
        "sv_number big = sv_pow(sv_ratio(7, 9), 1000);\nfor (int i = 0; i < 40; i++) "
        "printf(\"%05d\", i);\n"
        "sv_table(\"n\", \"words\", \"big\");\nfor (int i = 0; i < 300; i++) sv_row(i, \"a few "
        "words, and then quite a few more of them, and more\", sv_pow(3, i));\n"
        "sv_table(\"k\");\nfor (int i = 0; i < 15; i++) sv_column(i);\nfor (int i = 0; i < 32; "
        "i++) sv_cell(i * 1001);") "Prose `{c} big`, math $`{c} big`$, and\n\n$$x = `{c} big`$$\n");
    assert_has(typeset("doc"), "299 a few words");
}

TEST(plots_have_every_mark_and_names_may_have_spaces)
{
    put_file(
        "mon écrit.md",
        CELL("sv_plot(.log_x = true, .log_y = true);\nfor (int i = 1; i < 5; i++) { sv_line(\"a\", "
             "i, sv_ratio(1, i)); sv_dot(\"b\", i, 0.5); sv_error_bar(\"c\", i, 2, 1, 3); }\n"
             "sv_plot(.key = \"heat\");\nfor (int i = 0; i < 4; i++) sv_tile(i / 2, i % 2 * 10, "
             "i);\nsv_plot();\nfor (int y = 0; y < 4; y++) sv_named_tile(0, y, y == 2 ? \"B\" : "
             "\"A\");\nsv_plot();\nsv_dot(\"\", 1, 1);"));
    expect(0, "selvage build 'mon écrit.md'");
    assert_has(file_text("figures/mon écrit/1.gp"), "3 0.333333333333\n");
    assert_has(file_text("figures/mon écrit/2.gp"), "1 10 0.5 5 3\n");
    assert_has(file_text("figures/mon écrit/3.gp"), "0 0.5 0.5 1 0\n0 3 0.5 0.5 0\nEND");
    assert_has(file_text("reports/mon écrit.md"), "(../figures/mon%20%C3%A9crit/4.svg)");
    assert_has(typeset("mon écrit"), "heat");
}
