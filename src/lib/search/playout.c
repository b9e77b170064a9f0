#include "search/playout.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/moves.h"

void sv_playout_init(sv_playout *p, sv_game game)
{
    *p = (sv_playout){.position = sv_allocate(1, game->size)};
    sv_out_init(&p->out, game);
}

void sv_playout_clear(sv_playout *p)
{
    sv_out_clear(&p->out);
    free(p->position);
}

/* Whether the rules gave only actions that each have one certain outcome. A pick among those needs
 * no turn, and finding one would take as long as the rest of the step. */
static bool is_plain(const sv_out *out)
{
    bool all = out->count && out->step_count == out->count;
    for (size_t i = 0; i < out->step_count; i++)
        all &= (out->steps[i].kind <= SV_STEP_NUMBERED) & (out->steps[i].before == i);
    return all;
}

/* Players mostly alternate, so the turn before last is the likelier. */
static const sv_turn *turn_of(sv_playout *p)
{
    const sv_turn *turn = sv_turn_given(&p->out, p->recent[1]);
    p->recent[1] = p->recent[0];
    return p->recent[0] = turn;
}

SV_INLINE void go_to(sv_playout *p, size_t successor, size_t size)
{
    memcpy(p->position, p->out.successors + successor * size, size);
}

bool sv_take_step(sv_playout *p)
{
    sv_out *out = &p->out;
    sv_out_truncate(out, 0);
    sv_ask(out, p->position);
    size_t successor;
    if (!out->count && out->step_count == 1 && out->steps->kind == SV_STEP_PAYOFF) {
        p->payoff = out->steps->number;
        return false;
    }
    if (!p->strategies[SV_LEFT].function && !p->strategies[SV_RIGHT].function && is_plain(out)) {
        successor = sv_random_below(&p->random, out->count);
    } else {
        const sv_turn *turn = turn_of(p);
        uint32_t action = 0;
        if (turn->player <= SV_RIGHT)
            action = p->strategies[turn->player].function
                         ? sv_action_taken(&p->strategies[turn->player], out, turn)
                         : (uint32_t)sv_random_below(&p->random, turn->action_count);
        successor = sv_random_outcome(&p->random, turn, action);
    }
    SV_WITH_SIZE(out->size, go_to, p, successor);
    sv_tidy(out->game, p->position, 1);
    return true;
}
