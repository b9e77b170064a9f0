/* The forms of a document: chunks, cells, values, scopes, includes and uses. */
#include "harness.h"

static const char halving[] = "---\ntitle: Halving\nparams:\n  flips: 3\n---\n\n" DEFINE(
    "static void halve(mpq_t "
    "q, unsigned long "
    "times)\n{\n\t<<divide>>"
    "\n}") "\n" CHUNK("#divide",
                      "mpq_div_2exp(q, q, times);") "\n" CELL("//| label: main\nmpq_t "
                                                              "p;\nmpq_init(p);\nmpq_set_ui(p, 1, "
                                                              "1);\nhalve(p, "
                                                              "sv_param_long(\"flips\"));\nsv_"
                                                              "claim(\"rare\","
                                                              " mpq_cmp_ui(p, 1, 4) < 0, \"All "
                                                              "heads is "
                                                              "rare.\");") "\nAll heads has "
                                                                           "probability `{c} "
                                                                           "p`, so $p = `{c} "
                                                                           "sv_decimal(p, "
                                                                           "2)`$ or $`{c} p`$.\n";

TEST(values_follow_the_parameters)
{
    assert_has(built(halving), "probability 1/8, so $p = 0.12$ or $\\frac{1}{8}$.");
    expect(0, "selvage build doc.md -P flips=4");
    assert_has(file_text("reports/doc.tex"), "probability 1/16, so $p = 0.06$");
    assert_has(expect(1, "selvage build doc.md -P flips=2").err,
               "doc.md:24: error: the claim 'rare' fails");
}

static const char *const resavings[] = {
    "sed 's/$/\\r/'",     "tr '\\n' '\\r'",           "sed '1s/^/\\xEF\\xBB\\xBF/'",
    "head -c -1",         "sed '/^```/s/ /\u00A0/g'", "sed 's/^```/~~~/'",
    "sed 's/^```/````/'", "sed 's/^``` {/```{/'",     "sed -E 's/^(---|```.*)$/&  /'"};

TEST_ROWS(a_file_saved_another_way_gives_the_same_report, resavings)
{
    built(halving);
    expect(0, textf("mkdir 'mes écrits' && %s < doc.md > 'mes écrits/doc.md' && selvage build 'mes "
                    "écrits/doc.md' --out other && diff -r reports other/reports",
                    resavings[_i]));
}

TEST(every_kind_of_value_prints_itself)
{
    const char *report =
        built(CELL("struct { unsigned bits : 3; } s = {5};\nmpz_t z;\nmpz_init_set_si(z, "
                   "-7);\nmpfr_t x;\nmpfr_init2(x, 53);\nmpfr_const_pi(x, MPFR_RNDN);\nchar word[] "
                   "= \"ok\";") "A `{c} s.bits` `{c} z` `{c} x` `{c} word` `{c} word[0]` `{c} "
                                "ULONG_MAX` `{c} 2 > 1` `{c} sv_ratio(-2, 6)` `` `{c} z` `` "
                                "`{c}`\n\n$x^`{c} 10` + `{c} z`^2 + `{c} sv_commas(1000)`$\n");
    assert_has(report,
               "A 5 -7 3.14159265358979 ok 111 18446744073709551615 1 -1/3 `` `{c} z` `` `{c}`\n");
    assert_has(report, "$x^{10} + \\left(-7\\right)^2 + 1{,}000$");
}

TEST(cells_share_a_scope_and_scopes_share_only_definitions)
{
    const char *report = built(
        "Last: `{c main} n`, `{c other} calls`.\n\n" DEFINE("static int calls;")
            CELL("int n = 1;\ncalls++;") "A`{c} n`\n\n" CELL(
                "long m = n + 1;\nconst char *n = \"two\";") "B`{c} n` `{c} m`\n\n" CELL("//| "
                                                                                         "scope: "
                                                                                         "other\nca"
                                                                                         "lls += "
                                                                                         "10;")
                CELL("calls += 10;") CELL("//| scope: main\nprintf(\"C%d\\n\", calls);"));
    assert_has(report, "Last: two, 20.");
    assert_has(report, "A1\n");
    assert_has(report, "Btwo 2\n");
    assert_has(report, "```text\nC1\n```");
}

TEST(chunks_and_cells_stand_in_lists_and_quotes_but_not_in_comments)
{
    const char *report =
        built("1. ```{c}\n   int a = 1;\n   printf(\"one\\ntwo\\n\");\n   ```\n2. next\n\n> ``` "
              "{.c #definitions}\n> int b = 2;\n> ```\n> Sum `{c} a +\n> b`.\n\n"
              "<!--\n" CELL("abort();") "-->\n\n````markdown\n" CELL(
                  "abort();") "````\n\n    `{c} abort()`\n\nText <!-- `{c} abort()` --> more.\n");
    assert_has(report, "   ```text\n   one\n   two\n   ```\n");
    assert_has(report, "> ```\n>\n> Sum 3.");
    assert_has(typeset("doc"), "2. next");
}

TEST(a_cell_runs_in_its_folder_and_includes_files_and_file_chunks)
{
    put_file("sub/doc.md",
             CHUNK("file=gen/made.h", "enum { MADE = 1 };")
                 DEFINE("#include \"gen/made.h\"\n#include \"own.h\"")
                     CELL("int n = 0;\nFILE *data = fopen(\"data.txt\", \"r\");\nif (fscanf(data, "
                          "\"%d\", &n)) fclose(data);") "Sum `{c} MADE + OWN + n`.\n");
    put_file("sub/gen/made.h", "#error this copy is stale\n");
    put_file("sub/own.h", "enum { OWN = 20 };\n");
    put_file("sub/data.txt", "300\n");
    expect(0, "selvage build sub/doc.md");
    assert_has(file_text("reports/doc.md"), "Sum 321.");
}

TEST(a_used_document_keeps_its_chunks_and_exports_its_header)
{
    put_file("lib/base.md", CHUNK("#header", "typedef int amount;"));
    put_file("lib/used.md",
             "---\nuses: [base.md]\n---\n" CHUNK("#header", "amount theirs(void);") DEFINE(
                 "static int own(void) {\n<<body>>\n}\namount theirs(void) { return own(); }")
                 CHUNK("#body", "return 1;"));
    const char *report =
        built("---\nuses: [lib/used.md, lib/base.md]\n---\n{{< include lib/used.md >}}\n\n" DEFINE(
            "static amount own(void) {\n<<body>>\n}")
                  CHUNK("#body", "return 2;") "Both `{c} theirs()` `{c} own()`\n");
    assert_has(report, "return 1;");
    assert_has(report, "Both 1 2\n");
}

TEST(games_take_integers_fractions_and_choices)
{
    const char *report = built(
        "---\ngames:\n  two-kinds:\n    copies: {default: 010, min: 1, choices: [each-turn]}\n    "
        "mode: {default: fast, choices: [slow, fast]}\n    share: 0.25\n---\n" DEFINE(
            "typedef struct { int n; } position;\nstatic void play(const rules *r, const position "
            "*s, sv_out *out)\n{ sv_payoff(out, sv_add(r->share, (r->copies == TWO_KINDS_EACH_TURN "
            "? 50 : r->copies) + 100 * (r->mode == TWO_KINDS_SLOW))); }\nstatic position "
            "start(const rules *r) { return (position){0}; }\nSV_GAME(two_kinds, position, .play = "
            "play, .start = start);") "Odds `{c} sv_odds(two_kinds())` `{c} "
                                      "sv_odds(two_kinds(.copies = TWO_KINDS_EACH_TURN, .share = "
                                      "0))`\n");
    assert_has(report, "Odds 41/4 50\n");
    ck_assert_str_eq(
        member(
            parsed(
                expect(0, "selvage odds doc.md -P mode=slow -P copies=each-turn -P share=2 --json")
                    .out),
            "exact"),
        "152");
    assert_has(expect(2, "selvage odds doc.md -P mode=1").err, "one of slow, fast");
}

TEST(doubtful_things_get_a_warning_at_their_line)
{
    put_file("doc.md", "---\ntitle: Post\nlayout: post\ntags: [a, b] # mine\nparms: 1\n---\n" CHUNK(
                           "#definition", "") CHUNK("#definitions .numbered", ""));
    const char *messages = expect(0, "selvage build doc.md").err;
    assert_has(messages, "doc.md:5: warning: Selvage has no key 'parms'; did you mean 'params'?");
    assert_has(
        messages,
        "doc.md:7: warning: nothing uses the chunk <<definition>>; did you mean 'definitions'?");
    assert_has(messages, "doc.md:10: warning: the fence attribute '.numbered'");
    assert_lacks(messages, "layout");
    ck_assert(g_str_has_prefix(file_text("reports/doc.md"),
                               "---\ntitle: Post\nlayout: post\ntags: [a, b] # mine\n"));
}

TEST(sound_c_passes_the_guards)
{
    put_file(
        "doc.md",
        DEFINE("static int f(mpq_t q) { return q == NULL; }\n#define TWICE(q) (q + q)")
            CELL("mpq_t p, row[3], *second = row + 1;\nint n = 9;") CELL(
                "long p = n * 2/3 + 6/3, q = 1;\ndouble third = (double)1/3;") "Is `{c} p - q` "
                                                                               "`{c} second - row` "
                                                                               "`{c} third > 0.3` "
                                                                               "`{c} TWICE(q)`\n");
    ck_assert_str_eq(expect(0, "selvage build doc.md").err, "");
    assert_has(file_text("reports/doc.md"), "Is 7 1 1 2\n");
}

TEST(a_template_can_be_replaced)
{
    put_file("mine/report.md", "<<draft>>\nBy us: <<title>>\n<<body>>\n<<claims>>\n");
    ck_assert_str_eq(built("---\ntitle: T\ntemplates: mine\n---\nText\n"),
                     "By us: T\nText\nThis report makes no claims.\n");
    assert_has(file_text("reports/doc.tex"), "\\documentclass");
    put_file("other/report.tex", "<<body>>\n");
    assert_has(expect(2, "selvage build doc.md --templates other").err,
               "report.tex:1: error: this template lacks the slot");
}

TEST(both_starters_build_cleanly)
{
    outcome made = expect(0, "selvage new \"it's #1.md\" && selvage new --chance sub/dice.md && mv "
                             "it*.md doc.md && selvage build doc.md sub/dice.md");
    ck_assert_str_eq(made.err, "");
    assert_has(typeset("doc"), "It’s #1");
    assert_has(file_text("reports/dice.md"), "\\frac{14}{3}");
}
