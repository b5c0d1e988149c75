#include "modes/timer/stopwatch.h"
#include "support/test.h"

enum { START = 50000, ENTER = KEYCODE_ENTER, ESC = KEYCODE_ESCAPE };

typedef struct {
    int delay, gap;
} Keyboard;

static const Keyboard keyboards[] = {{200, 20}, {250, 33},  {375, 90},   {500, 30}, {660, 40},
                                     {800, 33}, {1000, 15}, {1800, 180}, {2000, 90}};
static const Keyboard usual = {500, 30};

/* Holds a key as a keyboard reports it, and returns the moment of the last report. */
static Milliseconds hold(Stopwatch *watch, Key key, Milliseconds from, Keyboard keyboard,
                         int length)
{
    Milliseconds last = from;
    assert_true(stopwatch_key(watch, key, from));
    for (Milliseconds now = from + keyboard.delay; now <= from + length; now += keyboard.gap) {
        assert_true(stopwatch_key(watch, key, now));
        last = now;
    }
    return last;
}

static void assert_result(Stopwatch *watch, Milliseconds time, Penalty penalty)
{
    assert_true(watch->has_result);
    assert_int_equal(watch->clock.time, time);
    assert_int_equal(watch->clock.penalty, penalty);
    assert_false(stopwatch_is_busy(watch));
    watch->has_result = false;
}

/* Space goes down in a terminal on this machine that reports releases. */
static void press_reported(Stopwatch *watch, Milliseconds now)
{
    stopwatch_key(watch, ' ', now);
    assert_true(watch->awaits_release);
    stopwatch_expect_releases(watch, true);
    assert_int_equal(watch->hold, HOLD_RECOGNISED);
}

TEST(enter_starts_at_once_and_any_key_stops)
{
    const Key keys[] = {' ', 'x', 'q', '?', KEYCODE_TAB, ENTER};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Stopwatch watch = {0};
        assert_false(stopwatch_key(&watch, 'x', START));
        assert_true(stopwatch_key(&watch, ENTER, START));
        assert_int_equal(solve_clock_time(&watch.clock, START + 1234), 1234);
        assert_true(stopwatch_key(&watch, keys[i], START + 12345));
        assert_result(&watch, 12345, PENALTY_NONE);
    }
}

TEST(enter_that_is_held_neither_moves_the_start_nor_stops)
{
    for (const Keyboard *keyboard = keyboards; keyboard < keyboards + COUNT_OF(keyboards);
         keyboard++) {
        Stopwatch watch = {0};
        hold(&watch, ENTER, START, *keyboard, 3000);
        stopwatch_key(&watch, ENTER, START + 9000);
        assert_result(&watch, 9000, PENALTY_NONE);
    }
}

TEST(enter_that_is_still_down_from_a_menu_starts_nothing)
{
    Stopwatch watch = {0};
    hold(&watch, ENTER, START, (Keyboard){40, 40}, 2000);
    assert_false(stopwatch_is_busy(&watch) || watch.has_result);
}

TEST(no_length_of_hold_is_ever_counted_into_the_time)
{
    for (const Keyboard *keyboard = keyboards; keyboard < keyboards + COUNT_OF(keyboards);
         keyboard++)
        for (int length = 10; length < 3000; length += 10) {
            Stopwatch watch = {0};
            hold(&watch, ' ', START, *keyboard, length);
            stopwatch_key(&watch, 'j', START + length + 3000);
            if (length < keyboard->delay + 2 * keyboard->gap && !watch.has_result) {
                assert_int_equal(watch.fault, HOLD_TOO_SHORT);
                assert_false(stopwatch_is_busy(&watch));
            } else {
                assert_true(watch.has_result);
                assert_in_range(watch.clock.time, 3000, 3000 + keyboard->gap);
            }
        }
}

TEST(a_tap_before_a_short_hold_does_not_pass_for_a_hold)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ' ', START);
    stopwatch_key(&watch, ' ', START + 150);
    stopwatch_tick(&watch, stopwatch_deadline(&watch));
    assert_int_equal(watch.fault, HOLD_TOO_SHORT);
    assert_int_equal(stopwatch_deadline(&watch), NEVER);
}

TEST(enter_starts_straight_after_a_hold_that_was_too_short)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ' ', START);
    stopwatch_key(&watch, ENTER, START + 600);
    stopwatch_key(&watch, ' ', START + 5600);
    assert_result(&watch, 5000, PENALTY_NONE);
}

TEST(a_key_that_hides_the_end_of_a_hold_starts_nothing)
{
    Stopwatch watch = {0};
    Milliseconds last = hold(&watch, ' ', START, usual, 1000);
    hold(&watch, 'x', last + 10, usual, 2000);
    assert_int_equal(watch.fault, HOLD_INTERRUPTED);
    assert_false(stopwatch_is_busy(&watch) || watch.has_result);
}

TEST(by_choice_a_tap_starts_and_a_hold_still_starts_at_its_end)
{
    for (const Keyboard *keyboard = keyboards; keyboard < keyboards + COUNT_OF(keyboards);
         keyboard++)
        for (int length = 0; length <= 3000; length += 3000) {
            Stopwatch watch = {.tap_starts = true};
            Milliseconds release = hold(&watch, ' ', START, *keyboard, length);
            stopwatch_key(&watch, ' ', release + 9000);
            assert_result(&watch, 9000, PENALTY_NONE);
        }
}

TEST(repeats_that_a_slow_link_holds_up_are_still_repeats)
{
    for (int stall = 300; stall < 2000; stall += 300) {
        Stopwatch watch = {0};
        Milliseconds last = hold(&watch, ' ', START, usual, 1000);
        Milliseconds release = hold(&watch, ' ', last + stall, (Keyboard){1, 30}, 500);
        stopwatch_key(&watch, 'j', release + 5000);
        assert_result(&watch, 5000, PENALTY_NONE);
    }
}

TEST(a_very_quick_solve_can_be_stopped_with_the_key_that_started_it)
{
    const Key keys[] = {' ', ENTER};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Stopwatch watch = {0};
        Milliseconds start = hold(&watch, keys[i], START, usual, keys[i] == ' ' ? 1000 : 0);
        stopwatch_key(&watch, keys[i], start + 950);
        stopwatch_tick(&watch, stopwatch_deadline(&watch));
        assert_result(&watch, 950, PENALTY_NONE);
    }
}

TEST(a_slap_is_one_stop_and_none_of_its_keys_acts)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ENTER, START);
    assert_true(stopwatch_key(&watch, 'n', START + 20));
    Milliseconds now = START + 8000;
    for (const char *key = "d q2 j"; *key; key++, now += 40)
        assert_true(stopwatch_key(&watch, (Key)*key, now));
    assert_result(&watch, 8000, PENALTY_NONE);
    assert_false(stopwatch_key(&watch, '2', START + 8500));
}

TEST(a_key_left_down_after_the_stop_does_nothing_on_any_keyboard)
{
    const Key keys[] = {' ', ENTER, 'x', ESC};
    for (const Keyboard *keyboard = keyboards; keyboard < keyboards + COUNT_OF(keyboards);
         keyboard++)
        for (size_t i = 0; i < 2 * COUNT_OF(keys); i++)
            for (int length = 10; length < 3000; length += 10) {
                Stopwatch watch = {.tap_starts = i % 2};
                stopwatch_key(&watch, ENTER, START);
                hold(&watch, keys[i / 2], START + 8000, *keyboard, length);
                assert_result(&watch, 8000, keys[i / 2] == ESC ? PENALTY_DNF : PENALTY_NONE);
                stopwatch_key(&watch, ENTER, START + 8000 + length + 2100);
                assert_true(watch.clock.running && watch.fault == HOLD_NO_FAULT);
            }
}

TEST(a_new_hold_can_follow_a_stop_with_space_closely)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ENTER, START);
    stopwatch_key(&watch, ' ', START + 8000);
    assert_result(&watch, 8000, PENALTY_NONE);
    Milliseconds release = hold(&watch, ' ', START + 9000, usual, 1000);
    stopwatch_key(&watch, ' ', release + 4000);
    assert_result(&watch, 4000, PENALTY_NONE);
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
    for (size_t i = 0; i < 2 * COUNT_OF(solves); i++, now += 60000) {
        stopwatch_key(&watch, i % 2 ? ' ' : ENTER, now);
        assert_true(watch.clock.inspecting);
        stopwatch_key(&watch, ENTER, now + solves[i / 2].inspected);
        stopwatch_key(&watch, 'x', now + solves[i / 2].inspected + 7000);
        assert_result(&watch, 7000, solves[i / 2].penalty);
    }
    watch.inspection = false;
    stopwatch_key(&watch, ENTER, now);
    stopwatch_key(&watch, 'x', now + 7000);
    assert_result(&watch, 7000, PENALTY_NONE);
}

TEST(inspection_runs_from_one_release_to_the_next)
{
    for (const Keyboard *keyboard = keyboards; keyboard < keyboards + COUNT_OF(keyboards);
         keyboard++) {
        Stopwatch watch = {.inspection = true};
        Milliseconds began = hold(&watch, ' ', START, *keyboard, 3000);
        Milliseconds release = hold(&watch, ' ', began + 13000, *keyboard, 3000);
        assert_true(watch.clock.inspecting);
        assert_int_equal(watch.clock.since, began);
        stopwatch_key(&watch, 'x', release + 7000);
        assert_result(&watch, 7000, PENALTY_LATE_START);
    }
}

TEST(inspection_goes_on_after_a_short_hold_or_a_stray_key)
{
    Stopwatch watch = {.inspection = true};
    hold(&watch, ENTER, START, (Keyboard){800, 33}, 2000);
    hold(&watch, ' ', START + 5000, usual, 450);
    assert_true(stopwatch_key(&watch, 'x', START + 8000));
    assert_int_equal(watch.fault, HOLD_TOO_SHORT);
    assert_true(watch.clock.inspecting);
    assert_int_equal(watch.clock.since, START);
}

TEST(giving_up_is_a_dnf_only_once_the_clock_runs)
{
    Stopwatch watch = {.inspection = true};
    stopwatch_key(&watch, ' ', START);
    stopwatch_key(&watch, ESC, hold(&watch, ' ', START + 5000, usual, 1000));
    assert_false(watch.has_result || stopwatch_is_busy(&watch));
    stopwatch_advance(&watch, START + 30000);
    stopwatch_advance(&watch, START + 46000);
    stopwatch_key(&watch, ESC, START + 50000);
    assert_result(&watch, 4000, PENALTY_LATE_START | PENALTY_DNF);
}

TEST(a_reported_release_is_the_start_however_long_the_hold)
{
    const int lengths[] = {40, 300, 640, 1500, 5000};
    for (size_t i = 0; i < 2 * COUNT_OF(lengths); i++) {
        Stopwatch watch = {.tap_starts = i % 2};
        hold(&watch, ' ', START, usual, lengths[i / 2]);
        assert_true(watch.awaits_release);
        stopwatch_release(&watch, ' ', START + lengths[i / 2]);
        assert_false(watch.awaits_release);
        stopwatch_key(&watch, ' ', START + lengths[i / 2] + 600);
        assert_result(&watch, 600, PENALTY_NONE);
    }
}

TEST(where_releases_are_reported_neither_silence_nor_another_key_ends_a_hold)
{
    const Key brushed[] = {'n', ENTER, KEYCODE_TAB};
    for (size_t i = 0; i < COUNT_OF(brushed); i++) {
        Stopwatch watch = {0};
        press_reported(&watch, START);
        assert_int_equal(stopwatch_deadline(&watch), NEVER);
        stopwatch_key(&watch, brushed[i], START + 3000);
        stopwatch_release(&watch, brushed[i], START + 3080);
        stopwatch_tick(&watch, START + 9000);
        assert_int_equal(watch.hold, HOLD_RECOGNISED);
        stopwatch_release(&watch, ' ', START + 9000);
        stopwatch_key(&watch, 'n', START + 12000);
        assert_result(&watch, 3000, PENALTY_NONE);
    }
}

TEST(a_brushed_key_that_stays_down_past_the_start_does_not_stop_it)
{
    Stopwatch watch = {0};
    press_reported(&watch, START);
    stopwatch_key(&watch, 'n', START + 900);
    stopwatch_release(&watch, ' ', START + 1000);
    hold(&watch, 'n', START + 1400, (Keyboard){30, 30}, 200);
    stopwatch_key(&watch, 'n', START + 8000);
    assert_result(&watch, 7000, PENALTY_NONE);
}

TEST(over_a_link_a_tap_whose_release_was_missed_does_not_hang)
{
    Stopwatch watch = {0};
    stopwatch_key(&watch, ' ', START);
    stopwatch_expect_releases(&watch, false);
    stopwatch_tick(&watch, stopwatch_deadline(&watch));
    assert_int_equal(watch.fault, HOLD_TOO_SHORT);
    hold(&watch, ' ', START + 5000, usual, 500);
    assert_int_equal(stopwatch_deadline(&watch), NEVER);
    stopwatch_release(&watch, ' ', START + 9000);
    stopwatch_key(&watch, ' ', START + 10000);
    assert_result(&watch, 1000, PENALTY_NONE);
}

TEST(a_reported_release_after_15_seconds_costs_two)
{
    Stopwatch watch = {.inspection = true};
    press_reported(&watch, START);
    stopwatch_release(&watch, ' ', START + 100);
    press_reported(&watch, START + 14900);
    stopwatch_release(&watch, ' ', START + 15100);
    stopwatch_key(&watch, 'j', START + 25100);
    assert_result(&watch, 10000, PENALTY_LATE_START);
}

TEST(the_release_of_the_stopping_space_starts_nothing)
{
    Stopwatch watch = {.tap_starts = true};
    stopwatch_key(&watch, ' ', START);
    stopwatch_key(&watch, ' ', START + 1500);
    stopwatch_release(&watch, ' ', START + 1580);
    assert_result(&watch, 1500, PENALTY_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_starts_at_once_and_any_key_stops),
        cmocka_unit_test(enter_that_is_held_neither_moves_the_start_nor_stops),
        cmocka_unit_test(enter_that_is_still_down_from_a_menu_starts_nothing),
        cmocka_unit_test(no_length_of_hold_is_ever_counted_into_the_time),
        cmocka_unit_test(a_tap_before_a_short_hold_does_not_pass_for_a_hold),
        cmocka_unit_test(enter_starts_straight_after_a_hold_that_was_too_short),
        cmocka_unit_test(a_key_that_hides_the_end_of_a_hold_starts_nothing),
        cmocka_unit_test(by_choice_a_tap_starts_and_a_hold_still_starts_at_its_end),
        cmocka_unit_test(repeats_that_a_slow_link_holds_up_are_still_repeats),
        cmocka_unit_test(a_very_quick_solve_can_be_stopped_with_the_key_that_started_it),
        cmocka_unit_test(a_slap_is_one_stop_and_none_of_its_keys_acts),
        cmocka_unit_test(a_key_left_down_after_the_stop_does_nothing_on_any_keyboard),
        cmocka_unit_test(a_new_hold_can_follow_a_stop_with_space_closely),
        cmocka_unit_test(inspection_earns_its_penalty_and_the_next_solve_is_clean),
        cmocka_unit_test(inspection_runs_from_one_release_to_the_next),
        cmocka_unit_test(inspection_goes_on_after_a_short_hold_or_a_stray_key),
        cmocka_unit_test(giving_up_is_a_dnf_only_once_the_clock_runs),
        cmocka_unit_test(a_reported_release_is_the_start_however_long_the_hold),
        cmocka_unit_test(where_releases_are_reported_neither_silence_nor_another_key_ends_a_hold),
        cmocka_unit_test(a_brushed_key_that_stays_down_past_the_start_does_not_stop_it),
        cmocka_unit_test(over_a_link_a_tap_whose_release_was_missed_does_not_hang),
        cmocka_unit_test(a_reported_release_after_15_seconds_costs_two),
        cmocka_unit_test(the_release_of_the_stopping_space_starts_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
