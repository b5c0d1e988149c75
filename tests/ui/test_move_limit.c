/* The limit on one game's moves, on every screen that keeps them. */
#include "modes/history.h"
#include "support/memory_store.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/frame/frame.h"
#include "ui/screens/learn/learn.h"
#include "ui/screens/play/play.h"
#include "ui/screens/train/train.h"

extern const Screen daily_screen, practice_screen;

static size_t moves_held(const Stage *stage)
{
    const OpenScreen *layer = stage->app->frame->current;
    return layer->screen->move_count(layer->self);
}

TEST(every_screen_that_turns_counts_its_moves)
{
    const Screen *all[MAX_SCREENS];
    for (int i = 0, count = frame_screens(all); i < count; i++)
        assert_int_equal(all[i]->turn != NULL, all[i]->move_count != NULL);
}

static const struct {
    const Screen *screen;
    const char *keys; /* To reach a puzzle that turns freely. */
} screens[] = {{&play_screen, "Space"},
               {&daily_screen, ""},
               {&train_screen, "Enter"},
               {&practice_screen, ""},
               {&learn_screen, "Space Space"}};

static Stage *open_screen(size_t index)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, screens[index].screen, PUZZLE_3X3, NULL);
    stage_press(stage, screens[index].keys);
    return stage;
}

TEST(a_paste_that_does_not_fit_turns_nothing)
{
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Stage *stage = open_screen(i);
        stage_press(stage, "r");
        stage_paste(stage, "(R U)500000");
        assert_shows(stage, "at most 1,000,000 moves");
        assert_int_equal(moves_held(stage), 1);
        stage_free(stage);
    }
}

TEST(at_the_limit_no_key_turns_and_undo_and_start_over_still_work)
{
    enum { QUICK_TO_FILL = 3 };
    for (size_t i = 0; i < QUICK_TO_FILL; i++) {
        Stage *stage = open_screen(i);
        stage_paste(stage, "(R U)499999 R");
        stage_paste(stage, "U U");
        assert_shows(stage, "at most 1,000,000 moves");
        assert_int_equal(moves_held(stage), MAX_HISTORY_MOVES - 1);
        stage_press(stage, "u u");
        assert_shows(stage, "at most 1,000,000 moves");
        assert_int_equal(moves_held(stage), MAX_HISTORY_MOVES);
        stage_press(stage, "Backspace");
        assert_int_equal(moves_held(stage), MAX_HISTORY_MOVES - 1);
        stage_press(stage, "0 r u");
        assert_int_equal(moves_held(stage), 2);
        stage_free(stage);
    }
}

TEST(a_longer_game_of_the_first_release_opens_and_is_saved_whole)
{
    Stage *stage = stage_create(NULL);
    Text *file = memory_store_file(stage->host.store, "game-2x2.tsv");
    text_add(file, "# cube game-2x2 1\nfree\t\tF");
    for (int i = 0; i < MAX_HISTORY_MOVES / 2 + 5; i++)
        text_add(file, " R U");
    text_add(file, "\t0\t0\tnone\ttyped\t0\t\n");
    stage_open(stage, &play_screen, PUZZLE_2X2, NULL);
    stage_press(stage, "r Backspace");
    stage_open(stage, &play_screen, PUZZLE_2X2, NULL);
    stage_press(stage, "Ctrl-r");
    assert_shows(stage, "1000011 moves");
    stage_press(stage, "Space Backspace");
    assert_shows(stage, "1000011 moves");
    stage_free(stage);
}

TEST(a_long_paste_closes_the_hints_of_the_guide)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &learn_screen, PUZZLE_3X3, &(LearnRequest){.chapter = 7, .practice = true});
    stage_press(stage, "h");
    stage_paste(stage, "(R U)3");
    assert_shows(stage, "Esc hide");
    stage_paste(stage, "(R U)1000");
    assert_false(stage_shows(stage, "Esc hide"));
    assert_int_equal(moves_held(stage), 2006);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_that_turns_counts_its_moves),
        cmocka_unit_test(a_paste_that_does_not_fit_turns_nothing),
        cmocka_unit_test(at_the_limit_no_key_turns_and_undo_and_start_over_still_work),
        cmocka_unit_test(a_longer_game_of_the_first_release_opens_and_is_saved_whole),
        cmocka_unit_test(a_long_paste_closes_the_hints_of_the_guide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
