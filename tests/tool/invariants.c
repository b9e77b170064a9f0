/* Never stale, all or nothing, reproducible, and sources are safe. */
#include "harness.h"

#define SNAPSHOT "find reports figures -type f | sort | xargs sha256sum"
#define FIGURES                            \
    "---\nuses: [coin-flips]\n---\n" CELL( \
        "sv_tree(coin_flips(.flips = 2));\nsv_plot();\nsv_dot(\"\", 1, 2);\nsv_dot(\"\", 2, 3);")

static const struct {
    const char *tail;
    int status;
} failures[] = {{CELL("sv_claim(\"c\", 0, \"s\");"), 1},
                {CELL("nope;"), 2},
                {"日\n", 2},
                {"```{dot}\n}\n```\n", 2},
                {CELL("abort();"), 3}};

TEST_ROWS(a_failed_build_changes_no_report_of_any_document, failures)
{
    built(FIGURES);
    const char *before = expect(0, SNAPSHOT).out;
    put_file("doc.md", FIGURES "New text.\n");
    put_file("bad.md", failures[_i].tail);
    expect(failures[_i].status, "selvage build doc.md bad.md");
    ck_assert_str_eq(expect(0, SNAPSHOT).out, before);
}

TEST(a_file_that_cannot_be_written_stops_all_the_others)
{
    built("Old.\n");
    put_file("doc.md", "New.\n");
    expect(2, "rm reports/doc.tex && mkdir reports/doc.tex && selvage build doc.md");
    assert_has(file_text("reports/doc.md"), "Old.");
}

TEST(the_next_build_clears_what_a_killed_one_left)
{
    built("Text.\n");
    put_file("reports/.doc.md.selvage-new", "half");
    ck_assert_str_eq(expect(0, "selvage build doc.md >/dev/null && ls -A reports").out,
                     "doc.claims.json\ndoc.md\ndoc.tex\n");
}

TEST(two_documents_with_one_name_are_refused)
{
    put_file("a/doc.md", "A\n");
    put_file("b/doc.md", "B\n");
    assert_has(expect(2, "selvage build a/doc.md b/doc.md").err, "both write reports/doc.md");
}

TEST(a_report_never_replaces_a_source_or_follows_a_link_out)
{
    put_file("reports/doc.md", "Source.\n");
    assert_has(expect(2, "selvage build reports/doc.md").err, "is a source");
    ck_assert_str_eq(file_text("reports/doc.md"), "Source.\n");
    assert_has(
        expect(
            2,
            "mkdir out away && ln -s ../away out/reports && selvage build reports/doc.md --out out")
            .err,
        "outside");
    ck_assert_str_eq(expect(0, "ls away").out, "");
}

TEST(reports_are_the_same_from_any_folder_locale_and_number_of_jobs)
{
    built(FIGURES "`{c} __FILE__`\n" CELL("sv_claim(\"c\", 1, \"s\");"));
    expect(
        0,
        "mkdir -p 'far/a way' && cp doc.md 'far/a way' && here=$PWD && cd / && LC_ALL=de_DE.UTF-8 "
        "TZ=Asia/Tokyo selvage build -j 1 \"$here/far/a way/doc.md\" --out \"$here/other\"");
    expect(0, "diff -r reports other/reports && diff -r -x '*.pdf' figures other/figures");
    expect(1, "grep -r -e \"$PWD\" -e \"$TREE\" reports figures");
}

TEST(check_names_each_file_that_differs_and_writes_none)
{
    built(FIGURES);
    expect(0, "rm figures/doc/*.pdf && echo >> figures/doc/1.svg && selvage build --check doc.md");
    const char *before = expect(0, "echo >> reports/doc.tex && echo >> figures/doc/2.gp && rm "
                                   "figures/doc/2.svg && " SNAPSHOT)
                             .out;
    const char *messages = expect(1, "selvage build --check doc.md").err;
    assert_has(messages, "reports/doc.tex differs");
    assert_has(messages, "figures/doc/2.gp differs");
    assert_has(messages, "figures/doc/2.svg is missing");
    assert_lacks(messages, "reports/doc.md");
    ck_assert_str_eq(expect(0, SNAPSHOT).out, before);
}

/* The child holds a lock for as long as it lives, so taking the lock waits for its end. */
#define ENDLESS                                                                         \
    DEFINE("#include <fcntl.h>\n#include <sys/file.h>\n#include <unistd.h>")            \
    CELL("flock(open(\"lock\", O_CREAT | O_RDWR, 0600), LOCK_EX);\nif (fork() == 0) { " \
         "fclose(fopen(\"started\", \"w\")); sleep(200); _exit(0); }\nfor (;;) pause();")

TEST(a_time_out_leaves_no_process_and_no_temporary_file)
{
    put_file("doc.md", ENDLESS);
    assert_has(expect(3, "mkdir tmp && TMPDIR=$PWD/tmp selvage build doc.md --timeout 1").err,
               "doc.md:6: error: this cell was stopped after 1 seconds");
    expect(0, "flock -w 100 lock rmdir tmp");
}

TEST(an_interrupted_build_leaves_none_either)
{
    put_file("doc.md", ENDLESS);
    expect(143, "mkdir tmp; TMPDIR=$PWD/tmp selvage build doc.md & until [ -e started ] || ! kill "
                "-0 $!; do sleep 0.05; done; kill $!; wait $!");
    expect(0, "flock -w 100 lock rmdir tmp");
}

TEST(progress_shows_on_a_terminal_and_not_in_a_pipe)
{
    put_file("doc.md", DEFINE("#include <unistd.h>")
                           CELL("sv_for_all(\"c\", n, 1, 100, usleep(10000) == 0, \"s\");"));
    assert_has(expect(0, "TERM=xterm script -qec 'selvage build doc.md' /dev/null").out,
               "doc.md: trying cases, ");
    ck_assert_str_eq(expect(0, "selvage build doc.md").err, "");
}
