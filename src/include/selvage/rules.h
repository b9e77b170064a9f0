/* The calls with which rules say what can happen at a position.
 *
 * A position is a struct that holds no pointers. Two positions are the same when their members
 * are; padding does not count. Rules must give the same answer whenever they are asked. */
#ifndef SELVAGE_RULES_H
#define SELVAGE_RULES_H

#include <stddef.h>

#include "selvage/macro.h"
#include "selvage/number.h"

typedef enum { SV_LEFT, SV_RIGHT, SV_CHANCE, SV_NOBODY } sv_player;

typedef struct sv_out sv_out;

/* A move to *next, which is copied. After sv_action, it is that action's certain outcome. */
#define sv_move(out, ...) \
    (SV_FIRE(), SV_COPY_TO(sv_out_room(out, sizeof *(__VA_ARGS__)), __VA_ARGS__))

/* Begins one of the actions that `who` may choose. Its label is a string or an integer. */
#define sv_action(out, who, label) \
    _Generic((label), char *: sv_out_named, const char *: sv_out_named, default: sv_out_numbered)(out, who, label)

/* With probability p, the current action leads to *next. With no action, chance alone moves. */
#define sv_outcome(out, p, ...) \
    (sv_out_chance(out, sv_num(p)) ? sv_move(out, __VA_ARGS__) : (void)0)

/* The game is over and is worth x to Left, the first player: 1 for a win, SV_HALF for a draw. */
#define sv_payoff(out, x) \
    (SV_FIRE(), sv_out_step(out, (sv_step){SV_STEP_PAYOFF, .number = sv_num(x)}))

/* For .split: one of the parts whose sum is the position. With no parts, it is worth 0. */
#define sv_part(out, ...) sv_move(out, __VA_ARGS__)

/* For .symmetries: a position with the same value, and one with its negative. */
#define sv_image(out, ...) sv_move(out, __VA_ARGS__)
#define sv_negated_image(out, ...) \
    (sv_out_step(out, (sv_step){SV_STEP_NEGATED}), sv_move(out, __VA_ARGS__))

/* A legal successor does not fit the position type. This ends the program: a move that was left
 * out could be the one that refutes a claim. */
_Noreturn void sv_too_large(sv_out *out);

/* Whether to stop listing moves, as `size` has passed `limit`. It is true only for work that may
 * leave moves out, such as a sweep, whose claim then states the limit. Exact work gets them all. */
bool sv_beyond(sv_out *out, long size, long limit);

/* The position has infinitely many moves. Exact work refuses it, with the reason. */
void sv_endless(sv_out *out, const char *reason);

/* Whether the rules left any moves out, and their least limit: LONG_MAX if they stated none. */
typedef struct {
    bool any;
    long limit;
} sv_cut;

/* For positions held as bit masks: how many bits are set, and the sum of their indices. */
static inline int sv_bit_count(uint64_t mask)
{
    return __builtin_popcountll(mask);
}

static inline int sv_bit_sum(uint64_t mask)
{
    int sum = 32 * sv_bit_count(mask >> 32);
    for (uint32_t half = (uint32_t)mask, high = (uint32_t)(mask >> 32);; half = high, high = 0) {
        sum += __builtin_popcount(half & 0xAAAAAAAA) + 2 * __builtin_popcount(half & 0xCCCCCCCC) +
               4 * __builtin_popcount(half & 0xF0F0F0F0) +
               8 * __builtin_popcount(half & 0xFF00FF00) + 16 * __builtin_popcount(half >> 16);
        if (!high)
            return sum;
    }
}

/* The rest is inline for speed, and is not for authors. */

/* A line can be reached without its move being made, so an audit marks each move and payoff too. */
typedef struct {
    const char *file;
    int line;
    bool has_fired;
} sv_rule_site;

extern int sv_open_checks;

#ifdef SV_AUDITED
#define SV_FIRE()                                                                            \
    ({                                                                                       \
        static sv_rule_site sv_rule = {__FILE__, __LINE__};                                  \
        static sv_rule_site *sv_entry __attribute__((used, section("sv_rules"))) = &sv_rule; \
        sv_rule.has_fired |= sv_open_checks > 0;                                             \
    })
#else
#define SV_FIRE() ((void)0)
#endif

enum { SV_STEP_NAMED, SV_STEP_NUMBERED, SV_STEP_OUTCOME, SV_STEP_PAYOFF, SV_STEP_NEGATED };

/* One call that the rules made. It has no padding, so lists of steps compare as bytes. */
typedef struct {
    uint16_t kind, who;
    uint32_t before; /* how many successors the position had by then */
    union {
        sv_number number;
        const char *name;
        long index;
    };
} sv_step;

struct sv_out {
    unsigned char *next, *end; /* free room for successors */
    unsigned char *successors;
    size_t size;  /* of a position */
    size_t count; /* of successors */
    size_t first; /* the first successor of `from` */
    sv_step *steps;
    size_t step_count, step_room;
    const struct sv_game *game;
    const void *from;
    bool may_cut;
    bool skips[2]; /* a player whose moves are not wanted */
    sv_cut cut;
    void *escape;           /* a jmp_buf for sv_too_large, where that is no error; or NULL */
    const char *names[256]; /* recent labels, interned, by a hash of their text */
};

void sv_out_make_room(sv_out *out, size_t size);
void sv_out_more_steps(sv_out *out);
void sv_out_named(sv_out *out, sv_player who, const char *label);

/* An assignment, not memcpy, so that a successor is built in place: one that is written member by
 * member and then copied whole makes the processor wait. */
#define SV_COPY_TO(room, ...) \
    ((void)(*(__typeof__((void)0, *(__VA_ARGS__)) *)(room) = *(__VA_ARGS__)))

SV_INLINE void *sv_out_room(sv_out *out, size_t size)
{
    if (__builtin_expect(out->next == out->end || size != out->size, 0))
        sv_out_make_room(out, size);
    unsigned char *at = out->next;
    out->next = at + size;
    out->count++;
    return at;
}

SV_INLINE void sv_out_step(sv_out *out, sv_step step)
{
    if (__builtin_expect(out->step_count == out->step_room, 0))
        sv_out_more_steps(out);
    step.before = (uint32_t)(out->count - out->first);
    out->steps[out->step_count++] = step;
}

static inline void sv_out_numbered(sv_out *out, sv_player who, long label)
{
    sv_out_step(out, (sv_step){SV_STEP_NUMBERED, (uint16_t)who, .index = label});
}

/* An outcome of probability 0 cannot happen, and is no move. */
SV_INLINE bool sv_out_chance(sv_out *out, sv_prob p)
{
    sv_out_step(out, (sv_step){SV_STEP_OUTCOME, .number = p});
    return p.bits;
}

#endif
