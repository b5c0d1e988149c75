#include "modes/train/drill.h"

#include "model/pieces.h"
#include "notation/notation.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/cube/geometry.h"
#include "search/scramble.h"

/* The order of the random draws here gives a seed its meaning, so it must not change. */
enum { MIXING_SEQUENCES = 24 };

static void add_top_turn(const Puzzle *puzzle, const CaseGoal *goal, Random *random, Alg *alg)
{
    int steps = (int)random_below(random, (uint32_t)goal_top_turns(puzzle, goal));
    if (steps > 0)
        alg_add(alg, top_turn(puzzle, steps));
}

static void add_algorithm(const Puzzle *puzzle, const Case *item, Random *random, Alg *alg)
{
    add_top_turn(puzzle, &item->goal, random, alg);
    for (size_t i = 0; i < item->algorithm.count; i++)
        alg_add_merged(puzzle, alg, item->algorithm.moves[i]);
}

/* Adds a random rest of the solve, from where the goal is reached. */
static void add_mixing(const Puzzle *puzzle, const CaseGoal *goal, Random *random, Alg *solve)
{
    const GoalDefinition *definition = goal->definition;
    for (int i = 0; i < MAX_LATER_SETS && definition->later_sets[i]; i++) {
        const CaseSet *set = case_set_named(puzzle, definition->later_sets[i]);
        add_algorithm(puzzle, &set->cases[random_below(random, (uint32_t)set->count)], random,
                      solve);
    }
    if (definition->later_sets[0])
        add_top_turn(puzzle, goal, random, solve);
    uint32_t mixers = 0;
    while (mixers < MAX_MIXERS && definition->mixers[mixers])
        mixers++;
    for (int i = 0; mixers > 0 && i < MIXING_SEQUENCES; i++) {
        Alg mixer = alg_of(puzzle, definition->mixers[random_below(random, mixers)]);
        alg_add_all(solve, &mixer);
        alg_free(&mixer);
    }
}

static void add_upright_holding(const Puzzle *puzzle, Random *random, Alg *alg)
{
    if (random_below(random, 2))
        alg_add(alg, move_rotation(puzzle, AXIS_R, 2));
    for (uint32_t turns = random_below(random, CUBE_STEPS); turns > 0; turns--)
        alg_add(alg, move_rotation(puzzle, AXIS_U, 1));
}

/* A CMLL algorithm may leave the middle slice turned, which no setup of face turns can do. */
static void bring_centres_home(const Puzzle *puzzle, Alg *origin)
{
    const Move slice = move_of_face(puzzle, FACE_L, 1, 1, 1);
    State state = alg_state(puzzle, origin);
    for (int turns = 0; turns < CUBE_STEPS && state_holding(puzzle, &state) != 0; turns++) {
        alg_add(origin, slice);
        state_turn(puzzle, &state, slice);
    }
}

static void solve_anew(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book,
                       int index, Drill *drill)
{
    State start = alg_state(puzzle, &drill->origin);
    CaseSolution solution;
    if (!case_solve_as(puzzle, set, book, index, &start, &solution))
        return;
    alg_free(&drill->solution);
    case_solution_add(puzzle, &solution, &drill->solution);
    alg_free(&solution.algorithm);
}

Drill drill_of_case(const Puzzle *puzzle, const CaseSet *set, int index, Random *random)
{
    const Case *item = &set->cases[index];
    const GoalDefinition *definition = item->goal.definition;
    Drill drill = {.goal = &item->goal};
    add_algorithm(puzzle, item, random, &drill.solution);
    if (definition->ends_solved)
        add_top_turn(puzzle, drill.goal, random, &drill.solution);

    Alg whole_solve = {0};
    if (definition->any_hold)
        add_upright_holding(puzzle, random, &whole_solve);
    alg_add_all(&whole_solve, &drill.solution);
    add_mixing(puzzle, drill.goal, random, &whole_solve);
    case_add_origin(puzzle, drill.goal, &whole_solve, &drill.origin);
    alg_free(&whole_solve);
    if (definition->reference && puzzle->has_anchors)
        bring_centres_home(puzzle, &drill.origin);
    if (definition->any_hold)
        solve_anew(puzzle, set, NULL, index, &drill);
    return drill;
}

void drill_use_own(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index,
                   Drill *drill)
{
    if (case_has_own(puzzle, set, book, index))
        solve_anew(puzzle, set, book, index, drill);
}

Drill drill_of_cross(const Puzzle *puzzle, const CrossSolver *solver, int moves, Random *random)
{
    Drill drill = {0};
    if (moves == ANY_CROSS) {
        while (drill.solution.count == 0) {
            scramble_draw(puzzle, random, &drill.origin);
            State state = alg_state(puzzle, &drill.origin);
            cross_solve(solver, &state, &drill.solution);
        }
        return drill;
    }
    scramble_draw(puzzle, random, &drill.origin);
    State state = alg_state(puzzle, &drill.origin);
    cross_solve(solver, &state, &drill.origin);
    cross_random_solution(solver, moves, random, &drill.solution);
    alg_add_inverse(&drill.origin, &drill.solution);
    return drill;
}

void drill_free(Drill *drill)
{
    alg_free(&drill->origin);
    alg_free(&drill->solution);
}

int drill_holding(const Puzzle *puzzle, Colour cross)
{
    if (!puzzle->type->cases)
        return 0;
    Colour front = cross == GREEN || cross == BLUE ? RED : GREEN;
    int holding = 0;
    while (puzzle->holdings[holding].face_landing[cross] != FACE_D ||
           puzzle->holdings[holding].face_landing[front] != FACE_F)
        holding++;
    return holding;
}

void cross_of_scramble(const Puzzle *puzzle, const CrossSolver *solver, const Alg *scramble,
                       Colour cross, Alg *solution)
{
    int holding = drill_holding(puzzle, cross);
    State state = state_solved(puzzle);
    for (size_t i = 0; i < scramble->count; i++)
        state_turn(puzzle, &state, move_as_held(puzzle, holding, scramble->moves[i]));
    alg_add_holding(puzzle, solution, holding);
    cross_solve(solver, &state, solution);
}

State drill_state(const Puzzle *puzzle, const Drill *drill, int holding)
{
    State state = state_solved(puzzle);
    state_hold(puzzle, &state, holding);
    alg_apply(puzzle, &drill->origin, &state);
    return state;
}

uint8_t drill_bottom(const Puzzle *puzzle, const Drill *drill, const State *start)
{
    return drill->goal ? goal_bottom(puzzle, drill->goal, start)
                       : start->stickers[puzzle_middle_place(puzzle, FACE_D)];
}

bool drill_is_done(const Puzzle *puzzle, const Drill *drill, const State *state, uint8_t bottom)
{
    return drill->goal ? goal_is_reached(puzzle, drill->goal, state, bottom)
                       : cfop_stage(puzzle, state, (Colour)bottom) >= CFOP_CROSS;
}
