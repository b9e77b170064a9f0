/* Usage: run-tests PATH-OF-SELVAGE, from the top of the source tree. CK_RUN_CASE=sweep runs the
 * tests of one file. */
#include "harness.h"

enum { MOST_TESTS = 512 };

static struct {
    const TTest *test;
    int count;
} tests[MOST_TESTS];
static int test_count;

void register_test(const TTest *test, int count)
{
    g_assert(test_count < MOST_TESTS);
    tests[test_count].test = test;
    tests[test_count++].count = count;
}

int main(int count, char **words)
{
    if (count != 2) {
        fputs("usage: run-tests PATH-OF-SELVAGE\n", stderr);
        return 2;
    }
    begin_harness(words[1]);
    Suite *suite = suite_create("selvage");
    TCase *cases = NULL;
    for (int i = 0; i < test_count; i++) {
        const char *file = tests[i].test->file;
        if (i == 0 || strcmp(file, tests[i - 1].test->file) != 0) {
            char *name = kept(g_path_get_basename(file));
            *strchr(name, '.') = 0;
            cases = tcase_create(name);
            tcase_set_timeout(cases, 0);
            tcase_add_checked_fixture(cases, enter_new_folder, NULL);
            suite_add_tcase(suite, cases);
        }
        tcase_add_loop_test(cases, tests[i].test, 0, tests[i].count);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    int failed = srunner_ntests_failed(runner), run = srunner_ntests_run(runner);
    srunner_free(runner);
    end_harness();
    printf("%d passed, %d failed\n", run - failed, failed);
    return failed || !run;
}
