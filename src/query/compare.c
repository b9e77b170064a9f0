/* selvage compare. Two games may have the same names in them, so each has its own program. The
 * first lists its positions and what happens at each. The second is given that list, reads every
 * position in it as one of its own, and holds its own moves against them. */
#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "game/links.h"
#include "number/view.h"
#include "query.h"
#include "walk/walk.h"

enum { USUAL_POSITIONS = 1000000, FIELDS = 3 };

/* An entry is a letter, a number, and three fields that each end with a NUL. A position is spelt
 * out once, by an entry t, and is known by its number from then on. */
typedef struct {
    char kind;
    uint32_t number;
    const char *fields[FIELDS];
} entry;

static void put_entry(entry e)
{
    putchar_unlocked(e.kind);
    fwrite_unlocked(&e.number, sizeof e.number, 1, stdout);
    for (int i = 0; i < FIELDS; i++) {
        fputs_unlocked(e.fields[i] ? e.fields[i] : "", stdout);
        putchar_unlocked(0);
    }
}

static uint32_t number_for(sv_store *named, sv_position position)
{
    uint32_t number;
    size_t known = named->count;
    sv_store_add(named, position.at, 1, &number);
    if (number == known)
        put_entry((entry){'t', number, {sv_position_text(position)}});
    return number;
}

static const char *payoff_of(sv_links links)
{
    return links.has_payoff ? sv_fraction(links.payoff) : "";
}

static const char *chance_of(const sv_link *link)
{
    return sv_equal(link->probability, 1) ? "" : sv_fraction(link->probability);
}

static void list(sv_domain domain)
{
    long count = 0, most = option("positions") ? count_option("positions") : USUAL_POSITIONS;
    sv_walk walk;
    sv_moves moves;
    sv_store named;
    sv_walk_init(&walk, domain, SV_WITHIN_LIMIT);
    sv_moves_init(&moves, walk.game);
    sv_store_init(&named, walk.game->size);
    put_entry((entry){
        's', 0, {domain.at || !sv_is_range(domain) ? sv_position_text(sv_root(domain)) : ""}});
    while (count <= most && sv_walk_next(&walk))
        for (size_t i = 0; i < walk.count && count++ < most; i++) {
            sv_position from = {walk.game, walk.positions + i * walk.game->size};
            sv_links links = sv_passing_links(&moves, from.at);
            for (const sv_link *l = links.at; l < links.at + links.count; l++)
                put_entry((entry){'m',
                                  number_for(&named, l->to),
                                  {sv_player_name(l->player), l->label, chance_of(l)}});
            put_entry((entry){
                'p', number_for(&named, from), {payoff_of(links), links.cut.any ? "cut" : ""}});
            free(links.at);
        }
    put_entry(
        (entry){'e', 0, {sv_domain_text(domain, sv_walk_cut(&walk)), count > most ? "more" : ""}});
    sv_store_clear(&named);
    sv_moves_clear(&moves);
    sv_walk_clear(&walk);
}

/* Its fields lie in the list, which is read whole. */
static entry next_entry(void)
{
    static char *whole;
    static const char *at;
    for (size_t size = 0, room = 0; !at; at = feof(stdin) || ferror(stdin) ? whole : NULL) {
        SV_RESERVE(whole, room, size + BUFSIZ);
        size += fread(whole + size, 1, room - size, stdin);
    }
    entry e = {*at++};
    memcpy(&e.number, at, sizeof e.number);
    at += sizeof e.number;
    for (int i = 0; i < FIELDS; i++)
        at += strlen(e.fields[i] = at) + 1;
    return e;
}

/* One position may print in more than one way, so successors are compared as they are. */
typedef struct {
    const char *who, *label,
        *probability; /* for an ending, only the first, which says what happens */
    sv_position to;
} move;

typedef struct {
    move *at;
    size_t count, room;
} move_list;

static void add(move_list *list, move m)
{
    SV_RESERVE(list->at, list->room, list->count + 1);
    list->at[list->count++] = m;
}

static void add_ending(move_list *list, const char *payoff, bool is_cut)
{
    if (*payoff)
        add(list, (move){sv_text("the game ends, and pays %s", payoff), "", ""});
    if (is_cut)
        add(list, (move){"moves beyond a limit", "", ""});
}

static const char *move_text(const move *m)
{
    const char *text = *m->label ? sv_text("%s takes %s", m->who, m->label) : m->who;
    text = m->to.at ? sv_text("%s to %s", text, sv_position_text(m->to)) : text;
    return *m->probability ? sv_text("%s with probability %s", text, m->probability) : text;
}

static bool are_alike(const move *a, const move *b)
{
    bool lead_alike = a->to.at && b->to.at ? sv_same_bytes(a->to.at, b->to.at, a->to.game->size)
                                           : a->to.at == b->to.at;
    return lead_alike && !strcmp(a->who, b->who) && !strcmp(a->label, b->label) &&
           !strcmp(a->probability, b->probability);
}

/* Two games mostly list their moves in one order, so each search begins at the same place. */
static const char *only_in(const move_list *one, const move_list *other)
{
    const char *text = NULL;
    for (size_t i = 0; i < one->count; i++) {
        size_t tried = 0;
        while (tried < other->count &&
               !are_alike(&one->at[i], &other->at[(i + tried) % other->count]))
            tried++;
        text = tried < other->count ? text : sv_joined(text, "; ", move_text(&one->at[i]));
    }
    return text;
}

static bool conclude(const char *status, long count, const char *at, const char *first,
                     const char *second)
{
    sv_emit("{'type':'answer','status':%s,'positions':%ld,'position':%s,'first_only':%s,'second_"
            "only':%s}\n",
            status, count, at, first, second);
    if (first || second)
        printf("the games differ%s%s, after %s that agree\n  only in the first:  %s\n  only in the "
               "second: %s\n",
               at ? " at " : "", at ? at : "", sv_counted(count, "position"),
               first ? first : "nothing", second ? second : "nothing");
    return strcmp(status, "holds") == 0;
}

static long size_of(sv_domain domain)
{
    long count = 0;
    sv_walk walk;
    for (sv_walk_init(&walk, domain, SV_WITHIN_LIMIT); sv_walk_next(&walk);)
        count += (long)walk.count;
    sv_walk_clear(&walk);
    return count;
}

static bool conclude_alike(sv_domain domain, bool is_range, long count, const char *const *fields)
{
    long own = is_range && !*fields[1] && sv_is_range(domain) ? size_of(domain) : count;
    if (own != count)
        return conclude("fails", count, NULL,
                        sv_text("a range of %s", sv_counted(count, "position")),
                        sv_text("a range of %s", sv_counted(own, "position")));
    printf("the games have the same moves at %s%s\n  %s\n", *fields[1] ? "the first " : "all ",
           sv_counted(count, "position"),
           *fields[1] ? "there are more; --positions raises the limit" : fields[0]);
    return conclude(*fields[1] || !count ? "unknown" : "holds", count, NULL, NULL, NULL);
}

static bool hold_against(sv_domain domain)
{
    static move_list theirs, ours;
    static sv_moves moves;
    static struct {
        const char *text;
        sv_position position;
    } * named;
    size_t room = 0;
    sv_game game = domain.game;
    entry e = next_entry();
    bool is_range = !**e.fields;
    if (!is_range && !domain.at && game->traits.has_start &&
        !sv_same(sv_start(game), sv_at(game, *e.fields)))
        return conclude("fails", 0, NULL, sv_text("the start %s", *e.fields),
                        sv_text("the start %s", sv_position_text(sv_start(game))));
    sv_moves_init(&moves, game);
    long count = 0;
    while ((e = next_entry()).kind != 'e') {
        SV_RESERVE(named, room, (size_t)e.number + 1);
        if (e.kind == 't')
            named[e.number].position = sv_at(game, named[e.number].text = *e.fields);
        if (e.kind == 'm')
            add(&theirs, (move){e.fields[0], e.fields[1], e.fields[2], named[e.number].position});
        if (e.kind != 'p')
            continue;
        sv_links links = sv_passing_links(&moves, named[e.number].position.at);
        for (const sv_link *l = links.at; l < links.at + links.count; l++)
            add(&ours,
                (move){sv_player_name(l->player), l->label ? l->label : "", chance_of(l), l->to});
        add_ending(&ours, payoff_of(links), links.cut.any);
        add_ending(&theirs, e.fields[0], *e.fields[1]);
        free(links.at);
        const char *first = only_in(&theirs, &ours), *second = only_in(&ours, &theirs);
        if (first || second)
            return conclude("fails", count, named[e.number].text, first, second);
        theirs.count = ours.count = 0;
        count++;
    }
    return conclude_alike(domain, is_range, count, e.fields);
}

bool answer(sv_domain domain)
{
    if (option("second"))
        return hold_against(domain);
    list(domain);
    return true;
}
