#include "game/turn.h"

#include <stdlib.h>

#include "base/memory.h"
#include "number/kind.h"
#include "number/view.h"
#include "selvage/show.h"

typedef struct {
    sv_turn turn;
    const sv_turn **narrowed; /* by action, as they are asked for */
} known_turn;

static struct {
    const sv_turn **at;
    size_t count, room;
} turns;

const sv_turn *const *sv_turns(void)
{
    return turns.at;
}

/* Successors that no sv_outcome announced came from sv_move, and are certain. */
static void add_certain(sv_turn *turn, size_t upto)
{
    while (turn->outcome_count < upto)
        turn->probabilities[turn->outcome_count++] = SV_ONE;
}

static const char *add_action(sv_turn *turn, const sv_step *step)
{
    if (step->who != SV_LEFT && step->who != SV_RIGHT)
        return "an action belongs to neither SV_LEFT nor SV_RIGHT";
    if (turn->action_count ? step->who != turn->player : turn->outcome_count > 0)
        return turn->action_count ? "both players have actions"
                                  : "an outcome comes before the first action";
    const char *label = step->kind == SV_STEP_NAMED ? step->name : sv_fraction(step->index);
    for (uint32_t i = 0; i < turn->action_count; i++)
        if (turn->actions[i].label == label)
            return sv_text("two actions are both labelled '%s'", label);
    turn->player = step->who;
    turn->actions[turn->action_count++] = (sv_turn_action){label, turn->outcome_count, 0};
    return NULL;
}

static const char *read_steps(sv_turn *turn, size_t successors)
{
    for (const sv_step *step = turn->steps; step < turn->steps + turn->step_count; step++) {
        const char *fault = NULL;
        add_certain(turn, step->before);
        if (step->kind == SV_STEP_PAYOFF) {
            turn->player = SV_NOBODY;
            turn->payoff = step->number;
            return turn->step_count > 1 || successors ? "the game has a payoff, and goes on as well"
                                                      : NULL;
        }
        if (step->kind == SV_STEP_NEGATED)
            fault = "an image belongs in .symmetries";
        else if (step->kind != SV_STEP_OUTCOME)
            fault = add_action(turn, step);
        else if (!sv_is_symbolic(step->number) && sv_less(step->number, 0))
            fault = sv_text("a probability is negative: %s", sv_fraction(step->number));
        else if (step->number.bits)
            turn->probabilities[turn->outcome_count++] = step->number;
        if (fault)
            return fault;
    }
    add_certain(turn, successors);
    if (!turn->step_count && !successors)
        return "the rules give no action, outcome or payoff";
    if (!turn->action_count)
        turn->actions[turn->action_count++].label = "";
    return NULL;
}

static const char *check_sums(sv_turn *turn)
{
    for (uint32_t i = 0; i < turn->action_count; i++) {
        sv_turn_action *action = &turn->actions[i];
        action->end = i + 1 < turn->action_count ? action[1].first : turn->outcome_count;
        sv_number sum = sv_num(0);
        for (uint32_t j = action->first; j < action->end; j++)
            sum = sv_add(sum, turn->probabilities[j]);
        if (!sv_equal(sum, 1))
            return sv_text("the probabilities%s sum to %s, not 1",
                           turn->player == SV_CHANCE ? ""
                                                     : sv_text(" of action '%s'", action->label),
                           sv_fraction(sum));
    }
    return NULL;
}

static void weigh(sv_turn *turn)
{
    for (uint32_t i = 0; i < turn->outcome_count; i++)
        if (sv_is_symbolic(turn->denominator = turn->probabilities[i]))
            return;
    mpz_t common;
    mpz_init_set_ui(common, 1);
    for (uint32_t i = 0; i < turn->outcome_count; i++)
        mpz_lcm(common, common, mpq_denref(SV_MPQ(turn->probabilities[i])));
    turn->denominator = sv_num(common);
    mpz_clear(common);
    turn->weights = sv_allocate(turn->outcome_count, sizeof *turn->weights);
    for (uint32_t i = 0; i < turn->outcome_count; i++)
        mpz_init_set(turn->weights[i],
                     mpq_numref(SV_MPQ(sv_mul(turn->probabilities[i], turn->denominator))));
}

/* `steps` has room for one more, which is used to end the key under which the turn is interned. */
static const sv_turn *find_turn(sv_step *steps, size_t count, size_t successors, const char **fault)
{
    steps[count] = (sv_step){.before = (uint32_t)successors, .name = (const char *)&turns};
    const sv_step *key = sv_intern(steps, (count + 1) * sizeof *steps);
    if (*sv_note(key))
        return *sv_note(key);
    sv_turn *turn = *sv_note(key) = sv_allocate(1, sizeof(known_turn));
    *turn = (sv_turn){(uint32_t)turns.count, SV_CHANCE, .steps = key, .step_count = count};
    turn->actions = sv_allocate(count, sizeof *turn->actions);
    turn->probabilities = sv_allocate(successors, sizeof *turn->probabilities);
    if ((*fault = read_steps(turn, successors)) || (*fault = check_sums(turn)))
        return NULL;
    weigh(turn);
    SV_RESERVE(turns.at, turns.room, turns.count + 1);
    return turns.at[turns.count++] = turn;
}

const sv_turn *sv_turn_given(sv_out *out, const sv_turn *likely)
{
    size_t count = out->step_count, successors = out->count - out->first;
    if (likely && likely->step_count == count && likely->outcome_count == successors &&
        memcmp(likely->steps, out->steps, count * sizeof *out->steps) == 0)
        return likely;
    SV_RESERVE(out->steps, out->step_room, count + 1);
    const char *fault = NULL;
    const sv_turn *turn = find_turn(out->steps, count, successors, &fault);
    if (!turn)
        sv_out_fault(out, fault);
    return turn;
}

const sv_turn *sv_turn_narrowed(const sv_turn *turn, uint32_t action)
{
    known_turn *known = (known_turn *)turn;
    if (!known->narrowed)
        known->narrowed = sv_allocate(turn->action_count, sizeof(sv_turn *));
    if (!known->narrowed[action]) {
        sv_turn_action chosen = turn->actions[action];
        uint32_t count = chosen.end - chosen.first;
        sv_step *steps = sv_allocate(count + 2, sizeof *steps);
        steps[0] = (sv_step){SV_STEP_NAMED, (uint16_t)turn->player, .name = chosen.label};
        for (uint32_t i = 0; i < count; i++)
            steps[i + 1] = (sv_step){SV_STEP_OUTCOME, .before = i,
                                     .number = turn->probabilities[chosen.first + i]};
        const char *no_fault;
        known->narrowed[action] = find_turn(steps, count + 1, count, &no_fault);
        free(steps);
    }
    return known->narrowed[action];
}
