/* The keys of the stopwatch, as a screen takes them. */
#include "support/test.h"
#include "support/timing.h"

TEST(a_short_hold_is_refused_in_words_with_no_further_key)
{
    Stage *stage = open_timer(NULL, NULL);
    assert_shows(stage, "Hold Space until green, press Enter, or click.");
    stage_press(stage, "Space");
    assert_shows(stage, "Keep holding");
    stage_wait(stage, stage->next_frame - stage->now);
    assert_shows(stage, "Too short to start.");
    assert_int_equal(stage->next_frame, NEVER);
    stage_wait(stage, 2000);
    stage_press(stage, "j");
    assert_int_equal(kept_solve(stage, 1)->number, 0);
    stage_free(stage);
}

TEST(the_setting_lets_a_tap_start)
{
    Stage *stage = open_timer("timer-start = tap", NULL);
    assert_shows(stage, "Tap Space");
    stage_press(stage, "Space");
    stage_wait(stage, 3000);
    stage_press(stage, "j");
    assert_int_equal(kept_solve(stage, 1)->time, 3000);
    stage_free(stage);
}

TEST(where_releases_are_reported_a_press_is_green_at_once)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_press(stage, "Space");
    stage_event(stage, (Event){.kind = EVENT_KEY_UP});
    stage_press(stage, "n");
    stage_event(stage, (Event){EVENT_KEY_UP, .key = 'n'});
    stage_wait(stage, 5000);
    assert_shows(stage, "Let go");
    stage_event(stage, (Event){EVENT_KEY_UP, .key = ' '});
    assert_false(app_awaits_release(stage->app));
    stage_wait(stage, 8000);
    stage_press(stage, "Space");
    assert_int_equal(kept_solve(stage, 1)->time, 8000);
    stage_free(stage);
}

TEST(every_key_of_a_rebound_start_works_and_enter_is_free)
{
    Stage *stage = open_timer("[keys]\nstart-now = F2 F3\n", NULL);
    stage_press(stage, "Enter");
    assert_shows(stage, "press F2, or click.");
    stage_press(stage, "F3");
    stage_wait(stage, 500);
    stage_press(stage, "F3 F3");
    stage_wait(stage, 500);
    stage_press(stage, "Enter");
    assert_int_equal(kept_solve(stage, 1)->time, 1000);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_hold_is_refused_in_words_with_no_further_key),
        cmocka_unit_test(the_setting_lets_a_tap_start),
        cmocka_unit_test(where_releases_are_reported_a_press_is_green_at_once),
        cmocka_unit_test(every_key_of_a_rebound_start_works_and_enter_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
