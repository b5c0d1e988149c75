#include "support/memory_store.h"
#include "support/screen.h"
#include "support/solves.h"
#include "support/test.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/timer/timer.h"

static void add(const Stage *stage, Series series, Milliseconds time)
{
    static Milliseconds date = 1773478800000;
    Record record = {
        .series = series, .date = date, .time = time, .scramble = "R U", .moves = "U'@0 R'@900"};
    solves_add(stage->host.store, record);
    date++;
}

/* Game solves of 11, 12 and so on up to 15 seconds, after one of 30 on a real cube. */
static Stage *open_records(void)
{
    Stage *stage = stage_create(NULL);
    add(stage, (Series){.puzzle = PUZZLE_3X3, .source = SOURCE_REAL}, 30000);
    for (int seconds = 11; seconds <= 15; seconds++)
        add(stage, (Series){.puzzle = PUZZLE_3X3, .source = SOURCE_GAME}, seconds * 1000);
    stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
    return stage;
}

static void reopen(Stage *stage)
{
    stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
}

TEST(it_opens_on_the_group_that_was_last_added_to)
{
    Stage *stage = open_records();
    assert_shows(stage, "In the game  5 solves");
    assert_shows(stage, "ao5        13.00     13.00");
    assert_shows(stage, "6           15.00   13.00       -");
    assert_shows(stage, "2026-03-14 09:00");
    assert_shows(stage, "Scramble  R U");
    stage_press(stage, "Right");
    assert_shows(stage, "On a real puzzle  1 solve");
    stage_click(stage, "On a real puzzle");
    stage_click(stage, "All groups together");
    assert_shows(stage, "6 solves");
    stage_free(stage);
}

TEST(a_penalty_and_a_comment_are_shown_and_kept)
{
    Stage *stage = open_records();
    stage_press(stage, "2 End d n");
    stage_type(stage, "a pop");
    stage_press(stage, "Enter");
    reopen(stage);
    assert_shows(stage, "17.00+");
    assert_shows(stage, "ao5        14.67");
    stage_click(stage, "DNF(11.00)");
    assert_shows(stage, "a pop");
    stage_press(stage, "d");
    assert_shows(stage, "New best single, mo3 and ao5.");
    stage_free(stage);
}

TEST(deleting_every_solve_can_be_undone)
{
    Stage *stage = open_records();
    stage_press(stage, "x x x x x x Enter");
    assert_shows(stage, "0 solves");
    stage_press(stage, "Backspace Backspace");
    reopen(stage);
    assert_shows(stage, "2 solves");
    assert_shows(stage, "mean       11.50");
    stage_free(stage);
}

TEST(a_replay_comes_back_to_the_same_solve)
{
    Stage *stage = open_records();
    stage_press(stage, "b Enter");
    assert_false(stage_shows(stage, "ao100"));
    stage_press(stage, "Esc x");
    assert_shows(stage, "Deleted 11.00");
    stage_free(stage);
}

TEST(an_empty_puzzle_leads_to_those_with_solves)
{
    Stage *stage = open_records();
    add(stage, (Series){PUZZLE_OTHER, SOURCE_IMPORTED, "gearso", "Fun"}, 7000);
    stage_open(stage, &records_screen, PUZZLE_7X7, NULL);
    assert_shows(stage, "No 7x7 solves yet.");
    stage_click(stage, " 3x3 ");
    assert_shows(stage, "5 solves");
    stage_press(stage, "Left");
    assert_shows(stage, "gearso: Fun");
    stage_free(stage);
}

TEST(trouble_with_the_file_is_told)
{
    Stage *stage = open_records();
    Text *file = memory_store_file(stage->host.store, "records.tsv");
    text_add(file, "rubbish\n");
    reopen(stage);
    assert_shows(stage, "1 damaged line");
    memory_store_set_full(stage->host.store, true);
    stage_press(stage, "d");
    assert_shows(stage, "The change could not be kept");
    assert_shows(stage, "DNF(");
    file->bytes[strlen("# cube records ")] = '9';
    reopen(stage);
    assert_shows(stage, "later version");
    stage_free(stage);
}

TEST(the_chosen_solve_is_on_show_at_every_size)
{
    Stage *stage = open_records();
    for (int i = 0; i < 60; i++)
        add(stage, (Series){.puzzle = PUZZLE_3X3, .source = SOURCE_GAME}, 20000);
    reopen(stage);
    stage_press(stage, "End");
    for (stage->width = 30; stage->width < 130; stage->width += 7) {
        for (stage->height = 12; stage->height < 45; stage->height++)
            assert_shows(stage, "2           11.00");
    }
    stage_free(stage);
}

TEST(each_best_can_be_found_and_an_average_copied)
{
    Stage *stage = open_records();
    stage_press(stage, "b");
    assert_shows(stage, "Best single: 11.00");
    stage_press(stage, "b");
    assert_shows(stage, "Best mo3: 12.00");
    stage_press(stage, "5");
    assert_shows(stage, "No ao5 ends");
    stage_click(stage, "ao5");
    stage_press(stage, "5");
    assert_contains(text_string(&stage->copied), "3x3 ao5: 13.00\n11.00       R U\n12.00");
    stage_free(stage);
}

TEST(a_multi_blind_result_is_shown_whole_with_its_points)
{
    Stage *stage = stage_create(NULL);
    solves_add(stage->host.store, (Record){{PUZZLE_3X3, SOURCE_IMPORTED, "333mbf", "Normal"},
                                           .time = 600000,
                                           .score = "2/2"});
    reopen(stage);
    assert_shows(stage, "3x3 multi-blind: Normal");
    assert_shows(stage, "2/2 10:00");
    assert_shows(stage, "2 points");
    stage_free(stage);
}

TEST(a_solve_is_changed_and_replayed_by_clicks)
{
    Stage *stage = open_records();
    stage_click(stage, "d DNF");
    stage_click(stage, "x delete");
    assert_shows(stage, "Deleted DNF");
    stage_click(stage, "undo");
    stage_click(stage, "Enter replay");
    assert_shows(stage, "Solve 6");
    stage_free(stage);
}

TEST(keys_do_no_harm_while_the_records_are_being_read)
{
    Stage *stage = open_records();
    stage_hold_jobs(stage);
    reopen(stage);
    stage_press(stage, "x 2 d u b s Enter Right End c");
    stage_wait(stage, 1000);
    assert_shows(stage, "Reading the records");
    stage_press(stage, "p 2 p 3");
    stage_cancel_jobs(stage);
    stage_release_jobs(stage);
    assert_shows(stage, "In the game  5 solves");
    assert_shows(stage, "mean       13.00");
    stage_free(stage);
}

TEST(a_long_history_s_figures_change_at_once_and_its_plots_follow)
{
    Stage *stage = stage_create(NULL);
    for (int i = 0; i < 12000; i++)
        add(stage, (Series){.puzzle = PUZZLE_3X3}, 20000);
    reopen(stage);
    assert_shows(stage, "12000┤");
    stage_hold_jobs(stage);
    stage_press(stage, "d");
    assert_shows(stage, "12000 solves, 1 DNF");
    assert_shows(stage, "12000┤");
    stage_cancel_jobs(stage);
    stage_press(stage, "Down d");
    stage_release_jobs(stage);
    assert_shows(stage, "11998┤");
    stage_hold_jobs(stage);
    stage_press(stage, "x Tab");
    stage_free(stage);
}

TEST(from_the_timer_it_opens_on_the_timer_s_group_unless_that_has_no_solves)
{
    Stage *stage = open_records();
    stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "Tab");
    assert_shows(stage, "On a real puzzle  1 solve");
    stage_press(stage, "Right Shift-Tab Tab");
    assert_shows(stage, "On a real puzzle  1 solve");
    stage_open(stage, &timer_screen, PUZZLE_3X3, &(TimerRequest){.group = "unused"});
    stage_press(stage, "Tab");
    assert_shows(stage, "In the game  5 solves");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_on_the_group_that_was_last_added_to),
        cmocka_unit_test(a_penalty_and_a_comment_are_shown_and_kept),
        cmocka_unit_test(deleting_every_solve_can_be_undone),
        cmocka_unit_test(a_replay_comes_back_to_the_same_solve),
        cmocka_unit_test(an_empty_puzzle_leads_to_those_with_solves),
        cmocka_unit_test(trouble_with_the_file_is_told),
        cmocka_unit_test(the_chosen_solve_is_on_show_at_every_size),
        cmocka_unit_test(each_best_can_be_found_and_an_average_copied),
        cmocka_unit_test(a_multi_blind_result_is_shown_whole_with_its_points),
        cmocka_unit_test(a_solve_is_changed_and_replayed_by_clicks),
        cmocka_unit_test(keys_do_no_harm_while_the_records_are_being_read),
        cmocka_unit_test(a_long_history_s_figures_change_at_once_and_its_plots_follow),
        cmocka_unit_test(from_the_timer_it_opens_on_the_timer_s_group_unless_that_has_no_solves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
