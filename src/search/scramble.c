#include "search/scramble.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "puzzles/list.h"
#include "search/blocks.h"
#include "search/frame.h"
#include "search/random_state.h"
#include "search/solver.h"

#include <stdlib.h>

/* One more than a 3x3 ever needs, which is found several times as fast. */
enum { LONGEST_3X3_SCRAMBLE = 21 };

/* The regulations: a random state that needs at least so many moves, or so many random moves. */
static const struct {
    int least_distance, random_moves;
} rules[PUZZLE_KINDS] = {
    [PUZZLE_2X2] = {.least_distance = 4},      [PUZZLE_3X3] = {.least_distance = 2},
    [PUZZLE_4X4] = {.least_distance = 2},      [PUZZLE_5X5] = {.random_moves = 60},
    [PUZZLE_6X6] = {.random_moves = 80},       [PUZZLE_7X7] = {.random_moves = 100},
    [PUZZLE_PYRAMINX] = {.least_distance = 6},
};

typedef struct {
    const Puzzle *puzzle;
    const State *states;
    Alg *scrambles;
} Draws;

void scramble_random_moves(const Puzzle *puzzle, Random *random, int count, Alg *scramble)
{
    int first_cut = puzzle->shape == SHAPE_PYRAMID ? 1 : 0; /* Tips mix nothing. */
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

void scramble_leading_to(const Puzzle *puzzle, const State *state, Alg *scramble)
{
    SolveRequest request = {.max_moves =
                                puzzle->kind == PUZZLE_3X3 ? LONGEST_3X3_SCRAMBLE : ANY_LENGTH};
    Alg solution = {0};
    solver_solve(puzzle, state, &request, &solution);
    State start = state_solved(puzzle);
    State end = *state;
    alg_apply(puzzle, &solution, &end);

    Alg moves = {0};
    alg_add_holding(puzzle, &moves, state_holding_between(puzzle, &start, &end));
    alg_add_inverse(&moves, &solution);
    alg_free(&solution);
    frame_add_unrotated(puzzle, &solution, &moves);
    alg_add_all(scramble, &solution);
    alg_free(&solution);
    alg_free(&moves);
}

static State draw_state(const Puzzle *puzzle, Random *random)
{
    for (;;) {
        State state = random_state(puzzle, random);
        Alg shortcut = {0};
        bool too_near = solver_shortest_within(puzzle, &state,
                                               rules[puzzle->kind].least_distance - 1, &shortcut);
        alg_free(&shortcut);
        if (!too_near)
            return state;
    }
}

static void find_scramble(void *context, size_t item, int worker)
{
    (void)worker;
    const Draws *draws = context;
    scramble_leading_to(draws->puzzle, &draws->states[item], &draws->scrambles[item]);
}

void scramble_draw_many(const Puzzle *puzzle, Random *random, Alg *scrambles, size_t count,
                        int jobs)
{
    if (rules[puzzle->kind].random_moves) {
        for (size_t i = 0; i < count; i++)
            scramble_random_moves(puzzle, random, rules[puzzle->kind].random_moves, &scrambles[i]);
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
