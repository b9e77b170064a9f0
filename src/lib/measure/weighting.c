#include "measure/weighting.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "game/measure.h"
#include "measure/ordinal.h"
#include "number/view.h"

enum { GROUP = 256 };

sv_weighting sv_weighting_of(const sv_fit *fit, const sv_candidate *candidate)
{
    sv_weighting w = {fit->feature_count, candidate->length};
    memcpy(w.features, fit->features, sizeof w.features);
    memcpy(w.weights, candidate->weights, sizeof w.weights);
    return w;
}

static void make_integers(sv_measure feature, sv_game game, const unsigned char *positions,
                          size_t count, sv_reading *values, bool *is_infinite)
{
    for (size_t i = 0; i < count; i++) {
        sv_number value = values[i].number;
        bool is_ordinal = sv_kind_of(value) == &sv_ordinal_kind;
        if (!is_ordinal && !sv_is_integer(value))
            sv_refuse("a feature must be an integer, but %s is %s at %s", feature.name,
                      sv_brief(value), sv_text_at(game, positions + i * game->size));
        is_infinite[i] |= is_ordinal;
        values[i].integer = is_ordinal           ? 0
                            : sv_is_small(value) ? sv_small_numerator(value)
                                                 : sv_get_long(value);
    }
}

static void weigh_group(const sv_weighting *w, sv_game game, const unsigned char *positions,
                        size_t count, long *sums)
{
    size_t length = (size_t)w->length;
    bool is_infinite[GROUP] = {false}, overflows = false;
    memset(sums, 0, count * length * sizeof *sums);
    for (long j = 0; j < w->width; j++) {
        sv_reading values[GROUP];
        sv_take_readings(game, w->features[j], positions, count, values);
        if (sv_gives_numbers(w->features[j]))
            make_integers(w->features[j], game, positions, count, values, is_infinite);
        for (size_t place = 0; place < length; place++)
            for (size_t i = 0; i < count; i++) {
                long term, *sum = &sums[i * length + place];
                overflows |= __builtin_mul_overflow(w->weights[place][j], values[i].integer, &term);
                overflows |= __builtin_add_overflow(*sum, term, sum) || *sum == SV_INFINITE_SUM;
            }
    }
    if (overflows)
        sv_give_up("a weighted sum of the features of %s does not fit a long", game->description);
    for (size_t i = 0; i < count; i++)
        for (size_t place = 0; is_infinite[i] && place < length; place++)
            sums[i * length + place] = SV_INFINITE_SUM;
}

void sv_weigh(const sv_weighting *w, sv_game game, const void *positions, size_t count, long *sums)
{
    for (size_t first = 0; first < count; first += GROUP)
        weigh_group(w, game, (const unsigned char *)positions + first * game->size,
                    count - first < GROUP ? count - first : GROUP,
                    sums + first * (size_t)w->length);
}

static sv_number number_of(long sum)
{
    return sum == SV_INFINITE_SUM ? SV_OMEGA : sv_num(sum);
}

static void read_weighted(const void *context, sv_game game, const void *positions, size_t count,
                          sv_reading *values)
{
    const sv_weighting *w = context;
    size_t length = (size_t)w->length;
    long *sums = sv_resize(NULL, count * length, sizeof *sums);
    sv_weigh(w, game, positions, count, sums);
    for (size_t i = 0; i < count && length == 1; i++)
        values[i].number = number_of(sums[i]);
    for (size_t i = 0; i < count && length > 1; i++) {
        sv_number entries[SV_MOST_MEASURES];
        for (size_t place = 0; place < length; place++)
            entries[place] = number_of(sums[i * length + place]);
        values[i].number = sv_tuple_of(entries, w->length);
    }
    free(sums);
}

/* The positive terms come first. */
static const char *formula(const sv_weighting *w, const long *weights)
{
    const char *text = NULL;
    for (long sign = 1; sign >= -1; sign -= 2)
        for (long j = 0; j < w->width; j++) {
            long size = sign * weights[j];
            if (size > 0)
                text =
                    sv_joined(text, sign > 0 ? " + " : " - ",
                              sv_text("%s%s%s", sign < 0 && !text ? "-" : "",
                                      size == 1 ? "" : sv_text("%ld*", size), w->features[j].name));
        }
    return text ? text : "0";
}

sv_measure sv_weighted_measure(const sv_weighting *w)
{
    const char *name = NULL;
    for (long place = 0; place < w->length; place++)
        name = sv_joined(name, ", ", formula(w, w->weights[place]));
    return (sv_measure){w->length > 1 ? sv_text("(%s)", name) : name,
                        (void (*)(void))read_weighted,
                        SV_GIVES_MANY,
                        false,
                        w->features->book,
                        sv_intern(w, sizeof *w)};
}
