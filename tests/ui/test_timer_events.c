/* The timer's events, phases and scrambles, and changes to groups on both screens. */
#include "puzzles/scramble_text.h"
#include "records/event_scramble.h"
#include "records/events.h"
#include "support/solves.h"
#include "support/test.h"
#include "support/timing.h"
#include "ui/screens/records/records_screen.h"

static void answer(Stage *stage, const char *keys, const char *text)
{
    stage_press(stage, keys);
    stage_type(stage, text);
    stage_press(stage, "Enter");
}

static void press_after(Stage *stage, Milliseconds wait, const char *keys)
{
    stage_wait(stage, wait);
    stage_press(stage, keys);
}

static const char *scramble(Stage *stage)
{
    stage_press(stage, "c");
    return text_string(&stage->copied);
}

TEST(any_key_marks_a_split_and_the_group_goes_on_with_its_phases)
{
    static const char *const keys[] = {"Space", "Enter", "j", "Space", "Space"};
    Stage *stage = open_timer(NULL, &(TimerRequest){.phases = 3});
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        stage_press(stage, "Enter");
        press_after(stage, 1500, keys[i]);
        stage_wait(stage, 300);
        assert_shows(stage, "cross 1.50");
        assert_shows(stage, "Any key ends F2L");
        press_after(stage, 5700, keys[i]);
        press_after(stage, 1000, keys[i]);
        stage_wait(stage, REST);
        assert_shows(stage, "cross 1.50  F2L 6.00  last layer 1.00");
        assert_string_equal(kept_solve(stage, i + 1)->splits, "1500 7500");
    }
    assert_shows(stage, "ao5   1.50      6.00             1.00");
    stage_press(stage, "Enter");
    press_after(stage, 900, "Esc");
    stage_wait(stage, REST);
    assert_int_equal(kept_solve(stage, 6)->penalty, PENALTY_DNF);
    stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "m");
    assert_shows(stage, "F2L         mean 6.00");
    stage_press(stage, "Esc");
    press_after(stage, REST, "Enter");
    assert_shows(stage, "Any key ends cross");
    stage_free(stage);
}

TEST(inspection_is_called_and_blindfolded_has_none)
{
    Stage *stage = open_timer("inspection = on", NULL);
    stage_press(stage, "Enter");
    stage_wait(stage, 7999);
    assert_false(stage_shows(stage, "seconds!"));
    stage_wait(stage, 1);
    assert_shows(stage, "8 seconds!");
    stage_wait(stage, 4000);
    assert_shows(stage, "12 seconds!");
    stage_press(stage, "Esc");
    stage_wait(stage, REST);
    stage_click(stage, "event");
    stage_click(stage, "3x3 blindfolded");
    stage_press(stage, "Enter");
    assert_shows(stage, "Any key stops");
    press_after(stage, 9000, "j");
    assert_string_equal(kept_solve(stage, 1)->series.event, "333bf");
    stage_free(stage);
}

TEST(every_official_event_has_its_help_and_keeps_a_result_with_its_scramble)
{
    for (size_t i = 0; event_at(i)->class != EVENT_UNOFFICIAL; i++) {
        Stage *stage = open_timer(NULL, &(TimerRequest){.event = event_at(i)->id});
        stage_press(stage, "o Esc ?");
        assert_shows(stage, "Choose an event");
        answer(stage, "Esc e", "28");
        const Record *solve = kept_solve(stage, 1);
        assert_string_equal(series_event_id(&solve->series), event_at(i)->id);
        assert_int_equal(record_has_scramble(solve), series_can_be_scrambled(&solve->series));
        stage_free(stage);
    }
}

TEST(a_megaminx_scramble_is_shown_in_its_customary_lines)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.event = "minx"});
    stage_paste(stage, "R++ D-- U' R-- D++ U");
    assert_shows(stage, " R++ D-- U'\n");
    assert_shows(stage, " R-- D++ U\n");
    assert_string_equal(scramble(stage), "R++ D-- U' R-- D++ U");
    stage_free(stage);
}

TEST(a_seed_gives_the_command_s_scrambles_also_after_going_back)
{
    Series series = {0};
    series_set_event(&series, "333bf");
    PuzzleEvent rules = series_event(&series);
    Random random = random_seeded(7);
    Text drawn[3] = {0};
    scramble_text_draw(test_puzzle(PUZZLE_3X3), &rules.recipe, &random, drawn, 3, 1);
    Stage *stage = open_timer(NULL, &(TimerRequest){.event = "333bf", .seeded = true, .seed = 7});
    type_time(stage, "50");
    stage_press(stage, "Right Left Left");
    for (int i = 0; i < 3; i++) {
        assert_string_equal(scramble(stage), text_string(&drawn[i]));
        stage_press(stage, "Right");
        text_free(&drawn[i]);
    }
    stage_free(stage);
}

TEST(pasted_scrambles_come_next_and_a_bad_one_changes_nothing)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_paste(stage, "1. RU’\r\n2. F2\r\n D\r\n");
    assert_shows(stage, "The next 2 scrambles");
    stage_paste(stage, "1. R\n2. U’ Q");
    assert_shows(stage, "The paste is no scramble at the end of \"2. U’ Q\"");
    type_time(stage, "9");
    assert_string_equal(kept_solve(stage, 1)->scramble, "R U'");
    assert_string_equal(scramble(stage), "F2 D");
    stage_paste(stage, "R2 U2 F2\nM B");
    assert_string_equal(scramble(stage), "R2 U2 F2 M B");
    stage_press(stage, "o");
    assert_shows(stage, "only for a scramble");
    stage_free(stage);
}

TEST(fewest_moves_checks_and_counts_the_solution)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.event = "333fm"});
    assert_shows(stage, "R' U' F");
    stage_paste(stage, "R L' U");
    stage_press(stage, "Space");
    stage_wait(stage, 20 * MINUTE);
    answer(stage, "U", "' R'");
    assert_shows(stage, "these 2 moves leave 8 pieces unsolved");
    answer(stage, "Ctrl-u", "U' M");
    assert_shows(stage, "no slice moves");
    answer(stage, "Ctrl-u", "y U' F' Fw");
    assert_string_equal(kept_solve(stage, 1)->score, "3");
    assert_string_equal(kept_solve(stage, 1)->moves, "y U' F' Fw");
    assert_int_equal(kept_solve(stage, 1)->time, 20 * MINUTE);
    stage_press(stage, "r");
    assert_shows(stage, "3x3 fewest moves");
    assert_shows(stage, "3 moves\n");
    stage_wait(stage, 1500);
    assert_shows(stage, "move 2 of 4");
    stage_press(stage, "Esc");
    type_time(stage, "28");
    type_time(stage, "30");
    assert_shows(stage, "20.33");
    assert_int_equal(kept_solve(stage, 3)->time, 30000);
    assert_int_equal(stage->next_frame, NEVER);
    stage_free(stage);
}

TEST(the_hour_runs_on_behind_other_screens_and_ends_as_a_dnf)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.event = "333fm"});
    stage_press(stage, "Enter Esc Esc Tab");
    press_after(stage, 55 * MINUTE, "Shift-Tab");
    assert_shows(stage, "Five minutes remaining");
    stage_wait(stage, 5 * MINUTE);
    assert_shows(stage, "The hour is over");
    assert_int_equal(kept_solve(stage, 1)->penalty, PENALTY_DNF);
    stage_press(stage, "Enter q");
    assert_shows(stage, "Stop this attempt?");
    stage_press(stage, "Enter p");
    assert_shows(stage, "Stop this attempt?");
    stage_press(stage, "Enter Esc x");
    assert_int_equal(kept_solve(stage, 2)->number, 0);
    stage_free(stage);
}

TEST(multi_blind_has_a_scramble_a_cube_a_time_limit_and_points)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.event = "333mbf", .cubes = 3});
    stage_press(stage, "]");
    assert_shows(stage, "cube 2 of 3");
    stage_press(stage, "Enter");
    stage_wait(stage, 31 * MINUTE);
    assert_shows(stage, "The time is up");
    assert_int_equal(kept_solve(stage, 1)->time, 30 * MINUTE);
    assert_int_equal(scramble_list_count(kept_solve(stage, 1)->scramble), 3);
    stage_click(stage, "How many cubes");
    stage_click(stage, "2 of 3");
    assert_shows(stage, "2/3 30:00");
    assert_shows(stage, "1 point");
    stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
    assert_shows(stage, "cube 1 of 3");
    assert_shows(stage, "2/3 30:00");
    stage_press(stage, "r");
    assert_shows(stage, "The scrambles of this attempt");
    stage_free(stage);
}

TEST(the_outlook_and_the_averages_beside_each_solve_follow_the_setting)
{
    static const char *const times[] = {"10.001", "11.002", "12.003", "16.004", "10.505"};
    Stage *stage = open_timer(NULL, NULL);
    assert_false(stage_shows(stage, "next ao5"));
    for (size_t i = 0; i < COUNT_OF(times); i++)
        type_time(stage, times[i]);
    assert_shows(stage, "11.17-13.00");
    assert_shows(stage, "10.50  11.17");
    stage_press(stage, "M");
    assert_shows(stage, "10.505  11.170");
    answer(stage, "A", "4");
    assert_shows(stage, "11.503, best 11.503");
    stage_click(stage, "the history of bests");
    assert_shows(stage, "single 10.001");
    stage_free(stage);
}

static void change_groups(Stage *stage)
{
    answer(stage, "G r", "b");
    assert_string_equal(kept_solve(stage, 1)->series.group, "ab");
    answer(stage, "G s Enter", "c");
    assert_string_equal(kept_solve(stage, 2)->series.group, "c");
    stage_press(stage, "G m Enter");
    assert_string_equal(kept_solve(stage, 1)->series.group, "c");
    stage_press(stage, "G x");
    assert_int_equal(kept_solve(stage, 1)->number, 0);
    stage_press(stage, "G b Enter");
    assert_shows(stage, "11.00");
    stage_press(stage, "u u u u");
    stage_press(stage, "G");
    stage_click(stage, "Take back: renamed 'a' to 'ab'");
    assert_string_equal(kept_solve(stage, 1)->series.group, "a");
    assert_string_equal(kept_solve(stage, 2)->series.group, "a");
    assert_shows(stage, "11.50");
}

TEST(groups_are_changed_and_taken_back_on_both_screens)
{
    Stage *stage = open_timer(NULL, NULL);
    answer(stage, "s n", "a");
    type_time(stage, "11");
    type_time(stage, "12");
    change_groups(stage);
    stage_press(stage, "Tab");
    change_groups(stage);
    stage_free(stage);
}

TEST(a_solve_that_is_timed_before_a_rename_is_written_follows_it)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.group = "a"});
    stage_hold_jobs(stage);
    type_time(stage, "11");
    answer(stage, "G r", "b");
    type_time(stage, "12");
    assert_shows(stage, "11.50");
    stage_release_jobs(stage);
    assert_string_equal(kept_solve(stage, 1)->series.group, "ab");
    assert_string_equal(kept_solve(stage, 2)->series.group, "ab");
    stage_free(stage);
}

TEST(the_records_screen_chooses_an_event_and_a_span_of_dates)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.event = "444bf"});
    solves_add(stage->host.store,
               (Record){{PUZZLE_4X4, SOURCE_REAL, "444bf", ""}, 5000, .time = 50000});
    type_time(stage, "40");
    stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "w Enter");
    assert_shows(stage, "4x4 blindfolded: On a real puzzle  2 solves");
    stage_press(stage, "f t");
    assert_shows(stage, "Today: 1 solve");
    answer(stage, "f o", "1971-01-01 to 1972-01-01");
    assert_shows(stage, "0 solves");
    stage_press(stage, "f a");
    assert_shows(stage, "2 solves");
    stage_free(stage);
}

TEST(a_new_group_that_is_named_after_an_event_is_of_it_unless_a_puzzle_was_given)
{
    for (int given = 0; given < 2; given++) {
        Stage *stage = open_timer(NULL, &(TimerRequest){.group = "2x2x2", .puzzle_given = given});
        type_time(stage, "5");
        assert_int_equal(kept_solve(stage, 1)->series.puzzle, given ? PUZZLE_3X3 : PUZZLE_2X2);
        assert_string_equal(kept_solve(stage, 1)->series.group, "2x2x2");
        stage_free(stage);
    }
}

TEST(a_multi_blind_result_can_be_typed)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.event = "333mbf", .cubes = 3});
    stage_press(stage, "Enter");
    press_after(stage, 9 * MINUTE, "j");
    stage_wait(stage, REST);
    answer(stage, "2", "0");
    assert_shows(stage, "solved and attempted");
    stage_press(stage, "Backspace Enter");
    assert_string_equal(kept_solve(stage, 1)->score, "2/3");
    assert_int_equal(kept_solve(stage, 1)->penalty, PENALTY_NONE);
    stage_press(stage, "2");
    assert_int_equal(kept_solve(stage, 1)->penalty, PENALTY_PLUS_TWO);
    type_time(stage, "3/3");
    assert_shows(stage, "give the time too");
    answer(stage, "Space", "20:30");
    assert_shows(stage, "3/3 20:30");
    assert_int_equal(kept_solve(stage, 2)->time, 20 * MINUTE + 30000);
    stage_free(stage);
}

TEST(a_digit_chooses_the_number_of_phases)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_press(stage, "f 2 Enter");
    assert_shows(stage, "Any key ends F2L");
    stage_free(stage);
}

TEST(the_help_leaves_out_the_keys_that_the_event_has_no_use_for)
{
    static const struct {
        const char *event, *keys, *listed, *left_out;
    } cases[] = {{"333", "?", "shortest crosses", "Cubes in multi-blind"},
                 {"333mbf", "?", "Cubes in multi-blind", "Inspection on or off"},
                 {"skewb", "?", "take back a +2", "shortest crosses"},
                 {"333fm", "?", "take back a DNF", "take back a +2"},
                 {"333fm", "Space ?", "Type the solution", "Choose an event"},
                 {"333", "e 9 Enter Tab ?", "take back a +2", "Set its moves"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_timer(NULL, &(TimerRequest){.event = cases[i].event});
        stage->height = 60;
        stage_press(stage, cases[i].keys);
        assert_shows(stage, cases[i].listed);
        assert_false(stage_shows(stage, cases[i].left_out));
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_key_marks_a_split_and_the_group_goes_on_with_its_phases),
        cmocka_unit_test(inspection_is_called_and_blindfolded_has_none),
        cmocka_unit_test(every_official_event_has_its_help_and_keeps_a_result_with_its_scramble),
        cmocka_unit_test(a_megaminx_scramble_is_shown_in_its_customary_lines),
        cmocka_unit_test(a_seed_gives_the_command_s_scrambles_also_after_going_back),
        cmocka_unit_test(pasted_scrambles_come_next_and_a_bad_one_changes_nothing),
        cmocka_unit_test(fewest_moves_checks_and_counts_the_solution),
        cmocka_unit_test(the_hour_runs_on_behind_other_screens_and_ends_as_a_dnf),
        cmocka_unit_test(multi_blind_has_a_scramble_a_cube_a_time_limit_and_points),
        cmocka_unit_test(the_outlook_and_the_averages_beside_each_solve_follow_the_setting),
        cmocka_unit_test(groups_are_changed_and_taken_back_on_both_screens),
        cmocka_unit_test(a_solve_that_is_timed_before_a_rename_is_written_follows_it),
        cmocka_unit_test(the_records_screen_chooses_an_event_and_a_span_of_dates),
        cmocka_unit_test(
            a_new_group_that_is_named_after_an_event_is_of_it_unless_a_puzzle_was_given),
        cmocka_unit_test(a_multi_blind_result_can_be_typed),
        cmocka_unit_test(a_digit_chooses_the_number_of_phases),
        cmocka_unit_test(the_help_leaves_out_the_keys_that_the_event_has_no_use_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
