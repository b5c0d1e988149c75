/* Scrambles that are asked for before they are ready, in the game and the timer. */
#include "search/scramble.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/play/play.h"
#include "ui/screens/timer/timer.h"

static Stage *open_held(const Screen *screen, const void *request)
{
    Stage *stage = stage_create(NULL);
    stage_hold_jobs(stage);
    stage_open(stage, screen, PUZZLE_4X4, request);
    return stage;
}

/* Whether any move is on the screen: a scramble is sure to have a wide one. */
static bool shows_moves(Stage *stage)
{
    const char *text = stage_text(stage);
    return strstr(text, "w2 ") || strstr(text, "w' ") || strstr(text, " Scramble ");
}

static void assert_copies_of_seed(Stage *stage, uint64_t seed, int number)
{
    Random random = random_seeded(seed);
    Text text = {0};
    for (int i = 0; i < number; i++) {
        Alg scramble = {0};
        scramble_draw(stage->app->puzzle, &random, &scramble);
        text_clear(&text);
        alg_format(stage->app->puzzle, &scramble, &text);
        alg_free(&scramble);
    }
    stage_press(stage, "c");
    assert_string_equal(text_string(&stage->copied), text_string(&text));
    text_free(&text);
}

TEST(both_screens_answer_while_the_scramble_is_drawn_and_after_it_is_cancelled)
{
    for (int i = 0; i < 4; i++) {
        Stage *stage = open_held(i % 2 ? &timer_screen : &play_screen, NULL);
        stage_press(stage, i % 2 ? "Right i" : "Space i");
        assert_shows(stage, "inspect");
        assert_int_equal(stage->next_frame, NEVER);
        assert_false(shows_moves(stage));
        if (i >= 2) {
            stage_cancel_jobs(stage);
            stage_finish_held_jobs(stage);
            assert_false(shows_moves(stage));
        }
        stage_release_jobs(stage);
        stage_press(stage, "Esc");
        assert_true(shows_moves(stage));
        stage_free(stage);
    }
}

TEST(a_seed_gives_the_same_scrambles_however_soon_they_are_asked_for)
{
    for (int typed_ahead = 0; typed_ahead < 2; typed_ahead++) {
        Stage *stage = open_held(&play_screen, &(PlayRequest){.seed = &(uint64_t){5}});
        stage_press(stage, "Space Space");
        assert_shows(stage, "Scrambling");
        if (!typed_ahead)
            stage_release_jobs(stage);
        stage_press(stage, "r");
        assert_shows(stage, "1 move");
        assert_copies_of_seed(stage, 5, 3);
        stage_release_jobs(stage);
        stage_press(stage, "Space");
        assert_copies_of_seed(stage, 5, 4);
        stage_free(stage);
    }
}

TEST(an_undo_takes_back_a_scramble_that_has_not_come)
{
    Stage *stage = open_held(&play_screen, NULL);
    stage_press(stage, "r u Space Backspace");
    stage_release_jobs(stage);
    assert_shows(stage, "2 moves");
    assert_false(shows_moves(stage));
    stage_free(stage);
}

TEST(inspection_begins_only_when_the_scramble_is_there)
{
    Stage *stage = open_held(&play_screen, NULL);
    stage_press(stage, "i Space");
    stage_wait(stage, 20000);
    stage_release_jobs(stage);
    stage_press(stage, "r");
    assert_false(stage_shows(stage, "long inspection"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_screens_answer_while_the_scramble_is_drawn_and_after_it_is_cancelled),
        cmocka_unit_test(a_seed_gives_the_same_scrambles_however_soon_they_are_asked_for),
        cmocka_unit_test(an_undo_takes_back_a_scramble_that_has_not_come),
        cmocka_unit_test(inspection_begins_only_when_the_scramble_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
