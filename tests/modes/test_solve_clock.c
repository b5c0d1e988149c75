#include "modes/solve_clock.h"
#include "support/test.h"

enum { BEGAN = 5000 };

TEST(penalties_begin_at_exactly_15_and_17_seconds_and_the_countdown_says_so)
{
    const struct {
        Milliseconds inspected;
        const char *shown;
        Penalty penalty;
    } moments[] = {{0, "15", PENALTY_NONE},           {999, "15", PENALTY_NONE},
                   {1000, "14", PENALTY_NONE},        {14999, "1", PENALTY_NONE},
                   {15000, "+2", PENALTY_LATE_START}, {16999, "+2", PENALTY_LATE_START},
                   {17000, "DNF", PENALTY_DNF}};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        SolveClock clock = {.inspecting = true, .since = BEGAN};
        Milliseconds now = BEGAN + moments[i].inspected;
        ClockFace face = solve_clock_face(&clock, now, false, result_name);
        assert_string_equal(face.name.text, moments[i].shown);
        assert_int_equal(face.changes_at == NEVER, moments[i].penalty == PENALTY_DNF);
        solve_clock_start(&clock, now);
        assert_int_equal(clock.penalty, moments[i].penalty);
        assert_int_equal(solve_clock_time(&clock, now + 1234), 1234);
    }
}

TEST(a_stopped_clock_runs_on_from_its_time)
{
    SolveClock clock = {0};
    solve_clock_start(&clock, BEGAN);
    solve_clock_stop(&clock, BEGAN + 1000);
    assert_int_equal(solve_clock_time(&clock, BEGAN + 9000), 1000);
    solve_clock_start(&clock, BEGAN + 60000);
    assert_int_equal(solve_clock_time(&clock, BEGAN + 60500), 1500);
}

TEST(no_digit_changes_between_two_pictures)
{
    SolveClock clock = {.running = true, .since = BEGAN};
    ClockFace face = solve_clock_face(&clock, BEGAN + 12345, false, result_name);
    assert_string_equal(face.name.text, "12.3");
    assert_int_equal(face.changes_at, BEGAN + 12400);
    face = solve_clock_face(&clock, BEGAN + 12345, true, clock_name);
    assert_string_equal(face.name.text, "0:12");
    assert_int_equal(face.changes_at, BEGAN + 13000);
    solve_clock_stop(&clock, BEGAN + 12345);
    face = solve_clock_face(&clock, BEGAN + 20000, true, clock_name);
    assert_string_equal(face.name.text, "0:12.34");
    assert_int_equal(face.changes_at, NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(penalties_begin_at_exactly_15_and_17_seconds_and_the_countdown_says_so),
        cmocka_unit_test(a_stopped_clock_runs_on_from_its_time),
        cmocka_unit_test(no_digit_changes_between_two_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
