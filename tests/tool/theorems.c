/* Theorem blocks: what they show, what they list apart, and what they refuse. */
#include "harness.h"

#define CLAIM CELL("//| echo: false\nsv_for_all(\"squares\", n, 1, 9, n * n >= n, \"s\");")

TEST(a_theorem_shows_what_stands_behind_it)
{
    const char *report = built(
        "See @thm-a and @lem-b.\n::: {#thm-a claims=\"squares\" basis=written}\n## On $n^2$ & "
        "50%\n\n"
        "Squares are large.\n\n- one\n- two\n:::\n\n::: proof\nClear.\n:::\n"
        ":::: {#lem-b name=\"Old\" basis=cited}\n[a] is known.\n\n::: {.remark}\nWell "
        "known.\n:::\n::::\n\n"
        "1. In a list:\n\n   ::: {#cnj-c}\n   | a | b |\n   |---|---|\n   | 1 | 2 |\n   :::\n\n"
        "::: {#thm-d}\nBare.\n:::\n\n::: {#def-e}\nA word.\n:::\n\n```\n::: "
        "{#thm-not}\n```\n" CLAIM);
    assert_has(report, "See [Theorem 1](#thm-a) and [Lemma 1](#lem-b).\n\n> <a "
                       "id=\"thm-a\"></a>**Theorem 1** (On $n^2$");
    assert_has(report,
               "> - two\n>\n> <sub>By program: `squares` holds (exhaustive) for n from 1 to 9. "
               "The rest is not machine-checked: a written proof.</sub>\n\n*Proof.*\nClear. ∎\n\n");
    assert_has(report, "> > **Remark.**\n> > Well known.\n>\n> <sub>Not machine-checked: cited");
    assert_has(report, "\n   > | 1 | 2 |\n   >\n   > <sub>Not machine-checked: a conjecture.");
    assert_has(report, "- [Theorem 2](#thm-d): no basis is given.");
    assert_lacks(report, "- [Definition 1]");
    json_t *claims = parsed(file_text("reports/doc.claims.json"));
    ck_assert_str_eq(member(claims, "theorems.0.claims"), "[\"squares\"]");
    ck_assert_str_eq(member(claims, "theorems.1.basis"), "cited");
    const char *pages = typeset("doc");
    assert_has(pages, "Lemma 1 (Old). [a] is known.");
    assert_has(pages, "Theorem 2. Bare.");
    assert_has(pages, "Conjecture 1: a conjecture.");
}

TEST(a_draft_marks_a_theorem_whose_claim_fails)
{
    put_file("doc.md", "::: {#thm-a claims=c}\nFalse.\n:::\n" CELL("sv_claim(\"c\", 0, \"s\");"));
    expect(1, "selvage build doc.md --draft");
    assert_has(file_text("reports/doc.md"), "`c` FAILS");
}

TEST(an_unknown_block_keeps_its_text)
{
    put_file("doc.md", "::: {.callout-note}\nKept.\n:::\n");
    assert_has(expect(0, "selvage build doc.md").err, "doc.md:1: warning");
    assert_has(file_text("reports/doc.md"), "Kept.");
    assert_has(typeset("doc"), "Kept.");
}

static const char *const refusals[][2] = {
    {"\n::: {#thm-a}\nx\n", ":2: error: this block is never closed"},
    {"x\n:::\n", ":2: error: these colons close nothing"},
    {"::: {#thm-a claims=square}\nx\n:::\n" CLAIM,
     ":1: error: no claim has the id 'square'; did you mean"},
    {"::: {#thm-a claim=squares}\nx\n:::\n" CLAIM, "did you mean 'claims'"},
    {"::: {#thm-a claims=squares cubes}\nx\n:::\n" CLAIM, "quotes"},
    {"::: {#thm-a claims=\"\"}\nx\n:::\n", "names no claim"},
    {"::: {#thm-a basis=obvious}\nx\n:::\n", "written, cited or conjecture"},
    {"::: {#main claims=squares}\nx\n:::\n" CLAIM, "needs a label"},
    {"::: {#thm-a\nx\n:::\n", "closing }"},
    {"::: {#thm-a}\nx\n:::\n\n::: {#thm-a}\ny\n:::\n",
     ":5: error: the label 'thm-a' is already used"},
    {"- a\n\n  ::: proof\n  x\n:::\n", "indented alike"},
    {"- a\n\n  ::: proof\n- b\n\n  :::\n", ":3: error: this block must be closed within"},
};

TEST_ROWS(a_faulty_block_is_refused, refusals)
{
    put_file("doc.md", refusals[_i][0]);
    assert_has(expect(2, "selvage build doc.md").err, refusals[_i][1]);
    ck_assert(!exists("reports"));
}
