/* Many 4x4s, both random and with only some of their pieces mixed. */
#include "puzzles/cube/four/four.h"
#include "search/cubies.h"
#include "search/random_state.h"
#include "support/test.h"

enum { LONGEST = 55 };

static size_t solve(const Puzzle *puzzle, State state)
{
    Alg solution = {0};
    assert_true(four_solve(puzzle, &state, 1, NULL, &solution));
    assert_solves(puzzle, state, &solution);
    size_t count = solution.count;
    assert_in_range(count, 1, LONGEST);
    alg_free(&solution);
    return count;
}

TEST(random_states_average_under_45_moves)
{
    enum { ROUNDS = 500 };
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    Random random = random_seeded(1);
    size_t total = 0;
    for (int round = 0; round < ROUNDS; round++)
        total += solve(puzzle, random_state(puzzle, &random));
    assert_in_range(total, 44 * ROUNDS, 45 * ROUNDS);
}

/* With one kind of piece solved, the first phases have few lines to offer. */
TEST(solved_centres_or_wings_do_not_hinder)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    Random random = random_seeded(2);
    for (int round = 0; round < 100; round++) {
        State state = random_state(puzzle, &random);
        CubieSet set = cubie_set(puzzle, round % 2 ? PIECE_CENTRE : PIECE_WING);
        Cubies solved = cubies_solved(&set);
        cubies_paint(&set, &solved, &state);
        solve(puzzle, state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_states_average_under_45_moves),
        cmocka_unit_test(solved_centres_or_wings_do_not_hinder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
