#include "records/record_file.h"
#include "support/importing.h"
#include "support/test.h"

#define CSV "No.;Time;Comment;Scramble;Date\n"

static void delete_solve(size_t number)
{
    Text line = {0};
    RecordScan scan = record_scan_open(importing.store);
    while (record_scan_next(&scan)) {
        if (scan.record.number == number)
            change_line_add(&line, &(Record){.id = scan.record.id, .deleted = true},
                            CHANGE_DELETED);
    }
    assert_true(record_scan_close(&scan, &importing.error));
    assert_true(tsv_append(importing.store, &records_format, &line, &importing.error));
    text_free(&line);
}

TEST(equal_solves_in_one_file_are_all_kept_and_can_be_told_apart)
{
    static const char two[] = "{\"session1\":[[[0,9000]],[[0,9000]]]}";
    static const char three[] = "{\"session1\":[[[0,9000]],[[0,9000]],[[0,9000]]]}";
    assert_int_equal(import_text(two), 2);
    assert_int_equal(import_text(three), 1);
    delete_solve(1);
    assert_int_equal(import_text(two), 0);
    assert_int_equal(importing.counts.deleted, 0);
    assert_int_equal(import_text(three), 0);
    assert_int_equal(importing.counts.known, 2);
    assert_int_equal(importing.counts.deleted, 1);
}

TEST(a_deleted_solve_comes_back_only_on_request)
{
    static const char file[] = CSV "1;9.00;;R;N/A\n2;8.00;;U;N/A\n";
    import_text(file);
    delete_solve(2);
    for (int round = 0; round < 3; round++) {
        importing.restore = round > 0;
        assert_int_equal(import_text(file), 0);
        assert_int_equal(importing.counts.deleted, round < 2);
    }
}

static Milliseconds from_nepal(Milliseconds local_time)
{
    return local_time - (Milliseconds)(5 * 60 + 45) * 60000;
}

TEST(another_time_zone_makes_no_other_solve)
{
    assert_int_equal(import_text(CSV "1;9.00;;R;2024-01-02 10:00:07\n2;9.00;;;2024-01-02 10:00:07"),
                     2);
    importing.options.from_local = from_nepal;
    assert_int_equal(import_text(CSV "1;9.00;;R;2024-01-02 10:00:07\n2;9.00;;;2024-01-02 10:00:07"),
                     0);
}

/* A drill has few scrambles, so two solves may well share one and their time. */
TEST(another_date_makes_another_solve)
{
    assert_int_equal(import_text(CSV "1;1.20;;R;2024-01-02 10:00:07"), 1);
    assert_int_equal(import_text(CSV "1;1.20;;R;2024-01-02 10:05:07"), 1);
    assert_int_equal(import_text(CSV "1;1.20;;R;2024-01-03 10:00:07"), 1);
    assert_int_equal(import_text(CSV "1;1.20;;R;2024-01-02T02:00:07Z"), 1);
}

TEST(a_spreadsheet_may_have_dropped_the_seconds)
{
    assert_int_equal(import_text(CSV "1;9.00;;R;2024-01-25 10:00:47"), 1);
    assert_int_equal(import_text(CSV "1;9.00;;R;1/25/2024 10:00"), 0);
}

TEST(a_pasted_list_and_a_backup_hold_the_same_solves)
{
    assert_int_equal(import_text("1. 9.00   R U\n"), 1);
    assert_int_equal(import_text("{\"session1\":[[[0,9004],\"R U\",\"\",1700000000],"
                                 "[[0,8000],\"F U\",\"\",1700000100]]}"),
                     1);
    assert_int_equal(import_text("1. 9.00   R U\n2. 8.00   F U\n"), 0);
}

TEST(choosing_the_event_mends_an_import_under_the_wrong_one)
{
    static const char file[] = CSV "1;9.00;;R;2024-01-02 10:00:07";
    assert_int_equal(import_text(file), 1);
    importing.options.series.puzzle = PUZZLE_2X2;
    assert_int_equal(import_text(file), 0);
    importing.options.event_chosen = true;
    assert_int_equal(import_text(file), 1);
    assert_int_equal(import_text(file), 0);
}

TEST(lists_of_bare_times_may_share_some_by_chance)
{
    assert_int_equal(import_text("11.00, 9.50, 13.00"), 3);
    assert_int_equal(import_text("11.00, 12.00, 9.50"), 3);
    assert_int_equal(import_text("11.00, 9.50, 13.00"), 0);
    assert_int_equal(import_text("11.00, (9.50), 13.00, 9.50, (14.00)"), 2);
}

TEST(a_great_many_equal_solves_are_each_known)
{
    enum { MANY = 50000 };
    Text file = {0};
    text_add(&file, "Time;Scramble\n");
    for (int i = 0; i < MANY; i++)
        text_add(&file, "1.00;R\n");
    assert_int_equal(import_text(text_string(&file)), MANY);
    text_add(&file, "1.00;R\n");
    assert_int_equal(import_text(text_string(&file)), 1);
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_importing(equal_solves_in_one_file_are_all_kept_and_can_be_told_apart),
        test_importing(a_deleted_solve_comes_back_only_on_request),
        test_importing(another_time_zone_makes_no_other_solve),
        test_importing(another_date_makes_another_solve),
        test_importing(a_spreadsheet_may_have_dropped_the_seconds),
        test_importing(a_pasted_list_and_a_backup_hold_the_same_solves),
        test_importing(choosing_the_event_mends_an_import_under_the_wrong_one),
        test_importing(lists_of_bare_times_may_share_some_by_chance),
        test_importing(a_great_many_equal_solves_are_each_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
