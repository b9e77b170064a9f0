/* The solved graph of a game, for a reader to play. A state is a position with a player to move,
 * and says all that a page needs, so no page has rules or arithmetic of its own. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/stream.h"
#include "base/text.h"
#include "figure/diagram.h"
#include "figure/tree.h"
#include "game/links.h"
#include "odds/solution.h"
#include "selvage/show.h"

enum { USUAL_SIZE = 10000, PLACES = 4 };

typedef struct {
    sv_position position;
    sv_player mover; /* in a game of Left and Right moves */
    sv_links links;  /* only the mover's */
} state;

typedef struct {
    sv_tree_options options;
    sv_game game;
    bool alternates, is_solved;
    sv_store store; /* of states, each as its kept position's address and its mover */
    state *states;
    size_t room, starts;
    sv_solution solution;
} playable;

static long state_of(playable *p, sv_position position, sv_player mover)
{
    uintptr_t key[] = {(uintptr_t)position.at, mover};
    size_t before = p->store.count;
    uint32_t number;
    sv_store_add(&p->store, key, 1, &number);
    if (number == before) {
        SV_RESERVE(p->states, p->room, before + 1);
        p->states[number] = (state){position, mover};
    }
    return number;
}

static long state_after(playable *p, const sv_link *link)
{
    return state_of(p, link->to, p->alternates && link->player == SV_LEFT ? SV_RIGHT : SV_LEFT);
}

static void explore(playable *p)
{
    size_t most = p->options.size ? (size_t)p->options.size : USUAL_SIZE, moves = 0;
    for (size_t i = 0; i < p->store.count; i++) {
        sv_links links = sv_links_from(p->states[i].position), own = links;
        if (links.cut.any)
            sv_refuse("%s cannot be played in full from here, as it has %s", p->game->description,
                      sv_cut_text(links.cut));
        own.count = 0;
        for (size_t j = 0; j < links.count; j++)
            if (p->game->traits.has_play || links.at[j].player == p->states[i].mover)
                state_after(p, memmove(&own.at[own.count++], &links.at[j], sizeof *own.at));
        p->states[i].links = own;
        if ((moves += own.count) + p->store.count > most)
            sv_give_up("this game is larger than the limit of %zu positions and moves for a page; "
                       ".size raises it",
                       most);
    }
}

static const char *worth(sv_number value)
{
    const char *exact = sv_fraction(value);
    return strchr(exact, '/') ? sv_text("worth %s (%s)", exact, sv_decimal(value, PLACES))
                              : sv_text("worth %s", exact);
}

/* What is known of a position, whoever is to move there. */
static const char *facts_of(const playable *p, sv_position position, const char *first)
{
    if (p->alternates)
        first =
            sv_joined(first, "; ", sv_text("value %s", sv_show_value(sv_value_of(position)).text));
    if (p->options.measure)
        first =
            sv_joined(first, "; ",
                      sv_text("%s %s", p->options.measure,
                              sv_show_number(sv_measure_at(position, p->options.measure)).text));
    return first;
}

/* Best actions may tie and yet go round for ever, so the page takes the one that the strategy does.
 */
static void emit_action(playable *p, const state *s, const sv_link *first, const sv_link *end)
{
    bool is_choice = p->is_solved && first->player != SV_CHANCE;
    sv_choice choice =
        is_choice ? sv_choices_for(p->solution, s->position, first->player).at[first->action]
                  : (sv_choice){0};
    const char *note = !is_choice      ? NULL
                       : p->alternates ? (sv_equal(choice.value, 1) ? "Left wins" : "Right wins")
                                       : worth(choice.value);
    bool is_taken =
        is_choice &&
        (p->alternates ? choice.best
                       : strcmp(choice.label, sv_action_at(p->solution, s->position)) == 0);
    sv_emit("{'label':%s,'note':%s,'best':%d,'taken':%d,'to':[", first->label,
            end - first == 1 ? facts_of(p, first->to, note) : note,
            choice.best && (!p->alternates || sv_equal(choice.value, first->player == SV_LEFT)),
            is_taken);
    for (const sv_link *link = first; link < end; link++) {
        sv_emit("{'state':%ld,'chance':%s,'weight':%g}", state_after(p, link),
                sv_fraction(link->probability), sv_real(link->probability));
        if (link + 1 < end)
            sv_emit(",");
    }
    sv_emit("]}");
}

static void emit_state(playable *p, size_t number)
{
    const state *s = &p->states[number];
    const sv_link *link = s->links.at, *last = link + s->links.count;
    const char *note = link < last && p->game->traits.has_play
                           ? worth(sv_odds_at(p->solution, s->position))
                           : NULL;
    const char *ending =
        link < last ? NULL
        : s->links.has_payoff
            ? sv_text("The game is over, and pays %s.", sv_fraction(s->links.payoff))
        : p->alternates ? sv_text("%s cannot move, and loses.", sv_player_name(s->mover))
                        : "No move is left.";
    sv_emit("{'type':'state','text':%s,'note':%s,'start':%d,'turn':%s,'ending':%s,'moves':[",
            sv_position_text(s->position), facts_of(p, s->position, note), number < p->starts,
            sv_player_name(link < last ? link->player : s->mover), ending);
    for (const sv_link *end = link; link < last; link = end) {
        while (end < last && end->action == link->action)
            end++;
        emit_action(p, s, link, end);
        if (end < last)
            sv_emit(",");
    }
    sv_emit("]}\n");
    sv_emit_boards(s->position);
}

/* A game for one player that only ends has nothing to solve, so it shows a measure. */
void sv_draw_playable(sv_domain from, sv_tree_options options)
{
    sv_position root = sv_root(from);
    sv_traits traits = root.game->traits;
    playable p = {options, root.game, !traits.has_play && traits.players != 1};
    p.is_solved = p.options.best = p.alternates || traits.has_play;
    if (!p.is_solved && !options.measure && traits.measures->name)
        p.options.measure = sv_hyphenated(traits.measures->name);
    sv_store_init(&p.store, 2 * sizeof(uintptr_t));
    state_of(&p, root, SV_LEFT);
    if (p.alternates)
        state_of(&p, root, SV_RIGHT);
    p.starts = p.store.count;
    explore(&p);
    const char *problem = p.is_solved ? sv_solve_all(&p.solution, &root, 1, SIZE_MAX) : NULL;
    if (problem)
        sv_refuse("cannot find best play for %s: %s", root.game->description, problem);
    sv_draw_tree(root, p.options);
    for (size_t i = 0; i < p.store.count; i++)
        emit_state(&p, i);
    for (size_t i = 0; i < p.store.count; i++)
        free(p.states[i].links.at);
    sv_release(p.solution);
    sv_store_clear(&p.store);
    free(p.states);
}
