/* cube records, cube import and cube export. */
#include "support/run.h"
#include "support/test.h"

#define RECORDS "~/.local/state/cube/records.tsv"
#define HEADER "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"

static void import_backup(void)
{
    home_write("backup.txt", HEADER "333;Normal;10009;1700000001000;R;0;\n"
                                    "333;Normal;14000;1700000002000;R;1;\n"
                                    "333;Roux;11000;1700000005000;R;0;\n"
                                    "333;Normal;9000;1700000003000;R;2;\n"
                                    "333;Normal;12010;1700000004000;R;0;\n"
                                    "skewb;Normal;5000;1700000006000;R;2;\n");
    assert_contains(output_of("cube import ~/backup.txt"), "Added 6 solves");
}

static void copy_frozen_records(void)
{
    output_of("mkdir -p ~/.local/state/cube; cp tests/records/records-version-1.tsv " RECORDS);
}

TEST(json_has_a_line_for_each_group_or_for_each_puzzle)
{
    assert_string_equal(output_of("cube records --json"), "");
    assert_contains(output_of("cube records"), "No solves yet");
    import_backup();
    assert_string_equal(output_of("cube records --all --json | sed 's/,\"event.*/}/'"),
                        "{\"puzzle\":\"3x3\",\"solves\":5,\"dnf\":1,\"best\":10000,\"mean\":11750,"
                        "\"ao5\":12340,\"ao12\":null,\"ao100\":null}\n"
                        "{\"puzzle\":\"skewb\",\"solves\":1,\"dnf\":1,\"best\":\"DNF\","
                        "\"mean\":\"DNF\",\"ao5\":null,\"ao12\":null,\"ao100\":null}\n");
    assert_string_equal(output_of("cube records -p 3 --json | cut -d, -f2,3"),
                        "\"group\":\"Normal\",\"solves\":4\n\"group\":\"Roux\",\"solves\":1\n");
    assert_string_equal(output_of("cube records --group Normal --json | cut -d, -f1"),
                        "{\"puzzle\":\"3x3\"\n{\"puzzle\":\"skewb\"\n");
    assert_fails("cube records --group Rouz", 1, "did you mean 'Roux'");
}

TEST(the_text_has_figures_a_plot_and_a_list)
{
    import_backup();
    const char *text = output_of("cube records -p 3x3 --all");
    assert_contains(text, "3x3, all: 5 solves, 1 DNF");
    assert_contains(text, "ao5        12.34     12.34");
    assert_contains(text, "mean of 5");
    assert_contains(output_of("TZ=KST-9 cube records --list --event skewb"),
                    "      6  2023-11-15 07:13     DNF(5.00)        -        -  skewb    Normal\n");
}

TEST(a_file_that_names_no_puzzle_takes_the_given_one_and_the_local_zone)
{
    home_write("evening.csv", "No.;Time;Comment;Scramble;Date;P.1\n"
                              "1;9.00;;R;2023-07-01 02:00:00;9.00\n");
    assert_contains(output_of("cube import --dry-run ~/evening.csv"), "taken as 3x3");
    output_of("TZ=CET-1CEST,M3.5.0,M10.5.0/3 cube import -p pyra ~/evening.csv");
    assert_string_equal(output_of("cube records --list --json | cut -d, -f2-4"),
                        "\"puzzle\":\"pyraminx\",\"group\":\"evening\","
                        "\"date\":\"2023-07-01T00:00:00.000Z\"\n");
}

TEST(one_broken_file_keeps_the_others_out)
{
    home_write("good.csv", "1.00;R;\n");
    home_write("bad.csv", "1.00;U;\nslow;R;\n");
    assert_fails("cube import ~/good.csv ~/bad.csv", 1, "bad.csv: line 2");
    assert_fails("cube import ~/good.csv ~/absent.csv", 1, "absent.csv: No such file");
    assert_string_equal(output_of("cube records --json"), "");
}

TEST(imports_at_once_add_each_solve_once)
{
    home_write("times.csv", "1.00;R;\n2.00;U;\n");
    output_of("for each in 1 2 3 4 5 6 7 8; do cube import ~/times.csv & done; wait");
    assert_contains(output_of("cube records --json"), "\"solves\":2,");
}

TEST(a_round_trip_gives_the_same_solves_and_figures)
{
    copy_frozen_records();
    import_backup();
    output_of("for form in cstimer csv; do\n"
              "  cube export --format $form >~/out\n"
              "  cube import ~/out | grep -q 'Added 0 solves' || echo again >&2\n"
              "  XDG_STATE_HOME=~/$form cube import - <~/out\n"
              "  for all in '' --all; do\n"
              "    cube records --json $all | sort >~/before\n"
              "    XDG_STATE_HOME=~/$form cube records --json $all | sort | diff ~/before - >&2\n"
              "  done\n"
              "  XDG_STATE_HOME=~/$form cube export --format $form | diff ~/out - >&2\n"
              "done");
}

TEST(the_export_is_laid_out_as_cstimers_own)
{
    copy_frozen_records();
    const char *json = output_of("cube export -p pyraminx");
    assert_contains(json,
                    "{\"session1\":[[[2000,9000,7000,2100],\"U L'\",\"=good\\tone\",1773478920]]");
    assert_contains(
        json,
        "{\\\"name\\\":\\\"club\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"pyrso\\\",\\\"phases\\\":3}");
    assert_contains(output_of("cube export -p 3x3"), ",[\"U'@0 R'@41207\",\"333\"]]");
}

TEST(users_text_steers_no_terminal_and_no_spreadsheet)
{
    home_write("\x1b[2Jbad.csv", "Time;Comment\n\x1b[1m;\n");
    home_write("\x1b[2Jgood.csv", "Time;Comment\n1.00;\x1b[31m\xC2\x9B\n2.00;=1+1\n");
    home_write("backup.txt", HEADER "\x1b[5m;@\x1b[6m;9000;1700000000000;-\x07;0;\n");
    const char *all =
        output_of("exec 2>&1; cube import ~/*bad.csv; cube import ~/*good.csv ~/backup.txt;"
                  "for options in '' -l --json '-l --json' '-p 3x3' '-g \x1b[7m'; do\n"
                  "cube records $options; done; cube export; cube export -f csv;"
                  "cat " RECORDS);
    assert_null(strpbrk(all, "\x1b\x07\x9B"));
    assert_contains(all, "Added 3 solves");
    assert_contains(all, ",\"'=1+1\",");
    assert_contains(all, ",\"'@?[6m\",");
}

TEST(a_damaged_line_is_named_and_the_rest_are_read)
{
    import_backup();
    output_of("printf 'rubbish\\n2026-01-01T00:00:00.000Z\\t3x3\\t\\tgame\\t\\t12' >>" RECORDS);
    const Run *done = run("cube records --all --json");
    assert_int_equal(done->status, 0);
    assert_contains(text_string(&done->err), "records.tsv, line 9: passed over 2 damaged lines");
    assert_contains(text_string(&done->out), "\"solves\":5,");
}

TEST(records_from_a_later_version_are_left_untouched)
{
    home_write(".local/state/cube/records.tsv", "# cube records 3\nsomething new");
    home_write("times.csv", "1.00;R;\n");
    assert_fails("cube import ~/times.csv", 1, "later version");
    assert_fails("cube records", 1, "later version");
    assert_fails("cube export", 1, "later version");
    assert_string_equal(output_of("cat " RECORDS), "# cube records 3\nsomething new");
}

TEST(an_import_onto_a_full_disk_adds_nothing)
{
    import_backup();
    output_of("cp " RECORDS
              " ~/before; for time in $(seq 200); do echo \"$time;R;\"; done >~/many");
    assert_fails("ulimit -f 4; cube import ~/many", 1, "cannot write");
    output_of("cmp ~/before " RECORDS);
}

TEST(an_imported_multi_blind_success_without_a_score_is_no_dnf)
{
    home_write(
        "multi.json",
        "{\"session1\":[[[-1,900000],\"R\",\"\",1700000000],[[0,608100],\"U\",\"\",1700009000]],"
        "\"properties\":{\"sessionData\":\"{\\\"1\\\":{\\\"name\\\":\\\"m\\\",\\\"opt\\\":{"
        "\\\"scrType\\\":\\\"r3ni\\\"}}}\"}}");
    const char *figures =
        text_string(&run("cube import ~/multi.json; cube records --event 333mbf")->out);
    assert_contains(figures, "best        ?/? 10:08\n");
}

TEST(the_last_replay_is_of_the_puzzle_that_is_named)
{
    home_write("two.json", "{\"session1\":[[[0,3000],\"R\",\"\",1700000000,[\"R'@0\",\"222\"]]],"
                           "\"session2\":[[[0,4000],\"U\",\"\",1700009000,[\"U'@0\",\"333\"]]],"
                           "\"properties\":{\"sessionData\":\"{\\\"1\\\":{\\\"opt\\\":{"
                           "\\\"scrType\\\":\\\"222so\\\"}}}\"}}");
    run("cube import ~/two.json");
    assert_contains(text_string(&run("cube replay last --link")->out), "3x3x3");
    assert_contains(text_string(&run("cube replay last -p 2x2 --link")->out), "2x2x2");
    assert_contains(text_string(&run("cube replay last -p skewb --link")->err), "no skewb solve");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(json_has_a_line_for_each_group_or_for_each_puzzle),
        test_in_home(the_text_has_figures_a_plot_and_a_list),
        test_in_home(a_file_that_names_no_puzzle_takes_the_given_one_and_the_local_zone),
        test_in_home(one_broken_file_keeps_the_others_out),
        test_in_home(imports_at_once_add_each_solve_once),
        test_in_home(a_round_trip_gives_the_same_solves_and_figures),
        test_in_home(the_export_is_laid_out_as_cstimers_own),
        test_in_home(users_text_steers_no_terminal_and_no_spreadsheet),
        test_in_home(a_damaged_line_is_named_and_the_rest_are_read),
        test_in_home(records_from_a_later_version_are_left_untouched),
        test_in_home(an_import_onto_a_full_disk_adds_nothing),
        test_in_home(an_imported_multi_blind_success_without_a_score_is_no_dnf),
        test_in_home(the_last_replay_is_of_the_puzzle_that_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
