#include "records/exchange/import.h"
#include "records/records.h"
#include "support/memory_store.h"
#include "support/test.h"

static const Store *store;
static Error error;

static int make_store(void **unused)
{
    (void)unused;
    store = memory_store_create();
    return 0;
}

static int free_store(void **unused)
{
    (void)unused;
    memory_store_free(store);
    return 0;
}

#define test_with_store(name) cmocka_unit_test_setup_teardown(name, make_store, free_store)

static Milliseconds from_korea(Milliseconds reading)
{
    return reading - 9 * 3600000;
}

/* The solves that are added, or -1 where the file is refused. */
static int import_bytes(const char *bytes, size_t length)
{
    static const ImportOptions options = {PUZZLE_4X4, "file", NULL, from_korea};
    Text contents = {0};
    text_add_bytes(&contents, bytes, length);
    Import *import = allocate(1, sizeof *import);
    ForeignForm form;
    bool done = import_begin(import, store, &error) &&
                import_read(import, &contents, &options, &form, &error) &&
                import_commit(import, &error);
    int added = 0;
    for (size_t i = 0; done && i < import->series.count; i++)
        added += (int)import->arrivals[i].added;
    import_free(import);
    free(import);
    text_free(&contents);
    return done ? added : -1;
}

static int import(const char *text)
{
    return import_bytes(text, strlen(text));
}

static void expect(size_t number, const char *expected)
{
    Record record;
    Text text = {0};
    assert_true(records_fetch(store, number, &record, &error));
    text_printf(&text, "%s|%s|%s|%lld|%s|%s|%s|%s", series_event_name(&record.series),
                record.series.group, solve_name(record.time, record.penalty).text,
                (long long)record.date / 1000, record.scramble, record.comment, record.moves,
                record.splits);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    record_free(&record);
}

TEST(cstimer_json_comes_in_whole)
{
    static const char file[] =
        "{\"session1\":[[[2000,14007,9000,3000],\"R\",\"nice\",1700000000,[\"R'@0\",\"333\",1]],"
        "[[-1,40080],\"U\",7,null],[[4000,10000],\"F\"]],\"session2\":[],\"undefined\":{},"
        "\"session3\":\"[[[0,5000],\\\"B\\\",\\\"\\\",5]]\",\"session4\":[[[0,6000],\"L\",\"\"]],"
        "\"properties\":{\"sessionData\":\"{\\\"undefined\\\":{},\\\"3\\\":{\\\"name\\\":2024,"
        "\\\"opt\\\":{\\\"scrType\\\":\\\"222so\\\"}},\\\"4\\\":{\\\"name\\\":\\\"OH\\\","
        "\\\"opt\\\":{\\\"scrType\\\":\\\"333oh\\\"}}}\"}}";
    assert_int_equal(import(file), 5);
    expect(1, "3x3|1|16.00+|1700000000|R|nice|R'@0|3000 9000");
    expect(2, "3x3|1|DNF(40.08)|0|U|7||");
    expect(3, "3x3|1|14.00+|0|F|||");
    expect(4, "2x2|2024|5.00|5|B|||");
    expect(5, "333oh|OH|6.00|0|L|||");
    assert_int_equal(import(file), 0);
}

TEST(cstimer_csv_has_local_dates_and_the_lengths_of_phases)
{
    assert_int_equal(import("No.;Time;Comment;Scramble;Date;P.1;P.2;P.3\r\n"
                            "1;46.07+;\"a;b\";R;2023-11-15 07:13:20;4.00;10.00;30.07\r\n"
                            "2;DNF(1:02.33);a \"pop\";\"U\nF\";N/A;1:02.33;;"),
                     2);
    expect(1, "4x4|file|46.07+|1700000000|R|a;b||4000 14000");
    expect(2, "4x4|file|DNF(1:02.33)|0|U\nF|a \"pop\"||");
}

TEST(a_twisty_timer_backup_includes_its_penalties)
{
    assert_int_equal(import("Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
                            "\"pyra\";\"Normal\";\"8100\";\"1700000000999\";\"U\";\"1\";\"a, b\"\n"
                            "\"skewb\";\"Fun\";\"9100\";\"1700000001000\";\"R\";\"2\";\"\"\n"),
                     2);
    expect(1, "pyraminx|Normal|8.10+|1700000000|U|a, b||");
    expect(2, "skewb|Fun|DNF(9.10)|1700000001|R|||");
}

TEST(twisty_timers_other_export_has_no_header)
{
    assert_int_equal(import("\"1:02.33\";\"R\";\"2023-11-15T00:13:20.000+02:00\"\n"
                            "\"9.10\";\"U\";\"2023-11-14T22:13:21.000Z\";\"DNF\"\n"),
                     2);
    expect(1, "4x4|file|1:02.33|1700000000|R|||");
    expect(2, "4x4|file|DNF(9.10)|1700000001|U|||");
}

TEST(a_table_saved_again_holds_the_same_solve)
{
    static const char *const forms[] = {
        ("\xEF\xBB\xBF\"No.\",\"Time\",\"Comment\",\"Scramble\",\"Date\"\n"
         "1,\"12,34\",,R,2023/11/15 7:13:20\n,,,,\n"),
        "My times\n\nDATE\tscramble\t Time \r2023-11-15 07:13:20\tR\t12.34\r",
        "sep=;\n12.34;R;2023-11-14T22:13:20Z;\n",
        ("Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment;\n"
         "444;x;12340.0;1700000000000.0;R;0.0;;\n"),
        ("Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
         "444,x,12340,1700000000000,R,0,a;b\n"),
        ("Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
         "444\tx\t12340\t1700000000000\tR\t0\t\n"),
        ("{\"session1\":[[[0,12345],\" R \",\"\",1700000000]],"
         "\"properties\":{\"sessionData\":{\"1\":{\"scr\":\"444wca\"}}}}"),
    };
    static const char utf16[] = "\xFF\xFE"
                                "9\0;\0U\0;\0";
    assert_int_equal(import("No.;Time;Comment;Scramble;Date\n1;12.34;;R;2023-11-15 07:13:20"), 1);
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_int_equal(import(forms[i]), 0);
    assert_int_equal(import_bytes(utf16, sizeof utf16 - 1), 1);
    expect(2, "4x4|file|9.00|0|U|||");
}

TEST(equal_solves_in_one_file_are_all_kept_and_can_be_told_apart)
{
    assert_int_equal(import("{\"session1\":[[[0,9000]],[[0,9000]]]}"), 2);
    assert_int_equal(import("{\"session1\":[[[0,9000]],[[0,9000]],[[0,9000]]]}"), 1);
    Standing standing;
    Series series = {PUZZLE_3X3, SOURCE_IMPORTED, "", "1"};
    Record second;
    assert_true(records_fetch(store, 2, &second, &error));
    assert_true(records_set_deleted(store, second.id, true, &error));
    record_free(&second);
    assert_int_equal(import("{\"session1\":[[[0,9000]],[[0,9000]],[[0,9000]]]}"), 0);
    assert_true(records_standing(store, &series, &standing, &error));
    assert_int_equal(standing.figures.solves, 2);
}

TEST(two_spellings_of_an_accent_are_one_group)
{
    assert_int_equal(import("Category;Time\nCafe\xCC\x81;1.00\n"), 1);
    expect(1, "4x4|Caf\xC3\xA9|1.00|0||||");
}

#define CSV "No.;Time;Comment;Scramble;Date;P.1\n1;9.00;;R;N/A;9.00\n"
#define BACKUP "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"

TEST(a_broken_file_changes_nothing_and_its_place_is_named)
{
    static const struct {
        const char *file, *message;
    } cases[] = {
        {" \n", "the file is empty"},
        {"Dear diary,\n", "line 1: this is no export"},
        {"{\"name\":1}", "no csTimer export"},
        {"{\"session1\":[[[0,9000]],\n[[0,90", "line 2, column 6"},
        {"{\"session1\":[],\"session1\":[]}", "duplicate"},
        {"{\"session1\":[[[0,9000],\"R]],\"session2\":[]}", "line 1, column 36"},
        {"{\"session1\":[[[0,9000]] [[0,9000]]]}", "line 1, column 25: a comma"},
        {"{\"session1\":[[[0,9000]],]}", "line 1, column 25"},
        {"{\"session1\":[[[0,9000]]]", "cut short"},
        {"{\"session1\":[[[0,9000]]]}{}", "something follows"},
        {"{\"session1\":[[[0,9000]]],\"other\":[1,,2]}", "line 1, column 37"},
        {"{\"session1\":\"[[[0,9000]]\"}", "session1, character 12"},
        {"{\"session1\":7}", "session1 is not a list"},
        {"{\"session1\":[[[0,9000]],[[0,-5]]]}", "session1, solve 2: its time"},
        {"{\"session1\":[[[0,1e300]]]}", "solve 1: its time"},
        {"{\"session1\":[[[7,9000]]]}", "solve 1: its penalty"},
        {"{\"session1\":[[[0,9000],\"\",\"\",1e15]]}", "solve 1: its date"},
        {"{\"session1\":[],\"properties\":{\"sessionData\":\"{x\"}}", "sessionData, character 2"},
        {CSV "2;soon;;R;N/A;9.00\n", "line 3: \"soon\" is not a time"},
        {CSV "2;9.00;;R U", "line 3: it has 4 fields, not 5"},
        {CSV "2;9.00;;R;01/02/2024 10:00;9.00\n", "line 3: the date \"01/02/2024"},
        {CSV "2;9.00;caf\xE9;R;N/A;9.00\n", "line 3: this is not UTF-8"},
        {CSV "2;9.00;\"op;en;R;N/A;9.00\n", "line 3: a quote is not closed"},
        {CSV "2;9.00;\"a; b;R;N/A;9.00\n3;8.00;;R;N/A;8.00\n4;7.00;\"c;d\";R;N/A;7.00\n",
         "line 3: a quote is not closed"},
        {BACKUP "333;a;18.07;1700000000000;R;0;\n", "line 2: the time \"18.07\""},
        {BACKUP "333;a;9000;1700000000000;R;0;\"cut sho", "line 2: a quote is not closed"},
        {BACKUP "333;a;1000;1700000000000;R;1;\n", "line 2: the time is shorter"},
        {BACKUP "333;a;9000;1.7E+12;R;0;\n", "line 2: the date"},
        {BACKUP "333;a;9000;1700000000000;R;3;\n", "line 2: the penalty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(import(cases[i].file), -1);
        assert_contains(error.message, cases[i].message);
    }
    assert_int_equal(memory_store_file(store, "records.tsv")->length, 0);
}

TEST(too_many_groups_are_refused)
{
    Text file = {0};
    text_add(&file, "Category;Time\n");
    for (int i = 0; i <= MAX_IMPORT_GROUPS; i++)
        text_printf(&file, "%d;1.00\n", i);
    assert_int_equal(import(text_string(&file)), -1);
    assert_contains(error.message, "more than 2000 groups");
    text_free(&file);
}

TEST(cstimer_csv_comes_in_with_what_it_leaves_unquoted)
{
    assert_int_equal(import("No.;Time;Comment;Scramble;Date;P.1\r\n"
                            "1;9.00;\"lucky\" skip;R++ U\nD-- U'\n;N/A;9.00\r\n"
                            "2;8.00;\"open;\"R++ U\nD-- U'\";N/A;8.00\r\n"
                            "3;7.00;\"a;\"\"b\"\"\";R;N/A;7.00"),
                     3);
    expect(1, "4x4|file|9.00|0|R++ U\nD-- U'\n|\"lucky\" skip||");
    expect(2, "4x4|file|8.00|0|R++ U\nD-- U'|\"open||");
    expect(3, "4x4|file|7.00|0|R|a;\"b\"||");
    assert_int_equal(import("No.;Time;Comment;Scramble;Date\n1;9.00;;R\nU;N/A\n2;soon;;R;N/A"), -1);
    assert_contains(error.message, "line 4");
}

TEST(a_huge_value_is_refused_before_it_is_built)
{
    Text file = {0};
    text_add(&file, "{\"session1\":[[[0,9000");
    for (int i = 0; i < 100001; i++)
        text_add(&file, ",1");
    text_add(&file, "]]]}");
    assert_int_equal(import(text_string(&file)), -1);
    assert_contains(error.message, "line 1, column 14: this has more than 100,000 parts");
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_store(cstimer_json_comes_in_whole),
        test_with_store(cstimer_csv_has_local_dates_and_the_lengths_of_phases),
        test_with_store(a_twisty_timer_backup_includes_its_penalties),
        test_with_store(twisty_timers_other_export_has_no_header),
        test_with_store(a_table_saved_again_holds_the_same_solve),
        test_with_store(equal_solves_in_one_file_are_all_kept_and_can_be_told_apart),
        test_with_store(two_spellings_of_an_accent_are_one_group),
        test_with_store(a_broken_file_changes_nothing_and_its_place_is_named),
        test_with_store(too_many_groups_are_refused),
        test_with_store(cstimer_csv_comes_in_with_what_it_leaves_unquoted),
        test_with_store(a_huge_value_is_refused_before_it_is_built),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
