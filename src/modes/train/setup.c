#include "modes/train/setup.h"

#include "search/solver.h"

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

static void undo_a_solution(Setup *setup)
{
    const Puzzle *puzzle = setup->puzzle;
    Alg way_back = {0};
    solver_solve(puzzle, &setup->start, &(SolveRequest){.max_moves = ANY_LENGTH}, &way_back);
    State solved = state_solved(puzzle), held = setup->start;
    alg_apply(puzzle, &way_back, &held);
    setup->holding = state_holding_between(puzzle, &solved, &held);
    alg_add_inverse(&setup->moves, &way_back);
    alg_free(&way_back);
}

void setup_find(Setup *setup)
{
    if (setup->drill.origin.count > 0)
        drill_setup(setup->puzzle, &setup->drill, &setup->random, &setup->moves);
    else
        undo_a_solution(setup);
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
