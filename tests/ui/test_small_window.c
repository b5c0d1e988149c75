/* A window too small for any screen: whatever is pressed there, only quitting works. */
#include "support/screen.h"
#include "support/test.h"

#include "ui/frame/frame.h"
#include "ui/screens/play/play.h"

static void resize(Stage *stage, int width, int height)
{
    stage->width = width;
    stage->height = height;
    stage_wait(stage, 0);
}

static void try_everything_but_quitting(Stage *stage)
{
    for (Key key = ' '; key <= '~'; key++)
        if (key != 'q')
            stage_event(stage, (Event){.kind = EVENT_KEY, .key = key});
    for (Key key = KEYCODE_ENTER; key <= KEYCODE_F1; key++)
        stage_event(stage, (Event){.kind = EVENT_KEY, .key = key});
    stage_paste(stage, "R U");
    for (EventKind kind = EVENT_PRESS; kind <= EVENT_WHEEL; kind++)
        stage_event(stage, (Event){.kind = kind, .x = 5 + (int)kind, .y = 3, .wheel = 1});
}

TEST(only_quitting_works_on_any_screen)
{
    Stage *stage = stage_create(NULL);
    const Screen *screens[MAX_SCREENS];
    for (int index = frame_screens(screens) - 1; index >= 0; index--) {
        if (!screens[index]->rank)
            continue;
        stage_open(stage, screens[index], PUZZLE_3X3, NULL);
        char *before = copy_string(stage_text(stage));
        resize(stage, 29, 24);
        assert_shows(stage, "Too small");
        try_everything_but_quitting(stage);
        assert_false(app_is_quitting(stage->app));
        resize(stage, 80, 24);
        assert_string_equal(stage_text(stage), before);
        free(before);
        resize(stage, 80, 11);
        assert_shows(stage, "q quits");
        stage_press(stage, "q");
        assert_true(app_is_quitting(stage->app));
        resize(stage, 80, 24);
    }
    stage_free(stage);
}

static Stage *open_game(void)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &play_screen, PUZZLE_3X3, NULL);
    return stage;
}

TEST(a_clock_keeps_running)
{
    Stage *stage = open_game();
    stage_press(stage, "Space r");
    resize(stage, 80, 5);
    stage_press(stage, "Space");
    stage_wait(stage, 7000);
    resize(stage, 80, 24);
    assert_shows(stage, "0:07");
    assert_shows(stage, "1 move");
    stage_free(stage);
}

TEST(text_that_is_being_typed_is_not_lost_to_a_q)
{
    Stage *stage = open_game();
    stage_type(stage, ":R U2");
    resize(stage, 80, 5);
    assert_shows(stage, "Ctrl-C quits");
    stage_press(stage, "q");
    assert_false(app_is_quitting(stage->app));
    resize(stage, 80, 24);
    assert_shows(stage, "R U2");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_quitting_works_on_any_screen),
        cmocka_unit_test(a_clock_keeps_running),
        cmocka_unit_test(text_that_is_being_typed_is_not_lost_to_a_q),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
