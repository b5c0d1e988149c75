#include "support/memory_store.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/daily/screens.h"

/* At 21:00 in Korea on the first day, whose solution is U2 F2 B2 R. */
static Stage *open_daily(void)
{
    Stage *stage = stage_create(NULL);
    stage_set_calendar(day_from_date((Date){2026, 1, 1}) * MILLISECONDS_A_DAY + 12 * HOUR);
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    return stage;
}

static const char *shared(Stage *stage)
{
    stage_press(stage, "c");
    return text_string(&stage->copied);
}

TEST(the_buttons_alone_solve_it)
{
    Stage *stage = open_daily();
    assert_int_equal(stage->next_frame, NEVER);
    stage_click(stage, "U2");
    stage_click(stage, "F2");
    stage_click(stage, "B2");
    assert_false(stage_shows(stage, "Solved"));
    stage_click(stage, "R   R'");
    assert_shows(stage, "Solved in 4 moves: the minimum!");
    assert_shows(stage, "3 h 0 min");
    assert_string_equal(shared(stage), "Today's cube #1, 2026-01-01\nMinimum 4, record 4, 0 hints\n"
                                       "First solve: 4 turns in all");
    stage_quit(stage);
    assert_contains(text_string(&stage->farewell), "record 4");
    stage_free(stage);
}

TEST(a_better_result_replaces_the_record_but_not_the_first_count)
{
    Stage *stage = open_daily();
    stage_press(stage, "d Backspace u u f f b b l r L");
    assert_shows(stage, "Solved in 6 moves");
    assert_shows(stage, "Move 4 left every shortest path");
    stage_press(stage, "0 u u f f b b r 0 u u f f b b l r L");
    assert_contains(shared(stage), "record 4, 0 hints\nFirst solve: 7 turns");
    stage_free(stage);
}

TEST(one_press_reveals_and_counts_one_move)
{
    Stage *stage = open_daily();
    stage_press(stage, "Enter h");
    assert_shows(stage, "[U2]");
    stage_press(stage, "u");
    assert_shows(stage, "[U]");
    stage_press(stage, "Enter Enter");
    assert_false(stage_shows(stage, " press "));
    assert_shows(stage, "1 made");
    stage_press(stage, "f f b b h y");
    assert_shows(stage, "[F]");
    stage_press(stage, "Esc h Backspace Backspace");
    assert_false(stage_shows(stage, " press "));
    assert_contains(shared(stage), "2 hints");
    stage_free(stage);
}

TEST(hints_stay_counted_through_a_start_over_and_a_quit)
{
    Stage *stage = open_daily();
    stage_press(stage, "h Enter h 0 h u");
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "u f f b b r");
    assert_contains(shared(stage), "record 4, 2 hints");
    stage_free(stage);
}

TEST(a_player_who_strays_gets_the_distance_and_the_way_back)
{
    Stage *stage = open_daily();
    stage_press(stage, "u u d l h");
    assert_shows(stage, "5 moves to go");
    assert_shows(stage, "[L']");
    stage_click(stage, "back to where you strayed");
    assert_shows(stage, "1 made");
    assert_false(stage_shows(stage, " press "));
    stage_paste(stage, "(R U F' L2 D B)5");
    stage_press(stage, "h");
    assert_shows(stage, "At most");
    stage_free(stage);
}

TEST(no_figure_in_a_hint_grows_as_the_player_gets_closer)
{
    Stage *stage = open_daily();
    stage_press(stage, "d u u f f");
    for (int last = 99, distance; !stage_shows(stage, "Solved"); last = distance) {
        stage_press(stage, "h");
        const char *words = strstr(stage_text(stage), " to go") - strlen("9 moves");
        distance = (int)strtol(words, NULL, 10);
        assert_in_range(distance, 1, last - 1);
        assert_false(stage_shows(stage, "undos"));
        stage_press(stage, "Enter");
    }
    stage_free(stage);
}

TEST(a_start_over_can_be_taken_back)
{
    Stage *stage = open_daily();
    stage_press(stage, "u u f f 0 Backspace b b r");
    assert_contains(shared(stage), "First solve: 4 turns");
    stage_free(stage);
}

TEST(a_problem_belongs_to_the_day_on_which_it_was_opened)
{
    Stage *stage = open_daily();
    stage_press(stage, "u u f f");
    stage_wait(stage, 4 * HOUR);
    stage_press(stage, "b b r");
    assert_shows(stage, "streak 1");
    assert_contains(shared(stage), "#1,");
    stage_click(stage, "today's problem");
    stage_press(stage, "h Enter h Enter h Enter h Enter");
    assert_contains(shared(stage), "#2,");
    assert_shows(stage, "streak 2");
    stage_free(stage);
}

TEST(a_past_day_is_played_from_the_calendar_and_adds_no_streak)
{
    Stage *stage = open_daily();
    stage_wait(stage, MILLISECONDS_A_DAY);
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "k");
    stage_click(stage, "17");
    assert_shows(stage, "in the future");
    stage_press(stage, "Left Left Enter u u f f b b r k");
    assert_shows(stage, " 1★");
    assert_shows(stage, "Streak 0");
    stage_free(stage);
}

TEST(each_level_has_its_own_result_and_practice_follows)
{
    Stage *stage = open_daily();
    stage_press(stage, "u u f f b b r n n n");
    assert_contains(shared(stage), "Minimum 10, no record yet");
    stage_press(stage, "n Space");
    for (int problem = 0; problem < 5; problem++) {
        assert_true(stage_shows(stage, "in 3 moves") || stage_shows(stage, "in 4 moves"));
        stage_press(stage, "h Enter h Enter h Enter h Enter");
        assert_shows(stage, "the minimum!");
        stage_press(stage, "Space");
    }
    assert_shows(stage, "5 done");
    stage_free(stage);
}

TEST(what_another_game_kept_meanwhile_counts_here_too)
{
    Stage *stage = open_daily();
    Text *results = memory_store_file(stage->host.store, "daily.tsv");
    text_add(results, "# cube daily 1\n2026-01-01\t4\t0\t0\t1\t0\t\t\tend\n");
    assert_contains(shared(stage), "no record yet, 1 hint");
    text_add(results, "2026-01-01\t4\t6\t9\t3\t1\tU2 F2 B2 L R L'\t\tend\n");
    stage_press(stage, "u u f f b b r");
    assert_shows(stage, "Record 4   3 hints");
    assert_contains(shared(stage), "First solve: 9 turns");
    text_add(results, "2026-01-01\t5\t0\t1\t0\t0\t\tD2\tend\n");
    stage_press(stage, "n");
    assert_shows(stage, "1 made  D2");
    stage_free(stage);
}

TEST(practice_has_no_tab_and_lies_one_key_or_click_from_the_daily)
{
    Stage *stage = open_daily();
    assert_shows(stage, " Play  Daily  Learn  Solve  Train  Timer  Records");
    assert_false(stage_shows(stage, "Replay"));
    assert_shows(stage, "k calendar");
    stage_press(stage, "u Space");
    assert_shows(stage, "Problem 1");
    stage_press(stage, "h Esc Esc");
    assert_shows(stage, "1 made  U");
    stage_click(stage, "practice");
    assert_shows(stage, "Problem 1");
    stage_click(stage, "daily");
    assert_shows(stage, "2026-01-01");
    stage_free(stage);
}

TEST(the_way_back_is_offered_under_the_longest_hint)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "r r u l d f h");
    assert_shows(stage, "front anticlockwise");
    assert_shows(stage, "goes back to where you strayed");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buttons_alone_solve_it),
        cmocka_unit_test(a_better_result_replaces_the_record_but_not_the_first_count),
        cmocka_unit_test(one_press_reveals_and_counts_one_move),
        cmocka_unit_test(no_figure_in_a_hint_grows_as_the_player_gets_closer),
        cmocka_unit_test(hints_stay_counted_through_a_start_over_and_a_quit),
        cmocka_unit_test(a_player_who_strays_gets_the_distance_and_the_way_back),
        cmocka_unit_test(a_start_over_can_be_taken_back),
        cmocka_unit_test(a_problem_belongs_to_the_day_on_which_it_was_opened),
        cmocka_unit_test(a_past_day_is_played_from_the_calendar_and_adds_no_streak),
        cmocka_unit_test(each_level_has_its_own_result_and_practice_follows),
        cmocka_unit_test(what_another_game_kept_meanwhile_counts_here_too),
        cmocka_unit_test(practice_has_no_tab_and_lies_one_key_or_click_from_the_daily),
        cmocka_unit_test(the_way_back_is_offered_under_the_longest_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
