/* Labels, citations, macros and linked code in every format; the PDF; the HTML and its games. */
#include "harness.h"

static void build_forms(const char *formats)
{
    outcome done = expect(
        0, textf("cp \"$TREE\"/tests/documents/* . && selvage build forms.md --to %s", formats));
    ck_assert_str_eq(done.err, "");
}

static const char *without_spaces(const char *text)
{
    g_autoptr(GRegex) spaces = g_regex_new("[\\s\u00A0\u2002]", 0, 0, NULL);
    return kept(g_regex_replace_literal(spaces, text, -1, 0, "", 0, NULL));
}

TEST(every_format_has_the_same_numbers_for_what_is_labelled_and_cited)
{
    static const char *const parts[] = {
        "First Authör",
        "Somewhere",
        "We try everything, and find 1/2.",
        "A second paragraph [2].",
        "See Section 2, Section 2.1, Equation 1, 2, Fig. 1, Table 1; Table 2,",
        "Theorem 1, Figure 2 and Exercise 1.",
        "As Kirby and Paris [2] say [see 3, p. 3; 1], mail me@example.org",
        "Bet $1 to win $2",
        "2.1 Deep",
        "Figure 1. A picture of 1/2.",
        "Table 1. An own table",
        "Table 2. Table in colons.",
        "Figure 2. Two pictures.",
        "Figure 3. Play.",
        "Note on a heading.",
        "(2)",
        "continued in 4",
        "Appendix: the code",
        "Aa Sample, Bb Sample and Cc Sample. A Book. A Press, 2nd edition, 2001.",
        "Pál Bő, E. Ča, F. de la Dé et al.",
        "“friends” — 50% of them? In Some Papers, edited by Éd Itor, pages 1–10, 1996.",
        "Mathematical Society, 14(4), 285–293, 1982."};
    build_forms("md,tex,html");
    const char *texts[] = {
        typeset("forms"), member(browsed("forms"), "text"),
        expect(0, "cmark-gfm --unsafe -e table -e footnotes reports/forms.md | sed 's/<[^>]*>//g'")
            .out};
    for (size_t format = 0; format < G_N_ELEMENTS(texts); format++)
        for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
            assert_has(without_spaces(texts[format]), without_spaces(parts[i]));
    assert_has(texts[0], "Part 2. The parts overlap");
    assert_has(file_text("reports/forms.md"),
               "\\{0 \\mid{\\frac{1}{2}}\\} \\in \\mathbb{R} \\qquad (1)");
    assert_has(file_text("reports/forms.html"), "alt=\"A circle and a square\"");
}

TEST(a_reader_can_play_against_best_play)
{
    build_forms("html");
    const json_t *page = browsed("forms");
    static const char *const expected[][2] = {
        {"games.0.opening", "value ∗"},
        {"games.0.offered.0", "T.TFFLeft wins; value ↑best"},
        {"games.0.ending", "Right cannot move, and loses."},
        {"games.0.undone", "value ∗"},
        {"games.1.offered.1", "Bworth 1/2 (0.5000)best"},
        {"games.1.ending", "The game is over"},
        {"games.2.offered.0", "Right wins; value −1; cells-less-pieces 4"},
        {"games.2.ending", "Left cannot move"},
        {"games.3.opening", "ordinal ω+1"},
        {"games.3.ending", "No move is left."},
        {"games.4.ending", "pays 1."}};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_has(member(page, expected[i][0]), expected[i][1]);
}

TEST(code_is_coloured_linked_folded_or_moved)
{
    build_forms("tex,html");
    const char *latex = file_text("reports/forms.tex"), *page = file_text("reports/forms.html");
    assert_has(latex, "\\svC{/* a comment}\n\\svC{   over two lines, with \\textbackslash{} and "
                      "\\{\\} */}\n\\svR{2}{<<greet>>}");
    assert_has(page, "<a href=\"#code-3\">&lt;&lt;more&gt;&gt;</a>");
    assert_has(page, "<details class=\"excerpt\" id=\"code-3\"><summary");
    assert_has(strstr(page, "<h2 id=\"appendix-the-code\">"),
               "puts(<span class=\"literal\">&quot;again&quot;</span>);");
    ck_assert(strstr(page, "again&quot;") > strstr(page, "<h2 id=\"appendix-the-code"));
}

TEST(a_pdf_is_the_same_at_any_time_and_place_and_has_its_references)
{
    put_file("doc.md", "---\ntoc: true\n---\nSee @sec-b.\n\n# A\n\n# B "
                       "{#sec-b}\n\n```{dot}\ndigraph { a -> b }\n```\n");
    expect(0, "selvage build doc.md --to pdf && sleep 1 && TZ=Asia/Tokyo selvage build doc.md --to "
              "pdf --out 'a b' && "
              "cmp reports/doc.pdf 'a b/reports/doc.pdf' && [ \"$(ls reports)\" = "
              "'doc.claims.json\ndoc.pdf' ]");
    assert_has(without_spaces(expect(0, "pdftotext -layout reports/doc.pdf -").out),
               "2B1Claims1SeeSection2.");
}

static const char *const unsettable[][2] = {
    {"One $x$.\n\nTwo $\\nosuch$.\n\nThree $y$.\n",
     "doc.md:3: error: LaTeX does not know the command \\nosuch"},
    {"$$\n\\begin{aligned}\na &= b \\\\\nc &= \\nosuch\n\\end{aligned}\n$$\n", "doc.md:4: error: "},
    {"Text.\n\n| a |\n|---|\n| $x^1^2$ |\n",
     "doc.md:5: error: LaTeX cannot set this: Double superscript"},
    {"Text.\n\n# A $\\left($\n", "doc.md:3: error: "},
    {"Text.\n\n```{dot}\n//| fig-cap: $\\nosuch$\ndigraph { a }\n```\n", "doc.md:4: error: "},
    {"---\nlang: en\ntitle: $\\nosuch$\n---\nText $x$.\n", "doc.md:3: error: "},
    {"Text $x$.\n\n![a](bad.png)\n", "doc.md:3: error: "},
    {"\n{{< include part.md >}}\n", "part.md:2: error: "},
};

TEST_ROWS(a_latex_error_names_its_line_of_markdown, unsettable)
{
    put_file("doc.md", unsettable[_i][0]);
    put_file("part.md", "Fine $x$,\nand $\\begin{nope}\\end{nope}$.\n");
    put_file("bad.png", "This is no picture.");
    assert_has(expect(2, "selvage build doc.md --to md,pdf").err, unsettable[_i][1]);
    ck_assert(!exists("reports"));
}

static const char *const bad_entries[][2] = {
    {"@book{key,\n title = {A},\n year 1999}\n", "refs.bib:3: error: this is not valid BibTeX"},
    {"\n@book{key, title = {A}, publisher = nowhere}\n",
     "refs.bib:2: error: the entry 'key' cannot be cited: undefined macro"},
    {"@book{key, title = {A}}\n@book{key, title = {B}}\n", "refs.bib:2: error: "},
    {"\n@book{key, title = {\\strange A}}\n",
     "refs.bib:2: error: this entry has the command \\strange"},
    {"@book{keys, title = {A}}\n",
     "doc.md:4: error: no bibliography has the key 'key'; did you mean 'keys'"},
    {"@book{key, title = {\xE9}}\n", "refs.bib:1: error: this line is not UTF-8"},
};

TEST_ROWS(a_bad_bibliography_is_refused_at_its_line, bad_entries)
{
    put_file("doc.md", "---\nbibliography: refs.bib\n---\n[@key]\n");
    put_file("refs.bib", bad_entries[_i][0]);
    assert_has(expect(2, "selvage build doc.md").err, bad_entries[_i][1]);
}

static const char *const left_alone[] = {
    "Write to me@example.org, @someone, [me@example.org] or [@someone](https://example.org).",
    "## The game {-1|1}",
    "## The set {a, b}",
    "Code: `[@key]` and `@fig-x`, or \\@fig-x.",
    ": not a caption",
};

TEST_ROWS(what_only_looks_like_a_label_or_a_citation_is_text, left_alone)
{
    assert_has(built(textf("%s\n", left_alone[_i])), left_alone[_i]);
}

static const char *const expansions[][3] = {
    {"macros:\n  L: \\mathcal{L}\n  a: \\alpha", "$\\L\\Lambda \\a x\\\\L$",
     "$\\mathcal{L}\\Lambda \\alpha x\\\\L$"},
    {"macros: |\n  % notes\n  \\newcommand\\p[2]{#2\\le#1}\n  \\DeclareMathOperator{\\mex}{mex}",
     "$\\p{a}\\mex$", "$\\operatorname{mex}\\le a$"},
    {"macros:\n  - \\def\\sq#1{#1^2}", "$\\sq{`{c} -3`}$", "$\\left(-3\\right)^2$"},
    {"macros:\n  frac: F", "$`{c} SV_HALF`$", "$\\frac{1}{2}$"},
};

TEST_ROWS(macros_are_expanded_in_the_authors_math_alone, expansions)
{
    assert_has(built(textf("---\n%s\n---\n%s\n", expansions[_i][0], expansions[_i][1])),
               expansions[_i][2]);
    assert_has(file_text("reports/doc.tex"), expansions[_i][2]);
}

#define TAGS "</script><b>&amp; \\\"q\\\" $x$"

TEST(a_computed_string_is_text_in_html)
{
    put_file("doc.md",
             "---\ntitle: '`{c} s`'\n---\n" DEFINE(
                 "//| echo: false\nconst char *s = \"" TAGS
                 "\";\ntypedef struct { int n; } position;\n"
                 "static void play(const rules *r, const position *p, sv_out *out)\n"
                 "{ if (p->n) sv_payoff(out, 1); else { sv_action(out, SV_LEFT, s); sv_move(out, "
                 "&(position){1}); } }\n"
                 "SV_GAME(g, position, .play = play, .fields = 1);")
                 CELL("//| fig-alt: '`{c} s`'\nputs(s);\nsv_table(s);\nsv_claim(\"c\", 1, "
                      "s);\nsv_playable(sv_at(g(), \"0\"));") "`{c} s` $`{c} s`$ ![`{c} "
                                                              "s`](https://example.org/a.png)\n");
    expect(0, "selvage build doc.md --to html");
    const json_t *page = browsed("doc");
    assert_has(member(page, "games.0.offered.0"), "</script><b>&amp; \"q\" $x$");
    g_auto(GStrv) parts = g_strsplit(member(page, "text"), "</script><b>&amp; \"q\" $x$", 0);
    ck_assert_uint_ge(g_strv_length(parts), 8);
    assert_lacks(file_text("reports/doc.html"), "<b>&amp;");
}

TEST(the_index_counts_each_reports_claims)
{
    put_file("a b.md",
             "# One | two\n\n" CELL("sv_claim(\"a\", 1, \"s\");\nsv_claim(\"b\", 0, \"s\");"));
    put_file("c.md", "::: {#thm-x basis=cited}\nSo.\n:::\n");
    expect(1, "selvage build 'a b.md' c.md --index --draft --to md,html");
    assert_has(file_text("reports/index.md"),
               "| [One \\| two](a%20b.md) | 2 | 1 | 1 | 0 |\n| [c](c.md) | 0 | 0 | 0 | 1 |");
    assert_has(member(browsed("index"), "text"), "One | two 2 1 1 0");
}

TEST(every_format_that_is_asked_for_is_written)
{
    put_file("doc.md", "Some words.\n");
    expect(0, "selvage build doc.md --to html --to md");
    assert_has(file_text("reports/doc.html"), "Some words.");
    assert_has(file_text("reports/doc.md"), "Some words.");
}
