#include "support/run.h"
#include "support/test.h"

#define FIRST "cube daily --date 2026-01-01 "

TEST(the_problem_is_printed_without_a_spoiler_in_any_zone)
{
    assert_contains(output_of(FIRST), "#1, 2026-01-01. Minimum: 4 moves");
    assert_null(strstr(output_of(FIRST "--print"), "F2"));
    assert_null(strstr(output_of(FIRST "--json"), "solution"));
    assert_contains(output_of(FIRST "--json"), "\"solved\":false,\"record\":null,\"hints\":0");
    output_of("TZ=UTC+12 cube daily --json | grep \"$(TZ=UTC-9 date +%F)\"");
}

TEST(an_answer_is_judged_and_the_best_is_kept)
{
    assert_int_equal(run(FIRST "--play 'R U'")->status, 1);
    assert_contains(output_of(FIRST "--play \"U2 F2 B2 L R L'\""), "Solved in 6 moves");
    assert_contains(output_of(FIRST "--play U U y L2 R2 F"), "Solved in 4 moves");
    assert_contains(output_of(FIRST "--play \"U2 F2 B2 L R L'\" --json"), "\"record\":4");
    assert_contains(output_of(FIRST "--share"), "8 turns in all");
}

TEST(hints_count_up_to_the_furthest_seen)
{
    assert_string_equal(output_of(FIRST "--hint 2"), "U2 F2\n");
    assert_string_equal(output_of(FIRST "--hint 1"), "U2\n");
    assert_contains(output_of(FIRST "--share"), "2 hints");
    assert_contains(output_of(FIRST "--json --answer"), "\"hints\":4");
    assert_contains(output_of(FIRST "--json --answer"), "\"solution\":\"U2 F2 B2 R\"");
    assert_contains(output_of(FIRST "--json --moves 5"), "\"hints\":0");
}

TEST(only_todays_problem_makes_a_streak)
{
    assert_contains(output_of(FIRST "--play 'U2 F2 B2 R' --json"), "\"streak\":0");
    assert_contains(output_of("cube daily --hint 9 | cube daily --play - --json"), "\"streak\":1");
    assert_contains(output_of("cube daily --line"), "streak 1, next in ");
    assert_contains(output_of("cube daily --stats"), "minimum   2");
    assert_contains(output_of("cube daily --stats --json"), "\"longest_streak\":1");
}

TEST(days_without_a_problem_are_refused)
{
    assert_contains(text_string(&run("cube daily --date 2999-01-01")->err), "in the future");
    assert_int_equal(run("cube daily --date 2025-12-31")->status, 1);
    assert_int_equal(run("cube daily --date 01/02/2026")->status, 2);
    assert_int_equal(run("cube daily --moves 13")->status, 2);
}

TEST(a_practice_problem_comes_with_its_solution)
{
    output_of("eval \"$(cube practice --moves 9 --json | sed 's/.*state...\\([A-Z]*\\).*solution../"
              "state=\\1 moves=/; s/}//')\"; test \"$(echo $moves | wc -w)\" = 9 && "
              "test \"$(cube show --view facelets \"($moves)'\")\" = $state");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_of_today(the_problem_is_printed_without_a_spoiler_in_any_zone),
        test_of_today(an_answer_is_judged_and_the_best_is_kept),
        test_of_today(hints_count_up_to_the_furthest_seen),
        test_of_today(only_todays_problem_makes_a_streak),
        test_of_today(days_without_a_problem_are_refused),
        test_of_today(a_practice_problem_comes_with_its_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
