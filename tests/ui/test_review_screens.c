#include "support/screen.h"
#include "support/solves.h"
#include "support/test.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/replay.h"

static const char pasted[] = "R U R' U' R U R' U' // too slow\nR U R' // at last\n"
                             "U R U R' U R U2 R' // my favourite";

static const Record paused_solve = {.series.puzzle = PUZZLE_3X3,
                                    .date = 1780000000000,
                                    .time = 1600,
                                    .scramble = "R U2 R' U' R U' R'",
                                    .moves = "R@0 U@100 R'@200 U@1300 R@1400 U2@1500 R'@1600"};

static Stage *open_paste(int width, int height)
{
    Stage *stage = stage_create(NULL);
    stage->width = width;
    stage->height = height;
    stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
    stage_paste(stage, pasted);
    stage_press(stage, "Home");
    return stage;
}

TEST(a_paste_is_stepped_through_with_its_comments)
{
    for (int phone = 0; phone < 2; phone++) {
        Stage *stage = open_paste(phone ? 50 : 80, phone ? 30 : 24);
        assert_shows(stage, "// too slow");
        assert_shows(stage, "Pair 4: F2L");
        assert_shows(stage, "usual algorithm");
        stage_press(stage, "Down Left");
        assert_shows(stage, "// at last");
        stage_click(stage, "OLL 27");
        assert_shows(stage, "// my favourite");
        stage_free(stage);
    }
}

TEST(the_better_way_is_played_and_leads_back)
{
    Stage *stage = open_paste(80, 24);
    stage_press(stage, "Down w");
    assert_shows(stage, "in the solve (8)");
    stage_press(stage, "Right Right");
    assert_shows(stage, "U R [U] R'");
    stage_press(stage, "Space");
    stage_wait(stage, 20000);
    assert_int_equal(stage->next_frame, NEVER);
    stage_press(stage, "Esc");
    assert_shows(stage, "// my favourite");
    assert_shows(stage, "move 11 of 19");
    stage_free(stage);
}

TEST(a_step_is_tried_again_alone_or_with_the_better_way)
{
    Stage *stage = open_paste(80, 24);
    stage_press(stage, "Down s");
    assert_shows(stage, "Make this step again");
    stage_type(stage, "uruRuruuR");
    assert_shows(stage, "Done in 8 turns");
    stage_press(stage, "h f");
    assert_shows(stage, "Usual algorithm");
    assert_shows(stage, "You have left it");
    stage_press(stage, "Enter Enter Enter Enter Enter Enter Enter Enter Enter");
    assert_shows(stage, "Done in 8 turns, as many");
    stage_press(stage, "Esc");
    assert_shows(stage, "// my favourite");
    stage_press(stage, "Esc");
    assert_false(stage_shows(stage, "my favourite"));
    stage_free(stage);
}

TEST(the_replay_does_not_wait_for_its_review)
{
    Stage *stage = open_paste(80, 24);
    stage_hold_jobs(stage);
    stage_paste(stage, "https://alg.cubing.net/?alg=F_R_U_R-_U-_F-");
    stage_paste(stage, "https://alg.cubing.net/?alg=R_U_R-_U_R_U2_R-");
    stage_press(stage, "Home Right");
    assert_shows(stage, "R [U] R' U R U2 R'");
    assert_false(stage_shows(stage, "OLL 27"));
    stage_press(stage, "s w Down Up Right");
    stage_release_jobs(stage);
    assert_shows(stage, "OLL 27");
    assert_shows(stage, "R [U] R' U R U2 R'");
    stage_free(stage);
}

TEST(a_paste_that_is_no_solve_loses_nothing)
{
    Stage *stage = open_paste(80, 24);
    stage_paste(stage, "R U\nF Q R");
    assert_shows(stage, "No review: in the solution");
    assert_shows(stage, "too slow");
    stage_press(stage, "o");
    stage_type(stage, "alg.cubing.net/?alg=R&puzzle=2x2x2&title=Typed");
    stage_press(stage, "Enter");
    assert_shows(stage, "Typed · 2x2");
    stage_free(stage);
}

static Stage *open_weaknesses(Record record)
{
    Stage *stage = stage_create(NULL);
    solves_add(stage->host.store, record);
    stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "i");
    return stage;
}

TEST(a_weakness_is_one_key_from_its_drill_and_from_its_worst_solve)
{
    Stage *stage = open_weaknesses(paused_solve);
    assert_shows(stage, "OLL: pauses");
    assert_shows(stage, "1.00 s a solve");
    stage_click(stage, "the worst: solve 1");
    assert_shows(stage, "1 pause (1.00 s)");
    stage_press(stage, "Esc 1");
    assert_shows(stage, "OLL 27");
    assert_shows(stage, "Make the top one colour");
    stage_free(stage);
}

TEST(a_weakness_without_a_drill_is_tried_again_where_it_was_worst)
{
    Record roux = paused_solve;
    roux.scramble = "M2 U' M U M'";
    roux.moves = "M@0 U'@100 M'@200 U@1500 M2@1600";
    Stage *stage = open_weaknesses(roux);
    assert_shows(stage, "LSE: pauses");
    stage_press(stage, "1");
    assert_shows(stage, "Make this step again");
    stage_free(stage);
}

TEST(a_weakness_in_a_guide_s_step_opens_that_step_s_drill)
{
    Stage *stage = stage_create(NULL);
    solves_add(stage->host.store,
               (Record){.series.puzzle = PUZZLE_PYRAMINX,
                        .time = 1300,
                        .scramble = "U' R U' R' U' R U' R'",
                        .moves = "R@0 U@100 R'@200 U@300 R@1000 U@1100 R'@1200 U@1300"});
    stage_open(stage, &records_screen, PUZZLE_PYRAMINX, NULL);
    stage_press(stage, "i");
    assert_shows(stage, "Last edges: pauses");
    stage_press(stage, "1");
    assert_shows(stage, "Last edges");
    assert_false(stage_shows(stage, "pauses") || stage_shows(stage, "Make this step again"));
    stage_free(stage);
}

TEST(solves_without_moves_have_no_weaknesses)
{
    Stage *stage = open_weaknesses((Record){.series.puzzle = PUZZLE_3X3, .time = 9000});
    assert_shows(stage, "needs solves with their moves");
    stage_free(stage);
}

TEST(the_help_lists_only_keys_that_do_something)
{
    Stage *stage = open_paste(80, 40);
    stage_press(stage, "?");
    assert_shows(stage, "Play at the real pace");
    assert_false(stage_shows(stage, "Type moves"));
    assert_false(stage_shows(stage, "From a better way"));
    stage_press(stage, "Esc w ?");
    assert_shows(stage, "From a better way");
    stage_press(stage, "Esc s ?");
    assert_shows(stage, "Type moves");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_paste_is_stepped_through_with_its_comments),
        cmocka_unit_test(the_better_way_is_played_and_leads_back),
        cmocka_unit_test(a_step_is_tried_again_alone_or_with_the_better_way),
        cmocka_unit_test(the_replay_does_not_wait_for_its_review),
        cmocka_unit_test(a_paste_that_is_no_solve_loses_nothing),
        cmocka_unit_test(a_weakness_is_one_key_from_its_drill_and_from_its_worst_solve),
        cmocka_unit_test(a_weakness_without_a_drill_is_tried_again_where_it_was_worst),
        cmocka_unit_test(a_weakness_in_a_guide_s_step_opens_that_step_s_drill),
        cmocka_unit_test(solves_without_moves_have_no_weaknesses),
        cmocka_unit_test(the_help_lists_only_keys_that_do_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
