/* Getting to an item of a long menu without stepping through it. */
#include "support/screen.h"
#include "support/test.h"

extern const Screen timer_screen, train_screen, learn_screen;

static Stage *opened(const Screen *screen, const char *keys)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, screen, PUZZLE_3X3, NULL);
    stage_press(stage, keys);
    return stage;
}

TEST(a_long_menu_numbers_its_rows)
{
    Stage *stage = opened(&train_screen, "m");
    assert_shows(stage, " 6  COLL");
    assert_shows(stage, "11  CLL");
    stage_press(stage, "1 1");
    assert_shows(stage, "Sets");
    stage_press(stage, "Enter");
    assert_shows(stage, "Finish a 2x2 from its first layer");
    stage_free(stage);
    stage = opened(&train_screen, "m 4 6 Enter"); /* There is no 46, so the 6 starts again. */
    assert_shows(stage, "40 of 40 chosen");
    stage_free(stage);
}

TEST(an_event_has_the_key_of_its_puzzle)
{
    for (const char *key = "235psm1c"; *key; key++) {
        Stage *stage = opened(&timer_screen, "p");
        stage_type(stage, (char[]){*key, '\0'});
        PuzzleKind picked = stage->app->puzzle->kind;
        stage_press(stage, "w o");
        assert_shows(stage, "one-handed");
        stage_type(stage, (char[]){'w', *key, '\0'});
        assert_false(stage_shows(stage, "one-handed"));
        assert_int_equal(stage->app->puzzle->kind, picked);
        stage_free(stage);
    }
}

TEST(a_menu_of_amounts_takes_the_amount)
{
    Stage *stage = opened(&timer_screen, "w u N 1 2 Enter");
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
        cmocka_unit_test(an_event_has_the_key_of_its_puzzle),
        cmocka_unit_test(a_menu_of_amounts_takes_the_amount),
        cmocka_unit_test(a_menu_that_is_cut_says_so_and_a_click_shows_more),
        cmocka_unit_test(a_step_of_the_guide_is_opened_by_its_own_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
