#include "puzzles/cube/four/tables.h"
#include "puzzles/cube/nearby.h"
#include "puzzles/cube/reduced.h"
#include "search/scramble.h"
#include "search/solver.h"
#include "support/test.h"

enum { LONGEST_4X4 = 55 };

/* Checks the solution, and returns its length. */
static size_t solve(const Puzzle *puzzle, State state, SolveRequest request)
{
    Alg solution = {0};
    assert_int_equal(solver_solve(puzzle, &state, &request, &solution), SEARCH_FOUND);
    assert_solves(puzzle, state, &solution);
    size_t count = solution.count;
    assert_int_equal(alg_turn_count(puzzle, &solution), count);
    alg_free(&solution);
    return count;
}

static size_t solve_plainly(const Puzzle *puzzle, State state)
{
    return solve(puzzle, state, (SolveRequest){.max_moves = ANY_LENGTH});
}

TEST(a_3x3_is_solved_however_it_is_held)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Random random = random_seeded(2);
    for (int round = 0; round < 20; round++)
        assert_in_range(solve_plainly(puzzle, test_random_state(puzzle, &random)), 1, 20);
    assert_int_equal(solve_plainly(puzzle, test_state(puzzle, "M")), 2);
    assert_int_equal(solve_plainly(puzzle, test_state(puzzle, "x Rw y U")), 2);
}

TEST(a_4x4_takes_about_44_moves)
{
    enum { ROUNDS = 12 };
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    Random random = random_seeded(3);
    size_t total = 0;
    for (int round = 0; round < ROUNDS; round++) {
        size_t count = solve_plainly(puzzle, test_random_state(puzzle, &random));
        assert_in_range(count, 1, LONGEST_4X4);
        total += count;
    }
    assert_in_range(total, 42 * ROUNDS, 46 * ROUNDS);
}

TEST(a_4x4_with_only_a_parity_left_is_solved)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    const char *const positions[] = {
        "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2",
        "2R2 U2 2R2 Uw2 2R2 Uw2 y R U F D' L2 B",
        "R U R' U' R' F R2 U' R' U' R U R' F'",
    };
    for (size_t i = 0; i < COUNT_OF(positions); i++)
        assert_in_range(solve_plainly(puzzle, test_state(puzzle, positions[i])), 1, LONGEST_4X4);
}

TEST(a_4x4_is_held_to_55_moves_unless_more_are_allowed)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    assert_int_equal(solver_move_limit(puzzle, ANY_LENGTH), LONGEST_4X4);
    assert_int_equal(solver_move_limit(puzzle, 60), 60);
}

TEST(a_big_cube_mixed_by_its_faces_is_solved_as_a_3x3)
{
    const char *moves = "x F L F U' R U F2 L2 U' L' B D' B' L2 U y R D2 F' R2 U B' L D F2 U2";
    for (PuzzleKind kind = PUZZLE_5X5; kind <= PUZZLE_7X7; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        assert_in_range(solve_plainly(puzzle, test_state(puzzle, moves)), 1, 20);
    }
    const Puzzle *six = test_puzzle(PUZZLE_6X6);
    State with_parity = test_state(six, "2-3Rw2 U2 2-3Rw2 3Uw2 2-3Rw2 3Uw2 U2");
    Alg solution = {0};
    assert_false(reduced_solve(six, &with_parity, 1, &solution));
    assert_int_equal(solution.count, 0);
}

/* Phase 2 may end on any of 12 sides, so phase 3 must be able to solve all that go with them. */
TEST(every_sorted_4x4_can_have_its_centres_solved)
{
    int reached = 0;
    for (int entry = 0; entry < PHASE3_SIDES * PHASE3_RINGS; entry++)
        reached += nibble_at(four_tables.phase3_distances, entry) < 15;
    assert_int_equal(reached, 12 * 2 * 70 * 70);
}

TEST(a_few_moves_are_undone_in_no_more_on_every_puzzle)
{
    Random random = random_seeded(4);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (int round = 0; round < 70; round++) {
            Alg moves = {0};
            alg_add_holding(puzzle, &moves, (int)random_below(&random, puzzle->holding_count));
            scramble_random_moves(puzzle, &random, round % 7, &moves);
            /* Three moves have no shortcut, but a big cube can name two as one slice. */
            int fewest = round % 7 <= 3 && puzzle->layer_count <= 3 ? round % 7 : 0;
            assert_in_range(solve_plainly(puzzle, alg_state(puzzle, &moves)), fewest, round % 7);
            alg_free(&moves);
        }
    }
}

/* It suits any size, so the solvers with tables can say whether it is right. */
TEST(the_search_without_tables_finds_the_true_distance)
{
    Random random = random_seeded(6);
    for (int round = 0; round < 60; round++) {
        const Puzzle *puzzle = test_puzzle(round % 2 ? PUZZLE_2X2 : PUZZLE_3X3);
        Alg moves = {0}, found = {0};
        scramble_random_moves(puzzle, &random, 7, &moves);
        State state = alg_state(puzzle, &moves);
        int distance = (int)solve(puzzle, state, (SolveRequest){.max_moves = 7, .optimal = true});
        assert_int_equal(nearby_solve(puzzle, &state, distance - 1, INT64_MAX, NULL, &found),
                         SEARCH_IMPOSSIBLE);
        assert_int_equal(nearby_solve(puzzle, &state, distance, INT64_MAX, NULL, &found),
                         SEARCH_FOUND);
        assert_solves(puzzle, state, &found);
        alg_free(&moves);
        alg_free(&found);
    }
}

TEST(a_big_cube_gets_its_slices_back)
{
    const struct {
        const char *puzzle, *moves, *solution;
    } cases[] = {
        {"4x4", "2R U 2F'", "2F U' 2R'"},
        {"4x4", "2L 2D2", "2D2 2L'"},
        {"5x5", "M U", "U' M'"},
        {"6x6", "y 3Rw U 3F2", "3F2 U' 3Rw'"},
        {"7x7", "R U U' 3Fw R R'", "3Fw' R'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Puzzle *puzzle = test_puzzle_named(cases[i].puzzle);
        State state = test_state(puzzle, cases[i].moves);
        Alg solution = {0};
        assert_true(solver_shortest_within(puzzle, &state, 8, &solution));
        assert_string_equal(moves_text(puzzle, &solution), cases[i].solution);
        alg_free(&solution);
    }
}

TEST(too_few_moves_are_proven_impossible_on_every_puzzle)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        State state = test_state(puzzle, "R U R' U R");
        Alg solution = {0};
        size_t fewest = solve(puzzle, state, (SolveRequest){.max_moves = 5, .optimal = true});
        assert_in_range(fewest, 4, 5);
        SolveRequest request = {.max_moves = (int)fewest - 1};
        assert_int_equal(solver_solve(puzzle, &state, &request, &solution), SEARCH_IMPOSSIBLE);
        assert_false(solver_shortest_within(puzzle, &state, request.max_moves, &solution));
        assert_int_equal(solution.count, 0);
        alg_free(&solution);
    }
}

static void note_best(void *context, const SearchProgress *progress)
{
    *(bool *)context |= progress->best != NULL;
}

static bool has_best(void *context)
{
    return *(bool *)context;
}

TEST(a_cancelled_search_leaves_its_best)
{
    Random random = random_seeded(5);
    for (PuzzleKind kind = PUZZLE_3X3; kind <= PUZZLE_4X4; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        State state = test_random_state(puzzle, &random);
        bool seen = false;
        SearchControl control = {has_best, note_best, &seen, 1};
        SolveRequest request = {.max_moves = ANY_LENGTH, .optimal = true, .control = &control};
        Alg best = {0};
        assert_int_equal(solver_solve(puzzle, &state, &request, &best), SEARCH_CANCELLED);
        assert_solves(puzzle, state, &best);
        alg_free(&best);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_3x3_is_solved_however_it_is_held),
        cmocka_unit_test(a_4x4_takes_about_44_moves),
        cmocka_unit_test(a_4x4_with_only_a_parity_left_is_solved),
        cmocka_unit_test(a_4x4_is_held_to_55_moves_unless_more_are_allowed),
        cmocka_unit_test(a_big_cube_mixed_by_its_faces_is_solved_as_a_3x3),
        cmocka_unit_test(every_sorted_4x4_can_have_its_centres_solved),
        cmocka_unit_test(a_few_moves_are_undone_in_no_more_on_every_puzzle),
        cmocka_unit_test(the_search_without_tables_finds_the_true_distance),
        cmocka_unit_test(a_big_cube_gets_its_slices_back),
        cmocka_unit_test(too_few_moves_are_proven_impossible_on_every_puzzle),
        cmocka_unit_test(a_cancelled_search_leaves_its_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
