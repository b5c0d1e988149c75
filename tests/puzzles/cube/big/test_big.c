#include "puzzles/cube/big/big.h"
#include "search/solver.h"
#include "support/test.h"

static size_t solved_length(const Puzzle *puzzle, State state)
{
    Alg solution = {0};
    SolveRequest request = {.max_moves = ANY_LENGTH};
    assert_int_equal(solver_solve(puzzle, &state, &request, &solution), SEARCH_FOUND);
    assert_solves(puzzle, state, &solution);
    assert_int_equal(alg_turn_count(puzzle, &solution), solution.count);
    size_t length = alg_length(puzzle, &solution);
    alg_free(&solution);
    return length;
}

TEST(a_random_state_of_each_size_gets_a_short_solution)
{
    static const size_t longest[] = {75, 140, 175};
    Random random = random_seeded(1);
    for (PuzzleKind kind = PUZZLE_5X5; kind <= PUZZLE_7X7; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        assert_in_range(solved_length(puzzle, test_random_state(puzzle, &random)), 1,
                        longest[kind - PUZZLE_5X5]);
    }
}

TEST(solved_centres_stay_where_they_are_on_a_6x6)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_6X6);
    State state = test_state(puzzle, "x y F L U' R2");
    Alg solution = {0};
    assert_true(big_solve(puzzle, &state, NULL, &solution));
    assert_int_equal(alg_length(puzzle, &solution), 4);
    alg_free(&solution);
}

static bool count_down(void *context)
{
    int *calls_left = context;
    return --*calls_left < 0;
}

TEST(a_cancelled_search_stops_at_once_and_leaves_a_solution)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_7X7);
    Random random = random_seeded(2);
    State state = test_random_state(puzzle, &random);
    int calls_left = 20;
    SearchControl control = {.cancelled = count_down, .context = &calls_left};
    Alg solution = {0};
    assert_false(big_solve(puzzle, &state, &control, &solution));
    assert_int_equal(solution.count, 0);
    assert_true(calls_left >= -3);

    calls_left = 200;
    SolveRequest request = {.max_moves = ANY_LENGTH, .control = &control};
    assert_int_equal(solver_solve(puzzle, &state, &request, &solution), SEARCH_CANCELLED);
    assert_solves(puzzle, state, &solution);
    alg_free(&solution);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_state_of_each_size_gets_a_short_solution),
        cmocka_unit_test(solved_centres_stay_where_they_are_on_a_6x6),
        cmocka_unit_test(a_cancelled_search_stops_at_once_and_leaves_a_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
