#include "measure/rank.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "game/measure.h"
#include "measure/order.h"
#include "number/view.h"
#include "record/audit.h"
#include "record/claim.h"
#include "selvage/show.h"
#include "walk/cycle.h"
#include "walk/reach.h"

#define ENDLESS UINT32_MAX

struct sv_ranked {
    sv_reach reach;
    uint32_t *longest, *shortest;
    sv_cycle cycle;
    struct sv_ranked *earlier; /* they last, as games and positions do */
};

/* A move within a component lies on a cycle. */
static void rank_all(struct sv_ranked *r, const sv_components *components)
{
    const sv_digraph *g = &r->reach.moves;
    r->longest = sv_allocate(g->count, sizeof *r->longest);
    r->shortest = sv_allocate(g->count, sizeof *r->shortest);
    for (size_t i = 0; i < g->count; i++) {
        uint32_t v = components->order[i], longest = 0, shortest = 0;
        SV_EACH_TARGET (to, g, v) {
            bool is_endless =
                r->longest[*to] == ENDLESS || components->of[*to] == components->of[v];
            if (is_endless || r->longest[*to] >= longest)
                longest = is_endless ? ENDLESS : r->longest[*to] + 1;
            if (!shortest || r->shortest[*to] < shortest)
                shortest = r->shortest[*to] + 1;
        }
        r->longest[v] = longest;
        r->shortest[v] = shortest;
    }
}

static sv_cycle find_cycle(const sv_reach *reach, const sv_components *components)
{
    size_t length;
    uint32_t *numbers = sv_shortest_cycle(&reach->moves, components, &length);
    sv_position *positions = sv_allocate(length, sizeof *positions);
    sv_player *players = sv_allocate(length, sizeof *players);
    for (size_t i = 0; i < length; i++) {
        positions[i] = sv_reached(reach, numbers[i]);
        players[i] = sv_mover(reach, numbers[i], numbers[(i + 1) % length]);
    }
    free(numbers);
    return (sv_cycle){(long)length, positions, players};
}

static bool look_up(void *context, const void *at, long plays[2])
{
    struct sv_ranked *r = context;
    uint32_t v;
    if (!sv_store_find(&r->reach.store, at, &v))
        return false;
    plays[0] = r->longest[v] == ENDLESS ? SV_NO_RANK : (long)r->longest[v];
    plays[1] = r->shortest[v];
    return true;
}

sv_rank_certificate sv_certify_ranks(sv_ranks ranks)
{
    return (sv_rank_certificate){ranks.ranked->reach.domain, ranks, look_up, ranks.ranked};
}

sv_ranks sv_rank_domain(sv_domain domain)
{
    static struct sv_ranked *latest;
    struct sv_ranked *r = sv_allocate(1, sizeof *r);
    r->earlier = latest;
    latest = r;
    sv_reach_init(&r->reach, domain, SV_WITHIN_LIMIT);
    const sv_digraph *g = &r->reach.moves;
    sv_components components = sv_components_of(g);
    rank_all(r, &components);
    uint32_t deepest = ENDLESS;
    bool is_loopy = false;
    for (uint32_t v = 0; v < g->count; v++) {
        is_loopy |= r->longest[v] == ENDLESS;
        if (r->longest[v] != ENDLESS && (deepest == ENDLESS || r->longest[v] > r->longest[deepest]))
            deepest = v;
    }
    if (is_loopy)
        r->cycle = find_cycle(&r->reach, &components);
    sv_components_clear(&components);
    sv_ranks ranks = {(long)g->count, g->bounds[g->count << g->shift], r->reach.cut, r->cycle,
                      .ranked = r};
    if (deepest != ENDLESS) {
        ranks.longest = r->longest[deepest];
        ranks.deepest = sv_reached(&r->reach, deepest);
    }
    sv_rank_certificate certificate = sv_certify_ranks(ranks);
    SV_AUDIT("ranks", domain.game->description, sv_check_ranks, &certificate);
    return ranks;
}

static struct sv_ranked *ranked_of(sv_ranks ranks)
{
    if (!ranks.ranked)
        sv_refuse("this needs the result of sv_ranks_of");
    return ranks.ranked;
}

const char *sv_ranks_range(sv_ranks ranks)
{
    return sv_reach_text(&ranked_of(ranks)->reach);
}

/* Why the ranks are not those of the whole game, or NULL. */
static const char *why_partial(const struct sv_ranked *r)
{
    return r->reach.cut.any
               ? sv_text("with %s, a longer play may have been missed", sv_cut_text(r->reach.cut))
               : NULL;
}

static uint32_t number_with_rank(struct sv_ranked *r, sv_position position)
{
    uint32_t number = sv_number_in(&r->reach, position);
    if (r->longest[number] == ENDLESS || why_partial(r))
        sv_refuse("the rank of %s is not known: %s", sv_position_text(position),
                  r->longest[number] == ENDLESS ? "play from it can go on for ever"
                                                : why_partial(r));
    return number;
}

long sv_rank_at(sv_ranks ranks, sv_position position)
{
    return ranked_of(ranks)->longest[number_with_rank(ranks.ranked, position)];
}

long sv_shortest_play_at(sv_ranks ranks, sv_position position)
{
    struct sv_ranked *r = ranked_of(ranks);
    return r->shortest[number_with_rank(r, position)];
}

sv_positions sv_longest_play(sv_ranks ranks, sv_position position)
{
    struct sv_ranked *r = ranked_of(ranks);
    uint32_t v = number_with_rank(r, position);
    size_t count = (size_t)r->longest[v] + 1;
    sv_position *play = sv_allocate(count, sizeof *play);
    play[0] = sv_reached(&r->reach, v);
    for (size_t i = 1; i < count; i++) {
        const uint32_t *to = sv_first_target(&r->reach.moves, v);
        while (r->longest[*to] + 1 != r->longest[v])
            to++;
        play[i] = sv_reached(&r->reach, v = *to);
    }
    sv_positions found = {(long)count, sv_intern(play, count * sizeof *play)};
    free(play);
    return found;
}

static const char *why_not_comparable(const struct sv_ranked *r)
{
    return r->cycle.length ? "a position can recur" : why_partial(r);
}

/* Returns whether the slack is the greatest so far. An infinite value loses nothing to a rank. */
static bool add_slack(sv_tightness *t, sv_number value, uint32_t rank)
{
    sv_number place = sv_is_negative(value) ? sv_num(-1) : sv_as_ordinal(value);
    sv_number slack = sv_is_finite(place) ? sv_sub(place, rank) : place;
    int sign = sv_cmp(slack, 0);
    ++*(sign > 0 ? &t->above : sign < 0 ? &t->below : &t->equal);
    bool is_greatest = sv_less(t->greatest_slack, slack);
    if (is_greatest)
        t->greatest_slack = slack;
    return is_greatest;
}

sv_tightness sv_compare_with_ranks(sv_ranks ranks, sv_measure measure)
{
    const struct sv_ranked *r = ranked_of(ranks);
    sv_game game = r->reach.domain.game;
    measure = sv_resolve_measure(game, measure);
    if (why_not_comparable(r))
        sv_refuse("cannot hold %s against the ranks: %s", measure.name, why_not_comparable(r));
    sv_tightness t = {0};
    uint32_t loosest = 0;
    unsigned char *batch = sv_allocate(SV_BATCH, game->size);
    for (size_t first = 0, all = r->reach.store.count; first < all; first += SV_BATCH) {
        size_t count = all - first < SV_BATCH ? all - first : SV_BATCH;
        sv_reading values[SV_BATCH];
        sv_store_get(&r->reach.store, first, count, batch);
        sv_take_readings(game, measure, batch, count, values);
        for (size_t i = 0; i < count; i++) {
            sv_number value =
                sv_gives_numbers(measure) ? values[i].number : sv_num(values[i].integer);
            sv_require_order(value, measure, game, batch + i * game->size);
            if (add_slack(&t, value, r->longest[first + i]))
                loosest = (uint32_t)(first + i);
        }
    }
    free(batch);
    if (t.above)
        t.loosest = sv_reached(&r->reach, loosest);
    sv_rank_certificate certificate = sv_certify_ranks(ranks);
    certificate.measure = measure;
    certificate.equal = t.equal;
    SV_AUDIT("ranks", game->description, sv_check_ranks, &certificate);
    return t;
}

const char *sv_tightness_text(sv_tightness t, const char *measure)
{
    if (!t.above && !t.below)
        return sv_text("%s is the rank at every position", measure);
    const char *text = sv_text("%s is the rank at %s", measure, sv_counted(t.equal, "position"));
    if (t.below)
        text = sv_text("%s; below it, as no measure can be, at %s", text, sv_commas(t.below));
    if (t.above)
        text = sv_text("%s; above it at %s, and furthest, by %s, at %s", text, sv_commas(t.above),
                       sv_brief(t.greatest_slack), sv_position_text(t.loosest));
    return text;
}

sv_status sv_claim_rank(const sv_site *site, const char *id, sv_ranks ranks, sv_measure measure,
                        const char *statement)
{
    const struct sv_ranked *r = ranked_of(ranks);
    long positions = (long)r->reach.store.count;
    sv_finding finding = {sv_ranks_range(ranks), why_not_comparable(r), .count = positions};
    sv_status status = r->cycle.length ? SV_FAILS : SV_UNKNOWN;
    measure = sv_resolve_measure(r->reach.domain.game, measure);
    if (!positions) {
        finding.detail = "the range is empty";
    } else if (!finding.detail) {
        sv_tightness t = sv_compare_with_ranks(ranks, measure);
        status = t.equal == positions ? SV_HOLDS : SV_FAILS;
        finding.detail = sv_text("%s; %s", sv_counted(positions, "position"),
                                 sv_tightness_text(t, measure.name));
    }
    return sv_record_claim(site, id, statement, status, finding);
}

sv_status sv_claim_cycle(const sv_site *site, const char *id, sv_ranks ranks, const char *statement)
{
    const struct sv_ranked *r = ranked_of(ranks);
    sv_cycle c = r->cycle;
    sv_finding finding = {sv_ranks_range(ranks), .count = (long)r->reach.store.count};
    if (!c.length) {
        finding.detail = sv_text("no cycle in %s", sv_counted(finding.count, "position"));
        return sv_record_claim(site, id, statement, r->reach.cut.any ? SV_UNKNOWN : SV_FAILS,
                               finding);
    }
    bool replays = true;
    for (long i = 0; i < c.length; i++)
        replays &= sv_is_move(c.at[i], c.players[i], c.at[(i + 1) % c.length]);
    finding.witness = sv_loop_text(c.at, (size_t)c.length, SIZE_MAX);
    finding.detail = sv_text(
        "%s, of %s: %s", replays ? "a shortest cycle" : "this cycle did not recur when replayed",
        sv_counted(c.length, "move"), sv_loop_text(c.at, (size_t)c.length, SV_BRIEF_CYCLE));
    return sv_record_claim(site, id, statement, replays ? SV_HOLDS : SV_UNKNOWN, finding);
}
