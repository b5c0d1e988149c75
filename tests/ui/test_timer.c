
#include "support/memory_store.h"
#include "support/solves.h"
#include "support/test.h"
#include "support/timing.h"

static void time_solve(Stage *stage, Milliseconds time)
{
    stage_press(stage, "Enter");
    stage_wait(stage, time);
    stage_press(stage, "j");
    stage_wait(stage, REST);
}

TEST(a_solve_is_kept_with_the_scramble_that_was_shown)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_press(stage, "c");
    char *scramble = copy_string(text_string(&stage->copied));
    time_solve(stage, 12345);
    assert_shows(stage, "12.34");
    assert_int_equal(kept_solve(stage, 1)->time, 12345);
    assert_int_equal(kept_solve(stage, 1)->series.source, SOURCE_REAL);
    assert_string_equal(kept_solve(stage, 1)->scramble, scramble);
    stage_press(stage, "c");
    assert_string_not_equal(text_string(&stage->copied), scramble);
    stage_press(stage, "Left c");
    assert_string_equal(text_string(&stage->copied), scramble);
    assert_int_equal(stage->next_frame, NEVER);
    free(scramble);
    stage_free(stage);
}

TEST(a_held_space_and_a_slap_make_one_solve)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_press(stage, "Space");
    stage_wait(stage, 470);
    for (int i = 0; i < 30; i++) {
        stage_wait(stage, 30);
        stage_press(stage, "Space");
    }
    assert_shows(stage, "Let go");
    stage_wait(stage, 9000);
    stage_press(stage, "q x Space d Tab 2");
    assert_false(app_is_quitting(stage->app));
    assert_int_equal(kept_solve(stage, 1)->time, 9000);
    assert_int_equal(kept_solve(stage, 1)->penalty, PENALTY_NONE);
    assert_int_equal(kept_solve(stage, 2)->number, 0);
    assert_shows(stage, "ao5");
    stage_free(stage);
}

TEST(a_penalty_can_be_taken_back_and_never_carries_over)
{
    Stage *stage = open_timer(NULL, NULL);
    time_solve(stage, 10000);
    stage_press(stage, "2");
    assert_shows(stage, "12.00+");
    time_solve(stage, 11000);
    assert_int_equal(kept_solve(stage, 2)->penalty, PENALTY_NONE);
    stage_click(stage, "DNF");
    assert_shows(stage, "DNF(11.00)");
    stage_press(stage, "d Down 1");
    assert_int_equal(kept_solve(stage, 1)->penalty, PENALTY_NONE);
    assert_int_equal(kept_solve(stage, 2)->penalty, PENALTY_NONE);
    stage_free(stage);
}

TEST(long_inspection_costs_two_seconds)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_press(stage, "i Space");
    assert_shows(stage, "Inspecting");
    stage_wait(stage, 15500);
    time_solve(stage, 8000);
    assert_shows(stage, "10.00+");
    stage_press(stage, "Space Esc");
    assert_int_equal(kept_solve(stage, 2)->number, 0);
    stage_free(stage);
}

TEST(typed_times_give_averages_and_announce_bests)
{
    Stage *stage = open_timer(NULL, NULL);
    const char *times[] = {"1000", "11.00", "12", "1:00.00", "9.5"};
    for (size_t i = 0; i < COUNT_OF(times); i++)
        type_time(stage, times[i]);
    assert_shows(stage, "New best single and ao5");
    assert_shows(stage, "ao5        11.00");
    type_time(stage, "soon");
    assert_shows(stage, "is not a time");
    stage_free(stage);
}

TEST(a_solve_takes_a_comment_and_survives_an_undone_deletion)
{
    Stage *stage = open_timer(NULL, NULL);
    time_solve(stage, 10000);
    stage_press(stage, "n");
    stage_type(stage, "PLL skip");
    stage_press(stage, "Enter x");
    assert_shows(stage, "No solves yet");
    stage_press(stage, "Backspace");
    assert_shows(stage, "PLL skip");
    assert_string_equal(kept_solve(stage, 1)->comment, "PLL skip");
    stage_free(stage);
}

TEST(groups_and_puzzles_stand_apart)
{
    Stage *stage = open_timer(NULL, &(TimerRequest){.group = "one hand"});
    time_solve(stage, 31000);
    assert_string_equal(kept_solve(stage, 1)->series.group, "one hand");
    stage_press(stage, "p 2");
    assert_false(stage_shows(stage, "31.00"));
    stage_press(stage, "p 3");
    assert_shows(stage, "31.00");
    stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
    assert_shows(stage, "31.00");
    stage_press(stage, "s Up Enter Tab Shift-Tab");
    assert_shows(stage, "No solves in this group");
    stage_click(stage, "another group");
    stage_click(stage, "one hand");
    assert_shows(stage, "31.00");
    stage_free(stage);
}

TEST(the_mouse_starts_at_its_release_and_stops_at_its_press)
{
    Stage *stage = open_timer(NULL, NULL);
    Event press = {EVENT_PRESS, .x = 52, .y = 7}, release = {EVENT_RELEASE, .x = 52, .y = 7};
    stage_event(stage, press);
    stage_wait(stage, 1000);
    stage_event(stage, release);
    stage_wait(stage, 7000);
    stage_event(stage, press);
    stage_event(stage, release);
    assert_int_equal(kept_solve(stage, 1)->time, 7000);
    assert_shows(stage, "ao5");
    stage_free(stage);
}

TEST(the_shortest_crosses_of_the_last_solve_can_be_looked_up)
{
    Stage *stage = open_timer(NULL, NULL);
    time_solve(stage, 10000);
    stage_press(stage, "o");
    assert_shows(stage, "The scramble before");
    assert_shows(stage, "orange");
    stage_free(stage);
}

TEST(the_start_key_can_be_rebound)
{
    Stage *stage = open_timer("[keys]\nstart-clock = k\n", NULL);
    stage_press(stage, "Space k");
    stage_wait(stage, 600);
    stage_press(stage, "k k k");
    stage_wait(stage, 1000);
    stage_press(stage, "Space");
    assert_int_equal(kept_solve(stage, 1)->time, 1000);
    stage_free(stage);
}

TEST(every_puzzle_s_whole_scramble_fits_the_usual_window)
{
    Stage *stage = stage_create(NULL);
    for (int kind = 0; kind < PUZZLE_KINDS; kind++) {
        stage_open(stage, &timer_screen, (PuzzleKind)kind, NULL);
        assert_false(stage_shows(stage, "…"));
        stage_press(stage, "c");
        char *scramble = copy_string(text_string(&stage->copied));
        const char *rest = stage_text(stage);
        assert_true(strlen(scramble) > 20);
        for (const char *move = strtok(scramble, " "); move; move = strtok(NULL, " ")) {
            assert_contains(rest, move);
            rest = strstr(rest, move) + strlen(move);
        }
        free(scramble);
    }
    assert_int_equal(kept_solve(stage, 1)->number, 0);
    stage_free(stage);
}

TEST(each_penalty_key_toggles_only_its_own_and_1_clears_all)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_press(stage, "i Enter");
    stage_wait(stage, 15500);
    time_solve(stage, 8000);
    assert_shows(stage, "+2 for a late start");
    static const char *const steps[][2] = {{"2", " 12.00++"},
                                           {"d", "DNF(12.00++)"},
                                           {"d", " 12.00++"},
                                           {"2", " 10.00+ "},
                                           {"2 d 1", " 8.00 "}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        stage_press(stage, steps[i][0]);
        assert_shows(stage, steps[i][1]);
        assert_contains(steps[i][1],
                        record_result_name(kept_solve(stage, 1), UNIT_HUNDREDTHS).text);
    }
    stage_free(stage);
}

static Stage *open_imported(const char *event, TimerRequest request)
{
    Stage *stage = stage_create(NULL);
    Record old = {
        .series = {.source = SOURCE_IMPORTED, .group = "old"}, .date = 1000, .time = 25000};
    series_set_event(&old.series, event);
    solves_add(stage->host.store, old);
    stage_open(stage, &timer_screen, PUZZLE_3X3, &request);
    type_time(stage, "27");
    return stage;
}

TEST(a_group_brings_up_its_own_puzzle_unless_one_was_named)
{
    Stage *stage = open_imported("222so", (TimerRequest){.group = "old"});
    assert_shows(stage, "26.00");
    assert_int_equal(stage->app->puzzle->kind, PUZZLE_2X2);
    assert_int_equal(kept_solve(stage, 2)->series.puzzle, PUZZLE_2X2);
    assert_null(strpbrk(kept_solve(stage, 2)->scramble, "LDB"));
    stage_free(stage);
    stage = open_imported("222so", (TimerRequest){"old", .puzzle_given = true});
    assert_int_equal(kept_solve(stage, 2)->series.puzzle, PUZZLE_3X3);
    stage_free(stage);
}

TEST(an_imported_group_goes_on_with_its_event_s_scrambles_or_says_that_it_has_none)
{
    static const char *const events[] = {"333oh", "333bf", "pll", "gearso"};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        Stage *stage = open_imported(events[i], (TimerRequest){.group = "old"});
        const Record *solve = kept_solve(stage, 2);
        assert_string_equal(solve->series.event, events[i]);
        assert_int_equal(solve->series.source, SOURCE_REAL);
        assert_shows(stage, series_event_title(&solve->series));
        assert_int_equal(*solve->scramble != '\0', i < 3);
        assert_int_equal(stage_shows(stage, "no scrambles for this event"), i == 3);
        stage_press(stage, "w");
        stage_click(stage, "skewb");
        assert_false(stage_shows(stage, "no scrambles"));
        stage_free(stage);
    }
}

TEST(deletions_are_undone_latest_first_also_after_another_timer_has_written)
{
    Stage *stage = open_timer(NULL, NULL);
    solves_add(stage->host.store, (Record){.series.puzzle = PUZZLE_2X2, .time = 5000});
    type_time(stage, "11");
    type_time(stage, "12");
    stage_press(stage, "x x Tab Shift-Tab u");
    assert_shows(stage, "Brought back 11.00");
    stage_press(stage, "u");
    assert_shows(stage, "11.50");
    stage_free(stage);
}

TEST(a_penalty_finds_its_solve_after_the_clock_was_set_back)
{
    Stage *stage = open_timer(NULL, NULL);
    for (int i = 0; i < 60; i++)
        time_solve(stage, 20000);
    stage_set_calendar(1000000);
    time_solve(stage, 9000);
    assert_shows(stage, "New best single");
    stage_press(stage, "d");
    assert_shows(stage, "DNF(9.00)");
    assert_int_equal(kept_solve(stage, 61)->penalty, PENALTY_DNF);
    stage_free(stage);
}

TEST(edits_show_while_no_job_finishes_and_are_written_in_order)
{
    Stage *stage = stage_create(NULL);
    stage_hold_jobs(stage);
    stage_open(stage, &timer_screen, PUZZLE_3X3, &(TimerRequest){.group = "early"});
    stage_press(stage, "2 d x u n s Down");
    type_time(stage, "10");
    stage_press(stage, "2");
    type_time(stage, "20");
    stage_press(stage, "x");
    assert_shows(stage, "12.00+");
    assert_int_equal(kept_solve(stage, 1)->number, 0);
    while (stage_finish_held_jobs(stage) > 0)
        assert_shows(stage, "12.00+");
    assert_string_equal(kept_solve(stage, 1)->series.group, "early");
    assert_int_equal(kept_solve(stage, 1)->penalty, PENALTY_PLUS_TWO);
    assert_int_equal(kept_solve(stage, 2)->number, 0);
    stage_free(stage);
}

TEST(the_crosses_come_when_their_table_does_unless_the_player_has_gone_on)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_hold_jobs(stage);
    stage_press(stage, "o");
    stage_cancel_jobs(stage);
    stage_finish_held_jobs(stage);
    assert_false(stage_shows(stage, "Shortest crosses"));
    stage_press(stage, "o Enter");
    stage_finish_held_jobs(stage);
    assert_shows(stage, "Any key stops");
    assert_false(stage_shows(stage, "Shortest crosses"));

    stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "o o");
    assert_false(stage_shows(stage, "Shortest crosses"));
    stage_release_jobs(stage);
    assert_shows(stage, "Shortest crosses");
    stage_free(stage);
}

TEST(a_solve_that_ends_before_the_records_are_read_does_not_wait_for_them)
{
    for (int quits = 0; quits < 2; quits++) {
        Stage *stage = stage_create(NULL);
        solves_add(
            stage->host.store,
            (Record){{PUZZLE_3X3, SOURCE_REAL, "", "evenings"}, .date = 5000, .time = 31000});
        stage_hold_jobs(stage);
        stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
        time_solve(stage, 12345);
        stage_press(stage, "2");
        assert_shows(stage, "14.34+");
        assert_false(stage_shows(stage, "31.00") || stage_shows(stage, "New best"));
        if (quits) {
            stage_quit(stage);
        } else {
            stage_release_jobs(stage);
            assert_shows(stage, "31.00");
            assert_shows(stage, "New best single");
        }
        assert_string_equal(kept_solve(stage, 2)->series.group, "evenings");
        assert_int_equal(kept_solve(stage, 2)->penalty, PENALTY_PLUS_TWO);
        assert_true(record_has_scramble(kept_solve(stage, 2)));
        assert_int_equal(kept_solve(stage, 3)->number, 0);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solve_is_kept_with_the_scramble_that_was_shown),
        cmocka_unit_test(a_held_space_and_a_slap_make_one_solve),
        cmocka_unit_test(a_penalty_can_be_taken_back_and_never_carries_over),
        cmocka_unit_test(long_inspection_costs_two_seconds),
        cmocka_unit_test(typed_times_give_averages_and_announce_bests),
        cmocka_unit_test(a_solve_takes_a_comment_and_survives_an_undone_deletion),
        cmocka_unit_test(groups_and_puzzles_stand_apart),
        cmocka_unit_test(the_mouse_starts_at_its_release_and_stops_at_its_press),
        cmocka_unit_test(the_shortest_crosses_of_the_last_solve_can_be_looked_up),
        cmocka_unit_test(the_start_key_can_be_rebound),
        cmocka_unit_test(every_puzzle_s_whole_scramble_fits_the_usual_window),
        cmocka_unit_test(each_penalty_key_toggles_only_its_own_and_1_clears_all),
        cmocka_unit_test(a_group_brings_up_its_own_puzzle_unless_one_was_named),
        cmocka_unit_test(
            an_imported_group_goes_on_with_its_event_s_scrambles_or_says_that_it_has_none),
        cmocka_unit_test(deletions_are_undone_latest_first_also_after_another_timer_has_written),
        cmocka_unit_test(a_penalty_finds_its_solve_after_the_clock_was_set_back),
        cmocka_unit_test(edits_show_while_no_job_finishes_and_are_written_in_order),
        cmocka_unit_test(the_crosses_come_when_their_table_does_unless_the_player_has_gone_on),
        cmocka_unit_test(a_solve_that_ends_before_the_records_are_read_does_not_wait_for_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
