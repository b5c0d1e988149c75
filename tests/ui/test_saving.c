/* What the game keeps when saving goes wrong, or when it is not the only game. */
#include "support/memory_store.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/play/play.h"

static const char OTHER_GAME[] = "# cube game-3x3 1\nhalted\tB2\tD\t0\t4500\tnone\t\t0\tD@0\n";

static Stage *open_on(const char *saved_game)
{
    Stage *stage = stage_create(NULL);
    text_add(memory_store_file(stage->host.store, "game-3x3.tsv"), saved_game);
    stage_open(stage, &play_screen, PUZZLE_3X3, NULL);
    return stage;
}

static void save_another_game(const Stage *stage)
{
    Text *saved = memory_store_file(stage->host.store, "game-3x3.tsv");
    text_clear(saved);
    text_add(saved, OTHER_GAME);
}

TEST(a_damaged_game_is_set_aside)
{
    static const char damaged[] = "# cube game-3x3 1\nhalted\tR Q\n";
    Stage *stage = open_on(damaged);
    for (int sitting = 0; sitting < 2; sitting++) {
        stage_press(stage, "r");
        stage_wait(stage, 1000);
        stage_press(stage, "u");
        stage_open(stage, &play_screen, PUZZLE_3X3, NULL);
    }
    assert_shows(stage, "4 moves");
    assert_string_equal(stage_file(stage, "game-3x3.tsv.old"), damaged);
    stage_free(stage);
}

TEST(a_game_from_a_later_version_is_left_untouched)
{
    static const char later[] = "# cube game-3x3 2\nsomething new\n";
    Stage *stage = open_on(later);
    assert_shows(stage, "later version");
    stage_press(stage, "r");
    stage_quit(stage);
    assert_string_equal(stage_file(stage, "game-3x3.tsv"), later);
    assert_string_equal(stage_file(stage, "game-3x3.tsv.old"), "");
    stage_free(stage);
}

TEST(the_game_that_is_left_last_is_kept_and_the_other_set_aside)
{
    Stage *stage = open_on("");
    stage_press(stage, "r u");
    stage_wait(stage, 1000);
    save_another_game(stage);
    stage_quit(stage);
    assert_contains(stage_file(stage, "game-3x3.tsv"), "\tR U\t");
    assert_string_equal(stage_file(stage, "game-3x3.tsv.old"), OTHER_GAME);
    stage_free(stage);
}

TEST(a_game_that_was_only_looked_at_replaces_no_other)
{
    Stage *stage = open_on("");
    save_another_game(stage);
    stage_quit(stage);
    assert_string_equal(stage_file(stage, "game-3x3.tsv"), OTHER_GAME);
    stage_free(stage);
}

TEST(a_change_is_saved_with_no_further_key_or_wake_up)
{
    Stage *stage = open_on("");
    stage_press(stage, "r u");

    assert_contains(stage_file(stage, "game-3x3.tsv"), "\tR U\t");
    assert_int_equal(stage->next_frame, NEVER);
    stage_free(stage);
}

TEST(a_game_that_cannot_be_saved_says_so_once_and_again_on_leaving)
{
    Stage *stage = open_on("");
    memory_store_set_full(stage->host.store, true);
    for (int save = 0; save < 2; save++) {
        stage_press(stage, "r");
        stage_wait(stage, 1000);
        assert_int_equal(stage_shows(stage, "cannot be saved"), save == 0);
        stage_wait(stage, 5000);
    }
    stage_press(stage, "q");
    stage_quit(stage);
    assert_contains(text_string(&stage->farewell), "cannot be saved");
    stage_free(stage);
}

TEST(a_failed_save_is_made_good_on_leaving)
{
    Stage *stage = open_on("");
    memory_store_set_full(stage->host.store, true);
    stage_press(stage, "r u");
    stage_wait(stage, 1000);
    memory_store_set_full(stage->host.store, false);
    stage_quit(stage);
    assert_contains(stage_file(stage, "game-3x3.tsv"), "\tR U\t");
    stage_free(stage);
}

TEST(fast_typing_does_not_sweep_a_failure_away)
{
    Stage *stage = open_on(OTHER_GAME);
    memory_store_set_full(stage->host.store, true);
    stage_press(stage, "D b b");
    assert_shows(stage, "No space left");
    stage_press(stage, "u q");
    assert_shows(stage, "No space left");
    stage_quit(stage);
    assert_contains(text_string(&stage->farewell), "could not be kept");
    stage_free(stage);
}

TEST(the_player_is_told_once_where_the_other_game_went)
{
    Stage *stage = open_on("");
    save_another_game(stage);
    stage_press(stage, "x");
    assert_shows(stage, "game-3x3.tsv.old");
    stage_wait(stage, 5000);
    stage_press(stage, "y");
    save_another_game(stage);
    stage_press(stage, "z");
    assert_false(stage_shows(stage, "Another cube"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_game_is_set_aside),
        cmocka_unit_test(a_game_from_a_later_version_is_left_untouched),
        cmocka_unit_test(the_game_that_is_left_last_is_kept_and_the_other_set_aside),
        cmocka_unit_test(a_game_that_was_only_looked_at_replaces_no_other),
        cmocka_unit_test(a_change_is_saved_with_no_further_key_or_wake_up),
        cmocka_unit_test(a_game_that_cannot_be_saved_says_so_once_and_again_on_leaving),
        cmocka_unit_test(a_failed_save_is_made_good_on_leaving),
        cmocka_unit_test(fast_typing_does_not_sweep_a_failure_away),
        cmocka_unit_test(the_player_is_told_once_where_the_other_game_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
