/* The files that the daily, the guide, the drills and a real puzzle keep: old ones open whole, and
 * neither damage, a crash, a full disk nor a second program loses anything unnoticed. */
#include "modes/daily/results.h"
#include "os/files.h"
#include "render/picture.h"
#include "support/memory_store.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/daily/screens.h"
#include "ui/screens/enter/enter.h"
#include "ui/screens/learn/learn.h"
#include "ui/screens/train/train.h"

static Text *file_of(const Stage *stage, const char *name)
{
    return memory_store_file(stage->host.store, name);
}

static int count_lines(const Text *file)
{
    return occurrences(text_string(file), "\n");
}

static Stage *on_the_first_day(void)
{
    Stage *stage = stage_create(NULL);
    stage_set_calendar(day_from_date((Date){2026, 1, 1}) * MILLISECONDS_A_DAY);
    return stage;
}

static Stage *with_version_1(const char *name)
{
    Stage *stage = on_the_first_day();
    char path[64];
    snprintf(path, sizeof path, "tests/records/version-1/%s", name);
    assert_true(file_read(path, INT32_MAX, file_of(stage, name), &(Error){0}));
    return stage;
}

static const struct {
    const char *name, *copy;
    const Screen *screen;
    PuzzleKind puzzle;
    const char *shown;  /* What the frozen file holds. */
    const char *change; /* Keys that make the screen write it. */
} kinds[] = {
    {"daily.tsv", "daily.tsv.old", &daily_screen, PUZZLE_3X3, "Record 4   4 hints", "0"},
    {"guide.tsv", "guide.tsv.old", &learn_screen, PUZZLE_3X3, "Step 5 of 7", "["},
    {"train-pll.tsv", "train-pll.tsv.old", &train_screen, PUZZLE_3X3, "2 of 21", "e"},
    {"enter-2x2.tsv", "enter-2x2.tsv.old", &enter_screen, PUZZLE_2X2, "Move 3 of", "Right"},
    {"enter-3x3.tsv", "enter-3x3.tsv.old", &enter_screen, PUZZLE_3X3, "49 to go", "w"},
};

TEST(version_1_files_open_whole_and_need_no_copy)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Stage *stage = with_version_1(kinds[i].name);
        stage_open(stage, kinds[i].screen, kinds[i].puzzle, NULL);
        assert_shows(stage, kinds[i].shown);
        stage_press(stage, kinds[i].change);
        stage_quit(stage);
        assert_int_equal(file_of(stage, kinds[i].copy)->length, 0);
        stage_free(stage);
    }
}

TEST(a_damaged_file_is_copied_and_reported_once_and_its_good_lines_count)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Stage *stage = with_version_1(kinds[i].name);
        text_add(file_of(stage, kinds[i].name), "\033[2Jrubbish\n");
        char *damaged = copy_string(stage_file(stage, kinds[i].name));
        stage_open(stage, kinds[i].screen, kinds[i].puzzle, NULL);
        assert_shows(stage, "damaged");
        assert_shows(stage, kinds[i].copy);
        stage_open(stage, kinds[i].screen, kinds[i].puzzle, NULL);
        assert_false(stage_shows(stage, "damaged"));
        assert_shows(stage, kinds[i].shown);
        stage_press(stage, kinds[i].change);
        stage_quit(stage);
        assert_string_equal(stage_file(stage, kinds[i].copy), damaged);
        free(damaged);
        stage_free(stage);
    }
}

TEST(choices_open_whole_and_damage_to_them_is_copied)
{
    Stage *stage = with_version_1("choices.tsv");
    Error error;
    assert_true(settings_recall(&stage->settings, stage->host.store, &error));
    assert_int_equal(stage->settings.values[SETTING_VIEWS], VIEWS_SOLID);
    text_add(file_of(stage, "choices.tsv"), "rubbish\n");
    assert_false(settings_recall(&stage->settings, stage->host.store, &error));
    assert_contains(error.message, "line 4 of choices.tsv");
    assert_contains(stage_file(stage, "choices.tsv.old"), "rubbish");
    stage_free(stage);
}

TEST(a_change_made_while_the_disk_is_full_is_written_once_there_is_room)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Stage *stage = with_version_1(kinds[i].name);
        const char *written = kinds[i].screen == &daily_screen ? "daily-open.tsv" : kinds[i].name;
        char *before = copy_string(stage_file(stage, written));
        stage_open(stage, kinds[i].screen, kinds[i].puzzle, NULL);
        memory_store_set_full(stage->host.store, true);
        stage_press(stage, kinds[i].change);
        assert_shows(stage, "tried again");
        memory_store_set_full(stage->host.store, false);
        stage_wait(stage, 5000);
        assert_string_not_equal(stage_file(stage, written), before);
        free(before);
        stage_free(stage);
    }
}

/* Another program, which finds these files as they are now. */
static Stage *with_files_of(const Stage *other, const char *const *names)
{
    Stage *stage = on_the_first_day();
    for (; *names; names++)
        text_add(file_of(stage, *names), stage_file(other, *names));
    return stage;
}

TEST(the_daily_outlives_a_kill_and_its_file_gains_one_line_a_sitting)
{
    Stage *killed = on_the_first_day();
    stage_open(killed, &daily_screen, PUZZLE_3X3, NULL);
    for (int i = 0; i < 10; i++)
        stage_press(killed, "d Backspace");
    stage_press(killed, "u u h");
    assert_int_equal(file_of(killed, "daily.tsv")->length, 0);
    assert_int_equal(count_lines(file_of(killed, "daily-open.tsv")), 3);

    Stage *next = with_files_of(killed, (const char *const[]){"daily.tsv", "daily-open.tsv", NULL});
    stage_free(killed);
    stage_open(next, &daily_screen, PUZZLE_3X3, NULL);
    assert_shows(next, "1 made  U2");
    stage_press(next, "f f b b r c");
    assert_contains(text_string(&next->copied), "record 4, 1 hint\nFirst solve: 14 turns");
    stage_quit(next);
    assert_int_equal(count_lines(file_of(next, "daily.tsv")), 3);
    assert_int_equal(count_lines(file_of(next, "daily-open.tsv")), 2);
    stage_free(next);
}

TEST(two_programs_keep_both_of_their_paintings)
{
    static const char theirs[] = "# cube enter-2x2 1\n........BBBBB...........\t4\n";
    static const char *const last_keys[] = {"g", "q"};
    for (size_t i = 0; i < COUNT_OF(last_keys); i++) {
        Stage *stage = stage_create(NULL);
        stage_open(stage, &enter_screen, PUZZLE_2X2, NULL);
        stage_type(stage, "wr");
        text_clear(file_of(stage, "enter-2x2.tsv"));
        text_add(file_of(stage, "enter-2x2.tsv"), theirs);
        stage_press(stage, last_keys[i]);
        stage_quit(stage);
        assert_contains(stage_file(stage, "enter-2x2.tsv"), ".WR");
        assert_string_equal(stage_file(stage, "enter-2x2.tsv.old"), theirs);
        assert_contains(text_string(&stage->farewell), "is now in enter-2x2.tsv.old;");
        stage_free(stage);
    }
}

TEST(a_daily_solve_that_cannot_be_saved_is_printed_on_leaving)
{
    Stage *stage = on_the_first_day();
    stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
    memory_store_set_full(stage->host.store, true);
    stage_type(stage, "uuffbbr");
    stage_quit(stage);
    assert_contains(text_string(&stage->farewell),
                    "cube daily --date 2026-01-01 --moves 4 --play \"U2 F2 B2 R\"");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_files_open_whole_and_need_no_copy),
        cmocka_unit_test(a_damaged_file_is_copied_and_reported_once_and_its_good_lines_count),
        cmocka_unit_test(choices_open_whole_and_damage_to_them_is_copied),
        cmocka_unit_test(a_change_made_while_the_disk_is_full_is_written_once_there_is_room),
        cmocka_unit_test(the_daily_outlives_a_kill_and_its_file_gains_one_line_a_sitting),
        cmocka_unit_test(two_programs_keep_both_of_their_paintings),
        cmocka_unit_test(a_daily_solve_that_cannot_be_saved_is_printed_on_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
