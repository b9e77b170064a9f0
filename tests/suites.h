/* Each file of tests adds its cases to the one suite. */
#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include <check.h>

/* Registers a test as it is defined, under its file's name, so that none can be left out. The
 * second form runs it `count` times, with _i from 0; property tests take that as their seed. */
#define TEST(name) TEST_EACH(name, 1)
#define TEST_EACH(name, count)                                                 \
    static void name##_body(int _i);                                           \
    static const TTest name##_test = {#name, name##_body, __FILE__, __LINE__}; \
    __attribute__((constructor)) static void name##_register(void)             \
    {                                                                          \
        register_test(&name##_test, count);                                    \
    }                                                                          \
    static void name##_body(int _i __attribute__((unused)))

#define TEST_ROWS(name, rows) TEST_EACH(name, (int)(sizeof(rows) / sizeof *(rows)))

void register_test(const TTest *test, int count);

#endif
