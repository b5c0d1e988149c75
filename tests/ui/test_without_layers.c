/* The screens, when the square-1 or the clock is chosen. */
#include "puzzles/scramble_text.h"
#include "support/screen.h"
#include "support/solves.h"
#include "support/test.h"
#include "ui/frame/frame.h"
#include "ui/screens/play/play.h"
#include "ui/screens/timer/timer.h"

TEST(a_solve_is_timed_and_kept_with_its_scramble)
{
    for (PuzzleKind kind = PUZZLE_KINDS; kind < ALL_PUZZLE_KINDS; kind++) {
        Stage *stage = stage_create(NULL);
        stage_open(stage, &timer_screen, kind, NULL);
        stage_press(stage, "Enter");
        stage_wait(stage, 12345);
        stage_press(stage, "j");
        stage_wait(stage, 5000);
        Record record;
        Text tidy = {0};
        assert_true(records_fetch(stage->host.store, 1, &record, &(Error){0}));
        assert_int_equal(record.series.puzzle, kind);
        assert_true(scramble_text_check(test_puzzle(kind), record.scramble, &tidy, &(Error){0}));
        assert_true(tidy.length > 40);
        stage_press(stage, "r");
        assert_shows(stage, "─ The scramble ─");
        stage_press(stage, "Esc");
        assert_shows(stage, "12.34");
        stage_press(stage, "x Tab");
        assert_shows(stage, "Time a real puzzle in Timer");
        text_free(&tidy);
        record_free(&record);
        stage_free(stage);
    }
}

TEST(every_screen_opens_and_the_choice_outlasts_those_that_need_layers)
{
    const Screen *screens[MAX_SCREENS];
    int count = frame_screens(screens), tabs = 0;
    for (int i = 0; i < count; i++)
        tabs += screens[i]->rank > 0;
    for (PuzzleKind kind = PUZZLE_KINDS; kind < ALL_PUZZLE_KINDS; kind++) {
        Stage *stage = stage_create(NULL);
        stage_open(stage, &play_screen, kind, NULL);
        assert_shows(stage, "This is the 3x3");
        assert_shows(stage, "can only be timed, scrambled, shown and solved");
        for (int i = 0; i < 2 * tabs; i++) {
            stage_press(stage, "Tab");
            bool keeps_it = stage->app->frame->current->screen->works_without_layers;
            assert_int_equal(stage->app->puzzle->kind, keeps_it ? kind : PUZZLE_3X3);
        }
        stage_free(stage);
    }
}

TEST(the_picker_offers_them_only_where_they_work)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &play_screen, PUZZLE_2X2, NULL);
    stage_press(stage, "p");
    assert_shows(stage, "skewb");
    assert_false(stage_shows(stage, "square-1"));
    stage_press(stage, "Esc");
    stage_open(stage, &timer_screen, PUZZLE_2X2, NULL);
    stage_press(stage, "p 1");
    assert_int_equal(stage->app->puzzle->kind, PUZZLE_SQUARE_1);
    stage_press(stage, "p c");
    assert_shows(stage, "FRONT");
    stage_press(stage, "Shift-Tab");
    assert_shows(stage, "This is the 2x2");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solve_is_timed_and_kept_with_its_scramble),
        cmocka_unit_test(every_screen_opens_and_the_choice_outlasts_those_that_need_layers),
        cmocka_unit_test(the_picker_offers_them_only_where_they_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
