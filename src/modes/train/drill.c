#include "modes/train/drill.h"

#include "base/number.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/three/three.h"
#include "search/scramble.h"

enum {
    SIDES = 4,
    /* A few random pre-moves are made before solving, so that one case gets many different setups.
     * The solver often just undoes them, so each new try makes one more. */
    FEWEST_PREMOVES = 2,
    MOST_PREMOVES = 6,
    EFFORT = 1000,       /* Trying other pre-moves is cheaper than a long search. */
    SHORTEST_SETUP = 12, /* A shorter one can be followed by eye. */
    TELLING_MOVES = 2,   /* A setup must not end with so many of the solution's, backwards. */
};

static void add_top_turn(const Puzzle *puzzle, Random *random, Alg *alg)
{
    int steps = random ? (int)random_below(random, SIDES) : 0;
    if (steps > 0)
        alg_add(alg, move_with_amount(puzzle, move_of_face(puzzle, FACE_U, 0, 0, 1), steps));
}

static void add_algorithm(const Puzzle *puzzle, const Case *item, Random *random, Alg *alg)
{
    add_top_turn(puzzle, random, alg);
    Alg algorithm = alg_of(puzzle, item->algorithm);
    for (size_t i = 0; i < algorithm.count; i++)
        alg_add_merged(puzzle, alg, algorithm.moves[i]);
    alg_free(&algorithm);
}

static void add_any_algorithm(const Puzzle *puzzle, const CaseSet *set, Random *random, Alg *alg)
{
    add_algorithm(puzzle, &set->cases[random_below(random, (uint32_t)set->count)], random, alg);
}

Drill drill_of_case(const Puzzle *puzzle, const CaseSet *set, int index, Random *random)
{
    Drill drill = {.goal = set->goal};
    add_algorithm(puzzle, &set->cases[index], random, &drill.solution);
    if (set->goal == CFOP_PERMUTED)
        add_top_turn(puzzle, random, &drill.solution);

    Alg whole_solve = {0};
    alg_add_all(&whole_solve, &drill.solution);
    if (random && set->goal < CFOP_ORIENTED)
        add_any_algorithm(puzzle, &oll_cases, random, &whole_solve);
    if (random && set->goal < CFOP_PERMUTED) {
        add_any_algorithm(puzzle, &pll_cases, random, &whole_solve);
        add_top_turn(puzzle, random, &whole_solve);
    }

    /* Making the solve's rotations first brings the centres back to where they started. */
    for (size_t i = 0; i < whole_solve.count; i++)
        if (move_is_rotation(puzzle, whole_solve.moves[i]))
            alg_add(&drill.origin, whole_solve.moves[i]);
    alg_add_inverse(&drill.origin, &whole_solve);
    alg_free(&whole_solve);
    return drill;
}

Drill drill_of_cross(const Puzzle *puzzle, const CrossSolver *solver, int moves, Random *random)
{
    Drill drill = {.goal = CFOP_CROSS};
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

/* Some way from the drill to solved that starts with random pre-moves; empty where none came
 * quickly. */
static Alg way_back(const Puzzle *puzzle, const Drill *drill, int premoves, Random *random)
{
    Alg way = {0}, rest = {0};
    scramble_random_moves(puzzle, random, premoves, &way);
    State state = alg_state(puzzle, &drill->origin);
    alg_apply(puzzle, &way, &state);
    if (three_try(puzzle, &state, &(ThreeRequest){.max_moves = GODS_NUMBER}, EFFORT, &rest) !=
        SEARCH_FOUND)
        alg_free(&way);
    for (size_t i = 0; i < rest.count; i++)
        alg_add_merged(puzzle, &way, rest.moves[i]);
    alg_free(&rest);
    return way;
}

/* Whether following the way from its start would do the drill, or begin as the solution does. */
static bool gives_away(const Puzzle *puzzle, const Drill *drill, const Alg *way)
{
    if (way->count < SHORTEST_SETUP)
        return true;
    State state = alg_state(puzzle, &drill->origin);
    size_t shared = 0;
    for (size_t i = 0; i + 1 < SHORTEST_SETUP; i++) {
        shared += shared == i && i < drill->solution.count &&
                  move_equal(puzzle, way->moves[i], drill->solution.moves[i]);
        state_turn(puzzle, &state, way->moves[i]);
        if (cfop_stage(puzzle, &state, puzzle->faces[FACE_D].colour) >= drill->goal)
            return true;
    }
    return shared >= TELLING_MOVES;
}

void drill_setup(const Puzzle *puzzle, const Drill *drill, Random *random, Alg *setup)
{
    Alg way = {0};
    for (int premoves = FEWEST_PREMOVES; gives_away(puzzle, drill, &way); premoves++) {
        alg_free(&way);
        way = way_back(puzzle, drill, min_int(premoves, MOST_PREMOVES), random);
    }
    alg_add_inverse(setup, &way);
    alg_free(&way);
}

PlaceSet drill_irrelevant(const Puzzle *puzzle, CfopStage goal, const State *state, Colour cross)
{
    PlaceSet irrelevant = {0};
    if (goal != CFOP_LAST_PAIR && goal != CFOP_ORIENTED)
        return irrelevant;
    int top = puzzle_opposite_face(puzzle, (int)cross);
    for (int place = 0; place < puzzle->place_count; place++) {
        const Piece *piece = puzzle_piece_at(puzzle, place);
        if (state->stickers[place] != top || piece->anchored)
            continue;
        for (int i = 0; i < piece->place_count; i++)
            if (goal == CFOP_LAST_PAIR || piece->places[i] != place)
                place_set_add(&irrelevant, piece->places[i]);
    }
    return irrelevant;
}
