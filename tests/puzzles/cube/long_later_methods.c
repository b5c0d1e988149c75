#include "support/later_methods.h"
#include "support/plans.h"
#include "support/test.h"

TEST(many_scrambles_reach_every_case_of_each_guide)
{
    for (int i = 0; i < LATER_METHODS; i++)
        assert_int_equal(solve_by_the_guide(&later_methods[i], 3000), 0);
}

TEST(slips_and_fresh_plans_work_from_any_first_colour)
{
    Random random = random_seeded(2);
    for (int i = 0; i < LATER_METHODS; i++)
        for (Colour first = 0; first < CUBE_COLOURS; first++) {
            Teacher *teacher = later_teacher(later_methods[i].name, first);
            for (int solve = 0; solve < 10; solve++) {
                replan_with(teacher, 1, &random);
                slip_at_every_move(teacher, &random);
            }
            teacher_free(teacher);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_scrambles_reach_every_case_of_each_guide),
        cmocka_unit_test(slips_and_fresh_plans_work_from_any_first_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
