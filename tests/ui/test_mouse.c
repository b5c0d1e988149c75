/* What a mouse does beyond turning and pressing a button. */
#include "support/situations.h"
#include "support/test.h"

static Stage *reach(const char *name)
{
    return situation_reach(situation_named(name));
}

static void point(Stage *stage, EventKind kind, int x, int y)
{
    stage_event(stage, (Event){.kind = kind, .x = x, .y = y});
}

TEST(the_time_line_follows_a_drag_until_the_button_is_let_go)
{
    Stage *stage = reach("a review's start");
    int x, y;
    stage_find(stage, "─", &x, &y);
    point(stage, EVENT_PRESS, x, y);
    point(stage, EVENT_DRAG, stage->width - 1, y + 5);
    assert_shows(stage, "move 15 of 15");
    point(stage, EVENT_RELEASE, stage->width - 1, y + 5);
    point(stage, EVENT_PRESS, 0, y);
    point(stage, EVENT_DRAG, x, y);
    assert_shows(stage, "move 15 of 15");
    stage_free(stage);
}

TEST(so_does_a_scroll_bar)
{
    Stage *stage = reach("the cases");
    int x, y;
    stage_find(stage, "│", &x, &y);
    point(stage, EVENT_PRESS, x, y);
    point(stage, EVENT_DRAG, x + 3, stage->height - 1);
    assert_shows(stage, "PLL Z");
    point(stage, EVENT_DRAG, x - 9, 0);
    assert_shows(stage, "PLL Aa");
    stage_free(stage);
}

TEST(a_replay_steps_by_its_arrows)
{
    Stage *stage = reach("a review's start");
    stage_click(stage, "▸");
    stage_click(stage, "▸");
    stage_click(stage, "◂");
    assert_shows(stage, "move 1 of 15");
    stage_free(stage);
}

TEST(a_solve_is_timed_and_opened_by_clicks)
{
    Stage *stage = reach("the timer");
    stage_click(stage, "or click");
    stage_wait(stage, 9500);
    stage_click(stage, "or a click");
    stage_wait(stage, 5000);
    stage_click(stage, "1        ");
    assert_shows(stage, "Solve 1");
    assert_shows(stage, "9.50");
    stage_free(stage);
}

TEST(clicks_on_one_spot_ask_for_each_hint_and_play_it)
{
    Stage *stage = reach("the daily");
    int x, y;
    stage_find(stage, "h hint", &x, &y);
    for (int click = 0; click < 2 * 4; click++) {
        point(stage, EVENT_PRESS, x, y);
        point(stage, EVENT_RELEASE, x, y);
    }
    assert_shows(stage, "copy result");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_time_line_follows_a_drag_until_the_button_is_let_go),
        cmocka_unit_test(so_does_a_scroll_bar),
        cmocka_unit_test(a_replay_steps_by_its_arrows),
        cmocka_unit_test(a_solve_is_timed_and_opened_by_clicks),
        cmocka_unit_test(clicks_on_one_spot_ask_for_each_hint_and_play_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
