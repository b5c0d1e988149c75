/* cube groups, and the spans, averages and bests of cube records. */
#include "support/run.h"
#include "support/test.h"

#define RECORDS "~/.local/state/cube/records.tsv"
#define SOLVES "cube records --list --json | cut -d, -f2-"

static const char *groups(void)
{
    return output_of(
        "cube groups | awk 'NR > 1 { printf \"%s:%s%s \", $2, $3, $4 ? \"-\" : \"\" }'");
}

/* One a day from 2023-11-15. */
static void import_backup(void)
{
    home_write("backup.txt", "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
                             "333;a;12009;1700006400000;R;0;\n"
                             "333;a;14000;1700092800000;U;0;\n"
                             "333;b;11000;1700179200000;F;0;\n"
                             "333;a;10000;1700265600000;L;0;\n"
                             "222;a;5000;1700352000000;R;0;\n");
    output_of("cube import ~/backup.txt");
}

TEST(every_change_is_appended_and_can_be_taken_back_in_turn)
{
    static const char *const steps[][2] = {
        {"--new c", "a:1 a:3 b:1 c:0 "},
        {"--move 1-2 c", "a:1 c:2 b:1 a:1 "},
        {"-p 3x3 --rename a d", "a:1 c:2 b:1 d:1 "},
        {"--merge b c", "a:1 c:3 d:1 "},
        {"--move 3 e", "a:1 c:2 e:1 d:1 "},
        {"--delete c", "a:1 c:2- e:1 d:1 "},
        {"--rename d c", "a:1 c:1 c:2- e:1 "},
        {"--restore c", "a:1 c:3 e:1 "},
    };
    import_backup();
    char *before = copy_string(output_of(SOLVES));
    output_of("cp " RECORDS " ~/first");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        assert_int_equal(run("cube groups %s", steps[i][0])->status, 0);
        char *listed = copy_string(groups());
        for (const char *next = steps[i][1]; *next; next = strchr(next, ' ') + 1) {
            char one[16];
            snprintf(one, sizeof one, "%.*s", (int)strcspn(next, " ") + 1, next);
            assert_contains(listed, one);
        }
        assert_int_equal(strlen(listed), strlen(steps[i][1]));
        free(listed);
    }
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        assert_contains(output_of("cube groups --undo"), "Taken back");
    assert_string_equal(output_of(SOLVES), before);
    assert_string_equal(groups(), "a:1 a:3 b:1 ");
    assert_fails("cube groups --undo", 1, "no change");
    output_of("cmp -n $(wc -c <~/first) ~/first " RECORDS);
    free(before);
}

TEST(a_change_holds_only_for_earlier_solves_but_a_rename_is_taken_back_for_all)
{
    import_backup();
    output_of(
        "cube groups --rename b c; echo 20.00 | cube import -g b -; echo 21.00 | cube import -g "
        "c -");
    assert_string_equal(groups(), "a:1 a:3 c:2 b:1 ");
    output_of("cube groups --undo");
    assert_string_equal(groups(), "a:1 a:3 b:3 ");
}

TEST(an_export_after_changes_is_a_faithful_backup_and_adds_nothing_at_home)
{
    import_backup();
    output_of("cube groups --rename b c; cube groups --move 1 c; cube groups -p 2 --delete a");
    char *before = copy_string(output_of(SOLVES));
    assert_contains(output_of("cube import ~/backup.txt"), "Added 0 solves");
    for (int csv = 0; csv < 2; csv++) {
        run("cube export -f %s >~/out", csv ? "csv" : "cstimer");
        assert_string_equal(
            output_of(
                "export XDG_STATE_HOME=$(mktemp -d ~/XXXX); cube import ~/out >~/log; " SOLVES),
            before);
    }
    output_of("cube import --restore ~/backup.txt");
    assert_contains(output_of("cube records -p 2x2"), "1 solve");
    free(before);
}

TEST(a_change_that_makes_no_sense_is_refused_with_its_reason)
{
    import_backup();
    assert_fails("cube groups --delete a", 1, "say which with --event");
    assert_fails("cube groups --rename b a", 1, "has a group 'a' already");
    assert_fails("cube groups --merge b b", 1, "with itself");
    assert_fails("cube groups --merge b z", 1, "no group 'z'");
    assert_fails("cube groups --rename b game", 1, "in the game");
    assert_fails("cube groups --new \"$(printf 'a\\033b')\"", 1, "control characters");
    assert_fails("cube groups --restore b", 1, "no deleted group");
    assert_fails("cube groups --move 4-5 b", 1, "both 3x3 and 2x2");
    assert_fails("cube groups --move 6 b", 1, "no solve number 6");
    assert_fails("cube groups --move 1, b", 1, "like 7");
    assert_fails("cube groups --rename b", 2, "also needs the name");
    assert_string_equal(groups(), "a:1 a:3 b:1 ");
}

TEST(a_span_takes_whole_local_days_and_keeps_the_numbers)
{
    import_backup();
    assert_string_equal(
        output_of("cube records --since 2023-11-16 --until 2023-11-17 -l --json | cut -d, -f1"),
        "{\"number\":2\n{\"number\":3\n");
    assert_string_equal(
        output_of("TZ=EST5 cube records --until 2023-11-14 -l --json | cut -d, -f1"),
        "{\"number\":1\n");
    assert_contains(output_of("cube records -g b --since today"), "No solves on those days");
    assert_fails("cube records --since 2023-13-01", 2, "--since");
    assert_fails("cube records --since 2023-11-02 --until 2023-11-01", 2, "before --since");
}

TEST(any_average_the_history_of_bests_and_milliseconds)
{
    import_backup();
    assert_contains(output_of("cube records -p 3 --all --average 4,9 --json"),
                    "\"ao4\":11500,\"best_ao4\":11500,\"ao9\":null");
    assert_fails("cube records --average 2", 2, "from 3");
    assert_fails("cube records --average ,5", 2, "from 3");
    assert_contains(output_of("cube records -p 3 --all --bests"),
                    "  2023-11-18  single 10.00, mo3 11.67\n  2023-11-17  single 11.00, mo3 "
                    "12.33\n  2023-11-15  single 12.00\n");
    home_write(".config/cube/config", "milliseconds = on\n");
    assert_contains(output_of("cube records -p 3 -g a"), "mo3       12.003");
    assert_contains(output_of("cube records -p 3 -g a --json"), "\"mean\":12000,");
}

TEST(phases_and_scores_survive_both_exports)
{
    home_write("in.json",
               "{\"session1\":[[[0,9000,7000,2100],\"R\",\"\",1]],"
               "\"session2\":[[[0,28000],\"U\",\"\",2],[[0,25000],\"U\",\"\",3],[[0,900000],\"U\","
               "\"[30 moves]\",4]],"
               "\"properties\":{\"sessionData\":{\"2\":{\"opt\":{\"scrType\":\"333fm\"}}}}}");
    const char *figures =
        output_of("cube import ~/in.json >~/log; cube records --json | tee ~/figures");
    assert_contains(figures,
                    "{\"name\":\"F2L\",\"phase_solves\":1,\"phase_dnf\":0,\"phase_best\":4900");
    assert_contains(figures, "\"best\":25,\"mean\":27.67,");
    output_of(
        "for form in csv cstimer; do cube export -f $form >~/out; (export XDG_STATE_HOME=~/$form;"
        "cube import ~/out; cube records --json | cmp - ~/figures) || exit 1; done");
}

TEST(a_round_is_numbered_and_its_sheet_has_the_same_scrambles_with_pictures)
{
    assert_string_equal(output_of("cube scramble 6x6 --round | cut -d' ' -f1 | tr -d '\\n'"),
                        "1.2.3.E1.E2.");
    output_of(
        "cd; cube scramble -n 7 --seed 4 >plain; cube scramble --event 333oh --seed 4 -o r.svg "
        "--title 'A <b> & c' | cut -d' ' -f2- | cmp - plain");
    assert_string_equal(output_of("grep -c '<g transform' ~/r.svg"), "7\n");
    assert_contains(output_of("grep 'A ' ~/r.svg"), "A &#60;b&#62; &#38; c");
    assert_string_equal(output_of("cd; cube scramble --event 333mbf -n 15 -o m.html >log; grep -c "
                                  "'(page . of 3)' m.html"),
                        "3\n");
    output_of(
        "cd; cube scramble --event 333bf -n 40 --seed 1 -j 1 >a; cube scramble --event 333ni -n "
        "40 --seed 1 -j 3 | cmp - a");
    assert_fails("cube scramble -o ~/none/r.svg", 1, "cannot write");
    assert_fails("cube scramble -o r.pdf", 2, ".svg or .html");
    assert_fails("cube scramble --event 334", 2, "333mbf");
    assert_fails("cube scramble 4x4 --event 333bf", 2, "no event of the 4x4");
}

TEST(taking_back_a_rename_leaves_the_group_that_had_the_name_before)
{
    static const char *const ways_to_free_the_name[] = {"--delete b", "--merge b c", "--move 3 c",
                                                        "--rename b d"};
    import_backup();
    output_of("cube groups --new c");
    char *before = copy_string(output_of(SOLVES));
    for (size_t i = 0; i < COUNT_OF(ways_to_free_the_name); i++) {
        assert_int_equal(run("cube groups %s", ways_to_free_the_name[i])->status, 0);
        output_of("cube groups -p 3x3 --rename a b && cube groups --rename b e");
        output_of("for i in 1 2 3; do cube groups --undo; done");
        assert_string_equal(output_of(SOLVES), before);
    }
    free(before);
}

TEST(a_new_group_that_is_named_after_an_event_is_of_that_event)
{
    output_of(
        "for name in 2x2x2 PLL Roux 4; do cube groups --new $name; done; cube groups -p 3 --new "
        "5x5");
    assert_string_equal(
        output_of("cube groups --json | cut -d'\"' -f8,12 | LC_ALL=C sort | tr '\"\\n' ': '"),
        "222:2x2x2 333:4 333:5x5 333:Roux pll:PLL ");
}

TEST(multi_blind_is_reported_without_empty_rows_of_averages)
{
    home_write("attempt.txt",
               "No.;Time;Comment;Scramble;Date\n1;20:00.00;[3/4];;2023-11-15 00:00:00\n");
    output_of("cube import --event 333mbf ~/attempt.txt");
    assert_contains(output_of("cube records"), "1 solve\n\n  latest      3/4 20:00, 2 points\n"
                                               "  best        3/4 20:00, 2 points\n\n  today");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(every_change_is_appended_and_can_be_taken_back_in_turn),
        test_in_home(a_change_holds_only_for_earlier_solves_but_a_rename_is_taken_back_for_all),
        test_in_home(an_export_after_changes_is_a_faithful_backup_and_adds_nothing_at_home),
        test_in_home(a_change_that_makes_no_sense_is_refused_with_its_reason),
        test_in_home(a_span_takes_whole_local_days_and_keeps_the_numbers),
        test_in_home(any_average_the_history_of_bests_and_milliseconds),
        test_in_home(phases_and_scores_survive_both_exports),
        test_in_home(a_round_is_numbered_and_its_sheet_has_the_same_scrambles_with_pictures),
        test_in_home(taking_back_a_rename_leaves_the_group_that_had_the_name_before),
        test_in_home(a_new_group_that_is_named_after_an_event_is_of_that_event),
        test_in_home(multi_blind_is_reported_without_empty_rows_of_averages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
