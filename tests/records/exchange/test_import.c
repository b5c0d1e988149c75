#include "records/exchange/import.h"
#include "support/importing.h"
#include "support/memory_store.h"
#include "support/test.h"

#define BACKUP "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"

TEST(cstimer_json_comes_in_whole)
{
    static const char file[] =
        "{\"session1\":[[[2000,14007,9000,3000],\"R\",\"nice\",1700000000,[\"R'@0\",\"333\",1]],"
        "[[-1,40080],\"U\",7,null],[[4000,10000],\"F\"]],\"session2\":[],\"undefined\":{},"
        "\"session3\":\"[[[0,5000],\\\"B\\\",\\\"\\\",5]]\",\"session4\":[[[0,6000],\"L\",\"\"]],"
        "\"properties\":{\"sessionData\":\"{\\\"undefined\\\":{},\\\"3\\\":{\\\"name\\\":2024,"
        "\\\"opt\\\":{\\\"scrType\\\":\\\"222so\\\"}},\\\"4\\\":{\\\"name\\\":\\\"OH\\\","
        "\\\"opt\\\":{\\\"scrType\\\":\\\"333oh\\\"}}}\"}}";
    assert_int_equal(import_text(file), 5);
    assert_string_equal(imported_solve(1), "3x3|1|16.00+|1700000000|R|nice|R'@0|3000 9000");
    assert_string_equal(imported_solve(2), "3x3|1|DNF(40.08)|0|U|7||");
    assert_string_equal(imported_solve(3), "3x3|1|14.00++|0|F|||");
    assert_string_equal(imported_solve(4), "2x2|2024|5.00|5|B|||");
    assert_string_equal(imported_solve(5), "333oh|OH|6.00|0|L|||");
    assert_int_equal(import_text(file), 0);
}

TEST(cstimer_csv_has_local_dates_and_the_lengths_of_phases)
{
    assert_int_equal(import_text("No.;Time;Comment;Scramble;Date;P.1;P.2;P.3\r\n"
                                 "1;46.07+;\"a;b\";R;2023-11-15 07:13:20;4.00;10.00;30.07\r\n"
                                 "2;DNF(1:02.33);a \"pop\";\"U\nF\";N/A;1:02.33;;"),
                     2);
    assert_string_equal(imported_solve(1), "4x4|file|46.07+|1700000000|R|a;b||4000 14000");
    assert_string_equal(imported_solve(2), "4x4|file|DNF(1:02.33)|0|U\nF|a \"pop\"||");
}

TEST(a_twisty_timer_backup_includes_its_penalties)
{
    assert_int_equal(
        import_text("Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
                    "\"pyra\";\"Normal\";\"8100\";\"1700000000999\";\"U\";\"1\";\"a, b\"\n"
                    "\"skewb\";\"Fun\";\"9100\";\"1700000001000\";\"R\";\"2\";\"\"\n"),
        2);
    assert_string_equal(imported_solve(1), "pyraminx|Normal|8.10+|1700000000|U|a, b||");
    assert_string_equal(imported_solve(2), "skewb|Fun|DNF(9.10)|1700000001|R|||");
}

TEST(twisty_timers_other_export_has_no_header)
{
    assert_int_equal(import_text("\"1:02.33\";\"R\";\"2023-11-15T00:13:20.000+02:00\"\n"
                                 "\"9.10\";\"U\";\"2023-11-14T22:13:21.000Z\";\"DNF\"\n"),
                     2);
    assert_string_equal(imported_solve(1), "4x4|file|1:02.33|1700000000|R|||");
    assert_string_equal(imported_solve(2), "4x4|file|DNF(9.10)|1700000001|U|||");
}

TEST(a_table_saved_again_holds_the_same_solve)
{
    static const char *const forms[] = {
        ("\xEF\xBB\xBF\"No.\",\"Time\",\"Comment\",\"Scramble\",\"Date\"\n"
         "1,\"12,34\",,R,2023/11/15 7:13:20\n,,,,\n"),
        "My times\n\nDATE\tscramble\t Time \r2023-11-15 07:13:20\tR\t12.34\r",
        ("```\n" BACKUP "\"444\";\"x\";\"12340\";\"1700000000000\";\"R\";\"0\";\"\"a\"\"  \n```\n"),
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
    assert_int_equal(import_text("No.;Time;Comment;Scramble;Date\n1;12.34;;R;2023-11-15 07:13:20"),
                     1);
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_int_equal(import_text(forms[i]), 0);
    assert_int_equal(import_bytes(utf16, sizeof utf16 - 1), 1);
    assert_string_equal(imported_solve(2), "4x4|file|9.00|0|U|||");
}

TEST(two_spellings_of_an_accent_are_one_group)
{
    assert_int_equal(import_text("Category;Time\nCafe\xCC\x81;1.00\n"), 1);
    assert_string_equal(imported_solve(1), "4x4|Caf\xC3\xA9|1.00|0||||");
}

#define CSV "No.;Time;Comment;Scramble;Date;P.1\n1;9.00;;R;N/A;9.00\n"

TEST(a_broken_file_changes_nothing_and_its_place_is_named)
{
    static const struct {
        const char *file, *message;
    } cases[] = {
        {" \n", "the file is empty"},
        {"Dear diary,\n", "line 1: this is no export"},
        {"{\"name\":1}", "no export of csTimer"},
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
        {CSV "Mean;9.00;;;;\n", "line 3: it has no number"},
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
        assert_int_equal(import_text(cases[i].file), -1);
        assert_contains(importing.error.message, cases[i].message);
    }
    assert_int_equal(memory_store_file(importing.store, "records.tsv")->length, 0);
}

TEST(too_many_groups_are_refused)
{
    Text file = {0};
    text_add(&file, "Category;Time\n");
    for (int i = 0; i <= MAX_IMPORT_GROUPS; i++)
        text_printf(&file, "%d;1.00\n", i);
    assert_int_equal(import_text(text_string(&file)), -1);
    assert_contains(importing.error.message, "more than 2000 groups");
    text_free(&file);
}

TEST(cstimer_csv_comes_in_with_what_it_leaves_unquoted)
{
    assert_int_equal(import_text("No.;Time;Comment;Scramble;Date;P.1\r\n"
                                 "1;9.00;\"lucky\" skip;R++ U\nD-- U'\n;N/A;9.00\r\n"
                                 "2;8.00;\"open;\"R++ U\nD-- U'\";N/A;8.00\r\n"
                                 "3;7.00;\"a;\"\"b\"\"\";R;N/A;7.00"),
                     3);
    assert_string_equal(imported_solve(1), "4x4|file|9.00|0|R++ U\nD-- U'\n|\"lucky\" skip||");
    assert_string_equal(imported_solve(2), "4x4|file|8.00|0|R++ U\nD-- U'|\"open||");
    assert_string_equal(imported_solve(3), "4x4|file|7.00|0|R|a;\"b\"||");
    assert_int_equal(import_text("No.;Time;Comment;Scramble;Date\n1;9.00;;R\nU;N/A\n2;soon;;R;N/A"),
                     -1);
    assert_contains(importing.error.message, "line 4");
}

TEST(a_huge_value_is_refused_before_it_is_built)
{
    Text file = {0};
    text_add(&file, "{\"session1\":[[[0,9000");
    for (int i = 0; i < 100001; i++)
        text_add(&file, ",1");
    text_add(&file, "]]]}");
    assert_int_equal(import_text(text_string(&file)), -1);
    assert_contains(importing.error.message, "line 1, column 14: this has more than 100,000 parts");
    text_free(&file);
}

TEST(sessions_that_share_a_name_stay_apart)
{
    assert_int_equal(
        import_text("{\"session1\":[],\"session2\":[[[0,2000]]],\"session3\":[[[0,3000]]],"
                    "\"session4\":[[[0,4000]]],\"session5\":[[[0,5000]]],"
                    "\"properties\":{\"sessionData\":{\"1\":{\"name\":\"a\"},"
                    "\"2\":{\"name\":\"a\"},\"3\":{\"name\":\"a (2)\"},"
                    "\"4\":{\"name\":\"a\"},\"5\":{\"name\":\"a\",\"scrType\":\"222so\"}}}}"),
        4);
    assert_string_equal(imported_solve(1), "3x3|a|2.00|0||||");
    assert_string_equal(imported_solve(2), "3x3|a (2)|3.00|0||||");
    assert_string_equal(imported_solve(3), "3x3|a (3)|4.00|0||||");
    assert_string_equal(imported_solve(4), "2x2|a|5.00|0||||");
}

TEST(the_phases_in_cstimers_csv_show_how_many_plus_twos_there_were)
{
    assert_int_equal(
        import_text("No.;Time;Comment;Scramble;Date;P.1;P.2\n1;14.01+;;R;N/A;4.00;6.00"), 1);
    assert_string_equal(imported_solve(1), "4x4|file|14.01++|0|R|||4000");
}

TEST(twisty_timer_escapes_nothing)
{
    assert_int_equal(
        import_text(BACKUP "\"333\";\"my \"A\"\";\"1000\";\"0\";\"R\";\"0\";\"\"a\";\"b\"\"\r\n"
                           "\"333\";\"x\";\"2000\";\"0\";\"R\nU\";\"0\";\"so \"\n\nfast\"\"\n\n"
                           "\"333\";\"x\";\"3000\";\"0\";\"R\";\"0\";\"5\\\"\"\n"),
        3);
    assert_string_equal(imported_solve(1), "3x3|my \"A\"|1.00|0|R|\"a\";\"b\"||");
    assert_string_equal(imported_solve(2), "3x3|x|2.00|0|R\nU|so \"\n\nfast\"||");
    assert_string_equal(imported_solve(3), "3x3|x|3.00|0|R|5\\\"||");
    assert_int_equal(import_text(BACKUP "\"333\";\"x\";\"1\";\"0\";\"R\nU\";\"0\";\"\"\n"
                                        "\"333\";\"x\";\"soon\";\"0\";\"R\";\"0\";\"\"\n"),
                     -1);
    assert_contains(importing.error.message, "line 4: the time");
}

TEST(twisty_timer_leaves_out_the_minutes_that_are_zero)
{
    assert_int_equal(import_text("\"--\";\"R\";\"0\"\n\"2h 03.45\";\"U\";\"0\";\"DNF\"\n"), 2);
    assert_string_equal(imported_solve(1), "4x4|file|DNF|0|R|||");
    assert_string_equal(imported_solve(2), "4x4|file|DNF(2:00:03.45)|0|U|||");
}

#define CUBIC                                                                                      \
    "\"Puzzle\";\"Category\";\"Time(millis)\";\"Date(millis)\";\"Scramble\";\"Penalty\";"          \
    "\"Comment\"\n"

TEST(cubic_timer_packs_its_scores_and_escapes_with_backslashes)
{
    assert_int_equal(
        import_text(CUBIC "\"333mbld\";\"x\";\"997003604002\";\"0\";\"R\";\"200\";\"\\\"a\\\\\"\n"
                          "\"333mbld\";\"x\";\"1001000600002\";\"0\";\"U\";\"2\";\"\"\n"
                          "\"333fmc\";\"x\";\"28000\";\"0\";\"F\";\"0\";\"\"\n"),
        3);
    assert_string_equal(imported_solve(1), "333mbf|x|5/7 1:00:04++|0|R|\"a\\||");
    assert_string_equal(imported_solve(2), "333mbf|x|DNF(1/3 10:00)|0|U|||");
    assert_string_equal(imported_solve(3), "333fm|x|28 moves|0|F|||");
    assert_int_equal(import_text("\"3/4 41:05\";\"L\";\"0\";\"\"\n"), 1);
    assert_string_equal(imported_solve(4), "333mbf|file|3/4 41:05|0|L|||");
}

TEST(cubetime_leaves_its_scrambles_unquoted)
{
    assert_int_equal(
        import_text("Time,Comment,Scramble,Date\n"
                    "20.5,\"a, \"\"b\"\"\",(1,0) / (-3,3) /,2023-11-14 22:13:20 +0000\n"
                    "61.0,\"\",R++ U\nD-- U',2023-11-14 22:13:21 +0000"),
        2);
    assert_string_equal(imported_solve(1), "4x4|file|20.50|1700000000|(1,0) / (-3,3) /|a, \"b\"||");
    assert_string_equal(imported_solve(2), "4x4|file|1:01.00|1700000001|R++ U\nD-- U'|||");
}

TEST(cubedesk_has_sessions_of_mixed_events)
{
    assert_int_equal(
        import_text(
            "{\"solves\":[{\"session_id\":\"a\",\"cube_type\":\"333bl\",\"time\":-1,"
            "\"raw_time\":64.07,\"dnf\":true,\"notes\":\"oops\",\"started_at\":1,"
            "\"ended_at\":\"1700000000000\"},{\"session_id\":\"b\",\"cube_type\":"
            "\"pyram\",\"time\":6.35,\"raw_time\":null,\"plus_two\":true,\"scramble\":\"U\"}],"
            "\"sessions\":[{\"id\":\"a\",\"name\":\"New\"},{\"id\":\"b\",\"name\":\"New\"}]}"),
        2);
    assert_string_equal(imported_solve(1), "333bf|New|DNF(1:04.07)|1700000000||oops||");
    assert_string_equal(imported_solve(2), "pyraminx|New (2)|6.35+|0|U|||");
    assert_int_equal(import_text("{\"solves\":[{\"time\":1},{\"time\":\"soon\"}]}"), -1);
    assert_contains(importing.error.message, "solve 2: its time");
}

TEST(any_one_date_settles_the_order_of_day_and_month)
{
    assert_int_equal(import_text("Time;Date\n1.00;02/01/2024 09:00\n2.00;01/13/2024 09:00\n"), 2);
    assert_string_equal(imported_solve(1), "4x4|file|1.00|1706745600||||");
    assert_int_equal(import_text("Time;Date\n1.00;02/01/2024\n2.00;01/13/2024\n3.00;13/01/2024"),
                     -1);
    assert_contains(importing.error.message, "line 2: the date \"02/01/2024\"");
    assert_contains(importing.error.message, "dates of both kinds");
    importing.options.date_order = DAY_FIRST;
    assert_int_equal(import_text("Time;Date\n3.00;02/01/2024 09:00\n"), 1);
    assert_string_equal(imported_solve(3), "4x4|file|3.00|1704153600||||");
}

#define OURS "Puzzle,Group,Time(millis),Penalty,Date,Source,Marks,Comment,Scramble,Moves,Splits"

TEST(our_csv_is_read_as_it_is_copied_from_a_terminal)
{
    assert_int_equal(
        import_text(
            "[me@box ~]$ cube timer   \r\n"
            "To keep the solve, put these lines in a file and run `cube import FILE`:\r\n"
            "\r\n" OURS ",Score   \r\n"
            "\"3x3\",,14000,plus 4 (late start),2023-11-14T22:13:20.000Z,real,,,\"R\",,,   \r\n"
            "\r\n[me@box ~]$ "),
        1);
    assert_string_equal(imported_solve(1), "3x3||14.00++|1700000000|R|||");
    assert_int_equal(import_text("Not saved:\n" OURS "\n\"3x3\",,14"), -1);
    assert_int_equal(import_text(OURS "\n3x"), -1);
}

TEST(two_files_may_have_been_joined)
{
    assert_int_equal(import_text("Time;Scramble\n1.00;R\nTime;Scramble\n2.00;U\n"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_importing(cstimer_json_comes_in_whole),
        test_importing(cstimer_csv_has_local_dates_and_the_lengths_of_phases),
        test_importing(a_twisty_timer_backup_includes_its_penalties),
        test_importing(twisty_timers_other_export_has_no_header),
        test_importing(a_table_saved_again_holds_the_same_solve),
        test_importing(two_spellings_of_an_accent_are_one_group),
        test_importing(a_broken_file_changes_nothing_and_its_place_is_named),
        test_importing(too_many_groups_are_refused),
        test_importing(cstimer_csv_comes_in_with_what_it_leaves_unquoted),
        test_importing(a_huge_value_is_refused_before_it_is_built),
        test_importing(sessions_that_share_a_name_stay_apart),
        test_importing(the_phases_in_cstimers_csv_show_how_many_plus_twos_there_were),
        test_importing(twisty_timer_escapes_nothing),
        test_importing(twisty_timer_leaves_out_the_minutes_that_are_zero),
        test_importing(cubic_timer_packs_its_scores_and_escapes_with_backslashes),
        test_importing(cubetime_leaves_its_scrambles_unquoted),
        test_importing(cubedesk_has_sessions_of_mixed_events),
        test_importing(any_one_date_settles_the_order_of_day_and_month),
        test_importing(our_csv_is_read_as_it_is_copied_from_a_terminal),
        test_importing(two_files_may_have_been_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
