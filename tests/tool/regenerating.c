/* A build does only what an edit calls for, and gives what a build from nothing gives. */
#include "harness.h"

#define SUMS(folder) "(cd " folder " && find reports figures -type f | sort | xargs sha256sum)"
#define FROM_NOTHING "rm -rf fresh && selvage build doc.md --out fresh >/dev/null && " SUMS("fresh")
#define IN_SCOPE(name, code) "```{c}\n//| scope: " name "\n" code "\n```\n"

enum { PROSE, CHUNK, HEADER, DATA, PARAMETER, TEMPLATE, USED, VARIABLE, FIGURE, PARTS };

typedef struct {
    int part[PARTS];
} version;

/* Every part of the version shows in the report. Times are set back, as a checkout or a copy may.
 */
static void put_version(version v)
{
    const int *n = v.part;
    put_file(
        "doc.md",
        textf("---\nuses: [used.md]\ntemplates: own\nparams: {n: %d}\n---\n%s\n" DEFINE(
                  "#include \"outer.h\"\n<<factor>>") CHUNK("#factor", "enum { FACTOR = %d };")
                  IN_SCOPE(
                      "sum",
                      "printf(\"%%ld\\n\", FACTOR * 1000 + INNER * 100 + used() * 10 + "
                      "sv_param_long(\"n\"));\nsv_claim(\"c\", FACTOR >= 0, \"It is natural.\");")
                      IN_SCOPE("data",
                               "FILE *f = fopen(\"data.txt\", \"r\");\nprintf(\"%%d %%s\\n\", f ? "
                               "getc(f) : -1, getenv(\"WORD\"));\nif (f) fclose(f);") "%s",
              n[PARAMETER], (char *)kept(g_strnfill((gsize)n[PROSE], '\n')), n[CHUNK],
              n[FIGURE] ? textf("```{dot}\n//| label: fig-n%d\ndigraph { a -> %d }\n```\n",
                                n[FIGURE], n[FIGURE])
                        : "```{dot}\ndigraph { a }\n```\n"));
    put_file("used.md",
             textf(CHUNK("#header", "int used(void);") DEFINE("int used(void) { return %d; }"),
                   n[USED]));
    put_file("outer.h", "#include \"deep/inner.h\"\n");
    put_file("deep/inner.h", textf("enum { INNER = %d };\n", n[HEADER]));
    put_file("data.txt", textf("%d\n", n[DATA]));
    put_file("own/report.md", textf("Style %d\n<<draft>><<body>><<claims>>\n", n[TEMPLATE]));
    g_setenv("WORD", textf("w%d", n[VARIABLE]), true);
    expect(0, textf("touch -d 2001-01-01 *.* deep/* own/* && rm -f %s %s",
                    n[DATA] ? "" : "data.txt", n[TEMPLATE] ? "" : "own/report.md"));
}

TEST_EACH(after_random_edits_a_build_is_as_one_from_nothing, 2)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    version now = {0}, before = now;
    for (int edit = 0; edit < 2 + PARTS + 4; edit++) {
        version next = now;
        int part =
            edit < PARTS ? (edit * (1 + _i)) % PARTS : g_rand_int_range(random, 0, 2 * PARTS);
        if (part < PARTS)
            next.part[part] = (now.part[part] + g_rand_int_range(random, 1, 3)) % 3;
        else
            next = before;
        before = now;
        put_version(now = next);
        const char *cached = expect(0, "selvage build doc.md >/dev/null && " SUMS(".")).out;
        ck_assert_str_eq(cached, expect(0, FROM_NOTHING).out);
    }
}

static const char *work_after(version v)
{
    put_version(v);
    return expect(0,
                  "selvage build doc.md -v 2>&1 | grep -o 'note: [a-z]*ing .*' | cut -c7- | sort")
        .out;
}

TEST(only_what_an_edit_touches_is_done_again)
{
    version v = {0};
    assert_has(work_after(v), "running doc.md, scope sum");
    const char *inodes = expect(0, "stat -c '%i %y' figures/doc/*").out;
    long line = strtol(claim_member("c", "line"), NULL, 10);
    v.part[PROSE] = 2;
    ck_assert_str_eq(work_after(v), "");
    ck_assert_int_eq(strtol(claim_member("c", "line"), NULL, 10), line + 2);
    v.part[PARAMETER] = 1;
    ck_assert_str_eq(work_after(v), "running doc.md, scope sum: the parameter n has changed\n");
    v.part[VARIABLE] = 1;
    ck_assert_str_eq(work_after(v), "running doc.md, scope data: the variable WORD has changed\n");
    v.part[DATA] = 1;
    assert_has(work_after(v), "data.txt has appeared\n");
    const char *work =
        expect(0, "sed -i 's/getc(f)/getc(f) + 1/' doc.md && selvage build -v doc.md").err;
    assert_has(work, "scope sum is unchanged");
    assert_lacks(work, "ing doc.md, scope sum");
    ck_assert_str_eq(expect(0, "stat -c '%i %y' figures/doc/*").out, inodes);
}

TEST(messages_from_the_cache_have_the_new_lines)
{
    const char *cell = CELL("#warning mind this\nsv_claim(\"c\", 0, \"s\");");
    put_file("doc.md", cell);
    expect(1, "selvage build doc.md");
    put_file("doc.md", textf("Text.\n\n%s", cell));
    const char *said = expect(1, "selvage build doc.md -v").err;
    assert_has(said, "doc.md is unchanged");
    assert_has(said, "doc.md:4: warning");
    assert_has(said, "doc.md:5: error: the claim 'c' fails");
}

TEST(code_that_tells_its_line_is_right_after_a_prose_edit)
{
    put_file("here.h", "#define HERE __LINE__\n");
    const char *text = DEFINE("#include \"here.h\"") "At `{c} HERE`.\n";
    assert_has(built(text), "At 4.");
    assert_has(built(textf("\n\n%s", text)), "At 6.");
}

static const struct {
    const char *code, *said;
} readers[] = {
    {"int f = open(\"data\", O_RDONLY); read(f, text, 8); close(f);", "data has changed"},
    {"int f = openat(AT_FDCWD, \"data\", O_RDONLY); read(f, text, 8); close(f);",
     "it uses 'openat'"},
    {"int f = (int)syscall(SYS_openat, AT_FDCWD, \"data\", 0); read(f, text, 8); close(f);",
     "it uses 'syscall'"},
    {"FILE *f = popen(\"cat data\", \"r\"); fread(text, 1, 8, f); pclose(f);", "it uses 'p"},
    {"fread(text, 1, 8, freopen(\"data\", \"r\", stdin));", "it uses 'freopen'"},
    {"struct stat s; stat(\"data\", &s); sprintf(text, \"%d\", (int)s.st_size);", "it uses 'stat'"},
    {"FILE *(*volatile opener)(const char *, const char *) = fopen;\nFILE *f = opener(\"link\", "
     "\"r\"); fread(text, 1, 8, f); fclose(f);",
     "link has changed"},
    {"extern char held[]; __asm__(\".pushsection .data\\nheld: .incbin \\\"data\\\"\\n.byte "
     "0\\n.popsection\");\nstrcpy(text, held);",
     "it has '__asm__'"},
};

TEST_ROWS(no_way_of_reading_a_file_gives_an_old_number, readers)
{
    const char *text = textf(DEFINE("#include <fcntl.h>\n#include <string.h>\n#include "
                                    "<sys/stat.h>\n#include <sys/syscall.h>\n#include <unistd.h>")
                                 CELL("char text[9] = \"\";\n%s") "Read `{c} text`.\n",
                             readers[_i].code);
    expect(0, "printf 1 > data && ln -s data link");
    assert_has(built(text), "Read 1.");
    assert_has(expect(0, "printf 002 > data && selvage build -v doc.md").err, readers[_i].said);
    assert_has(file_text("reports/doc.md"), strstr(text, "st_size") ? "Read 3." : "Read 002.");
}

TEST(a_header_that_appears_is_noticed)
{
    const char *text = DEFINE("#include \"sub/a.h\"\n#if __has_include(\"extra.h\")\n#define EXTRA "
                              "10\n#else\n#define EXTRA 0\n#endif") "It is `{c} B + EXTRA`.\n";
    put_file("sub/a.h", "#include \"b.h\"\n");
    put_file("b.h", "#define B 1\n");
    assert_has(built(text), "It is 1.");
    put_file("sub/b.h", "#define B 2\n");
    assert_has(built(text), "It is 2.");
    put_file("extra.h", "");
    assert_has(built(text), "It is 12.");
}

TEST(the_compilers_flags_count)
{
    put_file("doc.md", "It is `{c} N`.\n");
    for (int n = 1; n <= 2; n++) {
        expect(0, textf("SELVAGE_CFLAGS=\"$SELVAGE_CFLAGS -DN=%d\" selvage build doc.md", n));
        assert_has(file_text("reports/doc.md"), textf("It is %d.", n));
    }
}

TEST(a_build_says_what_changed_and_removes_only_its_own_old_figures)
{
    built("`{c} 6 * 7`\n\n" CELL("sv_claim(\"c\", 1, \"Old.\");") "```{dot}\ndigraph { a }\n```\n");
    const char *own = "figures/doc/mine.svg";
    put_file(own, "mine");
    put_file("doc.md",
             DEFINE("#define A 6") "`{c} 6 * 7` `{c} A`\n\n" CELL("sv_claim(\"c\", 1, \"New.\");"));
    assert_has(expect(1, "selvage build --check doc.md").err, ".svg is no longer used");
    const char *said = expect(0, "selvage build doc.md").out;
    assert_has(said, "the statement of the claim 'c' was Old., and is now New.");
    assert_lacks(said, "6 * 7");
    assert_has(expect(0, "sed -i 's/A 6/A 7/' doc.md && selvage build doc.md").out,
               "doc.md:4: `A` was 6, and is now 7");
    ck_assert_str_eq(expect(0, "ls figures/doc").out, "mine.svg\n");
    expect(0, "sed -i 's|\"figures\": \\[|&\"../../doc.md\", \"..\"|' reports/doc.claims.json && "
              "selvage build doc.md && test -f doc.md");
}

TEST(a_damaged_cache_is_not_believed)
{
    put_version((version){0});
    const char *right = expect(0, "selvage build doc.md >/dev/null && " SUMS(".")).out;
    static const char *const damages[] = {
        "truncate -s -40 $f", "sed -i 's/w0/w1/; s/holds/fails/' $f",
        "cp \"$(ls -S .selvage/* | tail -5 | head -1)\" $f 2>/dev/null", "rm $f; mkfifo $f"};
    for (size_t i = 0; i < G_N_ELEMENTS(damages); i++)
        ck_assert_str_eq(expect(0, textf("for f in .selvage/*; do %s; done; rm -r reports figures; "
                                         "selvage build doc.md >/dev/null && " SUMS("."),
                                         damages[i]))
                             .out,
                         right);
}

TEST(the_cache_keeps_to_its_size)
{
    put_file(".selvage/notes.txt", "mine");
    expect(0, "selvage new doc.md && for i in 1 2 3 4 5 6 7 8 9; do echo \"\\`{c} $i\\`\" >> "
              "doc.md && SELVAGE_CACHE_MB=1 selvage build doc.md || exit; done");
    ck_assert_int_le(strtol(expect(0, "cat .selvage/* | wc -c").out, NULL, 10), (1 << 20) + 4);
    ck_assert(exists(".selvage/notes.txt"));
    expect(0, "rm -r .selvage && SELVAGE_CACHE_MB=0 selvage build doc.md && test ! -e .selvage");
}

/* Each file must be whole, of one version or the other, and the next build must put all right. */
TEST(a_kill_at_any_moment_leaves_whole_files)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    version v = {0};
    put_version(v);
    const char *old = expect(0, "selvage build doc.md >/dev/null && " SUMS(".")).out;
    for (int round = 1; round <= 6; round++) {
        v.part[CHUNK] = round;
        put_version(v);
        const char *right = expect(0, FROM_NOTHING).out;
        const char *left =
            expect(0,
                   textf("TMPDIR=$PWD timeout -s KILL %.3f selvage build doc.md >/dev/null; " SUMS(
                             ".") " | grep -v selvage-new",
                         g_rand_double_range(random, 0.01, 0.3)))
                .out;
        g_auto(GStrv) lines = g_strsplit(left, "\n", 0);
        for (char **line = lines; *line; line++)
            ck_assert_msg(strstr(old, *line) || strstr(right, *line), "%s", *line);
        ck_assert_str_eq(old = expect(0, "selvage build doc.md >/dev/null && " SUMS(".")).out,
                         right);
    }
}

TEST(builds_at_once_agree)
{
    put_version((version){0});
    const char *sums =
        expect(0, "for i in 1 2 3; do selvage build doc.md >/dev/null & done; wait; " SUMS("."))
            .out;
    ck_assert_str_eq(sums, expect(0, FROM_NOTHING).out);
}

/* A limit on the size of files makes writes fail as on a full disk. */
TEST(a_write_that_fails_leaves_the_old_report)
{
    built("Old.\n");
    put_file("doc.md", kept(g_strnfill(1 << 16, 'x')));
    assert_has(expect(2, "trap '' XFSZ; ulimit -f 32; selvage build doc.md").err, "cannot write");
    ck_assert_str_eq(expect(0, "grep -l Old reports/* && ls -A reports | wc -l").out,
                     "reports/doc.md\nreports/doc.tex\n3\n");
}

TEST(watch_follows_every_dependency_and_survives_errors)
{
    put_version((version){0});
    expect(
        0,
        "selvage watch doc.md >log 2>&1 & trap \"kill $!\" EXIT\n"
        "until_seen() { for i in $(seq 600); do grep -q \"$1\" $2 && return; sleep 0.05; done; cat "
        "log >&2; exit 1; }\n"
        "until_seen watching log\n"
        "echo 'enum { INNER = 7 };' > new && mv new deep/inner.h; until_seen 700 reports/doc.md\n"
        "echo oops > deep/inner.h; until_seen error log\n"
        "echo 'enum { INNER = 8 };' > deep/inner.h; until_seen 800 reports/doc.md\n"
        "echo A > data.txt; until_seen '65 w0' reports/doc.md\n"
        "mv doc.md away; until_seen 'cannot read doc.md' log\n"
        "echo Appended. >> away; mv away doc.md; until_seen Appended reports/doc.md");
}
