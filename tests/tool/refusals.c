/* Documents that must not give a report: the status, the line and the cause. */
#include "harness.h"

#define FRONT(yaml) "---\n" yaml "\n---\n"
#define USES(games) FRONT("uses: [" games "]")
#define GAME(members, code)                             \
    DEFINE("typedef struct { int n; } position;\n" code \
           "\nSV_GAME(g, position, .fields = 1, " members ");")
#define PLAY(body)                                                                        \
    GAME(".play = play",                                                                  \
         "static void play(const rules *r, const position *s, sv_out *out) { " body " }") \
    CELL("sv_odds(sv_at(g(), \"7\"));")
#define TO(n) "&(position){" #n "}"

typedef struct {
    const char *document;
    int line;
    const char *cause;
} refusal;

static void assert_refused(const refusal *r, int status)
{
    put_file("doc.md", r->document);
    const char *messages = expect(status, "selvage build doc.md --timeout 60 --memory 900").err;
    const char *line = strstr(messages, textf("doc.md:%d: error: ", r->line));
    ck_assert_msg(line, "nothing at line %d:\n%.2000s", r->line, messages);
    assert_has(textf("%.*s", (int)strcspn(line, "\n"), line), r->cause);
    ck_assert(!exists("reports") && !exists("figures"));
}

static const refusal bad_markdown[] = {
    {"fine\nnot \xE9 fine\n", 2, "not UTF-8"},
    {"\n" DEFINE("<<helpr>>") CHUNK("#helper", ""), 3, "did you mean 'helper'"},
    {DEFINE("<<a>>") CHUNK("#a", "<<b>>") CHUNK("#b", "<<a>>"), 8, "circular"},
    {"text\n\n```{c}\nint a;\n", 3, "never closed"},
    {"```{c}\nint a;\n\ntext\n\n" CELL("int b;"), 1, "not closed before"},
    {"```c\nint a;\n\ntext\n\n" CELL("int b;"), 1, "not closed before"},
    {"- item\n\n  ```{c}\n  int a;\n```\n\n```\n", 3, "never closed"},
    {"``` {.c #a\n```\n", 1, "closing }"},
    {CHUNK("#a file=x.c", "") CHUNK("#b file=x.c", ""), 4, "already the file of <<a>>"},
    {CELL("//| echo: true\n//| lable: x"), 3, "did you mean 'label'"},
    {CELL("int a;\n//| scope: x"), 3, "first lines"},
    {CELL("//| echo:\u00A0true"), 2, "no-break space"},
    {FRONT("params:\n\u00A0\u00A0n: 1"), 3, "no-break space"},
    {CELL("//| echo: maybe"), 2, "true or false"},
    {CELL("//| label: ../x"), 2, "letters, digits"},
    {CELL("//| fig-cap: \"Measure $\\alpha$\""), 2, "single quotes"},
    {FRONT("title: Nim: a game"), 2, "single quotes"},
    {FRONT("title: Game #1"), 2, "single quotes"},
    {FRONT("title: {0|1}"), 2, "single quotes"},
    {FRONT("title: *2 wins"), 2, "single quotes"},
    {FRONT("title: a\ntitle: b"), 3, "twice"},
    {"---\ntitle: a\n", 1, "never closed"},
    {FRONT("params:\n  n: {min: 1}"), 3, "no default"},
    {FRONT("games:\n  g:\n    n: 1"), 3, "no SV_GAME"},
    {USES("nym"), 2, "did you mean 'nim'"},
    {USES("doc.md"), 2, "back to itself"},
    {"\n{{< include doc.md >}}\n", 2, "back to itself"},
    {"\n{{< include gone.md >}}\n", 2, "gone.md"},
    {"See\n@thm-nope.\n", 2, "thm-nope"},
    {"\nSee [@nokey].\n", 2, "no bibliography has the key 'nokey'"},
    {"## A {#sec-a}\n\n## B {#sec-a}\n", 3, "already used"},
    {"## A {#sec-a -}\n\n@sec-a\n", 3, "no number"},
    {"## A {#sec-intro}\n\n@sec-intr\n", 3, "did you mean 'sec-intro'"},
    {"\n$$x$$ {#sum}\n", 2, "must begin with eq-"},
    {"\nIn a line ![a](a.png){#fig-a}.\n", 2, "paragraph of its own"},
    {"\n![a](gone.png){#fig-a}\n", 2, "gone.png"},
    {"\n![a](a.png){#fig-a width=wide}\n", 2, "a width is written"},
    {"::: {#fig-a}\n![a](a.png){#fig-b}\n:::\n", 2, "part of the figure"},
    {"Sets:\n$\\frac{1}{2$\n", 2, "braces"},
    {FRONT("macros:\n  R: \\R") "$\\R$\n", 5, "uses itself"},
    {FRONT("macros:\n  f: f(#1,#2)") "$\\f{a}$\n", 5, "takes 2 arguments"},
    {FRONT("macros: |\n  \\newcommand{\\a}{1}\n  \\newcommand{\\a}{2}"), 4, "already defined"},
    {FRONT("macros: \\usepackage{x}"), 2, "a macro is defined as"},
    {FRONT("abstract: |\n  One.\n  `{c} nope`"), 4, "nope"},
    {FRONT("bibliography: gone.bib"), 2, "gone.bib"},
    {USES("coin-flips") CELL("sv_odds(coin_flips(.flips = 2.9));"), 5, "drop the end of 2.9"},
    {CELL("//| label: fig-a") CELL("//| label: fig-a"), 4, "already used"},
    {CELL("//| label: fig-a") "@fig-a\n", 4, "makes no figure"},
    {CELL("//| scope: first") "`{c frist} 1`\n", 4, "did you mean 'first'"},
    {"| a | b |\n|---|---|\n| {0|*} | c |\n", 3, "3 cells"},
    {"<details>\n" CELL("int a;") "</details>\n", 2, "raw HTML"},
    {"<!-- note\n\n" CELL("int a;"), 1, "never closed"},
    {"a\n`{c} 1 + 1\n", 2, "not closed"},
    {"a\n\nb 日本\n", 3, "U+65E5"},
    {"a\n\n`{c} \"\\u65E5\"`\n", 3, "U+65E5"},
    {"![x](gone.png)\n", 1, "gone.png"},
    {"```{dot}\ndigraph {\n a -> ;\n}\n```\n", 3, "syntax error"},
};

TEST_ROWS(bad_markdown_is_refused_at_its_line, bad_markdown)
{
    assert_refused(&bad_markdown[_i], 2);
}

static const refusal bad_c[] = {
    {CELL("<<part>>") "\n" CHUNK("#part", "int a = 1;\nint b = c;"), 7, "'c' undeclared"},
    {"a\nb | c\n--|--\n1 | `{c} nope`\n", 4, "'nope' undeclared"},
    {DEFINE("int f(void) { return g; }"), 2, "'g' undeclared"},
    {CELL("int a = 1") "\n`{c} a`\n", 2, "semicolon"},
    {CELL("if (0)") CELL("puts(\"x\");"), 2, "not finished"},
    {CELL("for (;;) {") CELL("}"), 2, "never closed"},
    {CELL("/* open") CELL("/* shut */"), 2, "never closed"},
    {"\n" DEFINE("int lost(void);") CELL("lost();"), 3, "never defined"},
    {CELL("int n = 1;") CELL("int n = n + 1;\nprintf(\"%d\", n);"), 5, "uninitialized"},
    {"\n`{c} 0.5`\n", 2, "a double"},
    {CELL("struct { int a; } s = {1};") "`{c} s`\n", 4, "cannot be shown"},
    {CELL("int a = 1;") "`{c} &a`\n", 4, "cannot be shown"},
    {"\n`{c} sv_decimal(0.5, 1)`\n", 2, "not exact"},
    {"\n`{c} 1/3`\n", 2, "sv_ratio(1, 3)"},
    {CELL("mpq_t p, q;\nmpq_inits(p, q, NULL);\nsv_claim(\"a\", p > q, \"x\");"), 4, "address"},
    {CELL("mpq_t p, q;\nmpq_inits(p, q, NULL);") "`{c} p - q`\n", 5, "address"},
    {CELL("mpz_t z;\nmpz_init(z);\nsv_claim(\"a\", z > 0, \"x\");"), 4, "address"},
    {DEFINE("typedef struct { mpq_t odds[2]; } row;\nint f(row *r) { return r->odds[0] - "
            "r->odds[1]; }"),
     3, "address"},
    {DEFINE("int f(mpq_t a, mpq_t b) { return a == b; }"), 2, "address"},
    {CELL("mpq_t p;\nmpq_init(p);\nsv_claim(\"a\", p, \"x\");"), 4, "true or false"},
    {CELL("sv_claim(\"a\", SV_HALF < SV_ONE, \"x\");"), 2, "invalid operands"},
    {CELL("int\u00A0a;"), 2, "no-break space"},
    {CELL("puts(__DATE__);"), 2, "reproducible"},
    {USES("coin-flips") CELL("coin_flips(.p = 1);"), 5, "exact number"},
    {USES("coin-flips") CELL("coin_flips(3);"), 5, "name each parameter"},
    {GAME("SV_MEASURES(m)", "double m(const rules *r, const position *s) { return 0; }"), 4,
     "rationals"},
    {GAME(".range = range",
          "sv_range range(const rules *r) { return sv_fields(position, {0, 1}, {0, 1}); }"),
     3, "struct of ints"},
};

TEST_ROWS(c_that_would_mislead_does_not_compile, bad_c)
{
    assert_refused(&bad_c[_i], 2);
}

static const refusal bad_calls[] = {
    {CELL("for (int i = 0; i < 2; i++)\nsv_claim(\"a\", 1, \"x\");"), 3, "already used"},
    {"\n" CELL("sv_param_long(\"n\");"), 2, "no parameter 'n'"},
    {CELL("sv_div(1, 0);"), 1, "division by zero"},
    {CELL("sv_table(\"a\", \"b\");\nsv_row(1);"), 1, "2 columns"},
    {CELL("sv_table(\"a\", \"b\");\nsv_cell(1);") "`{c} 1`\n", 1, "2 columns"},
    {CELL("sv_line(\"\", 1, 1);"), 1, "sv_plot"},
    {CELL("sv_plot(.log_y = true);\nsv_dot(\"\", 1, 0);"), 1, "logarithmic"},
    {USES("coin-flips") CELL("coin_flips(.flips = -1);"), 4, "at least 0"},
    {USES("nim") CELL("sv_sweep(nim(), \"stones\");"), 4, "it has counters"},
    {USES("nim") CELL("sv_swept s = sv_sweep(nim(), NULL);") "`{c} s.counterexample.from`\n", 7,
     "no counterexample"},
    {USES("nim, cutcake") CELL("SV_VIEW(nim, sv_at(cutcake(), \"2x2\"));"), 4,
     "where nim was expected"},
    {USES("coin-flips") DEFINE(
         "const char *f(const coin_flips_rules *r, const coin_flips_position *s) { return \"C\"; }")
         CELL("sv_odds(coin_flips(), .left = SV_STRATEGY(coin_flips, f));"),
     7, "at position 100,0, the strategy f takes 'C'"},
    {PLAY("sv_outcome(out, sv_exact(\"0.333\"), " TO(1) "); sv_outcome(out, sv_ratio(2, 3), " TO(
         2) ");"),
     6, "at position 7, the probabilities sum to 2999/3000"},
    {PLAY("sv_outcome(out, -1, " TO(1) "); sv_outcome(out, 2, " TO(2) ");"), 6,
     "at position 7, a probability is negative"},
    {PLAY("sv_action(out, SV_LEFT, \"x\");"), 6, "action 'x' sum to 0"},
    {PLAY("sv_move(out, " TO(1) "); sv_move(out, " TO(2) ");"), 6, "sum to 2"},
    {PLAY(""), 6, "no action, outcome or payoff"},
    {PLAY("sv_payoff(out, 1); sv_move(out, " TO(1) ");"), 6, "goes on"},
    {PLAY("for (int i = 0; i < 2; i++) { sv_action(out, i, i); sv_move(out, s); }"), 6,
     "both players"},
    {PLAY("for (int i = 0; i < 2; i++) { sv_action(out, SV_LEFT, 1); sv_move(out, s); }"), 6,
     "both labelled '1'"},
    {PLAY("sv_move(out, &(long){1});"), 6, "address of a position"},
};

TEST_ROWS(bad_calls_and_rules_name_their_cell, bad_calls)
{
    assert_refused(&bad_calls[_i], 2);
}

#define SECOND(code) CELL("sv_claim(\"a\", 1, \"x\");") CELL(code) CELL("puts(\"after\");")

static const refusal stops[] = {
    {SECOND("abort();"), 4, "crashed"},
    {SECOND("//| label: mine\nexit(0);"), 4, "the cell 'mine' exited early"},
    {SECOND("return 0;"), 4, "exited early"},
    {SECOND("for (;;) puts(\"and on and on and on\");"), 4, "limit of 16 MB"},
    {"\n`{c} (abort(), 1)`\n", 2, "inline value crashed"},
    {CELL("goto later;") "`{c} 1`\n\n" CELL("later:;"), 4, "jumped over"},
    {PLAY("sv_too_large(out);"), 6, "a successor of 7 does not fit"},
    {PLAY("sv_move(out, &(position){s->n + 1});"), 6, "memory limit"},
    {SECOND("for (long i = 0;; i++) sv_text(\"%010000ld\", i);"), 4, "limit of 900 MB; --memory"},
};

TEST_ROWS(a_program_that_stops_gives_status_3, stops)
{
    assert_refused(&stops[_i], 3);
}

TEST(an_expansion_that_doubles_is_refused)
{
    const char *document = DEFINE("<<c0>>") CHUNK("#c40", "");
    for (int i = 0; i < 40; i++)
        document = textf("%s" CHUNK("#c%d", "<<c%d>>\n<<c%d>>"), document, i, i + 1, i + 1);
    put_file("doc.md", document);
    assert_has(expect(2, "selvage tangle doc.md").err, "limit of 64 MB");
}

TEST(an_error_in_another_file_names_that_file)
{
    put_file("my papers/doc.md", USES("../lib/used.md") "{{< include parts/é.md >}}\n");
    put_file("my papers/parts/é.md", "text\n\n" CELL("one;"));
    put_file("lib/used.md", "\n" DEFINE("int a = two;"));
    const char *messages = expect(2, "selvage build 'my papers/doc.md'").err;
    assert_has(messages, "my papers/parts/é.md:4: error: 'one' undeclared");
    assert_has(messages, "my papers/../lib/used.md:3: error: 'two' undeclared");
}

static const char *const bad_commands[][2] = {
    {"biuld doc.md", "did you mean 'build'"},
    {"build", "usage"},
    {"build gone.md", "gone.md"},
    {"build .", "not a file"},
    {"build doc.md --fast", "--fast"},
    {"build doc.md --to docx", "docx"},
    {"build doc.md -j 0", "-j"},
    {"build doc.md --timeout soon", "soon"},
    {"build doc.md -P flps=10", "did you mean 'flips'"},
    {"build doc.md -P flips", "NAME=VALUE"},
    {"build doc.md -P flips=-1", "at least 0"},
    {"build doc.md -P flips=0.5", "integer"},
    {"build doc.md -P p=0,45", "comma"},
    {"build doc.md --templates gone", "gone"},
    {"new doc.md", "already"},
    {"odds coin-flip", "did you mean 'coin-flips'"},
    {"odds doc.md", "defines no game"},
    {"odds coin-flips -P p=0,45", "comma"},
    {"odds coin-flips -P p=3/2", "at most 1"},
    {"odds coin-flips -P flips=-1", "at least 0"},
    {"odds coin-flips -P flps=10", "did you mean 'flips'"},
    {"odds coin-flips -- -1,0", "not a legal position"},
    {"sweep cutcake", "needs a position"},
    {"sweep cutcake 0x3", "from 1 to 255"},
    {"sweep cutcake 2x3+", "written as"},
    {"sweep nim 3,-4", "negative"},
    {"sweep nim --measure heaps", "it has counters"},
    {"sweep nim -P heaps=15 -P size=1000", "2^63"},
    {"moves toads-and-frogs TTxFF", "only the signs"},
    {"moves toads-and-frogs T . F", "quotes"},
    {"moves nim", "needs a position"},
    {"simplify '{1|'", "column 4"},
    {"simplify '↑ + {1,,2|}'", "column 8"},
    {"simplify 1/3", "no short game"},
    {"simplify 0.1", "no short game"},
    {"simplify '{1|2|3}'", "which bars"},
    {"simplify '{1}'", "column 3"},
    {"simplify '1|2'", "within braces"},
    {"simplify ''", "missing"},
    {"simplify '1 2'", "column 3"},
    {"simplify '*99999999999'", "too large"},
    {"simplify '^<0>'", "count"},
    {"simplify '*·^'", "integer"},
    {"simplify $(printf '{%.0s' {1..100000})", "limit of 2000"},
    {"simplify $(printf -- '-%.0s' {1..100000})1", "limit of 2000"},
    {"value coin-flips", "has odds"},
    {"value nim", "needs a position"},
    {"value nim 1 x", "'x'"},
    {"value nim 1 --misere --steps", "misère"},
    {"tree nim 1,2", "-o"},
    {"build doc.md --timout 3", "did you mean '--timeout'"},
    {"build doc.md --to htlm", "did you mean 'html'"},
    {"build doc.md --limit expanson=3", "did you mean 'expansion'"},
    {"build doc.md --limit nesting=1000000", "from 1 to 2000"},
    {"tree nim 1,2 -o doc.md", ".svg"},
};

TEST_ROWS(bad_usage_names_its_cause, bad_commands)
{
    put_file(
        "doc.md",
        FRONT(
            "params:\n  flips: {default: 3, min: 0}\n  p: 1/2") "`{c} sv_param_long(\"flips\")`\n");
    outcome refused = expect(2, textf("selvage %s", bad_commands[_i][0]));
    assert_has(refused.err, bad_commands[_i][1]);
    ck_assert_str_eq(refused.out, "");
}
