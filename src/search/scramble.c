#include "search/scramble.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "model/descriptor.h"
#include "search/blocks.h"
#include "search/holding.h"
#include "search/solver.h"

#include <stdlib.h>

typedef struct {
    const Puzzle *puzzle;
    const State *states;
    Alg *scrambles;
} Draws;

void scramble_random_moves(const Puzzle *puzzle, Random *random, int count, Alg *scramble)
{
    int first_cut = puzzle->has_tips ? 1 : 0; /* Tips mix nothing. */
    int cut_count = puzzle->layer_count - 1 - first_cut;
    int last_axis = -1;
    unsigned cuts_turned = 0; /* Since the axis last changed. */
    while (count > 0) {
        int axis = (int)random_below(random, puzzle->axis_count);
        int cut = first_cut + (int)random_below(random, cut_count);
        if (axis != last_axis)
            cuts_turned = 0;
        if (cuts_turned >> cut & 1)
            continue;
        last_axis = axis;
        cuts_turned |= 1U << cut;
        int steps = 1 + (int)random_below(random, puzzle->step_count - 1);
        alg_add(scramble, block_turn(puzzle, axis, cut, steps));
        count--;
    }
}

bool scramble_reaches_any_state(const Puzzle *puzzle)
{
    return puzzle->type->scrambles->random_state != NULL;
}

static void add_moves_to(const Puzzle *puzzle, const State *state, int padded_length, Alg *scramble)
{
    int longest = puzzle->type->scrambles->longest;
    SolveRequest request = {.max_moves = longest ? longest : ANY_LENGTH,
                            .padded_length = padded_length};
    Alg solution = {0};
    solver_solve(puzzle, state, &request, &solution);
    State start = state_solved(puzzle);
    State end = *state;
    alg_apply(puzzle, &solution, &end);

    Alg moves = {0};
    alg_add_holding(puzzle, &moves, state_holding_between(puzzle, &start, &end));
    alg_add_inverse(&moves, &solution);
    alg_free(&solution);
    add_without_rotations(puzzle, &solution, &moves);
    alg_add_all(scramble, &solution);
    alg_free(&solution);
    alg_free(&moves);
}

void scramble_leading_to(const Puzzle *puzzle, const State *state, Alg *scramble)
{
    add_moves_to(puzzle, state, 0, scramble);
}

static State draw_state(const Puzzle *puzzle, Random *random)
{
    const ScrambleRules *rules = puzzle->type->scrambles;
    for (;;) {
        State state = rules->random_state(puzzle, random);
        Alg shortcut = {0};
        bool too_near =
            solver_shortest_within(puzzle, &state, rules->least_distance - 1, &shortcut);
        alg_free(&shortcut);
        if (!too_near)
            return state;
    }
}

static void find_scramble(void *context, size_t item, int worker)
{
    (void)worker;
    const Draws *draws = context;
    add_moves_to(draws->puzzle, &draws->states[item], draws->puzzle->type->scrambles->length,
                 &draws->scrambles[item]);
}

void scramble_draw_many(const Puzzle *puzzle, Random *random, Alg *scrambles, size_t count,
                        int jobs)
{
    const ScrambleRules *rules = puzzle->type->scrambles;
    if (!scramble_reaches_any_state(puzzle)) {
        for (size_t i = 0; i < count; i++)
            if (rules->random_moves)
                rules->random_moves(puzzle, random, &scrambles[i]);
            else
                scramble_random_moves(puzzle, random, rules->length, &scrambles[i]);
        return;
    }
    State *states = allocate(count, sizeof *states);
    for (size_t i = 0; i < count; i++)
        states[i] = draw_state(puzzle, random);
    parallel_for(jobs, count, find_scramble, &(Draws){puzzle, states, scrambles});
    free(states);
}

void scramble_draw(const Puzzle *puzzle, Random *random, Alg *scramble)
{
    scramble_draw_many(puzzle, random, scramble, 1, 1);
}
