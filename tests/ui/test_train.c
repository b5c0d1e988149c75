#include "ui/screens/train/train.h"

#include "modes/train/schedule_file.h"
#include "support/screen.h"
#include "support/sets.h"
#include "support/test.h"

static Stage *open_drills(const char *name, DrillMode mode, const char *cases, int item)
{
    const CaseSet *set = name ? test_set(name) : NULL;
    bool chosen[MAX_CASES];
    assert_true(!cases || cases_parse(set, cases, chosen, &(Error){0}));
    Stage *stage = stage_create(NULL);
    stage_open(stage, &train_screen, set ? set->puzzle : PUZZLE_3X3,
               &(TrainRequest){set ? TOPIC_CASES : TOPIC_CROSS, set, mode, item,
                               .chosen = cases ? chosen : NULL});
    return stage;
}

static Schedule kept(const Stage *stage, const CaseSet *set)
{
    Schedule schedule;
    assert_true(schedule_load(stage->host.store, set, &schedule, &(Error){0}));
    return schedule;
}

static CaseScore kept_score(const Stage *stage, const CaseSet *set, DrillMode mode,
                            const char *name)
{
    return kept(stage, set).scores[mode][case_index(set, name)];
}

static void follow_hints(Stage *stage)
{
    stage_press(stage, "h");
    for (int presses = 0; !stage_shows(stage, "Done in"); presses++) {
        assert_in_range(presses, 0, 30);
        stage_press(stage, "Enter");
    }
}

TEST(a_whole_round_of_each_set_is_done_by_following_the_hints)
{
    static const char *const names[] = {"f2l",       "oll",        "pll", "2look-oll",
                                        "2look-pll", "ortega-oll", "pbl"};
    for (size_t each = 0; each < COUNT_OF(names); each++) {
        const CaseSet *set = test_set(names[each]);
        Stage *stage = open_drills(names[each], ON_SCREEN, NULL, 0);
        for (int i = 0; i < set->count; i++, stage_press(stage, "Space"))
            follow_hints(stage);
        assert_shows(stage, "review");
        for (int i = 0; i < set->count; i++)
            assert_int_equal(kept(stage, set).scores[ON_SCREEN][i].misses, 1);
        stage_free(stage);
    }
}

TEST(any_way_to_the_goal_counts_and_is_timed)
{
    Stage *stage = open_drills("oll", ON_SCREEN, "45", 0);
    assert_shows(stage, "OLL 45");
    stage_wait(stage, 2500);
    for (int side = 0; !stage_shows(stage, "Done in"); side++) {
        assert_in_range(side, 0, 3);
        stage_type(stage, "fruRUF");
        stage_type(stage, stage_shows(stage, "Done in") ? "" : "furURFu");
    }
    assert_shows(stage, "Done in 2.50");
    assert_int_equal(kept_score(stage, test_set("oll"), ON_SCREEN, "45").best, 2500);
    assert_int_equal(kept_score(stage, test_set("oll"), ON_SCREEN, "45").misses, 0);
    stage_free(stage);
}

TEST(a_player_who_leaves_the_solution_is_led_back)
{
    Stage *stage = open_drills("pll", ON_SCREEN, "T", 0);
    stage_press(stage, "h b l");
    assert_shows(stage, "You have left it");
    stage_press(stage, "Enter Enter");
    assert_false(stage_shows(stage, "You have left it"));
    stage_free(stage);
}

TEST(a_cross_is_measured_against_the_shortest)
{
    Stage *stage = open_drills(NULL, ON_SCREEN, NULL, 8);
    assert_shows(stage, "Cross in 8 moves");
    follow_hints(stage);
    assert_shows(stage, "0 of 1 shortest");
    stage_press(stage, "Esc Home Down Enter");
    assert_shows(stage, "Cross in 1 move");
    for (int turn = 0; !stage_shows(stage, "Done in"); turn++) {
        assert_in_range(turn, 0, 19);
        stage_type(stage, (char[]){"dlrfb"[turn / 4], '\0'});
    }
    assert_shows(stage, "as short as can be");
    assert_shows(stage, "1 of 1 shortest");
    stage_free(stage);
}

TEST(a_real_drill_is_timed_and_can_be_called_a_miss)
{
    Stage *stage = open_drills("pll", ON_REAL_CUBE, "Ua", 0);
    assert_shows(stage, "yellow on top");
    assert_false(stage_shows(stage, "M2"));
    stage_press(stage, "Enter");
    stage_wait(stage, 1800);
    stage_press(stage, "d");
    stage_wait(stage, 1000);
    assert_shows(stage, "M2 U M U2 M' U M2");
    assert_int_equal(kept_score(stage, test_set("pll"), ON_REAL_CUBE, "Ua").best, 1800);
    stage_press(stage, "m");
    CaseScore score = kept_score(stage, test_set("pll"), ON_REAL_CUBE, "Ua");
    assert_true(score.tries == 1 && score.misses == 1 && score.best == 0);
    stage_free(stage);
}

TEST(the_menu_chooses_cases_and_keeps_the_choice)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    stage_click(stage, "OLL");
    stage_press(stage, "e Enter");
    assert_shows(stage, "no case is chosen");
    stage_press(stage, "s");
    assert_shows(stage, "8 of 57");
    stage_click(stage, "[x]");
    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    stage_click(stage, "OLL");
    assert_shows(stage, "7 of 57");
    stage_free(stage);
}

TEST(a_guide_step_is_drilled_in_the_guide_or_on_a_real_puzzle)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &train_screen, PUZZLE_2X2, NULL);
    stage_press(stage, "Down r");
    assert_shows(stage, "Yellow face");
    assert_shows(stage, "yellow on top");
    stage_press(stage, "Esc Enter");
    assert_shows(stage, "Your turn");
    stage_free(stage);
}

TEST(the_cross_table_is_built_in_the_background)
{
    static const char *const keys[] = {"Enter", "Right", "Tab"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Stage *stage = stage_create(NULL);
        stage_hold_jobs(stage);
        stage_open(stage, &train_screen, PUZZLE_3X3, &(TrainRequest){TOPIC_CROSS, .item = 4});
        assert_false(stage_shows(stage, "Cross in 4"));
        stage_cancel_jobs(stage);
        assert_int_equal(stage_finish_held_jobs(stage), 1);
        stage_press(stage, keys[i]);
        stage_release_jobs(stage);
        assert_int_equal(stage_shows(stage, "Cross in 4"), i == 0);
        stage_free(stage);
    }
}

TEST(a_first_colour_that_only_the_megaminx_has_gives_way_to_white)
{
    Stage *stage = stage_create("first-colour = sky");
    stage_open(stage, &train_screen, PUZZLE_3X3,
               &(TrainRequest){TOPIC_CASES, test_set("pll"), .mode = ON_REAL_CUBE});
    assert_shows(stage, "yellow on top");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_round_of_each_set_is_done_by_following_the_hints),
        cmocka_unit_test(any_way_to_the_goal_counts_and_is_timed),
        cmocka_unit_test(a_player_who_leaves_the_solution_is_led_back),
        cmocka_unit_test(a_cross_is_measured_against_the_shortest),
        cmocka_unit_test(a_real_drill_is_timed_and_can_be_called_a_miss),
        cmocka_unit_test(the_menu_chooses_cases_and_keeps_the_choice),
        cmocka_unit_test(a_guide_step_is_drilled_in_the_guide_or_on_a_real_puzzle),
        cmocka_unit_test(the_cross_table_is_built_in_the_background),
        cmocka_unit_test(a_first_colour_that_only_the_megaminx_has_gives_way_to_white),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
