#include "support/plans.h"
#include "support/test.h"

TEST(the_method_solves_1500_scrambles)
{
    solve_scrambles(PUZZLE_MEGAMINX, 1500, 440);
}

TEST(planning_again_after_any_move_finishes_from_any_first_colour)
{
    Random random = random_seeded(2);
    for (Colour first = 0; first < COLOUR_COUNT; first++)
        replan_along_a_solve(PUZZLE_MEGAMINX, first, 3, &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_method_solves_1500_scrambles),
        cmocka_unit_test(planning_again_after_any_move_finishes_from_any_first_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
