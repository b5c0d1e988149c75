#include "modes/timer/stopwatch.h"
#include "support/test.h"

enum { START = 50000 };

/* Holds a key as a keyboard reports it, and returns the moment of the last report. */
static Milliseconds hold(Stopwatch *watch, uint32_t key, Milliseconds from, int delay, int interval,
                         int length)
{
    Milliseconds last = from;
    assert_true(stopwatch_key(watch, key, from));
    for (Milliseconds now = from + delay; now <= from + length; now += interval) {
        assert_true(stopwatch_key(watch, key, now));
        last = now;
    }
    return last;
}

static void assert_result(Stopwatch *watch, Milliseconds time, Penalty penalty)
{
    assert_true(stopwatch_take_result(watch));
    assert_int_equal(watch->time, time);
    assert_int_equal(watch->penalty, penalty);
    assert_int_equal(watch->phase, STOPWATCH_IDLE);
    assert_false(stopwatch_take_result(watch));
}

TEST(space_starts_and_any_key_stops)
{
    for (const char *key = " xq?\t"; *key; key++) {
        Stopwatch watch = {0};
        assert_false(stopwatch_key(&watch, 'x', START));
        assert_true(stopwatch_key(&watch, ' ', START));
        assert_int_equal(stopwatch_reading(&watch, START + 1234), 1234);
        assert_true(stopwatch_key(&watch, (uint32_t)*key, START + 12345));
        assert_result(&watch, 12345, PENALTY_NONE);
    }
}

TEST(a_held_space_starts_the_clock_at_its_release_on_any_keyboard)
{
    const int delays[] = {200, 250, 500, 660, 750, 1000, 1800}, intervals[] = {15, 33, 90, 200};
    for (size_t i = 0; i < COUNT_OF(delays); i++)
        for (size_t j = 0; j < COUNT_OF(intervals); j++) {
            Stopwatch watch = {0};
            Milliseconds release = hold(&watch, ' ', START, delays[i], intervals[j], 3000);
            assert_false(stopwatch_take_result(&watch));
            assert_true(watch.held);
            assert_int_equal(stopwatch_reading(&watch, release), 0);
            stopwatch_key(&watch, ' ', release + 9000);
            assert_result(&watch, 9000, PENALTY_NONE);
        }
}

TEST(a_single_repeat_does_not_stop_the_clock)
{
    Stopwatch watch = {0};
    Milliseconds release = hold(&watch, ' ', START, 660, 40, 670);
    stopwatch_tick(&watch, stopwatch_deadline(&watch));
    assert_false(watch.held);
    assert_int_equal(stopwatch_deadline(&watch), NEVER);
    stopwatch_key(&watch, 'j', release + 5000);
    assert_result(&watch, 5000, PENALTY_NONE);
}

TEST(repeats_that_a_slow_link_holds_up_are_still_repeats)
{
    Stopwatch watch = {0};
    Milliseconds stall = hold(&watch, ' ', START, 500, 30, 1000);
    Milliseconds release = hold(&watch, ' ', stall + 900, 1, 30, 500);
    stopwatch_key(&watch, 'j', release + 5000);
    assert_result(&watch, 5000, PENALTY_NONE);
}

TEST(a_very_quick_solve_can_be_stopped_with_space)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ' ', START);
    stopwatch_key(&watch, ' ', START + 950);
    assert_int_equal(stopwatch_reading(&watch, START + 1000), 950);
    stopwatch_tick(&watch, stopwatch_deadline(&watch));
    assert_result(&watch, 950, PENALTY_NONE);
}

TEST(a_slap_is_one_stop_and_none_of_its_keys_acts)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ' ', START);
    assert_true(stopwatch_key(&watch, 'n', START + 20));
    Milliseconds now = START + 8000;
    for (const char *key = "d q2 j"; *key; key++, now += 40)
        assert_true(stopwatch_key(&watch, (uint32_t)*key, now));
    assert_result(&watch, 8000, PENALTY_NONE);
    assert_false(stopwatch_key(&watch, '2', START + 8500));
}

TEST(a_key_left_down_after_the_stop_does_nothing)
{
    for (const char *key = " d"; *key; key++) {
        Stopwatch watch = {0};
        stopwatch_key(&watch, ' ', START);
        Milliseconds release = hold(&watch, (uint32_t)*key, START + 8000, 660, 40, 4000);
        assert_result(&watch, 8000, PENALTY_NONE);
        stopwatch_key(&watch, ' ', release + 300);
        assert_int_equal(watch.phase, STOPWATCH_RUNNING);
    }
}

TEST(inspection_earns_its_penalty_and_the_next_solve_is_clean)
{
    const struct {
        Milliseconds inspected;
        Penalty penalty;
    } solves[] = {{14999, PENALTY_NONE}, {15000, PENALTY_LATE_START}, {1000, PENALTY_NONE},
                  {17000, PENALTY_DNF},  {3000, PENALTY_NONE},        {16999, PENALTY_LATE_START}};
    Stopwatch watch = {.inspection = true};
    Milliseconds now = START;
    for (size_t i = 0; i < COUNT_OF(solves); i++, now += 60000) {
        stopwatch_key(&watch, ' ', now);
        assert_true(stopwatch_is_inspecting(&watch));
        assert_true(stopwatch_key(&watch, 'x', now + 500));
        stopwatch_key(&watch, ' ', now + solves[i].inspected);
        stopwatch_key(&watch, 'x', now + solves[i].inspected + 7000);
        assert_result(&watch, 7000, solves[i].penalty);
    }
    watch.inspection = false;
    stopwatch_key(&watch, ' ', now);
    stopwatch_key(&watch, 'x', now + 7000);
    assert_result(&watch, 7000, PENALTY_NONE);
}

TEST(inspection_runs_from_one_release_to_the_next)
{
    Stopwatch watch = {.inspection = true};
    Milliseconds began = hold(&watch, ' ', START, 500, 30, 1500);
    assert_int_equal(watch.phase, STOPWATCH_INSPECTING);
    Milliseconds release = hold(&watch, ' ', began + 14000, 500, 50, 1200);
    assert_true(stopwatch_is_inspecting(&watch));
    assert_int_equal(stopwatch_reading(&watch, release), 15200);
    stopwatch_key(&watch, 'x', release + 7000);
    assert_result(&watch, 7000, PENALTY_LATE_START);
}

TEST(giving_up_is_a_dnf_only_once_the_clock_runs)
{
    Stopwatch watch = {.inspection = true};
    stopwatch_key(&watch, ' ', START);
    stopwatch_give_up(&watch, START + 20000);
    assert_false(stopwatch_take_result(&watch));
    stopwatch_advance(&watch, START + 30000);
    stopwatch_advance(&watch, START + 31000);
    stopwatch_give_up(&watch, START + 35000);
    assert_result(&watch, 4000, PENALTY_DNF);
}

TEST(a_reported_release_is_the_start_however_long_the_hold)
{
    const int lengths[] = {40, 300, 640, 1500, 5000};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        Stopwatch watch = {0};
        hold(&watch, ' ', START, 500, 30, lengths[i]);
        assert_true(watch.awaits_release);
        stopwatch_release(&watch, START + lengths[i]);
        assert_false(watch.awaits_release);
        stopwatch_key(&watch, ' ', START + lengths[i] + 600);
        assert_result(&watch, 600, PENALTY_NONE);
    }
}

TEST(a_reported_release_after_15_seconds_costs_two)
{
    Stopwatch watch = {.inspection = true};
    stopwatch_key(&watch, ' ', START);
    stopwatch_release(&watch, START + 100);
    stopwatch_key(&watch, ' ', START + 14900);
    stopwatch_release(&watch, START + 15100);
    stopwatch_key(&watch, 'j', START + 25100);
    assert_result(&watch, 10000, PENALTY_LATE_START);
}

TEST(the_release_of_the_stopping_space_starts_nothing)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ' ', START);
    stopwatch_key(&watch, ' ', START + 1500);
    stopwatch_release(&watch, START + 1580);
    assert_result(&watch, 1500, PENALTY_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_starts_and_any_key_stops),
        cmocka_unit_test(a_held_space_starts_the_clock_at_its_release_on_any_keyboard),
        cmocka_unit_test(a_single_repeat_does_not_stop_the_clock),
        cmocka_unit_test(repeats_that_a_slow_link_holds_up_are_still_repeats),
        cmocka_unit_test(a_very_quick_solve_can_be_stopped_with_space),
        cmocka_unit_test(a_slap_is_one_stop_and_none_of_its_keys_acts),
        cmocka_unit_test(a_key_left_down_after_the_stop_does_nothing),
        cmocka_unit_test(inspection_earns_its_penalty_and_the_next_solve_is_clean),
        cmocka_unit_test(inspection_runs_from_one_release_to_the_next),
        cmocka_unit_test(giving_up_is_a_dnf_only_once_the_clock_runs),
        cmocka_unit_test(a_reported_release_is_the_start_however_long_the_hold),
        cmocka_unit_test(a_reported_release_after_15_seconds_costs_two),
        cmocka_unit_test(the_release_of_the_stopping_space_starts_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
