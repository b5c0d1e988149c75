#include "modes/train/setup.h"

#include "base/number.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/cube/three/three.h"
#include "search/scramble.h"
#include "search/solver.h"

enum {
    /* A few random pre-moves are made before solving, so that one case gets many different setups.
     * The solver often just undoes them, so each new try makes one more. */
    FEWEST_PREMOVES = 2,
    MOST_PREMOVES = 6,
    EFFORT = 1000,            /* Trying other pre-moves is cheaper than a long search. */
    SHORTEST_SETUP = 12,      /* A shorter one can be followed by eye. */
    SHORTEST_SMALL_SETUP = 9, /* The same for the 2x2, whose scrambles have 11 moves. */
    TELLING_MOVES = 2,        /* A setup must not end with so many of the solution's, backwards. */
    MOST_TRIES = 20, /* With a solver that always answers, but may never answer at length. */
};

Setup setup_of(DrillSession *session)
{
    Setup setup = {.puzzle = session->puzzle,
                   .drill.goal = session->drill.goal,
                   .start = session->start,
                   .random = random_seeded(random_next(&session->random)),
                   .holding = session->holding};
    if (!session->teacher) {
        alg_add_all(&setup.drill.origin, &session->drill.origin);
        alg_add_all(&setup.drill.solution, &session->drill.solution);
    }
    return setup;
}

/* The drills of CFOP have the 3x3's own search, which can give up early. */
static bool has_quick_search(const Puzzle *puzzle)
{
    return puzzle_method(puzzle, CFOP) != NULL;
}

/* Some way from the drill to solved that starts with random pre-moves; empty where none came
 * quickly. */
static Alg way_back(Setup *setup, State state, int premoves)
{
    const Puzzle *puzzle = setup->puzzle;
    Alg way = {0}, rest = {0};
    scramble_random_moves(puzzle, &setup->random, premoves, &way);
    alg_apply(puzzle, &way, &state);
    SolveRequest padded = {ANY_LENGTH, .padded_length = puzzle->type->scrambles->length};
    SearchStatus status =
        has_quick_search(puzzle)
            ? three_try(puzzle, &state, &(ThreeRequest){.max_moves = GODS_NUMBER}, EFFORT, &rest)
            : solver_solve(puzzle, &state, &padded, &rest);
    if (status != SEARCH_FOUND)
        alg_free(&way);
    for (size_t i = 0; i < rest.count; i++)
        alg_add_merged(puzzle, &way, rest.moves[i]);
    alg_free(&rest);
    return way;
}

/* Whether following the way from its start would do the drill, or begin as the solution does. */
static bool gives_away(const Setup *setup, State state, const Alg *way)
{
    const Puzzle *puzzle = setup->puzzle;
    const Drill *drill = &setup->drill;
    size_t shortest = has_quick_search(puzzle) ? SHORTEST_SETUP : SHORTEST_SMALL_SETUP;
    if (way->count < shortest)
        return true;
    uint8_t bottom = drill_bottom(puzzle, drill, &state);
    size_t shared = 0;
    for (size_t i = 0; i + 1 < shortest; i++) {
        shared += shared == i && i < drill->solution.count &&
                  move_equal(puzzle, way->moves[i], drill->solution.moves[i]);
        state_turn(puzzle, &state, way->moves[i]);
        if (drill_is_done(puzzle, drill, &state, bottom))
            return true;
    }
    return shared >= TELLING_MOVES;
}

static Alg hidden_way_back(Setup *setup)
{
    State state = alg_state(setup->puzzle, &setup->drill.origin);
    Alg way = {0};
    for (int tries = 0; gives_away(setup, state, &way); tries++) {
        if (tries >= MOST_TRIES && way.count > 0 && !has_quick_search(setup->puzzle))
            break;
        alg_free(&way);
        way = way_back(setup, state, min_int(FEWEST_PREMOVES + tries, MOST_PREMOVES));
    }
    return way;
}

void setup_find(Setup *setup)
{
    const Puzzle *puzzle = setup->puzzle;
    Alg way = {0};
    if (setup->drill.origin.count > 0)
        way = hidden_way_back(setup);
    else
        solver_solve(puzzle, &setup->start, &(SolveRequest){.max_moves = ANY_LENGTH}, &way);
    State solved = state_solved(puzzle), held = setup->start;
    alg_apply(puzzle, &way, &held);
    setup->holding = state_holding_between(puzzle, &solved, &held);
    alg_add_inverse(&setup->moves, &way);
    alg_free(&way);
}

void setup_free(Setup *setup)
{
    drill_free(&setup->drill);
    alg_free(&setup->moves);
}

static const char *colour_held_at(const Setup *setup, int face)
{
    const Puzzle *puzzle = setup->puzzle;
    const Holding *back = &puzzle->holdings[holding_inverse(puzzle, setup->holding)];
    return sticker_colour_name(puzzle, back->face_landing[face]);
}

void setup_describe_holding(const Setup *setup, Text *text)
{
    const Puzzle *puzzle = setup->puzzle;
    int top = puzzle_face_toward(puzzle, UPWARD);
    bool has_top = vec3_nearly_equal(puzzle->faces[top].normal, UPWARD);
    text_printf(text, "Hold %s %s and %s in front.",
                colour_held_at(setup, has_top ? top : puzzle_face_toward(puzzle, DOWNWARD)),
                has_top ? "on top" : "down",
                colour_held_at(setup, puzzle_face_toward(puzzle, FORWARD)));
}
