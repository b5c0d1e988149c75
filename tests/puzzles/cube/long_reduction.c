#include "support/plans.h"
#include "support/test.h"

enum { SCRAMBLES = 1500 };

TEST(every_4x4_is_solved)
{
    solve_scrambles(PUZZLE_4X4, SCRAMBLES, 275);
}

TEST(every_5x5_is_solved)
{
    solve_scrambles(PUZZLE_5X5, SCRAMBLES, 450);
}

TEST(every_6x6_is_solved)
{
    solve_scrambles(PUZZLE_6X6, SCRAMBLES, 645);
}

TEST(every_7x7_is_solved)
{
    solve_scrambles(PUZZLE_7X7, SCRAMBLES, 885);
}

TEST(planning_again_after_every_move_finishes)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = PUZZLE_4X4; kind <= PUZZLE_7X7; kind++)
        for (Colour first = 0; first < CUBE_COLOURS; first += 2)
            replan_along_a_solve(kind, first, 1, &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_4x4_is_solved),
        cmocka_unit_test(every_5x5_is_solved),
        cmocka_unit_test(every_6x6_is_solved),
        cmocka_unit_test(every_7x7_is_solved),
        cmocka_unit_test(planning_again_after_every_move_finishes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
