/* The last line offers only what a key would do. */
#include "support/screen.h"
#include "support/test.h"

extern const Screen timer_screen, train_screen;

TEST(nothing_is_offered_while_any_key_stops_the_clock)
{
    static const struct {
        const Screen *screen;
        const char *keys; /* To reach the stopwatch. */
    } stopwatches[] = {{&timer_screen, ""}, {&train_screen, "r"}};
    for (size_t i = 0; i < COUNT_OF(stopwatches); i++) {
        Stage *stage = stage_create(NULL);
        stage_open(stage, stopwatches[i].screen, PUZZLE_3X3, NULL);
        stage_press(stage, stopwatches[i].keys);
        assert_shows(stage, "q quit");
        stage_wait(stage, 3000);
        stage_press(stage, "Enter");
        stage_wait(stage, 3000);
        assert_shows(stage, "Any key stops");
        assert_false(stage_shows(stage, "quit") || stage_shows(stage, "help"));
        stage_press(stage, "q");
        assert_shows(stage, "q quit");
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_offered_while_any_key_stops_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
