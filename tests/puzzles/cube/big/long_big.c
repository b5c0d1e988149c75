/* Many big cubes, both random and with most of their pieces solved. */
#include "puzzles/cube/big/big.h"
#include "search/scramble.h"
#include "support/test.h"

static size_t solve(const Puzzle *puzzle, State state)
{
    Alg solution = {0};
    assert_true(big_solve(puzzle, &state, NULL, &solution));
    assert_solves(puzzle, state, &solution);
    size_t length = alg_length(puzzle, &solution);
    alg_free(&solution);
    return length;
}

static void assert_mean_length(PuzzleKind kind, size_t rounds, size_t most)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Random random = random_seeded(1);
    size_t total = 0;
    for (size_t round = 0; round < rounds; round++)
        total += solve(puzzle, test_random_state(puzzle, &random));
    assert_in_range(total, 1, most * rounds);
}

TEST(random_5x5s_average_at_most_71_moves)
{
    assert_mean_length(PUZZLE_5X5, 60, 71);
}

TEST(random_6x6s_average_at_most_135_moves)
{
    assert_mean_length(PUZZLE_6X6, 20, 135);
}

TEST(random_7x7s_average_at_most_172_moves)
{
    assert_mean_length(PUZZLE_7X7, 20, 172);
}

/* These look nearly solved to every table, so a search must first make them worse. */
TEST(a_few_pieces_out_of_place_do_not_hinder)
{
    static const char *const faults[] = {
        "",
        "[2R, U R U']",                                               /* Three wings. */
        "[3R, U R U']",                                               /* Inner wings or midges. */
        "[2R, U 2L' U']",                                             /* Three X-centres. */
        "[2R, U 3L' U']",                                             /* Obliques or T-centres. */
        "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2",           /* Two wings. */
        "3Rw2 U2 3Rw2 3Uw2 3Rw2 3Uw2 [2U, R 3D R'] [2F, R U R'] 2R2", /* Some of each. */
    };
    for (PuzzleKind kind = PUZZLE_5X5; kind <= PUZZLE_7X7; kind++) {
        for (size_t i = 0; i < COUNT_OF(faults); i++) {
            char moves[200];
            snprintf(moves, sizeof moves, "%s x F L F U' R U F2 L2 U' L' B D' B' L2", faults[i]);
            size_t length = solve(test_puzzle(kind), test_state(test_puzzle(kind), moves));
            assert_in_range(length, 1, 75 + 50 * (kind - PUZZLE_5X5));
        }
    }
}

TEST(short_scrambles_do_not_hinder)
{
    Random random = random_seeded(2);
    for (PuzzleKind kind = PUZZLE_5X5; kind <= PUZZLE_7X7; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (int count = 1; count < 30; count += 7) {
            Alg scramble = {0};
            scramble_random_moves(puzzle, &random, count, &scramble);
            size_t length = solve(puzzle, alg_state(puzzle, &scramble));
            assert_in_range(length, 1, 80 + 50 * (kind - PUZZLE_5X5));
            alg_free(&scramble);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_pieces_out_of_place_do_not_hinder),
        cmocka_unit_test(short_scrambles_do_not_hinder),
        cmocka_unit_test(random_5x5s_average_at_most_71_moves),
        cmocka_unit_test(random_6x6s_average_at_most_135_moves),
        cmocka_unit_test(random_7x7s_average_at_most_172_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
