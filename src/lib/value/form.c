#include "value/form.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "number/view.h"

enum { BLOCK = 1 << 14, FEW = 16, MOST_UPS = 1 << 30, MOST_NIM_OPTIONS = 1 << 20 };

static const sv_form no_options[1];
static sv_form_data zero = {.options = no_options, .is_closed = true, .is_number = true};

sv_form_data *sv_forms = &zero;
struct sv_pile sv_pile;

static struct {
    size_t count, room;
    sv_form *slots; /* open addressing; 0, which is never looked up, marks an empty one */
    int bits;
    void **blocks; /* of options; each begins with the address of the one before */
    sv_form *free;
    size_t free_count;
} all = {.count = 1};

void sv_push(sv_form g)
{
    SV_RESERVE(sv_pile.at, sv_pile.room, sv_pile.count + 1);
    sv_pile.at[sv_pile.count++] = g;
}

static int ascending(const void *a, const void *b)
{
    return (*(const sv_form *)a > *(const sv_form *)b) -
           (*(const sv_form *)a < *(const sv_form *)b);
}

size_t sv_sort_forms(sv_form *forms, size_t count)
{
    if (count > FEW)
        qsort(forms, count, sizeof *forms, ascending);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        sv_form g = forms[i];
        size_t place = kept;
        while (place && forms[place - 1] > g)
            place--;
        if (place && forms[place - 1] == g)
            continue;
        for (size_t j = kept++; j > place; j--)
            forms[j] = forms[j - 1];
        forms[place] = g;
    }
    return kept;
}

static const sv_form *lasting(sv_options left, sv_options right)
{
    size_t count = left.count + right.count;
    if (count > all.free_count) {
        sv_progress("finding values", all.count, 0);
        all.free_count = count + BLOCK;
        void **block = sv_allocate(1, sizeof(void *) + all.free_count * sizeof(sv_form));
        *block = all.blocks;
        all.blocks = block;
        all.free = (sv_form *)(block + 1);
    }
    sv_form *copy = all.free;
    for (size_t i = 0; i < count; i++)
        copy[i] = i < left.count ? left.at[i] : right.at[i - left.count];
    all.free += count;
    all.free_count -= count;
    return copy;
}

static sv_form *first_slot(uint64_t hash)
{
    return all.slots + (hash >> (64 - all.bits));
}

static sv_form *next_slot(sv_form *slot)
{
    return all.slots + ((size_t)(slot + 1 - all.slots) & (((size_t)1 << all.bits) - 1));
}

static void make_room(void)
{
    if (all.count < all.room)
        return;
    if (all.count >= (size_t)1 << 30)
        sv_give_up("there are more than 2^30 distinct values");
    all.bits = all.bits ? all.bits + 1 : 10;
    all.room = (size_t)1 << (all.bits - 1);
    sv_forms = sv_resize(sv_forms == &zero ? NULL : sv_forms, all.room, sizeof *sv_forms);
    sv_forms[0] = zero;
    free(all.slots);
    all.slots = sv_allocate((size_t)1 << all.bits, sizeof *all.slots);
    for (sv_form g = 1; g < all.count; g++) {
        sv_form *slot = first_slot(sv_forms[g].hash);
        while (*slot)
            slot = next_slot(slot);
        *slot = g;
    }
}

static sv_form add(sv_form *slot, sv_form_data data)
{
    data.negative = SV_NO_FORM;
    sv_forms[all.count] = data;
    if (all.count % 1024 == 0)
        sv_progress("finding values", all.count, 0);
    return *slot = (sv_form)all.count++;
}

bool sv_is_dyadic(sv_number number)
{
    return mpz_popcount(mpq_denref(SV_MPQ(number))) == 1;
}

sv_form sv_closed_form(sv_number number, long ups, long star)
{
    if (!number.bits && !ups && !star)
        return 0;
    if (labs(ups) > MOST_UPS || star >= MOST_UPS)
        sv_give_up("a value cannot have more than 2^30 ups, or a nimber so large");
    uint64_t key[] = {(uintptr_t)number.bits, (uint64_t)ups << 32 | (uint64_t)star};
    if (!sv_is_small(number)) {
        mpq_srcptr q = SV_MPQ(number);
        key[0] = mpz_fdiv_ui(mpq_numref(q), UINT64_MAX - 58) ^ mpz_sizeinbase(mpq_denref(q), 2)
                                                                   << 40;
    }
    uint64_t hash = sv_hash(key, sizeof key);
    make_room();
    sv_form *slot = first_slot(hash);
    for (; *slot; slot = next_slot(slot)) {
        const sv_form_data *old = &sv_forms[*slot];
        if (old->is_closed && old->stops[0].bits == number.bits && old->ups == ups &&
            old->star == star)
            return *slot;
    }
    return add(slot, (sv_form_data){{number, number},
                                    .ups = (int32_t)ups,
                                    .star = (int32_t)star,
                                    hash,
                                    .is_closed = true,
                                    !ups && !star});
}

sv_form sv_number_form(sv_number number)
{
    return sv_closed_form(number, 0, 0);
}

static bool is_nimber_plus(sv_form g, sv_number x)
{
    return sv_forms[g].is_closed && !sv_forms[g].ups && sv_forms[g].stops[0].bits == x.bits;
}

static bool are_same(sv_options a, const sv_form *b, size_t count)
{
    return a.count == count && memcmp(a.at, b, count * sizeof *b) == 0;
}

/* With x a number: {x, x* | x} is x plus up-star, and {x | x + n ups + *m} has one more up and a
 * further star. This finds those that favour `who`. */
static sv_form ups_for(sv_player who, sv_options own, sv_options other)
{
    if (other.count != 1 || own.count > 2 || !sv_forms[*other.at].is_closed)
        return SV_NO_FORM;
    sv_form_data reply = sv_forms[*other.at];
    sv_number x = reply.stops[0];
    long sign = who == SV_LEFT ? 1 : -1, stars = 0;
    for (size_t i = 0; i < own.count; i++) {
        if (!is_nimber_plus(own.at[i], x))
            return SV_NO_FORM;
        stars += sv_forms[own.at[i]].star;
    }
    if (own.count == 2 && stars == 1 && reply.is_number)
        return sv_closed_form(x, sign, 1);
    if (own.count == 1 && stars == 0 && !reply.is_number && reply.ups * sign >= 0)
        return sv_closed_form(x, reply.ups + sign, reply.star ^ 1);
    return SV_NO_FORM;
}

static sv_form closed_form_of(sv_options left, sv_options right)
{
    sv_number x = sv_forms[*left.at].stops[0];
    bool is_nimber = are_same(left, right.at, right.count);
    for (size_t i = 0; i < left.count && is_nimber; i++)
        is_nimber = is_nimber_plus(left.at[i], x) && (size_t)sv_forms[left.at[i]].star < left.count;
    if (is_nimber)
        return sv_closed_form(x, 0, (long)left.count);
    sv_form up = ups_for(SV_LEFT, left, right);
    return up != SV_NO_FORM ? up : ups_for(SV_RIGHT, right, left);
}

sv_number sv_stop_among(sv_options options, sv_player who)
{
    sv_number best = {0};
    for (size_t i = 0; i < options.count; i++) {
        sv_number stop = sv_forms[options.at[i]].stops[!who];
        if (i == 0 || (sv_order(stop, best) > 0) == (who == SV_LEFT))
            best = stop;
    }
    return best;
}

sv_form sv_form_of(sv_options left, sv_options right)
{
    sv_form closed = closed_form_of(left, right);
    if (closed != SV_NO_FORM)
        return closed;
    sv_form_data data = {.counts = {(uint32_t)left.count, (uint32_t)right.count}};
    uint64_t sums[2] = {0, 0};
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_options own = who == SV_LEFT ? left : right;
        data.stops[who] = sv_stop_among(own, who);
        for (size_t i = 0; i < own.count; i++)
            sums[who] += sv_forms[own.at[i]].hash + 1;
    }
    data.hash = sv_hash(sums, sizeof sums);
    make_room();
    sv_form *slot = first_slot(data.hash);
    for (; *slot; slot = next_slot(slot)) {
        const sv_form_data *old = &sv_forms[*slot];
        if (old->hash == data.hash && !old->is_closed &&
            are_same(left, old->options, old->counts[0]) &&
            are_same(right, old->options + old->counts[0], old->counts[1]))
            return *slot;
    }
    data.options = lasting(left, right);
    return add(slot, data);
}

static size_t list_closed_options(sv_form *to, sv_form_data g, sv_player who)
{
    sv_number x = g.stops[0];
    long sign = who == SV_LEFT ? 1 : -1;
    size_t count = 0;
    if (g.is_number && (!sv_is_integer(x) || sv_cmp(x, 0) == sign))
        to[count++] = sv_number_form(sv_sub(x, sv_div(sign, sv_denominator(x))));
    for (long star = 0; !g.ups && star < g.star; star++)
        to[count++] = sv_closed_form(x, 0, star);
    if (g.ups * sign > 0)
        to[count++] = sv_number_form(x);
    if (g.ups == sign && g.star == 1)
        to[count++] = sv_closed_form(x, 0, 1);
    if (g.ups * sign < 0)
        to[count++] = sv_closed_form(x, g.ups + sign, g.star ^ 1);
    return sv_sort_forms(to, count);
}

void sv_make_options(sv_form closed)
{
    sv_form_data g = sv_forms[closed];
    size_t most = g.ups ? 2 : (size_t)g.star + 1;
    if (most > MOST_NIM_OPTIONS)
        sv_give_up("this needs the options of *%d, and the limit is 2^20 of them", g.star);
    sv_form *made = sv_allocate(2 * most, sizeof *made);
    sv_options left = {made, list_closed_options(made, g, SV_LEFT)};
    sv_options right = {made + most, list_closed_options(made + most, g, SV_RIGHT)};
    sv_forms[closed].options = lasting(left, right);
    sv_forms[closed].counts[SV_LEFT] = (uint32_t)left.count;
    sv_forms[closed].counts[SV_RIGHT] = (uint32_t)right.count;
    free(made);
}
