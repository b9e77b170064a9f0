/* selvage tangle */
#include "harness.h"

TEST(chunks_append_and_keep_their_indentation)
{
    put_file("doc.md",
             CHUNK("file=src/a.c", "{\n\t<<body>>  \n}") CHUNK(
                 "#body", "y = (x << 3) | (x >> 5);\n\n  <<inner part>>") "```c\n//| id: inner "
                                                                          "part\nz;\n```\n" CHUNK(
                                                                              "#body",
                                                                              "a <<b>> c;") "```"
                                                                                            "make"
                                                                                            "\n#| "
                                                                                            "file:"
                                                                                            " \"my"
                                                                                            " rule"
                                                                                            "s\"\n"
                                                                                            "all:"
                                                                                            "\n\tt"
                                                                                            "rue\n"
                                                                                            "```"
                                                                                            "\n");
    expect(0, "selvage tangle doc.md --no-line --out plain && selvage tangle doc.md");
    ck_assert_str_eq(file_text("plain/src/a.c"),
                     "{\n\ty = (x << 3) | (x >> 5);\n\n\t  z;\n\ta <<b>> c;\n}\n");
    assert_has(file_text("src/a.c"), "#line 2 \"doc.md\"\n{\n#line 7 \"doc.md\"\n\ty =");
    ck_assert_str_eq(file_text("my rules"), "all:\n\ttrue\n");
}

TEST(a_mark_never_follows_a_backslash)
{
    assert_has(built(DEFINE("#define SUM \\\n  <<terms>>\nint n = SUM;")
                         CHUNK("#terms", "1 + \\\n2") "Is `{c} n`.\n"),
               "Is 3.");
}

TEST(files_draw_on_every_document_given)
{
    put_file("a.md", CHUNK("file=out.txt", "<<shared>>") CHUNK("#shared", "a") CELL("puts(\"\");"));
    put_file("b.md", CHUNK("#shared", "b"));
    ck_assert_str_eq(expect(0, "selvage tangle --no-line a.md b.md").err, "");
    ck_assert_str_eq(file_text("out.txt"), "a\nb\n");
}

TEST(tangling_runs_nothing_and_gives_programs_that_compile)
{
    put_file("doc.md",
             "---\nuses: [nim]\n---\n" CELL("fclose(fopen(\"ran\", \"w\"));\nsv_claim_falls(\"c\", "
                                            "sv_sweep(nim(), NULL), \"s\");"));
    expect(0, "SELVAGE_CC=false selvage tangle doc.md");
    ck_assert(!exists("ran"));
    outcome run = expect(0, "home=$(dirname \"$(command -v selvage)\") && gcc $SELVAGE_CFLAGS -I "
                            "\"$home/include\" tangled/doc/main.c tangled/doc/uses/nim.c "
                            "\"$home/lib/libselvage.a\" -lmpfr -lgmp -lm && ./a.out");
    assert_has(run.out, "\"status\":\"holds\"");
}

static const char *const bad_paths[] = {"../x",   "a/../../x", "$PWD/../x", "link/x", "dangling",
                                        "doc.md", "alias.md",  "part.md",   "folder", "first/x"};

TEST_ROWS(no_file_is_written_outside_or_over_a_source, bad_paths)
{
    put_file("in/part.md", "part\n");
    expect(0, textf("cd in && mkdir folder && ln -s .. link && ln -s ../x dangling && ln -s doc.md "
                    "alias.md && printf '{{< include part.md >}}\\n~~~ {file=first}\\n~~~\\n~~~ "
                    "{file=%%s}\\nx\\n~~~\\n' \"%s\" > doc.md",
                    bad_paths[_i]));
    const char *before = expect(0, "find . | sort; cat in/doc.md in/part.md").out;
    assert_has(expect(2, "cd in && selvage tangle doc.md").err, "doc.md:4: error: ");
    ck_assert_str_eq(expect(0, "find . | sort; cat in/doc.md in/part.md").out, before);
}
