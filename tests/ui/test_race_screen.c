#include "records/record_file.h"
#include "support/memory_store.h"
#include "support/racing.h"
#include "support/test.h"
#include "support/visit.h"
#include "ui/screens/daily/screens.h"
#include "ui/screens/race/race_screen.h"
#include "ui/screens/records/records_screen.h"

static Day today(void)
{
    return day_from_date((Date){2026, 6, 1});
}

static void set_day(Day day)
{
    stage_set_calendar(day * MILLISECONDS_A_DAY + MILLISECONDS_A_DAY / 2);
}

static void reopen(Stage *stage)
{
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    stage_press(stage, ">");
}

static Stage *open_race(void)
{
    Stage *stage = stage_create(NULL);
    set_day(today());
    reopen(stage);
    return stage;
}

/* Races with a second between keys, or some other gap, and gives the time that this takes. */
static TimeName race(Stage *stage, Day day, Milliseconds gap)
{
    stage_press(stage, "Space");
    return result_name((race_by_keys(stage, day, gap) - 1) * gap);
}

TEST(the_first_attempt_is_ranked_and_the_rest_are_practice)
{
    Stage *stage = open_race();
    assert_shows(stage, "Daily race #152");
    assert_int_equal(stage->next_frame, NEVER);
    TimeName ranked = race(stage, today(), 1000);
    assert_shows(stage, ranked.text);
    assert_shows(stage, "Race #152, ranked");
    assert_contains(stage_file(stage, "records.tsv"), "daily race");
    assert_null(strstr(stage_file(stage, "records.tsv"), "retried"));

    TimeName practice = race(stage, today(), 500);
    assert_shows(stage, "Race #152, practice");
    assert_shows(stage, "ahead of");
    assert_contains(stage_file(stage, "records.tsv"), "retried");
    reopen(stage);
    assert_contains(strstr(stage_text(stage), "Your ranked time"), ranked.text);
    assert_contains(strstr(stage_text(stage), "Best practice"), practice.text);

    set_day(today() + 1);
    reopen(stage);
    assert_shows(stage, "starts your ranked attempt");
    assert_shows(stage, "Ghost: Your best");
    stage_free(stage);
}

TEST(quitting_or_giving_up_uses_the_attempt)
{
    static const char *const ways[] = {"Space", "Space r u", "Space r Esc Down Enter"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = open_race();
        stage_press(stage, ways[i]);
        reopen(stage);
        assert_shows(stage, "DNF");
        race(stage, today(), 100);
        stage_press(stage, "Esc");
        assert_shows(stage, "DNF");
        stage_free(stage);
    }
}

/* The solves that are not deleted. `latest` may be NULL. */
static int count_solves(const Stage *stage, Record *latest)
{
    int count = 0;
    RecordScan scan = record_scan_open(stage->host.store);
    while (record_scan_next(&scan)) {
        count += !scan.record.deleted;
        if (latest && !scan.record.deleted) {
            record_free(latest);
            *latest = record_copy(&scan.record);
        }
    }
    assert_true(record_scan_close(&scan, &(Error){0}));
    return count;
}

TEST(the_ranked_attempt_is_one_solve_in_the_records_from_its_start)
{
    enum { RUNNING, FINISHED, GIVEN_UP, QUIT };
    for (int end = RUNNING; end <= QUIT; end++) {
        Stage *stage = open_race();
        stage_press(stage, end == GIVEN_UP ? "Space r Esc Down Enter" : "Space");
        if (end == FINISHED)
            race_by_keys(stage, today(), 100);
        if (end == QUIT)
            stage_quit(stage);
        Record solve = {0};
        assert_int_equal(count_solves(stage, &solve), 1);
        assert_string_equal(solve.comment, "race #152");
        assert_int_equal(solve.penalty == PENALTY_DNF, end != FINISHED);
        assert_int_equal(record_has_scramble(&solve), end != RUNNING);
        record_free(&solve);
        stage_free(stage);
    }
}

TEST(only_a_finished_attempt_can_lose_its_dnf)
{
    static const char *const unfinished[] = {"Space Shift-Tab Shift-Tab",
                                             "Space r Esc Down Enter Shift-Tab Shift-Tab"};
    for (size_t i = 0; i < COUNT_OF(unfinished); i++) {
        Stage *stage = open_race();
        stage_press(stage, unfinished[i]);
        stage_press(stage, "d 1");
        assert_shows(stage, "stays a DNF");
        assert_shows(stage, "1 solve, 1 DNF");
        stage_free(stage);
    }
    Stage *stage = open_race();
    race(stage, today(), 100);
    stage_press(stage, "Shift-Tab Shift-Tab d");
    assert_shows(stage, "1 solve, 1 DNF");
    stage_press(stage, "d");
    assert_false(stage_shows(stage, "1 DNF"));
    stage_free(stage);
}

TEST(a_second_window_gets_only_practice)
{
    Stage *first = open_race(), *second = stage_create(NULL);
    const Store *own = second->host.store;
    second->host.store = first->host.store;
    reopen(second);
    assert_shows(second, "starts your ranked attempt");
    stage_press(first, "Space");
    stage_press(second, "Space");
    assert_shows(first, "Race #152, ranked");
    assert_shows(second, "Race #152, practice");
    stage_quit(second);
    second->host.store = own;
    stage_free(second);
    stage_free(first);
}

TEST(the_position_stays_hidden_until_the_attempt_is_on_the_disk)
{
    Stage *stage = open_race();
    memory_store_set_full(stage->host.store, true);
    stage_press(stage, "Space");
    assert_shows(stage, "The race cannot start");
    memory_store_set_full(stage->host.store, false);
    stage_hold_jobs(stage);
    stage_press(stage, "Space r Space");
    assert_shows(stage, "Scrambling");
    stage_release_jobs(stage);
    assert_shows(stage, "Race #152, ranked");
    stage_free(stage);
}

TEST(the_clock_starts_by_itself_and_runs_on_behind_other_screens)
{
    Stage *stage = open_race();
    stage_press(stage, "Space y");
    stage_wait(stage, 14000);
    assert_shows(stage, "1  to look");
    stage_press(stage, "Tab");
    stage_wait(stage, 6000);
    stage_press(stage, "Shift-Tab >");
    assert_shows(stage, "0:05.0");
    stage_paste(stage, "R U");
    assert_shows(stage, "no typed or pasted moves");
    assert_shows(stage, "0 moves");
    stage_free(stage);
}

TEST(a_solve_faster_than_hands_has_no_time_and_no_ghost)
{
    Stage *stage = open_race();
    race(stage, today(), 1);
    assert_shows(stage, "It does not count");
    stage_press(stage, "Esc");
    assert_shows(stage, "DNF");
    assert_false(stage_shows(stage, "copy"));
    stage_free(stage);
}

TEST(a_pasted_ghost_waits_for_the_clock_and_keeps_its_real_pace)
{
    Stage *stage = open_race();
    stage_press(stage, "Esc");
    stage_paste(stage, "> beat this\n> " ANNS_GHOST);
    assert_shows(stage, "Ghost: Ann 28.50");
    reopen(stage);
    assert_shows(stage, "Ghost: Ann 28.50");
    stage_press(stage, "Space");
    stage_wait(stage, 10000);
    assert_shows(stage, "waits for you");
    stage_press(stage, "r");
    assert_shows(stage, "move 1 of 20");
    stage_wait(stage, 1499);
    assert_shows(stage, "move 1 of 20");
    assert_true(stage->next_frame <= stage->now + 2);
    stage_wait(stage, 1);
    assert_shows(stage, "move 2 of 20");
    stage_wait(stage, 27000);
    assert_shows(stage, "has finished");
    stage_press(stage, "Backspace");
    race_by_keys(stage, today(), 100);
    assert_shows(stage, "behind");
    stage_wait(stage, 5000);
    assert_int_equal(stage->next_frame, NEVER);
    stage_free(stage);
}

TEST(a_ghost_of_another_day_is_practice_or_refused)
{
    Stage *stage = open_race();
    set_day(today() - 1);
    reopen(stage);
    stage_paste(stage, ANNS_GHOST);
    assert_shows(stage, "in the future");
    set_day(today() + 1);
    reopen(stage);
    stage_paste(stage, ANNS_GHOST);
    race(stage, today(), 100);
    assert_shows(stage, "Race #152, practice");
    reopen(stage);
    assert_shows(stage, "starts your ranked attempt");
    stage_free(stage);
}

TEST(a_finished_race_is_copied_and_raced_by_another_with_the_mouse)
{
    Stage *stage = open_race(), *other = open_race();
    TimeName time = race(stage, today(), 730);
    stage_click(stage, "copy");
    stage_type(stage, "Bo");
    stage_press(stage, "Enter");
    other->width = 50;
    other->height = 30;
    stage_click(other, "n ghost");
    stage_click(other, "Paste one");
    stage_paste(other, text_string(&stage->copied));
    stage_press(other, "Enter");
    assert_contains(strstr(stage_text(other), "Ghost: Bo"), time.text);
    stage_click(other, "starts your ranked attempt");
    race_by_keys(other, today(), 730);
    assert_shows(other, "A dead heat");
    stage_free(stage);
    stage_free(other);
}

static Visit *visit_as(Stage *stage, const char *name)
{
    Visit *visit = stage_visit(stage, name);
    reopen(stage);
    return visit;
}

TEST(friends_on_a_host_are_ghosts_and_have_standings)
{
    Stage *stage = open_race();
    Visit ann = *visit_as(stage, "ann");
    TimeName anns = race(stage, today(), 900);
    race(stage, today(), 100);
    visit_as(stage, "bob");
    assert_contains(strstr(stage_text(stage), "Ghost: ann"), anns.text);
    race(stage, today(), 600);
    assert_shows(stage, "ahead of");
    assert_shows(stage, "Place 1 of 2");
    stage_press(stage, "c");
    assert_contains(text_string(&stage->copied), "#152: bob in");

    assert_true(roster_change(ann.roster, &ann.player, ROSTER_RENAME, "anna", &(Error){0}));
    visit_as(stage, "cat");
    assert_shows(stage, "1  bob");
    assert_shows(stage, "2  anna");
    stage_press(stage, "n Up Enter");
    assert_shows(stage, "Ghost: bob");
    stage_press(stage, "Esc i");
    assert_contains(strstr(stage_text(stage), "2 anna"), anns.text);
    stage_click(stage, "> race");
    assert_shows(stage, "Daily race #152");
    stage_free(stage);
}

TEST(every_size_of_window_draws_the_race)
{
    Stage *stage = open_race();
    stage_paste(stage, ANNS_GHOST);
    for (int started = 0; started <= 1; started++) {
        for (stage->width = 1; stage->width < 170; stage->width += 21)
            for (stage->height = 1; stage->height < 60; stage->height += 11)
                assert_true(stage_shows(stage, "Ann") || stage->width < 50 || stage->height < 24);
        stage_press(stage, "Space r");
    }
    stage_free(stage);
}

TEST(only_a_ranked_attempt_that_is_left_is_one_dnf_in_the_records)
{
    static const struct {
        const char *keys;
        int dnfs;
    } ways[] = {{"n Esc", 0},
                {"Space", 1},
                {"Space r u", 1},
                {"Space r Tab", 1},
                {"Space r Esc Down Enter Space r", 1}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = open_race();
        stage_press(stage, ways[i].keys);
        stage_quit(stage);
        assert_int_equal(count_solves(stage, NULL), ways[i].dnfs);
        stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
        assert_int_equal(stage_shows(stage, "DNF"), ways[i].dnfs > 0);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_attempt_is_ranked_and_the_rest_are_practice),
        cmocka_unit_test(quitting_or_giving_up_uses_the_attempt),
        cmocka_unit_test(the_ranked_attempt_is_one_solve_in_the_records_from_its_start),
        cmocka_unit_test(only_a_finished_attempt_can_lose_its_dnf),
        cmocka_unit_test(a_second_window_gets_only_practice),
        cmocka_unit_test(the_position_stays_hidden_until_the_attempt_is_on_the_disk),
        cmocka_unit_test(the_clock_starts_by_itself_and_runs_on_behind_other_screens),
        cmocka_unit_test(a_solve_faster_than_hands_has_no_time_and_no_ghost),
        cmocka_unit_test(a_pasted_ghost_waits_for_the_clock_and_keeps_its_real_pace),
        cmocka_unit_test(a_ghost_of_another_day_is_practice_or_refused),
        cmocka_unit_test(a_finished_race_is_copied_and_raced_by_another_with_the_mouse),
        cmocka_unit_test(friends_on_a_host_are_ghosts_and_have_standings),
        cmocka_unit_test(every_size_of_window_draws_the_race),
        cmocka_unit_test(only_a_ranked_attempt_that_is_left_is_one_dnf_in_the_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
