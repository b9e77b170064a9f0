/* SV_GAME(name, position type, .member = value, ...) defines a game. The members, with `rules` for
 * the struct of its parameters:
 *
 *   .moves   void f(const rules *, const position *, sv_player who, sv_out *)   Left and Right; or
 *   .impartial   void f(const rules *, const position *, sv_out *)    the same for both; or
 *   .play    void f(const rules *, const position *, sv_out *)     turns, chance and payoffs
 *   .start   position f(const rules *)
 *   .range   sv_range f(const rules *)
 *   .legal   bool f(const rules *, const position *)      narrows the range and what can be read
 *   .size    size_t f(const position *)        how many leading bytes matter, if that varies
 *   .print   void f(const rules *, const position *, FILE *)
 *   .read    const char *f(const rules *, const char *text, position *zeroed)   NULL, or why not
 *   .split, .symmetries   void f(const rules *, const position *, sv_out *)   for values
 *   .fields  n, for a struct of n ints that has no range: it is read and printed as a tuple
 *   .players 1, if only Left ever moves
 *   .draw    void f(const rules *, const position *)      with sv_board, or sv_vertex and sv_edge
 *   SV_MEASURES(f, ...), each long f(const rules *, const position *), or sv_number f(...)
 *   SV_FEATURES(f, ...), of the same types: what the measure finder weighs
 *   SV_OBJECTIVES(SV_MAXIMISE(f), SV_MINIMISE(g), ...), likewise: what is added at each position
 *
 * The macro checks these types, and wraps them in a rulebook that engines call without knowing
 * them. The wrappers work on many positions at a time, so that the rules are inlined in a loop. */
#ifndef SELVAGE_DEFINE_H
#define SELVAGE_DEFINE_H

#include "selvage/game.h"
#include "selvage/param.h"
#include "selvage/range.h"
#include "selvage/rules.h"

#define SV_MEASURES(...) .measures = {SV_EACH(SV_LISTED_MEASURE, __VA_ARGS__)}

#define SV_FEATURES(...) .features = {SV_EACH(SV_LISTED_MEASURE, __VA_ARGS__)}

#define SV_OBJECTIVES(...) .objectives = {__VA_ARGS__}
#define SV_MAXIMISE(f) SV_LISTED(f, false)
#define SV_MINIMISE(f) SV_LISTED(f, true)

/* The rest is not for authors. */

enum { SV_MOST_MEASURES = 12 };

/* What a definition gave. */
typedef struct {
    bool has_moves, has_play, has_start, has_legal, has_print, has_read, has_split, has_symmetries,
        has_draw, is_impartial;
    int players;
    const sv_measure *measures, *features, *objectives; /* each ends with one that has no name */
} sv_traits;

struct sv_rulebook {
    const char *name;
    const sv_param *params;
    size_t rules_size, size, alignment;
    sv_traits (*traits)(void);
    /* Lists the successors of each position for Left and then for Right, and where each list ends.
     * An impartial game lists only Left's. */
    void (*moves)(const void *rules, const void *positions, size_t count, sv_out *out,
                  uint32_t *ends);
    void (*play)(const void *rules, const void *position, sv_out *out);
    void (*split)(const void *rules, const void *position, sv_out *out);
    void (*symmetries)(const void *rules, const void *position, sv_out *out);
    /* Zeroes the bytes that do not matter, so that equal positions have equal bytes. */
    void (*tidy)(void *positions, size_t count);
    void (*measure)(sv_measure measure, const void *rules, const void *positions, size_t count,
                    sv_reading *values);
    void (*start)(const void *rules, void *position);
    sv_range (*range)(const void *rules);
    bool (*legal)(const void *rules, const void *position);
    void (*print)(const void *rules, const void *position, FILE *to);
    const char *(*read)(const void *rules, const char *text, void *position);
    const char *(*choose)(void (*strategy)(void), bool with_setting, long setting,
                          const void *rules, const void *position);
    void (*draw)(const void *rules, const void *position);
};

#if __has_builtin(__builtin_clear_padding)
#define SV_CLEAR_PADDING(position) __builtin_clear_padding(position)
#elif defined __clang_analyzer__
#define SV_CLEAR_PADDING(position) (void)(position)
#else
#define SV_CLEAR_PADDING(position) _Static_assert(0, "games need GCC, to clear padding")
#endif

void sv_clear_tail(void *position, size_t used, size_t size);

/* SV_TYPES makes sv_these_rules and sv_this_position the types of the game being defined. */
#define SV_LISTED_MEASURE(f) SV_LISTED(f, false)
#define SV_LISTED(f, least)                                                     \
    {                                                                           \
#f, (void (*)(void))(f), SV_GIVES(f, sv_these_rules, sv_this_position), \
            .is_minimised = least                                               \
    }

#define SV_MEASURE_ALL(call, member, type) \
    for (size_t i = 0; i < count; i++)     \
    values[i].member = ((type(*)(const sv_these_rules *, const sv_this_position *))(call))(r, s + i)

/* A listed measure is a constant, so the compiler inlines it. */
#define SV_MEASURE_IF(condition, m)                    \
    if ((condition) && (m).gives == SV_GIVES_LONG)     \
        SV_MEASURE_ALL((m).function, integer, long);   \
    else if ((condition) && (m).gives == SV_GIVES_INT) \
        SV_MEASURE_ALL((m).function, integer, int);    \
    else if (condition)                                \
    SV_MEASURE_ALL((m).function, number, sv_number)

#define SV_TYPES(name)                                           \
    typedef name##_rules sv_these_rules __attribute__((unused)); \
    typedef name##_position sv_this_position __attribute__((unused))

/* clang-format off */
#define SV_GAME(name, type, ...) \
    typedef type name##_position; \
    typedef struct { \
        void (*moves)(const name##_rules *, const type *, sv_player, sv_out *); \
        void (*impartial)(const name##_rules *, const type *, sv_out *); \
        void (*play)(const name##_rules *, const type *, sv_out *); \
        void (*split)(const name##_rules *, const type *, sv_out *); \
        void (*symmetries)(const name##_rules *, const type *, sv_out *); \
        type (*start)(const name##_rules *); \
        sv_range (*range)(const name##_rules *); \
        bool (*legal)(const name##_rules *, const type *); \
        size_t (*size)(const type *); \
        void (*print)(const name##_rules *, const type *, FILE *); \
        const char *(*read)(const name##_rules *, const char *, type *); \
        void (*draw)(const name##_rules *, const type *); \
        int fields, players; \
        sv_measure measures[SV_MOST_MEASURES + 1], features[SV_MOST_MEASURES + 1], \
            objectives[SV_MOST_MEASURES + 1]; \
    } sv_##name##_members; \
    SV_INLINE const sv_##name##_members *sv_##name##_given(void) \
    { \
        SV_TYPES(name); \
        static const sv_##name##_members sv_given = {__VA_ARGS__}; \
        return &sv_given; \
    } \
    SV_WRAPPERS(name, sv_##name##_given()) \
    const sv_rulebook name##_book = { \
        #name, name##_params, sizeof(name##_rules), sizeof(type), _Alignof(type), \
        sv_##name##_traits, sv_##name##_moves, sv_##name##_play, sv_##name##_split, \
        sv_##name##_symmetries, sv_##name##_tidy, \
        sv_##name##_measure, sv_##name##_start, sv_##name##_range, sv_##name##_legal, \
        sv_##name##_print, sv_##name##_read, sv_##name##_choose, sv_##name##_draw}

#define SV_LISTING(wrapper, member) \
    static void wrapper(const void *r, const void *s, sv_out *out) \
    { \
        if (member) \
            (member)(r, s, out); \
    }

#define SV_WRAPPERS(name, given) \
    static sv_traits sv_##name##_traits(void) \
    { \
        return (sv_traits){!(given)->moves != !(given)->impartial, !!(given)->play, \
                           !!(given)->start, !!(given)->legal, \
                           !!(given)->print, !!(given)->read, !!(given)->split, \
                           !!(given)->symmetries, !!(given)->draw, !!(given)->impartial, \
                           (given)->players, (given)->measures, (given)->features, \
                           (given)->objectives}; \
    } \
    static void sv_##name##_moves(const void *r, const void *positions, size_t count, \
                                  sv_out *out, uint32_t *ends) \
    { \
        const name##_position *s = positions; \
        for (size_t i = 0; (given)->moves && i < count; i++) { \
            out->from = s + i; \
            if (!out->skips[SV_LEFT]) \
                (given)->moves(r, s + i, SV_LEFT, out); \
            ends[2 * i] = (uint32_t)out->count; \
            if (!out->skips[SV_RIGHT]) \
                (given)->moves(r, s + i, SV_RIGHT, out); \
            ends[2 * i + 1] = (uint32_t)out->count; \
        } \
        for (size_t i = 0; (given)->impartial && i < count; i++) { \
            out->from = s + i; \
            (given)->impartial(r, s + i, out); \
            ends[2 * i] = ends[2 * i + 1] = (uint32_t)out->count; \
        } \
    } \
    SV_LISTING(sv_##name##_play, (given)->play) \
    SV_LISTING(sv_##name##_split, (given)->split) \
    SV_LISTING(sv_##name##_symmetries, (given)->symmetries) \
    static void sv_##name##_tidy(void *positions, size_t count) \
    { \
        for (name##_position *s = positions; count--; s++) { \
            SV_CLEAR_PADDING(s); \
            if ((given)->size) \
                sv_clear_tail(s, (given)->size(s), sizeof *s); \
        } \
    } \
    static void sv_##name##_measure(sv_measure m, const void *r, const void *positions, \
                                    size_t count, sv_reading *values) \
    { \
        SV_TYPES(name); \
        const name##_position *s = positions; \
        const sv_measure *first = (given)->measures; \
        SV_MEASURE_IF(first->function && m.function == first->function, *first); \
        else SV_MEASURE_IF(true, m); \
    } \
    static void sv_##name##_start(const void *r, void *s) \
    { \
        if ((given)->start) \
            *(name##_position *)s = (given)->start(r); \
    } \
    static sv_range sv_##name##_range(const void *r) \
    { \
        return (given)->range ? (given)->range(r) \
                              : sv_range_notation(sizeof(name##_position), (given)->fields); \
    } \
    static bool sv_##name##_legal(const void *r, const void *s) \
    { \
        return !(given)->legal || (given)->legal(r, s); \
    } \
    static void sv_##name##_print(const void *r, const void *s, FILE *to) \
    { \
        if ((given)->print) \
            (given)->print(r, s, to); \
    } \
    static void sv_##name##_draw(const void *r, const void *s) \
    { \
        if ((given)->draw) \
            (given)->draw(r, s); \
    } \
    static const char *sv_##name##_read(const void *r, const char *text, void *s) \
    { \
        return (given)->read ? (given)->read(r, text, s) : NULL; \
    } \
    static const char *sv_##name##_choose(void (*f)(void), bool with_setting, long setting, \
                                          const void *r, const void *s) \
    { \
        typedef const char *plain(const name##_rules *, const name##_position *); \
        typedef const char *tuned(const name##_rules *, const name##_position *, long); \
        return with_setting ? ((tuned *)f)(r, s, setting) : ((plain *)f)(r, s); \
    }
/* clang-format on */

#endif
