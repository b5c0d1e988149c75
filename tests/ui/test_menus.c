/* Getting to an item of a long menu without stepping through it. */
#include "support/screen.h"
#include "support/test.h"

extern const Screen timer_screen, learn_screen;

static Stage *opened(const Screen *screen, const char *keys)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, screen, PUZZLE_3X3, NULL);
    stage_press(stage, keys);
    return stage;
}

TEST(a_long_menu_numbers_its_rows)
{
    Stage *stage = opened(&timer_screen, "w");
    assert_shows(stage, " 8  skewb");
    assert_shows(stage, "13  3x3 one-handed");
    stage_press(stage, "1 3");
    assert_shows(stage, "Choose an event");
    stage_press(stage, "Enter");
    assert_false(stage_shows(stage, "Choose an event"));
    assert_shows(stage, "one-handed");
    stage_press(stage, "w 4 8 Enter"); /* There is no 48, so the 8 starts again. */
    assert_int_equal(stage->app->puzzle->kind, PUZZLE_SKEWB);
    stage_free(stage);
}

TEST(a_menu_of_amounts_takes_the_amount)
{
    Stage *stage = opened(&timer_screen, "w 1 6 Enter N 1 2 Enter");
    assert_shows(stage, "of 12");
    stage_free(stage);
}

TEST(a_menu_that_is_cut_says_so_and_a_click_shows_more)
{
    Stage *stage = opened(&timer_screen, "w");
    assert_false(stage_shows(stage, "more below"));
    stage->height = 16;
    assert_false(stage_shows(stage, "3x3 drills"));
    stage_click(stage, "more below");
    stage_click(stage, "more below");
    assert_shows(stage, "3x3 drills");
    assert_false(stage_shows(stage, "more below"));
    stage_free(stage);
}

TEST(a_step_of_the_guide_is_opened_by_its_own_number)
{
    Stage *stage = opened(&learn_screen, "c 4");
    assert_shows(stage, "Step 4 of 7");
    assert_false(stage_shows(stage, "Step 5 of 7"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_menu_numbers_its_rows),
        cmocka_unit_test(a_menu_of_amounts_takes_the_amount),
        cmocka_unit_test(a_menu_that_is_cut_says_so_and_a_click_shows_more),
        cmocka_unit_test(a_step_of_the_guide_is_opened_by_its_own_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
