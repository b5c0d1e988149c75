/* A phone's window, 50 by 30, where there is often nothing but a finger. */
#include "support/situations.h"
#include "support/test.h"

#include <string.h>

static Stage *on_phone(const Situation *situation)
{
    Stage *stage = situation_reach(situation);
    stage->width = 50;
    stage->height = 30;
    return stage;
}

TEST(all_seven_tabs_stay_in_their_places)
{
    for (const Situation *situation = situations; situation->name; situation++) {
        if (situation->puzzle != PUZZLE_3X3)
            continue;
        Stage *stage = on_phone(situation);
        assert_shows(stage, " Play Daily Learn Solve Train Timer Records");
        stage_free(stage);
    }
}

TEST(a_tab_behind_a_long_puzzle_name_is_reached_by_the_arrow)
{
    Stage *stage = on_phone(situation_named("a megaminx"));
    stage_click(stage, ">");
    assert_shows(stage, "No megaminx solves yet");
    stage_free(stage);
}

TEST(a_hint_can_be_asked_for_in_the_middle_of_a_solve)
{
    Stage *stage = on_phone(situation_named("a new game"));
    stage_press(stage, "Space r");
    stage_click(stage, "h hint");
    assert_shows(stage, "Step 1 of 7");
    stage_click(stage, "Esc hide");
    assert_false(stage_shows(stage, "Step 1 of 7"));
    stage_free(stage);
}

TEST(the_way_back_is_on_the_key_line)
{
    static const char *const ways[][2] = {
        {"a drill", "Esc menu"}, {"recognition", "Esc menu"}, {"before the race", "Esc daily"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = on_phone(situation_named(ways[i][0]));
        assert_shows(stage, ways[i][1]);
        stage_free(stage);
    }
}

TEST(a_second_row_of_keys_offers_what_the_first_has_no_room_for)
{
    static const char *const ways[][3] = {{"the cases", "i recognise", "Which case is this?"},
                                          {"a review", "w better way", "in the solve"},
                                          {"a review", "s try step", "Make this step again"},
                                          {"the daily", "k calendar", "June 2026"},
                                          {"a timed solve", "w event", "Choose an event"},
                                          {"the records", "x delete", "Deleted 2.90"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = on_phone(situation_named(ways[i][0]));
        stage_click(stage, ways[i][1]);
        assert_shows(stage, ways[i][2]);
        stage_free(stage);
    }
}

TEST(the_page_buttons_are_arrows_where_their_keys_are_brackets)
{
    Stage *stage = on_phone(situation_named("your turn"));
    stage_press(stage, "Esc");
    stage_click(stage, "▸");
    assert_shows(stage, "Step 2 of 7");
    stage_free(stage);
}

TEST(the_daily_keeps_its_rows_of_buttons_apart)
{
    Stage *stage = on_phone(situation_named("the daily"));
    const char *between = strchr(strstr(stage_text(stage), " U2 "), '\n') + 1;
    assert_int_equal(between[strspn(between, " ")], '\n');
    stage_click(stage, "F2");
    assert_shows(stage, "1 made  F2");
    stage_free(stage);
}

TEST(a_solved_daily_can_be_shared)
{
    Stage *stage = on_phone(situation_named("the daily, solved"));
    stage_click(stage, "c copy result");
    assert_contains(text_string(&stage->copied), "#152");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_seven_tabs_stay_in_their_places),
        cmocka_unit_test(a_tab_behind_a_long_puzzle_name_is_reached_by_the_arrow),
        cmocka_unit_test(a_hint_can_be_asked_for_in_the_middle_of_a_solve),
        cmocka_unit_test(the_way_back_is_on_the_key_line),
        cmocka_unit_test(a_solved_daily_can_be_shared),
        cmocka_unit_test(the_daily_keeps_its_rows_of_buttons_apart),
        cmocka_unit_test(a_second_row_of_keys_offers_what_the_first_has_no_room_for),
        cmocka_unit_test(the_page_buttons_are_arrows_where_their_keys_are_brackets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
