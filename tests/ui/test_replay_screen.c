#include "ui/screens/replay/replay.h"

#include "records/records.h"
#include "support/screen.h"
#include "support/solves.h"
#include "support/test.h"

static const Record short_solve = {.series.puzzle = PUZZLE_3X3,
                                   .date = 1780000000000,
                                   .time = 3000,
                                   .scramble = "R U2 R' U' R U' R' F2",
                                   .moves =
                                       "F2@0 R@1500 U@1700 R'@1900 U@2100 R@2400 U2@2700 R'@3000"};

static Stage *open_replay(void)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &replay_screen, PUZZLE_3X3, &(ReplayRequest){.record = &short_solve});
    return stage;
}

TEST(it_plays_at_the_real_pace_and_then_rests)
{
    Stage *stage = open_replay();
    assert_shows(stage, "8 turns, 2.67 a second");
    stage_press(stage, "Home Space");
    stage_wait(stage, 1499);
    assert_shows(stage, "move 1 of 8");
    stage_wait(stage, 1);
    assert_shows(stage, "move 2 of 8");
    stage_press(stage, "-");
    stage_wait(stage, 800);
    assert_shows(stage, "move 4 of 8");
    stage_wait(stage, 10000);
    assert_shows(stage, "move 8 of 8");
    assert_int_equal(stage->next_frame, NEVER);
    stage_free(stage);
}

TEST(it_goes_by_move_by_step_and_by_click)
{
    Stage *stage = open_replay();
    stage_press(stage, "Left Right Right Right Left");
    assert_shows(stage, "R [U] R' U R U2 R'");
    stage_wait(stage, 5000);
    assert_shows(stage, "move 2 of 8");
    stage_press(stage, "Down");
    assert_shows(stage, "move 8 of 8");
    stage_click(stage, "OLL");
    assert_shows(stage, "move 1 of 8");
    stage_free(stage);
}

TEST(the_link_is_shown_and_copied)
{
    Stage *stage = open_replay();
    stage_press(stage, "c");
    assert_shows(stage, "https://alpha.twizzle.net/edit/");
    assert_contains(text_string(&stage->copied), "&alg=F2+R+U+R%27+U+R+U2+R%27");
    stage_free(stage);
}

TEST(a_retry_is_played_in_the_game_and_counts_for_no_best)
{
    Stage *stage = open_replay();
    stage_press(stage, "r");
    assert_shows(stage, short_solve.scramble);
    stage_type(stage, "ffruRuruuR");
    Record record;
    assert_true(records_fetch_last(stage->host.store, NULL, &record, &(Error){0}));
    assert_int_not_equal(record.marks, 0);
    record_free(&record);
    stage_free(stage);
}

TEST(it_opens_the_latest_solve_or_says_why_not_and_closes_to_the_records)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &replay_screen, PUZZLE_3X3, NULL);
    assert_shows(stage, "Nothing to replay");
    stage_press(stage, "Space Left Down End r c");
    Record record = short_solve;
    solves_add(stage->host.store, record);
    stage_press(stage, "l");
    assert_shows(stage, "Solve 1");
    stage_click(stage, "close");
    stage_click(stage, "Enter replay");
    assert_shows(stage, "Solve 1");
    stage_press(stage, "Esc");
    assert_shows(stage, "ao12");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_at_the_real_pace_and_then_rests),
        cmocka_unit_test(it_goes_by_move_by_step_and_by_click),
        cmocka_unit_test(the_link_is_shown_and_copied),
        cmocka_unit_test(a_retry_is_played_in_the_game_and_counts_for_no_best),
        cmocka_unit_test(it_opens_the_latest_solve_or_says_why_not_and_closes_to_the_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
