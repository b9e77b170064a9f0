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

enum { USUAL_POSITIONS = 1000000, FIELDS = 4 };

/* An entry is a letter and four fields, each ending with a NUL. */
static void put_entry(char kind, const char *a, const char *b, const char *c, const char *d)
{
    printf("%c%s%c%s%c%s%c%s%c", kind, a, 0, b, 0, c, 0, d, 0);
}

static const char *payoff_of(sv_links links)
{
    return links.has_payoff ? sv_fraction(links.payoff) : "";
}

static void list(sv_domain domain)
{
    long count = 0, most = option("positions") ? count_option("positions") : USUAL_POSITIONS;
    sv_walk walk;
    sv_walk_init(&walk, domain, SV_WITHIN_LIMIT);
    put_entry('s', domain.at || !sv_is_range(domain) ? sv_position_text(sv_root(domain)) : "", "",
              "", "");
    while (count <= most && sv_walk_next(&walk))
        for (size_t i = 0; i < walk.count && count++ < most; i++) {
            sv_position from = {walk.game, walk.positions + i * walk.game->size};
            sv_links links = sv_links_from(from);
            for (const sv_link *l = links.at; l < links.at + links.count; l++)
                put_entry('m', sv_player_name(l->player), l->label ? l->label : "",
                          sv_fraction(l->probability), sv_position_text(l->to));
            put_entry('p', sv_position_text(from), payoff_of(links), links.cut.any ? "cut" : "",
                      "");
            free(links.at);
        }
    put_entry('e', sv_domain_text(domain, sv_walk_cut(&walk)), count > most ? "more" : "", "", "");
    sv_walk_clear(&walk);
}

static char next_entry(const char *fields[FIELDS])
{
    static char *text;
    static size_t room;
    int kind = getchar();
    for (int i = 0; i < FIELDS; i++) {
        if (getdelim(&text, &room, 0, stdin) < 0)
            sv_give_up("the list of positions is cut short");
        fields[i] = sv_intern_text(text);
    }
    return (char)kind;
}

/* Its texts are interned. One position may print in more than one way, so successors are compared
 * as they are. */
typedef struct {
    const char *how, *probability;
    sv_position to; /* none for an ending */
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

static void add_move(move_list *list, const char *player, const char *label,
                     const char *probability, sv_position to)
{
    add(list,
        (move){label && *label ? sv_text("%s takes %s", player, label) : sv_intern_text(player),
               strcmp(probability, "1") ? sv_intern_text(probability) : NULL, to});
}

static void add_ending(move_list *list, const char *payoff, bool is_cut)
{
    if (*payoff)
        add(list, (move){sv_text("the game ends, and pays %s", payoff)});
    if (is_cut)
        add(list, (move){sv_intern_text("moves beyond a limit")});
}

static const char *move_text(const move *m)
{
    const char *text = m->to.at ? sv_text("%s to %s", m->how, sv_position_text(m->to)) : m->how;
    return m->probability ? sv_text("%s with probability %s", text, m->probability) : text;
}

static const char *only_in(const move_list *one, const move_list *other)
{
    const char *text = NULL;
    for (const move *m = one->at; m < one->at + one->count; m++) {
        bool is_shared = false;
        for (const move *o = other->at; o < other->at + other->count; o++)
            is_shared |=
                o->how == m->how && o->probability == m->probability && o->to.at == m->to.at;
        text = is_shared ? text : sv_joined(text, "; ", move_text(m));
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
    sv_game game = domain.game;
    const char *fields[FIELDS];
    next_entry(fields);
    bool is_range = !*fields[0];
    if (!is_range && !domain.at && game->traits.has_start &&
        !sv_same(sv_start(game), sv_at(game, fields[0])))
        return conclude("fails", 0, NULL, sv_text("the start %s", fields[0]),
                        sv_text("the start %s", sv_position_text(sv_start(game))));
    long count = 0;
    for (char kind; (kind = next_entry(fields)) != 'e';) {
        sv_position position = sv_at(game, fields[kind == 'm' ? 3 : 0]);
        if (kind == 'm') {
            add_move(&theirs, fields[0], fields[1], fields[2], position);
            continue;
        }
        sv_links links = sv_links_from(position);
        for (const sv_link *l = links.at; l < links.at + links.count; l++)
            add_move(&ours, sv_player_name(l->player), l->label, sv_fraction(l->probability),
                     l->to);
        add_ending(&ours, payoff_of(links), links.cut.any);
        add_ending(&theirs, fields[1], *fields[2]);
        free(links.at);
        const char *first = only_in(&theirs, &ours), *second = only_in(&ours, &theirs);
        if (first || second)
            return conclude("fails", count, fields[0], first, second);
        theirs.count = ours.count = 0;
        count++;
    }
    return conclude_alike(domain, is_range, count, fields);
}

bool answer(sv_domain domain)
{
    if (option("second"))
        return hold_against(domain);
    list(domain);
    return true;
}
