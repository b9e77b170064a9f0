/* Preprocessor tools for the other headers. */
#ifndef SELVAGE_MACRO_H
#define SELVAGE_MACRO_H

#define SV_INLINE static inline __attribute__((always_inline))
#define SV_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))

/* A compile-time check that can stand in an expression, where it is 0. */
#define SV_REQUIRE(condition, message)       \
    (0 * sizeof(struct {                     \
         _Static_assert(condition, message); \
         char unused;                        \
     }))

/* Whether x is an integer, a character, an enumeration or a truth value. */
#define SV_IS_INTEGER(x) (__builtin_classify_type(x) >= 1 && __builtin_classify_type(x) <= 4)

/* SV_EACH(f, a, b) is f(a), f(b), for up to twelve arguments. */
#define SV_EACH(f, ...) SV_JOIN(SV_EACH_, SV_COUNT(__VA_ARGS__))(f, __VA_ARGS__)
#define SV_COUNT(...) SV_THIRTEENTH(__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define SV_THIRTEENTH(a, b, c, d, e, f, g, h, i, j, k, l, n, ...) n
#define SV_JOIN(a, b) SV_JOIN_NOW(a, b)
#define SV_JOIN_NOW(a, b) a##b
#define SV_EACH_1(f, x) f(x)
#define SV_EACH_2(f, x, ...) f(x), SV_EACH_1(f, __VA_ARGS__)
#define SV_EACH_3(f, x, ...) f(x), SV_EACH_2(f, __VA_ARGS__)
#define SV_EACH_4(f, x, ...) f(x), SV_EACH_3(f, __VA_ARGS__)
#define SV_EACH_5(f, x, ...) f(x), SV_EACH_4(f, __VA_ARGS__)
#define SV_EACH_6(f, x, ...) f(x), SV_EACH_5(f, __VA_ARGS__)
#define SV_EACH_7(f, x, ...) f(x), SV_EACH_6(f, __VA_ARGS__)
#define SV_EACH_8(f, x, ...) f(x), SV_EACH_7(f, __VA_ARGS__)
#define SV_EACH_9(f, x, ...) f(x), SV_EACH_8(f, __VA_ARGS__)
#define SV_EACH_10(f, x, ...) f(x), SV_EACH_9(f, __VA_ARGS__)
#define SV_EACH_11(f, x, ...) f(x), SV_EACH_10(f, __VA_ARGS__)
#define SV_EACH_12(f, x, ...) f(x), SV_EACH_11(f, __VA_ARGS__)

#endif
