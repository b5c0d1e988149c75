#include "support/run.h"
#include "support/test.h"

#define CASES "tests/records/exchange/cases/"
#define RECORDS "~/.local/state/cube/records.tsv"

/* Puzzle, group, milliseconds, penalty and date of each solve, and then any score. */
#define SOLVES "cube export -f csv | tail -n +2 | cut -d, -f1-5,12 | tr -d '\"'"

TEST(each_timers_file_gives_its_solves)
{
    static const struct {
        const char *file, *solves;
    } cases[] = {
        {"cubetime.json", "2x2,small,3000,OK,2023-11-14T22:15:00.000Z,\n"
                          "2x2,small,4000,OK,2023-11-14T22:18:20.000Z,\n"},
        {"cubetime.csv", "3x3,cubetime,12345,OK,2024-01-02T10:00:00.000Z,\n"},
        {"twisty-hour.txt", "3x3,twisty-hour,3550000,OK,2024-01-02T09:00:00.000Z,\n"
                            "3x3,twisty-hour,3723450,OK,2024-01-02T11:00:00.000Z,\n"},
        {"twisty-no-time.txt", "3x3,twisty-no-time,12340,OK,2024-03-01T09:00:00.000Z,\n"
                               "3x3,twisty-no-time,0,DNF,2024-03-01T09:01:00.000Z,\n"},
        {"twisty-quote.txt", "3x3,Normal,12340,OK,2024-03-01T09:00:00.000Z,\n"
                             "3x3,Normal,13340,OK,2024-03-01T09:01:40.000Z,\n"
                             "3x3,Normal,14340,OK,2024-03-01T09:03:20.000Z,\n"},
        {"cubic-mbld.txt", "3x3,Normal,12340,OK,2023-11-14T22:13:20.000Z,\n"
                           "333mbf,Normal,600000,OK,2023-11-14T22:15:00.000Z,2 of 2\n"},
        {"day-first.csv", "3x3,day-first,12500,OK,2024-01-02T10:00:00.000Z,\n"
                          "3x3,day-first,13500,OK,2024-01-13T10:00:00.000Z,\n"},
        {"cubedesk.json", "3x3,main,12340,OK,2023-11-14T22:13:20.000Z,\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(
            run("rm -f " RECORDS "; TZ=UTC cube import " CASES "%s", cases[i].file)->status, 0);
        assert_string_equal(output_of(SOLVES), cases[i].solves);
    }
}

TEST(a_session_whose_type_was_changed_is_not_added_again)
{
    output_of("cube import " CASES "retyped-1.txt");
    assert_contains(output_of("cube import " CASES "retyped-2.txt"),
                    "Added 0 solves; 1 was there already");
}

TEST(two_sessions_of_one_name_are_two_groups)
{
    output_of("cube import " CASES "same-names.json");
    assert_string_equal(
        output_of("cube records --json | grep -o '\"group\":[^,]*\\|\"ao5\":[^,]*'"),
        "\"group\":\"3x3\"\n\"ao5\":10200\n\"group\":\"3x3 (2)\"\n\"ao5\":30200\n");
}

TEST(a_list_is_pasted_on_standard_input)
{
    assert_contains(output_of("cube import --event 333oh - <" CASES "time-list.txt"),
                    "list of times, 5 solves");
    const char *figures = output_of("cube records --event 333oh --json");
    assert_contains(figures, "\"solves\":5,\"dnf\":1,");
    assert_contains(figures, "\"ao5\":12000,");
    assert_int_equal(run("cube import --event 333ho - </dev/null")->status, 2);
}

TEST(each_timers_name_for_an_event_means_the_same_one)
{
    home_write("twisty", "Puzzle,Category,Time(millis)\nskewb;a;1000\nmega;a;2000\n");
    home_write("cstimer",
               "{\"session1\":[[[0,3000]]],\"session2\":[[[0,4000]]],\"properties\":"
               "{\"sessionData\":{\"1\":{\"scr\":\"skbso\"},\"2\":{\"scr\":\"mgmp\"}}}}");
    output_of("cube import ~/twisty ~/cstimer");
    assert_string_equal(output_of("cube records --all --json | grep -o '\"solves\":[0-9]*'"),
                        "\"solves\":2\n\"solves\":2\n");
}

TEST(the_same_file_adds_nothing_in_another_time_zone)
{
    output_of("TZ=LINT-14 cube import " CASES "day-first.csv");
    assert_contains(output_of("TZ=SST11 cube import " CASES "day-first.csv"), "Added 0 solves");
}

TEST(dates_that_could_be_either_way_need_an_option)
{
    home_write("times.csv", "Time;Date\n9.00;02/01/2024\n");
    assert_contains(text_string(&run("cube import ~/times.csv")->err), "--dates month-first");
    output_of("cube import --dates month-first ~/times.csv");
    assert_contains(output_of(SOLVES), "2024-02-01T00");
}

static void expect_replays(int first)
{
    for (int number = first; number < first + 4; number++) {
        const Run *done = run("cube replay %d --json", number);
        assert_string_equal(text_string(&done->err), "");
        assert_contains(text_string(&done->out), "\"steps\":[{");
    }
}

TEST(solves_with_cstimers_own_spellings_replay)
{
    output_of("cube import " CASES "cstimer-moves.json");
    expect_replays(1);
    assert_contains(output_of("cube export -f csv"), "\"Uv@0 B'@0 U'@500\"");
    assert_contains(output_of("cube export"), "[\"[u]@0 B'@0 U'@500\",\"pyr\"]");
}

TEST(what_version_1_imported_is_known_and_replays)
{
    output_of("mkdir -p ~/.local/state/cube; cp " CASES "../imported-by-version-1.tsv " RECORDS);
    assert_contains(output_of("cd " CASES
                              "; cube import before-upgrade.* cubetime.json same-names.json "
                              "cstimer-moves.json"),
                    "Added 0 solves; 25 were there already.");
    expect_replays(21);
}

TEST(a_backup_says_what_was_deleted_here_and_restores_it_on_request)
{
    output_of("cube import " CASES "cubetime.json; "
              "printf 'change\\tdeleted\\tyes\\t%s\\n' $(tail -1 " RECORDS
              " | cut -f14) >>" RECORDS);
    assert_contains(output_of("cube import " CASES "cubetime.json"),
                    "Added 0 solves; 1 was there already.\n"
                    "1 solve was deleted here; --restore brings it back.\n");
    assert_contains(output_of("cube import --restore -n " CASES "cubetime.json"), "and restore 1");
    assert_contains(output_of("cube records --json"), "\"solves\":1,");
    assert_contains(output_of("cube import --restore " CASES "cubetime.json"),
                    "Added 0 solves and restored 1 that was deleted here; 1 was there already.\n");
    assert_contains(output_of("cube records --json"), "\"solves\":2,");
}

TEST(a_list_can_be_given_to_a_puzzle_without_layers)
{
    assert_contains(output_of("echo 11.00, 12.00 | cube import -p sq1 -"), "2  square-1 in ");
    assert_contains(output_of("echo 7.00 | cube import -p clock -"), "1  clock in ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(each_timers_file_gives_its_solves),
        test_in_home(a_session_whose_type_was_changed_is_not_added_again),
        test_in_home(two_sessions_of_one_name_are_two_groups),
        test_in_home(a_list_is_pasted_on_standard_input),
        test_in_home(each_timers_name_for_an_event_means_the_same_one),
        test_in_home(the_same_file_adds_nothing_in_another_time_zone),
        test_in_home(dates_that_could_be_either_way_need_an_option),
        test_in_home(solves_with_cstimers_own_spellings_replay),
        test_in_home(what_version_1_imported_is_known_and_replays),
        test_in_home(a_backup_says_what_was_deleted_here_and_restores_it_on_request),
        test_in_home(a_list_can_be_given_to_a_puzzle_without_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
