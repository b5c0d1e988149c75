#include "search/full_table.h"
#include "support/distances.h"
#include "support/test.h"

TEST(the_built_in_tables_have_the_known_distances)
{
    assert_distances(
        test_puzzle(PUZZLE_2X2),
        (const int[]){1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644, 0});
    assert_distances(
        test_puzzle(PUZZLE_PYRAMINX),
        (const int[]){1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32, 0});
}

static size_t distance_of(const Puzzle *puzzle, State state)
{
    Alg solution = {0};
    solver_solve(puzzle, &state, &(SolveRequest){.max_moves = ANY_LENGTH}, &solution);
    assert_solves(puzzle, state, &solution);
    size_t count = solution.count;
    alg_free(&solution);
    return count;
}

TEST(the_distance_is_the_same_however_it_is_held)
{
    const PuzzleKind kinds[] = {PUZZLE_2X2, PUZZLE_PYRAMINX};
    Random random = random_seeded(1);
    for (int round = 0; round < 200; round++) {
        const Puzzle *puzzle = test_puzzle(kinds[round % 2]);
        State state = test_random_state(puzzle, &random);
        for (int holding = 1; holding < puzzle->holding_count; holding++) {
            State held = state;
            state_hold(puzzle, &held, holding);
            assert_int_equal(distance_of(puzzle, held), distance_of(puzzle, state));
        }
    }
}

TEST(known_positions_get_their_fewest_moves)
{
    const struct {
        const char *puzzle, *moves;
        size_t fewest;
    } cases[] = {
        {"2x2", "R L'", 0},
        {"2x2", "L D B", 3},
        {"2x2", "R U' R' U' F2 U' R U R' D R2", 11}, /* Two corners across a face, swapped. */
        {"pyraminx", "Uv Lv", 0},
        {"pyraminx", "u l' r b", 4},
        {"pyraminx", "U u'", 2},
        {"pyraminx", "R' L R L' U L' U' L", 8}, /* Two edges flipped. */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Puzzle *puzzle = test_puzzle_named(cases[i].puzzle);
        assert_int_equal(distance_of(puzzle, test_state(puzzle, cases[i].moves)), cases[i].fewest);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_tables_have_the_known_distances),
        cmocka_unit_test(the_distance_is_the_same_however_it_is_held),
        cmocka_unit_test(known_positions_get_their_fewest_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
