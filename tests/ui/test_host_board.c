/* The board and the visitor's name, on the screen. */
#include "support/memory_store.h"
#include "support/test.h"
#include "support/visit.h"
#include "ui/screens/daily/screens.h"

#define SOLUTION "u u f f b b r"

static void go_to_day(int day)
{
    stage_set_calendar(day_from_date((Date){2026, 1, day}) * MILLISECONDS_A_DAY);
}

/* On the first day. */
static Stage *create_stage(void)
{
    Stage *stage = stage_create(NULL);
    go_to_day(1);
    return stage;
}

static Visit *play_as(Stage *stage, const char *name, const char *keys)
{
    Visit *visit = stage_visit(stage, name);
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    stage_press(stage, keys);
    return visit;
}

TEST(at_home_there_is_no_board)
{
    Stage *stage = create_stage();
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "i");
    assert_shows(stage, "Solve it in 4 moves");
    assert_false(stage_shows(stage, "board") || stage_shows(stage, "You are"));
    stage_free(stage);
}

TEST(the_order_is_by_moves_then_hints_then_turns)
{
    Stage *stage = create_stage();
    play_as(stage, "long", "u u f f b b l r L");
    play_as(stage, "hinted", "h Enter f f b b r");
    play_as(stage, "roundabout", "d D " SOLUTION);
    play_as(stage, "first", SOLUTION);
    play_as(stage, "second", SOLUTION);
    play_as(stage, "stuck", "r i");
    assert_shows(stage, "    1  first              ★ 4     0     4      1\n"
                        "    1  second             ★ 4     0     4      1\n"
                        "    3  roundabout         ★ 4     0     6      1\n"
                        "    4  hinted             ★ 4     1     4      1\n"
                        "    5  long                 6     0     6      1\n");
    assert_false(stage_shows(stage, "U2"));
    stage_press(stage, "Esc 0 " SOLUTION " i End");
    assert_shows(stage, "long: U2 F2 B2 L R L'");
    stage_free(stage);
}

TEST(past_days_keep_their_streaks_and_a_late_solve_comes_last)
{
    Stage *stage = create_stage();
    play_as(stage, "ann", "u u f f b b l r L");
    go_to_day(2);
    stage_press(stage, "j h Enter h Enter h Enter h Enter");
    play_as(stage, "bob", "i");
    assert_shows(stage, "ann                ★ 4     4     4      2");
    stage_press(stage, "Right Left Left");
    assert_shows(stage, "2026-01-01");
    stage_press(stage, "Enter " SOLUTION " i");
    assert_shows(stage, "1  ann                  6     0     6      1");
    assert_shows(stage, "2  bob                ★ 4     0     4   late");
    stage_press(stage, "n");
    assert_shows(stage, "Nobody has solved");
    stage_free(stage);
}

TEST(a_name_is_chosen_once_and_must_be_free)
{
    Stage *stage = create_stage();
    play_as(stage, "Ann", "");
    const Visit *visit = play_as(stage, NULL, SOLUTION);
    assert_shows(stage, visit->player.name.text);
    stage_click(stage, "board");
    stage_click(stage, "choose a name");
    stage_type(stage, "a b");
    stage_press(stage, "Enter");
    assert_shows(stage, "only the letters");
    stage_press(stage, "Ctrl-u a n n Enter");
    assert_shows(stage, "the name ann is taken");
    stage_press(stage, "m b o b Enter");
    assert_shows(stage, "1  bob");
    stage_press(stage, "m");
    assert_shows(stage, "You are bob");
    assert_false(stage_shows(stage, "choose a name") || stage_shows(stage, "Your name"));
    stage_free(stage);
}

TEST(a_visitor_whom_the_owner_renames_sees_that_on_the_board)
{
    Stage *stage = create_stage();
    const Visit *visit = play_as(stage, NULL, "");
    Player player = visit->player;
    assert_true(roster_change(visit->roster, &player, ROSTER_RENAME, "ann", &(Error){0}));
    stage_press(stage, "i");
    assert_shows(stage, "You are ann");
    assert_false(stage_shows(stage, "choose a name"));
    stage_free(stage);
}

TEST(the_buttons_that_turn_the_day_look_like_their_keys)
{
    Stage *stage = create_stage();
    go_to_day(2);
    play_as(stage, "ann", "i");
    stage_click(stage, "←");
    assert_shows(stage, "#1 2026-01-01");
    stage_click(stage, "→");
    assert_shows(stage, "#2 2026-01-02");
    stage_free(stage);
}

TEST(a_visitor_is_not_told_to_import)
{
    Stage *stage = create_stage();
    play_as(stage, "ann", "");
    stage_click(stage, "Records");
    assert_shows(stage, "No 3x3 solves yet");
    assert_false(stage_shows(stage, "import"));
    stage_free(stage);
}

TEST(erasing_needs_a_yes)
{
    Stage *stage = create_stage();
    const Visit *visit = play_as(stage, "ann", "i x Enter x Esc x y");
    assert_false(visit->asks_to_be_erased || app_is_quitting(stage->app));
    stage_press(stage, "Down Enter");
    assert_true(visit->asks_to_be_erased && app_is_quitting(stage->app));
    stage_free(stage);
}

TEST(a_long_board_opens_at_the_visitor_on_any_screen)
{
    Stage *stage = create_stage();
    for (int i = 0; i < 40; i++)
        play_as(stage, NULL, SOLUTION);
    play_as(stage, "me", "d D " SOLUTION " i");
    static const int sizes[][2] = {{80, 24}, {50, 30}, {30, 12}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        stage->width = sizes[i][0];
        stage->height = sizes[i][1];
        assert_shows(stage, "41  me");
        assert_shows(stage, "erase me");
    }
    stage_press(stage, "Home");
    assert_false(stage_shows(stage, "41  me"));
    stage_free(stage);
}

TEST(days_that_are_turned_during_a_read_end_on_the_last)
{
    Stage *stage = create_stage();
    play_as(stage, "ann", SOLUTION);
    go_to_day(3);
    play_as(stage, "bob", "");
    stage_hold_jobs(stage);
    stage_press(stage, "i Left Left");
    stage_release_jobs(stage);
    assert_shows(stage, "1  ann");
    stage_free(stage);
}

TEST(a_result_that_cannot_be_posted_is_tried_again)
{
    Stage *stage = create_stage();
    const Visit *visit = play_as(stage, "ann", "");
    memory_store_set_full(visit->posts, true);
    stage_press(stage, SOLUTION);
    assert_shows(stage, "tried");
    memory_store_set_full(visit->posts, false);
    stage_wait(stage, 1000);
    assert_shows(stage, "nothing was lost");
    play_as(stage, "bob", "i");
    assert_shows(stage, "1  ann");
    stage_free(stage);
}

TEST(moves_are_saved_together_but_a_result_at_once_and_after_them)
{
    Stage *stage = create_stage();
    stage->host.move_saving_delay = 2000;
    play_as(stage, "ann", "u");
    stage_wait(stage, 1500);
    stage_press(stage, "u");
    assert_string_equal(stage_file(stage, "daily-open.tsv"), "");
    assert_int_equal(stage->next_frame, 2000);
    stage_wait(stage, 500);
    assert_contains(stage_file(stage, "daily-open.tsv"), "\tU U\t");
    stage_press(stage, "f f b b r");
    assert_contains(stage_file(stage, "daily.tsv"), "U2 F2 B2 R");
    stage_wait(stage, 5000);
    assert_null(strstr(stage_file(stage, "daily-open.tsv"), "2026"));
    assert_int_equal(stage->next_frame, NEVER);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_home_there_is_no_board),
        cmocka_unit_test(the_order_is_by_moves_then_hints_then_turns),
        cmocka_unit_test(past_days_keep_their_streaks_and_a_late_solve_comes_last),
        cmocka_unit_test(a_name_is_chosen_once_and_must_be_free),
        cmocka_unit_test(a_visitor_whom_the_owner_renames_sees_that_on_the_board),
        cmocka_unit_test(the_buttons_that_turn_the_day_look_like_their_keys),
        cmocka_unit_test(a_visitor_is_not_told_to_import),
        cmocka_unit_test(erasing_needs_a_yes),
        cmocka_unit_test(a_long_board_opens_at_the_visitor_on_any_screen),
        cmocka_unit_test(days_that_are_turned_during_a_read_end_on_the_last),
        cmocka_unit_test(a_result_that_cannot_be_posted_is_tried_again),
        cmocka_unit_test(moves_are_saved_together_but_a_result_at_once_and_after_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
